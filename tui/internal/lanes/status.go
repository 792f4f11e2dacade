package lanes

import (
	"slices"
	"strconv"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/locale"
	"tichu-bowl/tui/internal/kit"
)

func (s *scoreboard) headline() kit.Line {
	env, match, game := s.env, s.keeper.Match(), s.activeGame()
	name := s.name(match.Bowlers()[s.cursor().Bowler])
	next := env.T("lanes.up", name, game.FramesDone()+1, game.BallsInFrame()+1, game.Standing())
	switch {
	case s.confirming():
		return kit.Line{kit.Accent.Of(env.T("lanes.correcting") + " "), kit.Bold.Of(name)}
	case s.correction != nil:
		return kit.Line{kit.Accent.Of(env.T("lanes.correcting") + " "), kit.Bold.Of(next)}
	case !game.Finished() && match.Format().Percent > 0:
		best := env.T("lanes.max") + " " + strconv.Itoa(game.Max())
		return kit.Line{kit.Bold.Of(next), kit.Muted.Of(" · " + best)}
	case !game.Finished():
		return kit.Line{kit.Bold.Of(next)}
	case s.options.single != nil:
		return kit.Line{kit.Plain.Of(env.T("lanes.lone-how"))}
	case match.Finished():
		return kit.Line{kit.Selected.Of(" ★ " + verdict(env.Lang, match) + " ★ ")}
	}
	return kit.Line{kit.Bold.Of(env.T("lanes.game-over", match.GamesDone()+1))}
}

func (s *scoreboard) detail() string {
	match := s.keeper.Match()
	detail := progress(s.env.Lang, match)
	if single := s.options.single; single != nil {
		detail = single.Bowler + " · " + single.Day.String() + " · " + s.env.T("lanes.game", single.Number)
	} else if s.correction != nil && match.Format().Games > 1 {
		detail = s.env.T("lanes.game-of", s.correction.at.Game+1, match.Format().Games)
	}
	if scoring := match.Format().Scoring; scoring != bowling.Standard {
		detail += " · " + s.env.T(scoringName(scoring))
	}
	return detail
}

// leaders is the leader's total, and what the side that is up, or else the second, needs.
func leaders(lang locale.Lang, match bowling.Match) kit.Line {
	up, playing := match.Up()
	sides, side := match.Standings(), up
	name := func(i int) string { return match.Bowlers()[i].Initials }
	if teams := match.TeamStandings(); len(teams) > 1 {
		sides, side = teams, match.Bowlers()[up].Team
		name = func(team int) string { return teamName(lang, team) }
	}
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
	if match.Finished() || chaser.Needs == 0 {
		return line[:len(line)-1]
	}
	return append(line, kit.Muted.Of(name(chaser.Side)+" "+needs(lang, chaser)))
}
