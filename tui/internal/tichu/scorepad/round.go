package scorepad

import (
	"fmt"
	"strconv"

	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/tichu/table"
)

// drawRound draws the round being written, or the game's end, and returns the rows it took.
func (s *screen) drawRound(c kit.Canvas) int {
	const entryRows, mostNoteRows = 3, 2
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
		inside.Centre(0, kit.Accent.Of("★ "+s.env.Say(s.seated().Verdict(s.pad.Outcome()))+" ★"))
		kit.Buttons(inside.Sub(0, 2, inside.W, 1), -1, s.endCommands().KeyedButtons(s.env.Env))
		return c.H
	}
	for _, team := range teams {
		side := half(c, team)
		s.drawSide(side.Inset(1, 1).Middle(38, side.H-2), e, team)
		s.drawResult(side.Sub(0, c.H-1, side.W, 1), e, team)
	}
	return c.H
}

func (s *screen) roundTitle() string {
	switch {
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
	case err != nil && e.marks.DoubleWin:
		return kit.Bad.Of(s.env.Error(s.seated().Refused(err)))
	case err != nil:
		return kit.Muted.Of(s.env.T("pad.type-points"))
	case e.callsUndecided():
		return kit.Accent.Of(s.env.T("pad.nobody-first"))
	}
	return kit.Muted.Of(s.env.T("pad.enter-accepts"))
}

// drawSide draws a team's two players with their marks, and its card points.
func (s *screen) drawSide(c kit.Canvas, e *entry, team tichu.Team) {
	const marksColumn, markWidth = record.NameWidth + 1, 8
	for y, seat := range []tichu.Seat{tichu.Seat(team), tichu.Seat(team).Partner()} {
		c.Text(1, y, table.TeamStyle(team).Of(s.seated().Short()[seat]))
		for i, m := range seatMarks {
			s.drawMark(c, marksColumn+i*markWidth, y, e, m, int(seat))
		}
	}
	points := c.Sub(1, 2, marksColumn+markWidth-1, 1)
	points.OnClick(func() { s.edit(func(e *entry) { e.team = team }) })
	label := s.env.T("pad.cards") + " "
	x := points.Text(0, 0, kit.Muted.Of(label))
	if team == e.team {
		points.Text(0, 0, kit.Accent.Of(label))
		e.points.Prompt(points.Sub(x, 0, points.W-x, 1))
	} else if round, err := e.round(); err == nil && !round.DoubleWin {
		points.Text(x+2, 0, kit.Plain.Of(strconv.Itoa(round.Cards()[team])))
	}
	s.drawMark(c, marksColumn+markWidth, 2, e, doubleWinMark, int(team))
}

// drawMark draws a mark beside its key.
func (s *screen) drawMark(c kit.Canvas, x, y int, e *entry, m mark, index int) {
	label := s.env.T(m.label)
	line := kit.Line{kit.Bold.Of(" " + m.keys[index]), kit.Muted.Of(" " + label)}
	if m.isSet(e, index) {
		line = kit.Line{kit.Bold.Of(" " + m.keys[index]), kit.Selected.Of("✓" + label)}
	}
	c.Sub(x, y, 3+text.Width(label), 1).OnClick(func() { s.toggle(m, index) })
	c.Text(x, y, line...)
}

// drawResult draws what accepting the round would give a team, and its total then.
func (s *screen) drawResult(c kit.Canvas, e *entry, team tichu.Team) {
	round, err := e.round()
	after := s.pad
	if err == nil {
		err = s.write(&after, round)
	}
	if err == nil {
		result := fmt.Sprintf(" %+d → %d ", round.Score()[team], after.Total()[team])
		c.Centre(0, table.TeamStyle(team).Of(result))
	}
}
