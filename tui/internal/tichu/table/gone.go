package table

import (
	"fmt"
	"slices"

	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// topCards are those that players count: the aces, the kings and the special cards.
var topCards = [...][]tichu.Card{ofRank(tichu.Ace), ofRank(tichu.King), {tichu.Dragon, tichu.Phoenix, tichu.Dog, tichu.MahJong}}

func ofRank(rank tichu.Rank) []tichu.Card {
	return slices.DeleteFunc(slices.Collect(tichu.Deck.All()), func(card tichu.Card) bool {
		return suitOf(card) >= kit.Dog || card.Rank() != rank
	})
}

// drawGone has a place for each top card, which fills when the card is played.
func (s *publicState) drawGone(c kit.Canvas) {
	c = c.Panel(s.env.T("table.top-gone"))
	step := c.W / len(topCards[0])
	for y, row := range topCards {
		for i, card := range row {
			place := kit.Muted.Of("·")
			if s.Played().Has(card) {
				place = suitOf(card).Text().Strong().Of(s.chip(card).Text)
			}
			c.Sub(1+i*step, y, step, 1).Centre(0, place)
		}
	}
}

// goneLine is drawGone for a small table: "gone A×2 K×1 DRG".
func (s *publicState) goneLine() kit.Line {
	line := kit.Line{kit.Muted.Of(s.env.T("table.gone"))}
	for _, rank := range topCards[:2] {
		if gone := (tichu.SetOf(rank...) & s.Played()).Len(); gone > 0 {
			line = append(line, kit.Bold.Of(fmt.Sprintf(" %v×%d", rank[0].Rank(), gone)))
		}
	}
	for _, card := range []tichu.Card{tichu.Dragon, tichu.Phoenix, tichu.Dog} {
		if name, _ := corners(s.env.Lang, card); s.Played().Has(card) {
			line = append(line, suitOf(card).Text().Of(" "+name))
		}
	}
	if len(line) == 1 {
		return nil
	}
	return line
}
