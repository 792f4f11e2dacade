package scorepad

import (
	"fmt"
	"strconv"
	"strings"

	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/tichu/table"
)

// drawRound draws the round being written, or the game's end, and returns the rows it took.
func (s *screen) drawRound(c kit.Canvas, size layout) int {
	const mostNoteRows = 2
	entryRows := 3 * size.buttonRows
	if s.entry() == nil {
		entryRows = 3 + 2*size.gap
	}
	note := s.advice()
	lines := kit.Lines(note.Style, note.Text, c.W-4)
	lines = lines[:min(len(lines), mostNoteRows)]
	c = c.Sub(0, 0, c.W, entryRows+len(lines)+2)
	inside := c.Panel(s.roundTitle())
	for y, line := range lines {
		inside.Centre(entryRows+y, line...)
	}
	e := s.entry()
	if e == nil {
		inside.Centre(size.gap, kit.Accent.Of("★ "+s.env.Say(s.seated().Verdict(s.pad.Outcome()))+" ★"))
		kit.Buttons(inside.Sub(0, 2+size.gap, inside.W, 1), -1, s.endCommands().KeyedButtons(s.env.Env))
		return c.H
	}
	for _, team := range teams {
		side := half(c, team)
		s.drawSide(side.Inset(1, 1).Middle(size.sideWidth, side.H-2), size, team)
		s.drawResult(side.Sub(0, c.H-1, side.W, 1), e, team)
	}
	return c.H
}

func (s *screen) roundTitle() string {
	switch {
	case s.inserting:
		return s.env.T("pad.inserting", s.corrected+1)
	case s.correction != nil:
		return s.env.T("pad.correcting", s.corrected+1)
	case s.finished():
		return ""
	}
	return s.env.T("table.round", len(s.pad.Written())+1)
}

// advice returns what the last key did or, failing that, what to do next.
func (s *screen) advice() kit.Span {
	e := s.entry()
	if s.note.Text != "" {
		return s.note
	}
	if e == nil {
		return kit.Muted.Of(s.env.T("pad.can-correct"))
	}
	switch _, err := e.round(); {
	case s.question != nil:
		return kit.Muted.Of(s.env.T("pad.answer-below"))
	case s.askAboutCalls() != nil:
		return kit.Accent.Of(s.env.T("pad.nobody-first"))
	case err != nil && e.marks.DoubleWin:
		return kit.Bad.Of(s.env.Error(s.seated().Refused(err)))
	case err != nil:
		return kit.Muted.Of(s.env.T("pad.type-points"))
	}
	return kit.Muted.Of(s.env.T("pad.enter-accepts"))
}

// drawSide draws a team's two players with their marks, and its card points.
func (s *screen) drawSide(c kit.Canvas, size layout, team tichu.Team) {
	e, step, middle := s.entry(), size.buttonWidth+size.gap, size.buttonRows/2
	left := c.W - len(seatMarks)*step + size.gap
	for row, seat := range []tichu.Seat{tichu.Seat(team), tichu.Seat(team).Partner()} {
		y := row * size.buttonRows
		c.Text(0, y+middle, table.TeamStyle(team).Of(text.Truncate(s.seated()[seat], left-1)))
		for i, m := range seatMarks {
			s.drawMark(c.Sub(left+i*step, y, size.buttonWidth, size.buttonRows), m, int(seat), row)
		}
	}
	points := c.Sub(0, 2*size.buttonRows+middle, left+step-1, 1)
	points.OnClick(func() { s.edit(func(e *entry) { e.team = team }) })
	label := s.env.T("pad.cards") + " "
	x := points.Text(0, 0, kit.Muted.Of(label))
	if team == e.team {
		points.Text(0, 0, kit.Accent.Of(label))
		e.points.Prompt(points.Sub(x, 0, points.W-x, 1))
	} else if round, err := e.round(); err == nil && !round.DoubleWin {
		points.Text(x+2, 0, kit.Plain.Of(strconv.Itoa(round.Cards()[team])))
	}
	s.drawMark(c.Sub(left+step, 2*size.buttonRows, c.W-left-step, size.buttonRows), doubleWinMark, int(team), 2)
}

// buttonGreys are a button's key and its face. They alternate, so that rows which touch stay apart.
var buttonGreys = [2][2]kit.Colour{{241, 238}, {240, 236}}

// drawMark fills a canvas with a mark's button, in a row of the grid.
func (s *screen) drawMark(c kit.Canvas, m mark, index, row int) {
	c.OnClick(func() { s.toggle(m, index) })
	if c.H > 1 {
		row = 0
	}
	key, face, tick := kit.Bold, kit.Muted, " "
	painted := s.env.Theme.Painted()
	if painted {
		key, face = kit.Style{Fg: white, Bg: buttonGreys[row%2][0], Bold: true}, kit.Style{Fg: 252, Bg: buttonGreys[row%2][1]}
	}
	if m.isSet(s.entry(), index) {
		key, face, tick = kit.Selected, kit.Selected, "✓"
	}
	y, label := c.H/2, s.env.T(m.label)
	if c.H > 1 {
		label = " " + label
	}
	switch {
	case painted:
		const keyWidth = 3
		paintFace(c, face)
		paintFace(c.Sub(0, 0, keyWidth, c.H), key)
	case c.H > 1:
		c.Panel("")
	default:
		c.Text(0, y, kit.Muted.Of("["+strings.Repeat(" ", c.W-2)+"]"))
	}
	c.Text(1, y, key.Of(m.keys[index]+tick), face.Of(label))
}

// paintFace fills the middle row of a canvas, and half of any row above and below it.
func paintFace(c kit.Canvas, style kit.Style) {
	edge, y := kit.Style{Fg: style.Bg}, c.H/2
	c.Text(0, y-1, edge.Of(strings.Repeat("▄", c.W)))
	c.Sub(0, y, c.W, 1).Fill(style)
	c.Text(0, y+1, edge.Of(strings.Repeat("▀", c.W)))
}

// drawResult draws what accepting the round would give a team, and its total then.
func (s *screen) drawResult(c kit.Canvas, e *entry, team tichu.Team) {
	round, err := e.round()
	after := s.pad
	if err == nil {
		err = s.write(&after, round)
	}
	if err == nil && s.askAboutCalls() == nil {
		result := fmt.Sprintf(" %+d → %d ", round.Score()[team], after.Total()[team])
		c.Centre(0, table.TeamStyle(team).Of(result))
	}
}
