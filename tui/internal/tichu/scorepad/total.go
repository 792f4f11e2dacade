package scorepad

import (
	"strconv"
	"strings"

	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/tichu/table"
)

const digitRows, digitColumns = 5, 3

// font has the shapes of fontCharacters side by side.
const fontCharacters = "0123456789-"

var font = [digitRows]string{
	"### ##  ### ### # # ### ### ### ### ###    ",
	"# #  #    #   # # # #   #     # # # # #    ",
	"# #  #  ### ### ### ### ###   # ### ### ###",
	"# #  #  #     #   #   # # #   # # #   #    ",
	"### ### ### ###   # ### ###   # ### ###    ",
}

// drawNumber draws a number as large as fits, in the middle of a canvas.
func drawNumber(c kit.Canvas, style kit.Style, number int) {
	digits := strconv.Itoa(number)
	tall := max(1, c.H/digitRows)
	wide, gap := 2*tall, 2
	width := func() int { return len(digits)*(digitColumns*wide+gap) - gap }
	if width() > c.W {
		gap = 1
	}
	for width() > c.W && wide > 1 {
		wide--
	}
	c = c.Middle(width(), digitRows*tall)
	block := style.Of(strings.Repeat("█", wide))
	for i, digit := range digits {
		shape := (digitColumns + 1) * strings.IndexRune(fontCharacters, digit)
		for y := range c.H {
			for x, dot := range font[y/tall][shape : shape+digitColumns] {
				if dot == '#' {
					c.Text(i*(digitColumns*wide+gap)+x*wide, y, block)
				}
			}
		}
	}
}

// drawTotal draws a team's total, and what it still needs.
func (s *screen) drawTotal(c kit.Canvas, team tichu.Team) {
	total, style := s.pad.Total()[team], table.TeamStyle(team)
	drawNumber(c.Panel(""), style, total)
	c.Text(2, 0, style.Of(" "+team.String()+" "+s.seated().Team(team)+" "))
	foot := s.env.T("pad.needs", total, s.pad.Rules.Target-total)
	switch {
	case s.finished():
		foot = strconv.Itoa(total)
	case total >= s.pad.Rules.Target:
		foot = s.env.T("pad.tied", total)
	}
	c.Centre(c.H-1, kit.Bold.Of(" "+foot+" "))
}
