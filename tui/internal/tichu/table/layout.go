package table

import (
	"tichu-bowl/internal/locale"
	"tichu-bowl/tui/internal/kit"
)

// layout is where the parts of the table go. A part with no room is empty.
type layout struct {
	cards                 cardDrawer
	partner, left, right  kit.Canvas
	felt, log, side       kit.Canvas
	received              kit.Canvas // a row to spare for who gave what
	near                  kit.Canvas // all that is on the near side of the felt
	own, hand, marks      kit.Canvas
	buttons, line, advice kit.Canvas
}

// newLayout gives the hand the rows that the theme's cards need, with one more
// for a raised card, and the felt those that are left.
func newLayout(c kit.Canvas, lang locale.Lang, theme *kit.Theme) layout {
	cards := newCardDrawer(lang, theme, c.Roomy())
	if c.Roomy() {
		return roomyLayout(c.Middle(120, 37), cards)
	}
	return smallLayout(c.Middle(80, 21), cards)
}

func smallLayout(c kit.Canvas, cards cardDrawer) layout {
	const marks = 16
	handHeight := cards.size.Y + 1
	near := marks - handHeight - 1
	return layout{
		cards:   cards,
		partner: c.Sub(0, 0, 80, 1), left: c.Sub(0, 2, 17, near-3), right: c.Sub(63, 2, 17, near-3),
		felt: c.Sub(17, 1, 46, near-2), log: c.Sub(1, near-1, 78, 1),
		near: c.Sub(1, near, 78, 21-near),
		own:  c.Sub(1, near, 78, 1), hand: c.Sub(0, near+1, 80, handHeight), marks: c.Sub(0, marks, 80, 1),
		buttons: c.Sub(0, marks+1, 80, 1), line: c.Sub(1, marks+2, 78, 1), advice: c.Sub(1, marks+3, 78, 2),
	}
}

func roomyLayout(c kit.Canvas, cards cardDrawer) layout {
	const sideWidth, seatWidth, seatHeight, partnerHeight = 31, 19, 12, 6
	marks, handHeight := c.H-7, cards.size.Y+1
	near, lineX := marks-handHeight-1, (c.W-98)/2
	table := c.Sub(1, 0, c.W-sideWidth-3, near)
	middle := table.Inset(seatWidth, 0)
	seats := table.Sub(0, partnerHeight, table.W, near-partnerHeight).Middle(table.W, seatHeight)
	return layout{
		cards:   cards,
		partner: middle.Sub(1, 0, middle.W-2, partnerHeight),
		left:    seats.Sub(0, 0, seatWidth, seats.H), right: seats.Sub(seats.W-seatWidth, 0, seatWidth, seats.H),
		felt: middle.Sub(0, partnerHeight, middle.W, near-partnerHeight), side: c.Sub(c.W-sideWidth-1, 0, sideWidth, near),
		near: c.Sub(lineX, near, 98, c.H-near),
		own:  c.Sub(1, near, c.W-2, 1), hand: c.Sub(0, near+1, c.W, handHeight), marks: c.Sub(0, marks, c.W, 1),
		buttons: c.Sub(0, marks+1, c.W, 1), received: c.Sub(0, marks+2, c.W, 1),
		line: c.Sub(lineX, marks+3, 98, 1), advice: c.Sub(lineX, marks+4, 98, 3),
	}
}
