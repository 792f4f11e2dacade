package table

import (
	"fmt"
	"strconv"
	"strings"

	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

const scoreColumn = 7

// scoreRow is a label and a figure for each team, filling width.
func scoreRow(width int, label kit.Span, a, b kit.Span) kit.Line {
	label.Text = text.Pad(text.Truncate(label.Text, width-2*scoreColumn), width-2*scoreColumn)
	a.Text, b.Text = text.PadLeft(a.Text, scoreColumn), text.PadLeft(b.Text, scoreColumn)
	return kit.Line{label, a, b}
}

func figuresRow(width int, style kit.Style, label string, score tichu.Score) kit.Line {
	return scoreRow(width, style.Of(label), style.Of(strconv.Itoa(score[tichu.TeamA])), style.Of(strconv.Itoa(score[tichu.TeamB])))
}

func teamsRow(width int) kit.Line {
	return scoreRow(width, kit.Span{}, TeamStyle(tichu.TeamA).Of("A"), TeamStyle(tichu.TeamB).Of("B"))
}

func (s *publicState) roundRows(width int) []kit.Line {
	rows := make([]kit.Line, len(s.Scores))
	for i, score := range s.Scores {
		rows[i] = figuresRow(width, kit.Plain, s.env.T("table.round", i+1), score)
	}
	return rows
}

// drawSheet draws the latest rounds that fit, the totals and the way to the target.
func (s *publicState) drawSheet(c kit.Canvas) {
	s.drawSheetWith(c, func(c kit.Canvas) {
		rows := s.roundRows(c.W - 2)
		c.Rows(0, 0, rows[max(0, len(rows)-c.H):])
	})
}

func (s *publicState) drawSheetWith(c kit.Canvas, drawRounds func(kit.Canvas)) {
	c = c.Panel(s.env.T("table.sheet", s.Rules().Target))
	c.Text(0, 0, teamsRow(c.W-2)...)
	drawRounds(c.Sub(0, 1, c.W, c.H-5))
	c.Rule(c.H - 4)
	c.Text(0, c.H-3, figuresRow(c.W-2, kit.Bold, s.env.T("table.total"), s.Total)...)
	for team, total := range s.Total {
		width := c.W - 2
		filled := max(0, min(width, width*total/s.Rules().Target))
		c.Text(0, c.H-2+team,
			TeamStyle(tichu.Team(team)).Of(fmt.Sprint(tichu.Team(team), " ", strings.Repeat("━", filled))),
			kit.Muted.Of(strings.Repeat("·", width-filled)))
	}
}

// showSheet opens the whole score sheet beside the last finished round's count.
func (t *Screen) showSheet() {
	var scroll kit.Scroll
	end := t.lastRound()
	s := publicState{Public: &end.Public, env: t.env}
	t.env.Open(kit.Simple(func() kit.Page { return s.page(scroll.Keys()...) }, func(c kit.Canvas) {
		s.drawSheetWith(s.drawCount(c, end.Hands), func(c kit.Canvas) { scroll.Draw(c, s.roundRows(c.W-2)) })
	}))
}
