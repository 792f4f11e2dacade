package lanes

// shownLine is a bowler in view, and the rows of text that they have.
type shownLine struct{ bowler, rows int }

// box is the bowlers who share a row of boxes.
type box []shownLine

func heights(boxes []box) []int {
	rows := make([]int, len(boxes))
	for i, box := range boxes {
		for _, line := range box {
			rows[i] += line.rows
		}
	}
	return rows
}

// boxes lays out count bowlers from the first. Each has a box of two rows; on a
// compact board a team shares one, and only the cursor's bowler has the second
// row, of running totals.
func (b *board) boxes(first, count int, compact bool) []box {
	var boxes []box
	bowlers := b.match.Bowlers()
	for i := first; i < first+count; i++ {
		line := shownLine{i, bowlerText}
		if compact && i != b.cursor.Bowler {
			line.rows = 1
		}
		if compact && i > first && bowlers[i].Team == bowlers[i-1].Team {
			boxes[len(boxes)-1] = append(boxes[len(boxes)-1], line)
		} else {
			boxes = append(boxes, box{line})
		}
	}
	return boxes
}

// layOut fits as many bowlers as it can into a height, scrolled as little from
// first as shows the cursor. A league's board turns compact before it scrolls.
func (b *board) layOut(g grid, height, first int) []box {
	all := len(b.match.Bowlers())
	fits := func(boxes []box) bool { return g.height(heights(boxes)...) <= height }
	compact := b.teams != nil && !fits(b.boxes(0, all, false))
	for count := all; ; count-- {
		from := max(first, b.cursor.Bowler-count+1)
		from = max(0, min(from, b.cursor.Bowler, all-count))
		if boxes := b.boxes(from, count, compact); count == 1 || fits(boxes) {
			return boxes
		}
	}
}
