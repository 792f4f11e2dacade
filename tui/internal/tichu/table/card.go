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

// drawCards lays cards in the middle of c, as large as they fit, or else names them.
func (s *publicState) drawCards(c kit.Canvas, cards []tichu.Card, large bool) {
	const leastStep = 3
	drawer := newCardDrawer(s.env.Lang, s.env.Theme, large)
	switch _, step := drawer.spread(len(cards), c.W); {
	case step >= leastStep && drawer.size.Y <= c.H:
		drawer.drawRow(c.Middle(c.W, drawer.size.Y), cards, false)
	case large:
		s.drawCards(c, cards, false)
	default:
		var chips []kit.Span
		for _, card := range cards {
			chips = append(chips, s.chip(card))
		}
		drawWrapped(c, chips...)
	}
}

// chip is a card at its smallest: its name on its face.
func (s *publicState) chip(card tichu.Card) kit.Span {
	name, pip := corners(s.env.Lang, card)
	if suitOf(card) < kit.Dog {
		name += pip
	}
	return s.env.Theme.Chip(suitOf(card), name)
}

func (s *publicState) chips(cards []tichu.Card) (line kit.Line) {
	for i, card := range cards {
		if i > 0 {
			line = append(line, kit.Plain.Of(" "))
		}
		line = append(line, s.chip(card))
	}
	return line
}
