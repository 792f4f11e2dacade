package kit

import (
	"image"
	"strings"

	"github.com/skip2/go-qrcode"
)

// A camera needs black on white, so these two are drawn even where colours are off.
var (
	qrPaper = Style{Fg: 16, Bg: 231}
	qrInk   = Style{Fg: 231, Bg: 16}
	qrCodes = map[Style][2]string{qrPaper: {"\x1b[30;107m", "\x1b[0m"}, qrInk: {"\x1b[97;40m", "\x1b[0m"}}
)

// QR is a link as a QR code.
type QR struct{ modules [][]bool }

// NewQR encodes a link that is blind to letter case. In capitals it makes a smaller code.
func NewQR(link string) QR {
	code, err := qrcode.New(strings.ToUpper(link), qrcode.Low)
	if err != nil {
		return QR{}
	}
	code.DisableBorder = true
	return QR{code.Bitmap()}
}

// Draw draws the code as large as it fits, at the left of a canvas, and returns the cells
// that it took: none if it does not fit.
func (q QR) Draw(c Canvas, theme *Theme) image.Point {
	for _, large := range []bool{true, false} {
		// The standard's quiet zone is four modules, and readers manage with two.
		for _, quiet := range []int{4, 2} {
			picture := q.picture(quiet)
			if size := picture.Size(large); q.modules != nil && size.X <= c.W && size.Y <= c.H && (large || !theme.ASCII) {
				drawQR(c.Sub(0, (c.H-size.Y)/2, size.X, size.Y), picture, large)
				return size
			}
		}
	}
	return image.Point{}
}

func (q QR) picture(quiet int) Picture {
	picture := make(Picture, len(q.modules)+2*quiet)
	for y := range picture {
		row := []byte(strings.Repeat(".", len(picture)))
		for x := 0; y >= quiet && y-quiet < len(q.modules) && x < len(q.modules); x++ {
			if q.modules[y-quiet][x] {
				row[quiet+x] = '#'
			}
		}
		picture[y] = string(row)
	}
	return picture
}

// drawQR draws a large code in backgrounds alone, which needs no block characters.
func drawQR(c Canvas, picture Picture, large bool) {
	if !large {
		c.Picture(0, 0, picture, false, qrPaper)
		return
	}
	for y, row := range picture {
		for x := range len(row) {
			c.Sub(2*x, y, 2, 1).Fill([...]Style{qrPaper, qrInk}[picture.dot(x, y)])
		}
	}
}
