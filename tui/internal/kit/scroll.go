package kit

import (
	"strings"

	"github.com/charmbracelet/bubbles/viewport"
)

// Scroll shows more lines than fit.
type Scroll struct {
	view  viewport.Model
	lines int
}

// Keys returns the keys that scroll.
func (s *Scroll) Keys() []Binding {
	by := func(lines int) { s.view.SetYOffset(s.view.YOffset + lines) }
	return []Binding{
		UpDown.Steps("key.scroll", by),
		Paging.Steps("key.page", func(step int) { by(step * s.view.Height) }).Quiet(),
		HomeEnd.Steps("key.ends", func(step int) { by(step * s.lines) }).Quiet(),
	}
}

// Show scrolls to a line, if it is out of view.
func (s *Scroll) Show(line int) {
	if line < s.view.YOffset || line >= s.view.YOffset+s.view.Height-1 {
		s.view.YOffset = line
	}
}

// Draw draws the lines in view. They should leave the last two columns free.
func (s *Scroll) Draw(c Canvas, lines []Line) {
	// The viewport keeps the position; the canvas draws the text.
	s.view.Height = c.H
	if s.lines != len(lines) {
		s.lines = len(lines)
		s.view.SetContent(strings.Repeat("\n", max(0, s.lines-1)))
	}
	s.view.SetYOffset(s.view.YOffset)
	c.Rows(0, 0, lines[s.view.YOffset:min(s.lines, s.view.YOffset+c.H)])
	drawMore(c, !s.view.AtTop(), !s.view.AtBottom())
}
