package scorepad

import (
	"strconv"
	"strings"

	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/tichu/table"
)

const white, gold kit.Colour = 231, 220

// boards has the colours of each team's board: its face, and the band that names the team.
var boards = [...]struct{ face, band kit.Colour }{tichu.TeamA: {25, 18}, tichu.TeamB: {125, 89}}

// drawTotal draws a team's total, and what it still needs.
func (s *screen) drawTotal(c kit.Canvas, team tichu.Team) {
	total, name := s.pad.Total()[team], team.String()+" "+s.seated().Team(team)
	standing := s.env.T("pad.needs", total, s.pad.Rules.Target-total)
	switch {
	case s.pad.Outcome().WonBy(team):
		standing = "★ " + strconv.Itoa(total)
	case s.finished(), s.pad.Limit() > 0:
		standing = strconv.Itoa(total)
	case total >= s.pad.Rules.Target:
		standing = s.env.T("pad.tied", total)
	}
	if !s.env.Theme.Painted() {
		style := table.TeamStyle(team)
		drawNumber(c.Panel(""), style, total, 2)
		c.Text(2, 0, style.Of(" "+text.Truncate(name, c.W-6)+" "))
		c.Centre(c.H-1, kit.Bold.Of(" "+standing+" "))
		return
	}
	c = c.Sub(int(team), 0, c.W-1, c.H)
	ink := kit.Style{Fg: white, Bold: true}
	if s.pad.Outcome().WonBy(team) {
		ink.Fg = gold
	}
	c.Fill(kit.Style{Bg: boards[team].face})
	c.Sub(0, 0, c.W, 1).Fill(kit.Style{Bg: boards[team].band})
	if end := c.Text(1, 0, ink.Of(text.Truncate(name, c.W-2))); end+text.Width(standing)+2 <= c.W {
		c.Right(0, kit.Style{Fg: ink.Fg}.Of(standing+" "))
	}
	face := c.Sub(0, 1, c.W, c.H-1)
	if c.H > compact.totalRows {
		face = face.Sub(0, 0, face.W, face.H-2)
		s.drawProgress(c.Sub(3, c.H-2, c.W-6, 1), team)
	}
	drawNumber(face, ink, total, 1)
}

// drawProgress draws how much of the target a team has, or how many of the rounds are played.
func (s *screen) drawProgress(c kit.Canvas, team tichu.Team) {
	reached := max(0, min(c.W, c.W*s.pad.Total()[team]/s.pad.Rules.Target))
	if limit := s.pad.Limit(); limit > 0 {
		reached = min(c.W, c.W*len(s.pad.Rounds())/limit)
	}
	c.Text(0, 0, kit.Style{Fg: gold}.Of(strings.Repeat("▄", reached)), kit.Style{Fg: boards[team].band}.Of(strings.Repeat("▄", c.W-reached)))
}

// drawNumber draws a number as large as fits, in the middle of a canvas. It is laid out in half
// rows, by steps of grain: 2 keeps to whole cells, which ASCII can show.
func drawNumber(c kit.Canvas, style kit.Style, number, grain int) {
	figures := kit.Figures(strconv.Itoa(number))
	tall := max(grain, 2*c.H/len(figures)/grain*grain)
	wide := max(1, min(tall, c.W/len(figures[0])))
	picture := make(kit.Picture, 2*c.H)
	top := (len(picture) - tall*len(figures) + grain%2) / 2 / grain * grain
	for y := range picture {
		picture[y] = strings.Repeat(".", wide*len(figures[0]))
		if y >= top && y < top+tall*len(figures) {
			row := strings.ReplaceAll(figures[(y-top)/tall], "#", strings.Repeat("#", wide))
			picture[y] = strings.ReplaceAll(row, ".", strings.Repeat(".", wide))
		}
	}
	c.Picture((c.W-len(picture[0]))/2, 0, picture, false, style)
}
