package table

import "tichu-bowl/tui/internal/kit"

// layout is where the parts of the table go. A part with no room is empty.
type layout struct {
	card                  cardSize
	partner, left, right  kit.Canvas
	felt, log, side       kit.Canvas
	near                  kit.Canvas // all that is on the near side of the felt
	own, hand, marks      kit.Canvas
	buttons, line, advice kit.Canvas
}

func newLayout(c kit.Canvas) layout {
	if c.Roomy() {
		return roomyLayout(c.Middle(120, 35))
	}
	c = c.Middle(80, 21)
	return layout{
		card:    smallCard,
		partner: c.Sub(0, 0, 80, 1), left: c.Sub(0, 3, 17, 4), right: c.Sub(63, 3, 17, 4),
		felt: c.Sub(17, 1, 46, 8), log: c.Sub(1, 9, 78, 1),
		near: c.Sub(1, 10, 78, 11),
		own:  c.Sub(1, 10, 78, 1), hand: c.Sub(0, 11, 80, 5), marks: c.Sub(0, 16, 80, 1),
		buttons: c.Sub(0, 17, 80, 1), line: c.Sub(1, 18, 78, 1), advice: c.Sub(1, 19, 78, 2),
	}
}

func roomyLayout(c kit.Canvas) layout {
	const tableWidth, nearHeight = 86, 15
	near, lineX := c.H-nearHeight, (c.W-98)/2
	return layout{
		card:    largeCard,
		partner: c.Sub(0, 1, tableWidth, 1), left: c.Sub(0, near/2-1, 17, 4), right: c.Sub(69, near/2-1, 17, 4),
		felt: c.Sub(17, 2, 52, near-3), side: c.Sub(tableWidth, 0, c.W-tableWidth-1, near),
		near: c.Sub(lineX, near, 98, nearHeight),
		own:  c.Sub(lineX, near, 98, 1), hand: c.Sub(0, near+1, c.W, 6), marks: c.Sub(0, near+7, c.W, 1),
		buttons: c.Sub(0, near+9, c.W, 1), line: c.Sub(lineX, near+11, 98, 1), advice: c.Sub(lineX, near+12, 98, 3),
	}
}
