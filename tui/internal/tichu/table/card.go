package table

import (
	"image"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// cardDrawer draws cards of one size.
type cardDrawer struct {
	lang  locale.Lang
	theme *kit.Theme
	large bool
	size  image.Point
}

func newCardDrawer(lang locale.Lang, theme *kit.Theme, large bool) cardDrawer {
	return cardDrawer{lang, theme, large, theme.CardSize(large)}
}

func suitOf(card tichu.Card) kit.Suit {
	switch card {
	case tichu.Dog:
		return kit.Dog
	case tichu.MahJong:
		return kit.MahJong
	case tichu.Phoenix:
		return kit.Phoenix
	case tichu.Dragon:
		return kit.Dragon
	}
	return [...]kit.Suit{kit.Spades, kit.Diamonds, kit.Hearts, kit.Clubs}[card.Suit()]
}

// corners returns what a card shows at its top and under that.
func corners(lang locale.Lang, card tichu.Card) (index, pip string) {
	switch card {
	case tichu.Dog:
		return lang.T("table.face-dog"), "→"
	case tichu.MahJong:
		return "1", lang.T("table.face-bird")
	case tichu.Phoenix:
		return lang.T("table.face-phoenix"), "★"
	case tichu.Dragon:
		return lang.T("table.face-dragon"), "▲"
	}
	return card.Rank().String(), record.SuitSymbol(card.Suit())
}

// spread returns where the first of some cards lies in the middle of a width, and
// how far apart they lie: side by side, or fanned if they must be.
func (d cardDrawer) spread(cards, width int) (x, step int) {
	step = d.size.X
	if cards > 1 {
		step = min(step, (width-d.size.X)/(cards-1))
	}
	return (width - d.size.X - step*(cards-1)) / 2, step
}

// block renders the card at a position in a row whose cards lie step apart.
func (d cardDrawer) block(card tichu.Card, position, step int, dim bool) kit.Block {
	index, pip := corners(d.lang, card)
	fanned := step < d.size.X
	return d.theme.Card(kit.Card{
		Suit: suitOf(card), Index: index, Pip: pip,
		Large: d.large, Dim: dim, Fanned: fanned, OnAnother: fanned && position > 0,
	})
}

// drawRow lays cards in the middle of c.
func (d cardDrawer) drawRow(c kit.Canvas, cards []tichu.Card, dim bool) {
	x, step := d.spread(len(cards), c.W)
	for i, card := range cards {
		c.Place(x+i*step, 0, d.block(card, i, step, dim))
	}
}

// inline writes cards in a line of text, each in its colour.
func inline(lang locale.Lang, cards []tichu.Card) kit.Line {
	line := make(kit.Line, len(cards))
	for i, card := range cards {
		line[i] = suitOf(card).Text().Of(" " + lang.Word(card))
	}
	return line
}
