package table

import (
	"slices"

	"tichu-bowl/internal/text"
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

// drawOpenHand draws the uncovered hand, if there is one, with nothing picked.
func (m *Model) drawOpenHand(l layout) {
	if m.uncovered == nobody {
		return
	}
	view := m.view(m.uncovered)
	drawHand(m.env, l, view.Hand, handLook{})
}

// giftLine says which card goes to, or came from, each of the other players.
func (m *Model) giftLine(seat tichu.Seat, cards []tichu.Card, arrow string) kit.Line {
	var line kit.Line
	for i, other := range seat.Others() {
		line = append(line, teamStyle(other.Team()).Of(text.PadLeft("", 3*min(i, 1))+m.scene.players[other]), kit.Muted.Of(" "+arrow))
		if i < len(cards) {
			line = slices.Concat(line, inline(m.env.Lang, cards[i:i+1]))
		} else {
			line = append(line, kit.Muted.Of(" __"))
		}
	}
	return line
}
