package lanes

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/tui/internal/kit"
)

func (s *scoreboard) headline() kit.Line {
	env, match, game := s.env, s.match(), s.activeGame()
	cursor := s.cursor()
	name := s.name(match.Bowlers()[cursor.Bowler].Results()[cursor.Game].Bowler())
	next := env.T("lanes.up", name, game.FramesDone()+1, game.BallsInFrame()+1, game.Standing())
	switch {
	case s.confirming():
		return kit.Line{kit.Accent.Of(env.T("lanes.correcting") + " "), kit.Bold.Of(name)}
	case s.correction != nil:
		return kit.Line{kit.Accent.Of(env.T("lanes.correcting") + " "), kit.Bold.Of(next)}
	case !game.Finished() && handicapped(match):
		best := env.T("lanes.max") + " " + strconv.Itoa(game.Max())
		return kit.Line{kit.Bold.Of(next), kit.Muted.Of(" · " + best)}
	case !game.Finished():
		return kit.Line{kit.Bold.Of(next)}
	case s.options.single != nil:
		return kit.Line{kit.Plain.Of(env.T("lanes.lone-how"))}
	case match.Finished() && s.options.league != nil:
		return kit.Line{kit.Bold.Of(env.T("lanes.all-bowled"))}
	case match.Finished():
		return kit.Line{kit.Selected.Of(" ★ " + verdict(env.Lang, match) + " ★ ")}
	}
	return kit.Line{kit.Bold.Of(env.T("lanes.game-over", match.GamesDone()+1))}
}

// hint says what to type or, where the game waits for a skipped bowler, how to go on.
func (s *scoreboard) hint() kit.Span {
	match := s.match()
	if bowler, held := heldUpBy(match); held && s.correction == nil {
		return kit.Accent.Of(s.env.T("lanes.waiting-for", s.name(match.Bowlers()[bowler].Entrant)))
	}
	return kit.Muted.Of(s.env.T("lanes.ball-how"))
}

func (s *scoreboard) detail() string {
	match := s.match()
	detail := progress(s.env.Lang, match)
	if s.options.league != nil && match.Finished() {
		detail = "" // A league's night is won on points, which its status gives.
	}
	if single := s.options.single; single != nil {
		detail = single.Bowler + " · " + single.Day.String() + " · " + s.env.T("lanes.game", single.Number)
	} else if s.correction != nil && match.Format().Games > 1 {
		detail = s.env.T("lanes.game-of", s.correction.at.Game+1, match.Format().Games)
	}
	if scoring := match.Format().Scoring; scoring != bowling.Standard {
		detail += " · " + s.env.T(scoringName(scoring))
	}
	if league := s.options.league; league != nil {
		return strings.TrimSuffix(league.Detail+" · "+detail, " · ")
	}
	return detail
}

// leaders is the leader's total, and what the side that is up, or else the second, needs.
func (s *scoreboard) leaders(match bowling.Match) kit.Line {
	lang := s.env.Lang
	up, playing := match.Up()
	sides, side := match.Standings(), up
	name := func(i int) string { return s.name(match.Bowlers()[i].Entrant) }
	known := func(side int) bool { return allCounted(match, lineOf(side)) }
	if teams := match.TeamStandings(); len(teams) > 1 {
		sides, side = teams, match.Bowlers()[up].Team
		known = func(team int) bool { return allCounted(match, teamOf(team)) }
		name = func(team int) string { return teamName(lang, team) }
	}
	sides = slices.DeleteFunc(sides, func(s bowling.Standing) bool { return s.Withdrawn })
	if len(sides) < 2 || sides[0].Total == 0 {
		return nil
	}
	chaser := sides[1]
	if at := slices.IndexFunc(sides, func(s bowling.Standing) bool { return s.Side == side }); playing && at > 1 {
		chaser = sides[at]
	}
	line := kit.Line{}
	for _, s := range []bowling.Standing{sides[0], chaser} {
		line = append(line, kit.Plain.Of(name(s.Side)+" "), kit.Bold.Of(strconv.Itoa(s.Total)), kit.Muted.Of(" · "))
	}
	note := needs(lang, chaser, known(sides[0].Side) && known(chaser.Side))
	if match.Finished() || chaser.Needs == 0 || note == "" {
		return line[:len(line)-1]
	}
	return append(line, kit.Muted.Of(name(chaser.Side)+" "+note))
}
