package table

import (
	"github.com/charmbracelet/lipgloss"

	"tichu-bowl/internal/locale"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

const (
	paper    kit.Colour = 254
	dimPaper kit.Colour = 246
)

// cardSize is a card's cells, its border included.
type cardSize struct{ w, h int }

var (
	smallCard = cardSize{5, 4}
	largeCard = cardSize{7, 5}
)

// ink is how a card's name is written on the terminal's own background.
func ink(card tichu.Card) kit.Style {
	switch card {
	case tichu.Dog:
		return kit.Style{Fg: 137, Bold: true}
	case tichu.MahJong:
		return kit.Style{Fg: 30, Bold: true}
	case tichu.Phoenix:
		return kit.Style{Fg: 166, Bold: true}
	case tichu.Dragon:
		return kit.Purple.Strong()
	}
	return [...]kit.Style{kit.Plain, kit.Blue, kit.Bad, kit.Good}[card.Suit()]
}

// face is how a card is painted. The special cards are coloured all over.
func face(card tichu.Card, dim bool) kit.Style {
	switch {
	case dim && card.Special():
		return kit.Style{Fg: 16, Bg: dimPaper}
	case dim:
		return kit.Style{Fg: [...]kit.Colour{16, 19, 88, 22}[card.Suit()], Bg: dimPaper}
	case card.Special():
		return kit.Style{Fg: 231, Bg: ink(card).Fg, Bold: true}
	}
	return kit.Style{Fg: [...]kit.Colour{16, 26, 160, 28}[card.Suit()], Bg: paper, Bold: true}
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
	return card.Rank().String(), locale.SuitSymbol(card.Suit())
}

// cardLook is how one card lies.
type cardLook struct {
	dim bool
	// fanned cards show only their left edge; all but the first lie on another.
	fanned, onAnother bool
}

func drawCard(env *kit.Env, c kit.Canvas, card tichu.Card, look cardLook) {
	style, edge, border := ink(card), kit.Plain, lipgloss.RoundedBorder()
	switch {
	case env.Theme.Painted():
		style, border = face(card, look.dim), lipgloss.InnerHalfBlockBorder()
		edge = kit.Style{Fg: style.Bg}
	case look.dim:
		style, edge = kit.Muted, kit.Muted
		border.Top, border.Bottom, border.Left, border.Right = ".", ".", ":", ":"
	case card.Special():
		edge = style
	}
	inside := c.Box(border, edge)
	if look.onAnother && env.Theme.Painted() {
		c.Sub(0, 0, 2, c.H).Box(lipgloss.Border{TopLeft: "▄", TopRight: "▄", BottomLeft: "▀", BottomRight: "▀"}, edge)
		for y := range inside.H {
			c.Text(0, 1+y, kit.Style{Fg: dimPaper, Bg: style.Bg}.Of("│"))
		}
	}
	inside.Fill(style)
	index, pip := corners(env.Lang, card)
	inside.Text(0, 0, style.Of(index))
	switch {
	case look.fanned:
		inside.Text(0, 1, style.Of(pip))
	case inside.H > 2:
		inside.Centre(1, style.Of(pip))
		inside.Right(2, style.Of(index))
	default:
		inside.Right(1, style.Of(pip))
	}
}

// drawRow lays cards side by side in the middle of c, fanned if they must be.
func drawRow(env *kit.Env, c kit.Canvas, cards []tichu.Card, size cardSize, dim bool) {
	step := size.w
	if len(cards) > 1 {
		step = min(step, (c.W-size.w)/(len(cards)-1))
	}
	x := (c.W - size.w - step*(len(cards)-1)) / 2
	for i, card := range cards {
		fanned := step < size.w
		drawCard(env, c.Sub(x+i*step, 0, size.w, size.h), card, cardLook{dim, fanned, fanned && i > 0})
	}
}

// laidOut orders a combination as it lies, the Phoenix where it stands.
func laidOut(play tichu.Combination) []tichu.Card {
	var cards []tichu.Card
	wild := play.PhoenixRank() != tichu.NoRank
	for card := range play.Cards().All() {
		if wild && card.Rank() > play.PhoenixRank() {
			cards, wild = append(cards, tichu.Phoenix), false
		}
		if card != tichu.Phoenix || play.PhoenixRank() == tichu.NoRank {
			cards = append(cards, card)
		}
	}
	return cards
}

// inline writes cards in a line of text, each in its colour.
func inline(lang locale.Lang, cards []tichu.Card) kit.Line {
	line := make(kit.Line, len(cards))
	for i, card := range cards {
		line[i] = ink(card).Of(" " + lang.Card(card))
	}
	return line
}
