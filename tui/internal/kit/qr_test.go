package kit

import (
	"image"
	"io"
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"github.com/stretchr/testify/assert"
)

func TestAQRCodeIsAsLargeAsFits(t *testing.T) {
	const link = "http://192.168.100.123:2223/bako-timu"
	for _, c := range []struct {
		link       string
		ascii      bool
		room, took image.Point
	}{
		{link, false, image.Pt(80, 21), image.Pt(33, 17)},
		{link + "-rasa", false, image.Pt(80, 21), image.Pt(33, 17)},
		{link, false, image.Pt(80, 16), image.Pt(29, 15)},
		{link, false, image.Pt(80, 14), image.Point{}},
		{link, false, image.Pt(80, 37), image.Pt(66, 33)},
		{link, true, image.Pt(80, 21), image.Point{}},
		{link, true, image.Pt(80, 37), image.Pt(66, 33)},
		{"http://[2001:db8:1111:2222:3333:4444:5555:6666]:2223/" + strings.Repeat("a_", 16), false, image.Pt(46, 21), image.Pt(41, 21)},
	} {
		var grid Grid
		theme := NewTheme(lipgloss.NewRenderer(io.Discard), c.ascii)
		assert.Equal(t, c.took, NewQR(c.link).Draw(grid.Reset(c.room.X, c.room.Y), theme), "%v", c)
	}
}
