package evenings

import (
	"strconv"
	"strings"

	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/evening"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/tichu/table"
)

func (s *screen) Draw(c kit.Canvas) {
	const footRows = 3
	half, rows := c.W/2, c.H-footRows
	s.drawGame(c.Sub(0, 0, half, rows).Panel(s.env.T("evening.game-of", s.shown+1, len(s.evening.Games))))
	s.drawStandings(c.Sub(half, 0, c.W-half, rows).Panel(s.env.T("evening.standings")))
	s.env.Note(c.Sub(1, rows, c.W-2, footRows-1), s.problem, s.advice())
	kit.Buttons(c.Sub(0, c.H-1, c.W, 1), -1, s.commands().KeyedButtons(s.env.Env))
}

// advice returns what the last key did or, failing that, what to do next.
func (s *screen) advice() kit.Span {
	switch {
	case s.note.Text != "":
		return s.note
	case s.evening.Finished:
		return kit.Muted.Of(s.env.T("evening.finished"))
	case s.evening.Latest().Unfinished(s.pads) == 0:
		return kit.Accent.Of(s.env.T("evening.all-over"))
	}
	return kit.Muted.Of(s.env.T("evening.advice"))
}

func (s *screen) drawGame(c kit.Canvas) {
	game, rows := s.game(), c.H
	if len(game.Out) > 0 {
		out := kit.Lines(kit.Accent, s.env.T("evening.out", strings.Join(game.Out, ", ")), c.W-2)
		rows -= len(out)
		c.Rows(1, rows, out)
	}
	s.tables.Resize(len(game.Tables))
	height := max(2, min(4, rows/len(game.Tables)))
	s.tables.Draw(c.Sub(0, 0, c.W, rows), height, s.drawTable, s.does(s.openTable))
}

// drawTable draws a table's two teams, under a heading if there is room for one.
func (s *screen) drawTable(c kit.Canvas, index int) {
	t, style := s.game().Tables[index], kit.Bold
	if index == s.tables.At {
		style = kit.Accent
	}
	written, seated, top := s.pads[t.Pad], t.Seated(s.pads), 0
	if c.H > 2 {
		top = 1
		c.Text(0, 0, style.Of(s.env.T("evening.table", index+1)))
		if written != nil && written.Outcome() == tichu.Unfinished {
			c.Right(0, kit.Muted.Of(s.env.T("table.round", len(written.Rounds())+1)))
		}
	} else {
		c.Text(0, 0, style.Of(strconv.Itoa(index+1)))
	}
	for _, team := range []tichu.Team{tichu.TeamA, tichu.TeamB} {
		var score kit.Span
		if written != nil {
			if score.Text = strconv.Itoa(written.Total()[team]); written.Outcome().WonBy(team) {
				score = kit.Accent.Of("★ " + score.Text)
			}
		}
		names := seated[team] + " · " + seated[tichu.Seat(team).Partner()]
		c.Text(2, top+int(team), table.TeamStyle(team).Of(text.Truncate(names, c.W-3-text.Width(score.Text))))
		c.Right(top+int(team), score)
	}
}

func (s *screen) drawStandings(c kit.Canvas) {
	rows := evening.StandingRows(s.env.Lang, s.standings)
	gap := fit(rows, c.W-3)
	var lines []kit.Line
	for i, cells := range text.Columns(rows, 2) {
		style := kit.Plain
		if i > 0 && rows[i][0] == "1" {
			style = kit.Accent
		} else if i == 0 || evening.Index(s.evening.Here, s.standings[i-1].Name) < 0 {
			style = kit.Muted
		}
		lines = append(lines, kit.Line{style.Of(strings.Join(cells, gap))})
	}
	c.Text(1, 0, lines[0]...)
	s.scroll.Draw(c.Sub(1, 1, c.W-1, c.H-1), lines[1:])
	if legend := kit.Lines(kit.Muted, s.env.T("evening.legend"), c.W-2); len(lines)+len(legend) < c.H {
		c.Rows(1, c.H-len(legend), legend)
	}
}

// fit shortens the names of the standings if it must, and returns the widest gap between columns that fits.
func fit(rows [][]string, width int) string {
	const widestGap = 3
	headings := text.Columns(rows, 2)[0]
	spare, gaps := width-text.Width(strings.Join(headings, "")), len(headings)-1
	for _, row := range rows {
		row[1] = text.Truncate(row[1], text.Width(headings[1])+min(0, spare-gaps))
	}
	return strings.Repeat(" ", max(1, min(widestGap, spare/gaps)))
}
