package kit

import (
	"image"

	"github.com/charmbracelet/lipgloss"
)

// FrameBox is one box of a bowling score sheet.
type FrameBox struct {
	// W and H are the room inside it.
	W, H int
	// Above, Below, Left and Right say where it shares its border with another box.
	Above, Below, Left, Right bool
	// Square corners are the logo's.
	Square bool
	// Lit boxes are those of the bowler who is up.
	Lit bool
}

// FrameBox renders an empty box.
func (t *Theme) FrameBox(box FrameBox) Block {
	return t.frames.get(box, func() Block {
		b := t.Styles.FrameBox.GetBorderStyle()
		if box.Square {
			b = lipgloss.NormalBorder()
		}
		corner := func(alone string, stacked bool, side string, beside bool, end string) string {
			switch {
			case stacked && beside:
				return b.Middle
			case stacked:
				return side
			case beside:
				return end
			}
			return alone
		}
		b.TopLeft = corner(b.TopLeft, box.Above, b.MiddleLeft, box.Left, b.MiddleTop)
		b.TopRight = corner(b.TopRight, box.Above, b.MiddleRight, box.Right, b.MiddleTop)
		b.BottomLeft = corner(b.BottomLeft, box.Below, b.MiddleLeft, box.Left, b.MiddleBottom)
		b.BottomRight = corner(b.BottomRight, box.Below, b.MiddleRight, box.Right, b.MiddleBottom)
		style := t.Styles.FrameBox
		if box.Lit {
			style = style.BorderForeground(Accent.Fg.lipgloss())
		}
		return renderEmpty(style.BorderStyle(b), box.W, box.H)
	})
}

// FrameGap returns the columns and rows between the insides of neighbouring
// boxes: their padding and the border that they share.
func (t *Theme) FrameGap() image.Point {
	block := t.FrameBox(FrameBox{W: 1, H: 1})
	return image.Pt(block.W-2, block.H-2)
}
