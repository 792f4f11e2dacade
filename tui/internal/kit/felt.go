package kit

import "github.com/charmbracelet/lipgloss"

// Felt is the table top.
type Felt struct {
	W, H int
	// Bomb turns it red.
	Bomb bool
	// Low paints the bottom border in full, to carry a line of text.
	Low bool
}

// Felt renders an empty table top.
func (t *Theme) Felt(felt Felt) Block {
	return t.felts.get(look[Felt]{felt, t.Painted()}, func() Block {
		style := t.Styles.Felt
		if felt.Bomb {
			style = style.Background(bombFeltColour.lipgloss())
		}
		border := style.GetBorderStyle()
		if felt.Low {
			border.BottomLeft, border.Bottom, border.BottomRight = border.Left, "█", border.Right
		}
		style = style.BorderStyle(border).BorderForeground(style.GetBackground())
		if !t.Painted() {
			style = style.UnsetBackground().BorderStyle(t.Styles.Outline).BorderForeground(Good.Fg.lipgloss())
		}
		return renderEmpty(style, felt.W-style.GetHorizontalFrameSize(), felt.H-style.GetVerticalFrameSize())
	})
}

// FeltText returns the styles of a caption on the felt and of the detail under it.
func (t *Theme) FeltText(felt Felt) (caption, detail Style) {
	if !t.Painted() {
		return Bold, Muted
	}
	// The text brings the felt's colour with it, since it may stand on the border.
	caption, detail = feltText, feltDetail
	block := t.Felt(felt)
	for _, span := range block.Lines[block.H/2] {
		if span.Style.Bg != 0 {
			caption.Bg, detail.Bg = span.Style.Bg, span.Style.Bg
		}
	}
	return caption, detail
}

// SeatBox is the box round a player at a large table.
type SeatBox struct {
	W, H int
	Team Colour
	// Awaited makes it stand out.
	Awaited bool
}

// SeatBox renders an empty seat.
func (t *Theme) SeatBox(box SeatBox) Block {
	return t.seats.get(look[SeatBox]{box, t.Painted()}, func() Block {
		style := t.Styles.Seat.BorderForeground(box.Team.lipgloss())
		if box.Awaited {
			style = style.BorderForeground(Accent.Fg.lipgloss())
		}
		if box.Awaited && t.Painted() {
			style = style.BorderStyle(lipgloss.ThickBorder())
		}
		return renderEmpty(style, box.W-style.GetHorizontalFrameSize(), box.H-style.GetVerticalFrameSize())
	})
}
