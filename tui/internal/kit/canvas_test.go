package kit

import (
	"image"
	"io"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
	"github.com/stretchr/testify/assert"
)

func themeOf(profile termenv.Profile) *Theme {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(profile)
	return NewTheme(renderer, false)
}

// drawn returns the rows of a frame, without colour.
func drawn(w, h int, draw func(Canvas)) []string {
	var grid Grid
	draw(grid.Reset(w, h))
	return grid.Rows(themeOf(termenv.Ascii))
}

func TestTextIsCutAtTheCanvasEdge(t *testing.T) {
	assert.Equal(t, []string{" bcd", " 가", ""}, drawn(6, 3, func(c Canvas) {
		c = c.Sub(1, 0, 3, 2)
		c.Text(-1, 0, Plain.Of("abcde"))
		c.Text(0, 1, Plain.Of("가나"))
		c.Text(0, 2, Plain.Of("below"))
	}))
}

func TestAPlacedBlockIsCutAndReturnsItsInside(t *testing.T) {
	block := renderEmpty(lipgloss.NewStyle().Border(lipgloss.NormalBorder()).Padding(0, 1), 2, 1)
	assert.Equal(t, []string{" ┌────", " │ ab "}, drawn(6, 2, func(c Canvas) {
		c.Place(1, 0, block).Text(0, 0, Plain.Of("abc"))
	}))
}

func TestTheCursorStaysInsideItsCanvas(t *testing.T) {
	var grid Grid
	c := grid.Reset(9, 9).Sub(2, 3, 2, 2)
	c.Cursor(2, 0)
	assert.Nil(t, grid.Cursor())
	c.Cursor(1, 1)
	assert.Equal(t, &image.Point{X: 3, Y: 4}, grid.Cursor())
}
