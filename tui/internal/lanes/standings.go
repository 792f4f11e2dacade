package lanes

import (
	"strconv"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// standings is the match's sheet: each game, the series and the teams.
type standings struct {
	m      *Model
	scroll kit.Scroll
	focus  int
}

func (s *standings) buttons() []kit.Button {
	m := s.m
	buttons := []kit.Button{{Label: m.env.T("key.back"), Press: m.env.Back}}
	if m.log.Match().Finished() {
		buttons = append(buttons, kit.Button{Label: m.env.T("key.rematch"), Press: func() {
			m.env.Back()
			m.rematch()
		}})
	}
	return append(buttons, kit.Button{Label: m.env.T("lanes.bowlers"), Press: func() { m.env.Replace(&roster{m: m}) }})
}

func (s *standings) Page() kit.Page {
	return kit.Page{
		Title: s.m.env.T("lanes.title"), Detail: s.m.detail(), Help: "bowling",
		Keys: append(kit.ButtonKeys(&s.focus, s.buttons()), s.scroll.Keys()...),
	}
}

func (s *standings) Draw(c kit.Canvas) {
	const fixedWidth, gameWidth = 51, 5
	env, match := s.m.env, s.m.log.Match()
	c = c.Middle(max(72, fixedWidth+gameWidth*(match.GamesDone()+1)+4), len(match.Bowlers())+len(match.TeamStandings())+6)
	kit.Buttons(c.Sub(0, c.H-1, c.W, 1), s.focus, s.buttons())
	c = c.Sub(0, 0, c.W, c.H-2).Panel(env.T("lanes.standings-title"))
	first := max(0, match.GamesDone()+1-(c.W-fixedWidth)/gameWidth) // The latest games that fit.
	row := func(name kit.Span, game func(int) string, scratch, total, note string) kit.Line {
		line := kit.Line{name.Style.Of(text.Pad(name.Text, 10))}
		for i := first; i <= match.GamesDone(); i++ {
			line = append(line, kit.Plain.Of(text.PadLeft(game(i), gameWidth)))
		}
		line = append(line, kit.Bold.Of(text.PadLeft(scratch, 10)))
		if match.Format().Percent > 0 {
			line = append(line, kit.Good.Of(text.PadLeft(total, 11)))
		}
		return append(line, kit.Muted.Of("  "+note))
	}
	side := func(name kit.Span, standing bowling.Standing, members func(int, bowling.Bowler) bool) kit.Line {
		note := needs(env.Lang, standing)
		if match.Finished() && !standing.Withdrawn {
			note = map[bool]string{true: "★"}[standing.Needs == 0]
		}
		return row(name, func(game int) string { return pinsIn(match, game, members) }, strconv.Itoa(standing.Scratch), strconv.Itoa(standing.Total), note)
	}
	heads := row(kit.Span{}, func(game int) string { return strconv.Itoa(game + 1) }, env.T("lanes.scratch"), env.T("lanes.handicapped"), "")
	for i := range heads {
		heads[i].Style = kit.Muted
	}
	c.Text(0, 0, heads...)
	var lines []kit.Line
	for _, team := range match.TeamStandings() {
		lines = append(lines, side(teamStyle(team.Side).Strong().Of(teamName(env.Lang, team.Side)), team, func(_ int, b bowling.Bowler) bool { return b.Team == team.Side }))
	}
	if lines != nil {
		lines = append(lines, nil)
	}
	for _, standing := range match.Standings() {
		name, bowler := kit.Bold, match.Bowlers()[standing.Side]
		if bowler.Team > 0 {
			name, bowler.Initials = teamStyle(bowler.Team), teamLetter(bowler.Team)+" "+bowler.Initials
		}
		lines = append(lines, side(name.Of(bowler.Initials), standing, func(i int, _ bowling.Bowler) bool { return i == standing.Side }))
	}
	s.scroll.Draw(c.Sub(0, 1, c.W, c.H-1), lines)
}

// pinsIn adds up some bowlers' game, and gives a dash if none of them bowled it.
func pinsIn(match bowling.Match, game int, counts func(int, bowling.Bowler) bool) string {
	pins, balls := 0, 0
	for i, bowler := range match.Bowlers() {
		if played := bowler.Games()[game]; counts(i, bowler) {
			pins, balls = pins+played.Total(), balls+len(played.Balls())
		}
	}
	if balls == 0 {
		return "-"
	}
	return strconv.Itoa(pins)
}
