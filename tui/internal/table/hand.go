package table

import (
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

func drawHand(env *kit.Env, l layout, hand tichu.CardSet, look handLook) {
	x := (l.hand.W - hand.Len()*l.card.w) / 2
	for card := range hand.All() {
		y := 1
		if look.raised.Has(card) {
			y = 0
		}
		drawCard(env, l.hand.Sub(x, y, l.card.w, l.card.h), card, cardLook{dim: look.dimmed.Has(card)})
		if look.click != nil {
			l.hand.Sub(x, 0, l.card.w, l.hand.H).OnClick(func() { look.click(card) })
		}
		if mark, marked := look.marks[card]; marked {
			l.marks.Sub(x, 0, l.card.w, 1).Centre(0, mark)
		}
		x += l.card.w
	}
}
