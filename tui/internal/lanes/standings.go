package lanes

import (
	"strconv"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// standings is the match's sheet: each game, the series and the teams.
type standings struct {
	env     *kit.Env
	match   bowling.Match
	detail  func() string
	rematch func()
	// roster returns the screen of the match's bowlers.
	roster func() kit.Screen

	scroll kit.Scroll
	focus  int
}

// The columns that each game takes, and those that all the rest do.
const gameWidth, fixedWidth = 5, 51

// standingsRow is a line of the sheet. Its game returns the cell of a game, counted from 0.
type standingsRow struct {
	name                 kit.Span
	game                 func(int) string
	scratch, total, note string
}

func (s *standings) buttons() []kit.Button {
	env := s.env
	buttons := []kit.Button{{Label: env.T("key.back"), Press: env.Back}}
	if s.match.Finished() {
		buttons = append(buttons, kit.Button{Label: env.T("key.rematch"), Press: func() {
			env.Back()
			s.rematch()
		}})
	}
	return append(buttons, kit.Button{Label: env.T("lanes.bowlers"), Press: func() { env.Replace(s.roster()) }})
}

func (s *standings) Page() kit.Page {
	return matchPage(s.env, s.detail(), append(kit.ButtonKeys(&s.focus, s.buttons()), s.scroll.Keys()...)...)
}

func (s *standings) Draw(c kit.Canvas) {
	games, teams := s.match.GamesDone()+1, s.match.TeamStandings()
	c = c.Middle(max(72, fixedWidth+gameWidth*games+4), len(s.match.Bowlers())+len(teams)+6)
	kit.Buttons(c.Sub(0, c.H-1, c.W, 1), s.focus, s.buttons())
	c = c.Sub(0, 0, c.W, c.H-2).Panel(s.env.T("lanes.standings-title"))
	first := max(0, games-(c.W-fixedWidth)/gameWidth) // The latest games that fit.
	c.Text(0, 0, s.headings(first)...)
	var lines []kit.Line
	for _, team := range teams {
		lines = append(lines, s.line(s.teamRow(team), first))
	}
	if lines != nil {
		lines = append(lines, nil)
	}
	for _, standing := range s.match.Standings() {
		lines = append(lines, s.line(s.bowlerRow(standing), first))
	}
	s.scroll.Draw(c.Sub(0, 1, c.W, c.H-1), lines)
}

func (s *standings) headings(firstGame int) kit.Line {
	line := s.line(standingsRow{
		game:    func(game int) string { return strconv.Itoa(game + 1) },
		scratch: s.env.T("lanes.scratch"),
		total:   s.env.T("lanes.handicapped"),
	}, firstGame)
	for i := range line {
		line[i].Style = kit.Muted
	}
	return line
}

func (s *standings) teamRow(team bowling.Standing) standingsRow {
	name := teamStyle(team.Side).Strong().Of(teamName(s.env.Lang, team.Side))
	return s.row(name, team, func(_ int, b bowling.Bowler) bool { return b.Team == team.Side })
}

func (s *standings) bowlerRow(standing bowling.Standing) standingsRow {
	bowler := s.match.Bowlers()[standing.Side]
	name := kit.Bold.Of(bowler.Initials)
	if bowler.Team > 0 {
		name = teamStyle(bowler.Team).Of(teamLetter(bowler.Team) + " " + bowler.Initials)
	}
	return s.row(name, standing, func(i int, _ bowling.Bowler) bool { return i == standing.Side })
}

func (s *standings) row(name kit.Span, standing bowling.Standing, counts func(int, bowling.Bowler) bool) standingsRow {
	row := standingsRow{
		name:    name,
		game:    func(game int) string { return pinsIn(s.match, game, counts) },
		scratch: strconv.Itoa(standing.Scratch),
		total:   strconv.Itoa(standing.Total),
	}
	switch {
	case !s.match.Finished() || standing.Withdrawn:
		row.note = needs(s.env.Lang, standing)
	case standing.Needs == 0:
		row.note = "★"
	}
	return row
}

func (s *standings) line(row standingsRow, firstGame int) kit.Line {
	line := kit.Line{row.name.Style.Of(text.Pad(row.name.Text, 10))}
	for i := firstGame; i <= s.match.GamesDone(); i++ {
		line = append(line, kit.Plain.Of(text.PadLeft(row.game(i), gameWidth)))
	}
	line = append(line, kit.Bold.Of(text.PadLeft(row.scratch, 10)))
	if s.match.Format().Percent > 0 {
		line = append(line, kit.Good.Of(text.PadLeft(row.total, 11)))
	}
	return append(line, kit.Muted.Of("  "+row.note))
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
