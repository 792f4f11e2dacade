package table

import (
	"slices"

	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// handLook is how an open hand is held.
type handLook struct {
	raised, dimmed tichu.CardSet
	// marks stand under cards: the cursor, or where a card came from.
	marks map[tichu.Card]kit.Span
	click func(tichu.Card)
}

func drawHand(l layout, hand tichu.CardSet, look handLook) {
	x, step := l.cards.spread(hand.Len(), l.hand.W)
	for i, card := range slices.Collect(hand.All()) {
		y := 1
		if look.raised.Has(card) {
			y = 0
		}
		l.hand.Place(x, y, l.cards.block(card, i, step, look.dimmed.Has(card)))
		if look.click != nil {
			l.hand.Sub(x, 0, l.cards.size.X, l.hand.H).OnClick(func() { look.click(card) })
		}
		if mark, marked := look.marks[card]; marked {
			l.marks.Sub(x, 0, step, 1).Centre(0, mark)
		}
		x += step
	}
}
