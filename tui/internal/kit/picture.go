package kit

import (
	"image"
	"strings"
)

// Picture is rows of square dots, in which a # is set.
type Picture []string

// Size returns the cells that the picture takes. A dot is half a cell or, if large, two cells.
func (p Picture) Size(large bool) image.Point {
	switch {
	case len(p) == 0:
		return image.Point{}
	case large:
		return image.Pt(2*len(p[0]), len(p))
	}
	return image.Pt(len(p[0]), (len(p)+1)/2)
}

// Picture draws a picture from a cell. Only a large one can be made out in ASCII.
func (c Canvas) Picture(x, y int, p Picture, large bool, style Style) {
	for row := range p.Size(large).Y {
		var cells strings.Builder
		for column := range len(p[0]) {
			if large {
				cells.WriteString([...]string{"  ", "██"}[p.dot(column, row)])
			} else {
				cells.WriteString([...]string{" ", "▀", "▄", "█"}[p.dot(column, 2*row)+2*p.dot(column, 2*row+1)])
			}
		}
		c.Text(x, y+row, style.Of(cells.String()))
	}
}

func (p Picture) dot(x, y int) int {
	if y < len(p) && p[y][x] == '#' {
		return 1
	}
	return 0
}

// figures are the characters of scores and ranks, and figureDots the same five dots high.
const figures = "0123456789-JQKA"

var figureDots = [...]string{
	"### .#. ### ### #.# ### ### ### ### ### ... ..# .###. #..# .##.",
	"#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ... ..# #...# #.#. #..#",
	"#.# .#. ### ### ### ### ### ..# ### ### ### ..# #...# ##.. ####",
	"#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# ... #.# #..#. #.#. #..#",
	"### ### ### ### ..# ### ### ..# ### ### ... ### .##.# #..# #..#",
}

// Figures returns a number or a card's rank as a picture.
func Figures(s string) Picture {
	picture := make(Picture, len(figureDots))
	for y, row := range figureDots {
		var parts []string
		for _, r := range s {
			parts = append(parts, strings.Fields(row)[strings.IndexRune(figures, r)])
		}
		picture[y] = strings.Join(parts, ".")
	}
	return picture
}

// CardFace returns the style of what is printed on a card.
func (t *Theme) CardFace(suit Suit, dim bool) Style {
	switch {
	case !t.Painted() && dim:
		return Muted
	case !t.Painted():
		return suit.Text()
	case dim:
		return render(t.Styles.DimSuits[suit], "x").Lines[0][0].Style
	}
	return render(t.Styles.Suits[suit], "x").Lines[0][0].Style
}
