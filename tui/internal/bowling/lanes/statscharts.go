package lanes

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// movingWindow is how many games the moving average covers.
const movingWindow = 5

// drawBar fills a canvas from the bottom, to the nearest eighth of a row.
func drawBar(c kit.Canvas, style kit.Style, value, most int) {
	blocks := []rune("▁▂▃▄▅▆▇█")
	eighths := max(1, (8*c.H*value+most/2)/most)
	for y := c.H - 1; eighths > 0; y, eighths = y-1, eighths-8 {
		c.Text(0, y, style.Of(strings.Repeat(string(blocks[min(eighths, 8)-1]), c.W)))
	}
}

// drawScores draws the latest games that fit as dots, and the moving average as
// a line through them.
func drawScores(c kit.Canvas, scores []int) {
	const axis, widestGame = 4, 8
	if len(scores) == 0 {
		return
	}
	first := max(0, len(scores)-(c.W-axis))
	averages, shown := history.MovingAverage(scores, movingWindow)[first:], scores[first:]
	plot := c.Sub(axis, 0, c.W-axis, c.H-1)
	low := min(slices.Min(shown), slices.Min(averages)) / 10 * 10
	high := max(slices.Max(shown), slices.Max(averages))
	// Each row is a whole number of pins, so that its label is exact.
	perRow := max(1, (high-low+plot.H-2)/(plot.H-1))
	rowOf := func(score int) int { return plot.H - 1 - (score-low+perRow/2)/perRow }
	for y := range plot.H {
		label := ""
		if (plot.H-1-y)%2 == 0 {
			label = strconv.Itoa(low + (plot.H-1-y)*perRow)
		}
		c.Text(0, y, kit.Muted.Of(text.PadLeft(label, axis-1)+"│"))
	}
	width := min(plot.W, widestGame*len(shown))
	left := func(game int) int { return game * width / len(shown) }
	for i, average := range averages {
		plot.Text(left(i), rowOf(average), kit.Accent.Of(strings.Repeat("─", left(i+1)-left(i))))
		if i > 0 {
			drawRiser(plot.Sub(left(i), 0, 1, plot.H), rowOf(averages[i-1]), rowOf(average))
		}
	}
	for i, score := range shown {
		plot.Text((left(i)+left(i+1))/2, rowOf(score), kit.Blue.Of("●"))
	}
	numbers := c.Sub(axis, c.H-1, width, 1)
	numbers.Text(0, 0, kit.Muted.Of(strconv.Itoa(first+1)))
	if len(shown) > 1 {
		numbers.Right(0, kit.Muted.Of(strconv.Itoa(len(scores))))
	}
}

// drawRiser joins the line from one row to another.
func drawRiser(c kit.Canvas, from, to int) {
	for y := min(from, to) + 1; y < max(from, to); y++ {
		c.Text(0, y, kit.Accent.Of("│"))
	}
	if to < from {
		c.Text(0, from, kit.Accent.Of("╯"))
		c.Text(0, to, kit.Accent.Of("╭"))
	} else if to > from {
		c.Text(0, from, kit.Accent.Of("╮"))
		c.Text(0, to, kit.Accent.Of("╰"))
	}
}

// drawHistogram counts the games in bands of scores, as narrow as there is room to label.
func drawHistogram(c kit.Canvas, scores []int) {
	if len(scores) == 0 {
		return
	}
	room := max(4, len(strconv.Itoa(len(scores)))+1)
	low, high, band := slices.Min(scores), slices.Max(scores), 10
	for (high/band-low/band+1)*room > c.W {
		band += 10
	}
	counts := make([]int, high/band-low/band+1)
	for _, score := range scores {
		counts[score/band-low/band]++
	}
	width, most := min(8, c.W/len(counts)), slices.Max(counts)
	for i, count := range counts {
		column := c.Sub(i*width, 0, width-1, c.H)
		column.Text(0, c.H-1, kit.Muted.Of(strconv.Itoa((low/band+i)*band)))
		if bar := column.Sub(0, 1, column.W, c.H-2); count > 0 {
			drawBar(bar, kit.Good, count, most)
			column.Centre(bar.H-max(1, (bar.H*count+most-1)/most), kit.Plain.Of(strconv.Itoa(count)))
		}
	}
}
