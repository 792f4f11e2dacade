package lanes

import (
	"slices"
	"strconv"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/tui/internal/kit"
)

// Under the board: a row for the race, four for the prompt and one of buttons.
const underRows = 6

// Draw draws the board and the prompt under it.
func (m *Model) Draw(c kit.Canvas) {
	c = m.drawBoard(c, c.Roomy(), underRows)
	gap := (c.H - underRows) / 2
	if m.lone == nil {
		c.Text(0, 0, m.race()...)
		if m.fix == nil {
			kit.Buttons(c.Sub(0, c.H-1, c.W, 1), -1, m.commands().KeyedButtons(m.env.Env))
		}
	}
	c = c.Sub(0, 1+gap, c.W, deckRows)
	switch facing := m.facing(); {
	case m.fix != nil && m.fix.dropping != nil:
	case m.deck != nil && !facing.Finished():
		m.drawDeck(c)
		c = c.Sub(deckWidth, 0, c.W-deckWidth, c.H)
		c.Text(0, 1, m.deckVerdict())
	default:
		m.line.Prompt(c.Sub(0, 1, c.W, 1))
		if m.message.Text == "" && !facing.Finished() {
			c.Text(0, 2, kit.Muted.Of(m.env.T("lanes.ball-how")))
		}
	}
	c.Text(0, 0, m.headline()...)
	c.Paragraph(2, m.message.Style, m.message.Text)
}

func (m *Model) headline() kit.Line {
	env, match, game := m.env, m.log.Match(), m.facing()
	name := m.name(match.Bowlers()[m.cursor().Bowler])
	next := env.T("lanes.up", name, game.FramesDone()+1, game.BallsInFrame()+1, game.Standing())
	switch {
	case m.fix != nil && m.fix.dropping != nil:
		return kit.Line{kit.Accent.Of(env.T("lanes.correcting") + " "), kit.Bold.Of(name)}
	case m.fix != nil:
		return kit.Line{kit.Accent.Of(env.T("lanes.correcting") + " "), kit.Bold.Of(next)}
	case !game.Finished() && match.Format().Percent > 0:
		return kit.Line{kit.Bold.Of(next), kit.Muted.Of(" · " + env.T("lanes.max") + " " + strconv.Itoa(game.Max()))}
	case !game.Finished():
		return kit.Line{kit.Bold.Of(next)}
	case m.lone != nil:
		return kit.Line{kit.Plain.Of(env.T("lanes.lone-how"))}
	case match.Finished():
		return kit.Line{kit.Selected.Of(" ★ " + verdict(env.Lang, match) + " ★ ")}
	}
	return kit.Line{kit.Bold.Of(env.T("lanes.game-over", match.GamesDone()+1))}
}

// race is the leader's total, and what the side that is up, or else the second, needs.
func (m *Model) race() kit.Line {
	match := m.log.Match()
	up, playing := match.Up()
	sides, side, name := match.Standings(), up, func(i int) string { return match.Bowlers()[i].Initials }
	if teams := match.TeamStandings(); len(teams) > 1 {
		sides, side, name = teams, match.Bowlers()[up].Team, func(team int) string { return teamName(m.env.Lang, team) }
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
	return append(line, kit.Muted.Of(name(chaser.Side)+" "+needs(m.env.Lang, chaser)))
}

func needs(lang locale.Lang, s bowling.Standing) string {
	switch {
	case s.Withdrawn:
		return lang.T("lanes.withdrawn")
	case s.Needs == 0:
		return lang.T("lanes.leads")
	case !s.CanWin():
		return lang.T("lanes.out-of-reach")
	}
	return lang.T("lanes.needs", s.Needs)
}

func scoringName(scoring bowling.Scoring) message.Key {
	return [...]message.Key{bowling.Standard: "lanes.standard", bowling.NoTap: "lanes.no-tap", bowling.CurrentFrame: "lanes.current-frame"}[scoring]
}

func (m *Model) detail() string {
	match := m.log.Match()
	detail := progress(m.env.Lang, match)
	if m.lone != nil {
		detail = m.lone.Bowler + " · " + m.lone.Day.String() + " · " + m.env.T("lanes.game", m.lone.Number)
	} else if m.fix != nil && match.Format().Games > 1 {
		detail = m.env.T("lanes.game-of", m.fix.at.Game+1, match.Format().Games)
	}
	if scoring := match.Format().Scoring; scoring != bowling.Standard {
		detail += " · " + m.env.T(scoringName(scoring))
	}
	return detail
}
