package kit

import (
	"image"

	"github.com/charmbracelet/lipgloss"

	"tichu-bowl/internal/text"
)

// Suit picks a card's colours. Each special card has its own.
type Suit uint8

// The suits. Stars is the logo's fifth.
const (
	Spades Suit = iota
	Diamonds
	Hearts
	Clubs
	Stars
	Dog
	MahJong
	Phoenix
	Dragon
	suitCount
)

func (s Suit) special() bool { return s >= Dog }

// Text returns the style of a card's name in a line of text.
func (s Suit) Text() Style { return cardText[s] }

// Card is what a card shows and how it lies.
type Card struct {
	Suit Suit
	// Index stands at the top, and Pip under it.
	Index, Pip string
	Large, Dim bool
	// Fanned cards show only their left edge; all but the first lie on another.
	Fanned, OnAnother bool
	// Logo cards are bold in a muted border when drawn in outline.
	Logo bool
}

// Card renders a card.
func (t *Theme) Card(card Card) Block {
	return t.cards.get(look[Card]{card, t.Painted()}, func() Block {
		if t.Painted() {
			return render(t.paintedCard(card), card.rows()...)
		}
		return t.outlineCard(card)
	})
}

// CardSize returns the cells that a card takes, with its border and padding.
func (t *Theme) CardSize(large bool) image.Point {
	block := t.Card(Card{Large: large})
	return image.Pt(block.W, block.H)
}

func (c Card) rows() []string {
	const smallWidth, largeWidth = 3, 5
	switch {
	case c.Large && c.Fanned:
		return []string{text.Pad(c.Index, largeWidth), c.Pip, ""}
	case c.Large:
		centred := lipgloss.PlaceHorizontal(largeWidth, lipgloss.Center, c.Pip)
		return []string{c.Index, centred, text.PadLeft(c.Index, largeWidth)}
	case c.Fanned:
		return []string{text.Pad(c.Index, smallWidth), c.Pip}
	}
	return []string{c.Index, text.PadLeft(c.Pip, smallWidth)}
}

func (t *Theme) paintedCard(card Card) lipgloss.Style {
	suit := t.Styles.Suits[card.Suit]
	if card.Dim {
		suit = t.Styles.DimSuits[card.Suit]
	}
	style := t.Styles.Card.Inherit(suit).BorderForeground(suit.GetBackground())
	if !card.OnAnother {
		return style
	}
	// A thin line parts the card from the one beneath it.
	border := style.GetBorderStyle()
	border.TopLeft, border.Left, border.BottomLeft = border.Top, "│", border.Bottom
	return style.BorderStyle(border).BorderLeftForeground(dimCardColour.lipgloss()).BorderLeftBackground(suit.GetBackground())
}

func (t *Theme) outlineCard(card Card) Block {
	style, border := t.Styles.Card.Inherit(t.Styles.OutlineSuits[card.Suit]), t.Styles.Outline
	muted := Muted.Fg.lipgloss()
	switch {
	case card.Logo:
		style = style.Bold(true).BorderForeground(muted)
	case card.Dim:
		style = style.Bold(false).Foreground(muted).BorderForeground(muted)
		border.Top, border.Bottom, border.Left, border.Right = ".", ".", ":", ":"
	case card.Suit.special():
		style = style.BorderForeground(style.GetForeground())
	}
	block := render(style.BorderStyle(border), card.rows()...)
	if card.Suit.special() && style.GetBold() {
		// lipgloss has no bold for a border.
		for _, line := range block.Lines {
			for i := range line {
				line[i].Style.Bold = true
			}
		}
		block.cells = narrowCells(block.Lines)
	}
	return block
}

// Chip renders a card's name on its face, to stand in a line.
func (t *Theme) Chip(suit Suit, name string) Span {
	return t.faces.get(look[Card]{Card{Suit: suit, Index: name}, t.Painted()}, func() Block {
		style := t.Styles.OutlineSuits[suit]
		if t.Painted() {
			style = t.Styles.Suits[suit]
		}
		return render(style, name)
	}).Lines[0][0]
}

// EmptyPlace renders the outline of a card that is yet to be laid on the felt.
func (t *Theme) EmptyPlace(large bool) Block {
	return t.faces.get(look[Card]{Card{Large: large}, t.Painted()}, func() Block {
		size, style := t.CardSize(large), t.Styles.Seat.BorderForeground(feltDetail.Fg.lipgloss())
		if !t.Painted() {
			style = style.BorderForeground(Muted.Fg.lipgloss())
		}
		return renderEmpty(style, size.X-style.GetHorizontalFrameSize(), size.Y-style.GetVerticalFrameSize())
	})
}
