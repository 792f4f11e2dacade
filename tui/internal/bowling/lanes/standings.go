package lanes

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// standings is the match's sheet: each game, the series and the teams.
type standings struct {
	board *scoreboard
	match bowling.Match

	scroll kit.Scroll
	focus  int
}

// The columns that each game takes, and those that all the rest but the names do.
const gameWidth, fixedWidth = 5, 41

// The columns of the names: at least narrowNames, and wideNames for full ones.
const narrowNames, wideNames = 10, 20

// standingsRow is a line of the sheet. Its game returns the cell of a game, counted from 0.
type standingsRow struct {
	name                 kit.Span
	game                 func(int) string
	scratch, total, note string
}

func (s *standings) buttons() []kit.Button {
	env := s.board.env
	buttons := []kit.Button{{Label: env.T("key.back"), Press: env.Back}}
	if s.board.offersRematch() {
		buttons = append(buttons, kit.Button{Label: env.T("key.rematch"), Press: func() {
			env.Back()
			s.board.rematch()
		}})
	}
	return append(buttons, kit.Button{Label: env.T("lanes.bowlers"), Press: func() { env.Replace(s.board.roster()) }})
}

func (s *standings) Page() kit.Page {
	return matchPage(s.board.env, s.board.detail(), append(kit.ButtonKeys(&s.focus, s.buttons()), s.scroll.Keys()...)...)
}

func (s *standings) Draw(c kit.Canvas) {
	games, teams := s.match.GamesDone()+1, s.match.TeamStandings()
	fixed := fixedWidth + s.namesWidth()
	c = c.Middle(max(72, fixed+gameWidth*games+4), len(s.match.Bowlers())+len(teams)+6)
	kit.Buttons(c.Sub(0, c.H-1, c.W, 1), s.focus, s.buttons())
	c = c.Sub(0, 0, c.W, c.H-2).Panel(s.board.env.T("lanes.standings-title"))
	first := max(0, games-(c.W-fixed)/gameWidth) // The latest games that fit.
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

func (s *standings) namesWidth() int {
	if slices.ContainsFunc(s.match.Bowlers(), func(b bowling.Bowler) bool { return b.Name != "" }) {
		return wideNames
	}
	return narrowNames
}

func (s *standings) headings(firstGame int) kit.Line {
	line := s.line(standingsRow{
		game:    func(game int) string { return strconv.Itoa(game + 1) },
		scratch: s.board.env.T("lanes.scratch"),
		total:   s.board.env.T("lanes.handicapped"),
	}, firstGame)
	for i := range line {
		line[i].Style = kit.Muted
	}
	return line
}

func (s *standings) teamRow(team bowling.Standing) standingsRow {
	name := teamStyle(team.Side).Strong().Of(s.board.teams().of(s.board.env.Lang, team.Side))
	return s.row(name, team, teamOf(team.Side), teamOf(s.match.TeamStandings()[0].Side))
}

func (s *standings) bowlerRow(standing bowling.Standing) standingsRow {
	bowler := s.match.Bowlers()[standing.Side]
	var people []string
	for _, r := range bowler.Results()[:s.match.GamesDone()+1] {
		people = append(people, r.Starter.Initials, r.Bowler().Initials)
	}
	name := kit.Bold.Of(bowler.FullName())
	if s.board.vacant(bowler.Entrant) {
		name = kit.Muted.Of(s.board.env.T("season.vacancy"))
	}
	people = slices.Compact(people)
	if len(people) > 1 {
		name.Text = strings.Join(people, "/")
	}
	if bowler.Team > 0 {
		name.Style = teamStyle(bowler.Team)
		if s.board.options.league == nil {
			name.Text = teamLetter(bowler.Team) + " " + name.Text
		}
	}
	return s.row(name, standing, lineOf(standing.Side), lineOf(s.match.Standings()[0].Side))
}

func (s *standings) row(name kit.Span, standing bowling.Standing, counts, leader members) standingsRow {
	row := standingsRow{
		name:    name,
		game:    func(game int) string { return pinsIn(s.match, game, counts) },
		scratch: strconv.Itoa(standing.Scratch),
		total:   strconv.Itoa(standing.Total),
	}
	note := needs(s.board.env.Lang, standing, allCounted(s.match, counts) && allCounted(s.match, leader))
	switch {
	case standing.Withdrawn:
		row.total, row.note = "-", note
	case !s.match.Finished():
		row.note = note
	case standing.Needs == 0:
		row.note = "★"
	}
	return row
}

func (s *standings) line(row standingsRow, firstGame int) kit.Line {
	width := s.namesWidth()
	line := kit.Line{row.name.Style.Of(text.Pad(text.Truncate(row.name.Text, width), width))}
	for i := firstGame; i <= s.match.GamesDone(); i++ {
		line = append(line, kit.Plain.Of(text.PadLeft(row.game(i), gameWidth)))
	}
	line = append(line, kit.Bold.Of(text.PadLeft(row.scratch, 10)))
	if handicapped(s.match) {
		line = append(line, kit.Good.Of(text.PadLeft(row.total, 11)))
	}
	return append(line, kit.Muted.Of("  "+row.note))
}

// members picks the lines of one side.
type members func(line int, bowler bowling.Bowler) bool

func lineOf(line int) members { return func(i int, _ bowling.Bowler) bool { return i == line } }
func teamOf(team int) members { return func(_ int, b bowling.Bowler) bool { return b.Team == team } }

// allCounted reports whether a side's total has every ball that it has rolled, with no frame or bonus still open.
func allCounted(match bowling.Match, counts members) bool {
	for i, bowler := range match.Bowlers() {
		frames := bowler.Game.Frames()
		open := slices.ContainsFunc(frames[:], func(f bowling.Frame) bool { return len(f.Balls) > 0 && !f.Scored })
		if open && counts(i, bowler) && bowler.Result().Kind == bowling.ByBall && !bowler.Withdrawn {
			return false
		}
	}
	return true
}

// pinsIn adds up some bowlers' game, and gives a dash if none of them has begun
// it. A score that is all absences starts with "a", as on a paper sheet.
func pinsIn(match bowling.Match, game int, counts members) string {
	pins, begun, present := 0, false, false
	for i, bowler := range match.Bowlers() {
		if r := bowler.Results()[game]; counts(i, bowler) {
			pins += r.Score()
			begun, present = begun || r.Begun(), present || r.Kind != bowling.Absent
		}
	}
	switch {
	case !begun:
		return "-"
	case !present:
		return "a" + strconv.Itoa(pins)
	}
	return strconv.Itoa(pins)
}
