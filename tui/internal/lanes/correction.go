package lanes

import (
	"errors"
	"slices"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/history"
	"tichu-bowl/tui/internal/kit"
)

// correction is a ball being corrected. The match changes only once the frame is
// whole again, so leaving halfway loses nothing.
type correction struct {
	at bowling.Place
	// balls is the frame from that ball on, while it still lacks one.
	balls []bowling.Ball
	// dropping is the balls that will go, while that waits to be confirmed.
	dropping []bowling.Ball
}

func gameAt(match bowling.Match, at bowling.Place) bowling.Game {
	return match.Bowlers()[at.Bowler].Games()[at.Game]
}

func (c *correction) facing(match bowling.Match) bowling.Game {
	game := gameAt(match, c.at).Before(c.at.Frame, c.at.Ball)
	for _, ball := range c.balls {
		game, _ = game.Roll(ball) // Correct has accepted them.
	}
	return game
}

// asking reports whether the frame is half corrected, and waits for a ball.
func (c *correction) asking() bool { return c != nil && c.balls != nil && c.dropping == nil }

func (m *Model) correct(ball bowling.Ball) {
	c := m.fix
	balls := append(slices.Clone(c.balls), ball)
	game, dropped, err := gameAt(m.log.Match(), c.at).Correct(c.at.Frame, c.at.Ball, balls...)
	if refusal, ok := errors.AsType[bowling.Refusal](err); ok && refusal.Reason == bowling.MissingBall {
		m.clear()
		c.balls, m.message = game.Frames()[c.at.Frame].Balls[c.at.Ball:], kit.Accent.Of(m.env.Error(err))
		return
	}
	if m.refuse(err) {
		return
	}
	if c.balls = balls; len(dropped) == 0 {
		m.commitCorrection()
		return
	}
	old := gameAt(m.log.Match(), c.at).Frames()[c.at.Frame].Marks
	var marks []string
	for _, mark := range old[len(old)-len(dropped):] {
		marks = append(marks, mark.String())
	}
	m.clear()
	c.dropping, m.message = dropped, kit.Accent.Of(m.env.T("lanes.ask-drop", strings.Join(marks, " ")))
}

func (m *Model) commitCorrection() { m.do(history.Correct(m.fix.at, m.fix.balls)) }

// places lists every ball of a bowler, through the whole series.
func places(match bowling.Match, bowler int) []bowling.Place {
	var all []bowling.Place
	for number, game := range match.Bowlers()[bowler].Games() {
		for frame, box := range game.Frames() {
			for ball := range box.Balls {
				all = append(all, bowling.Place{Game: number, Bowler: bowler, Frame: frame, Ball: ball})
			}
		}
	}
	return all
}

func (m *Model) cursorKeys() []kit.Binding {
	return []kit.Binding{kit.LeftRight.Steps("lanes.correct", m.moveAlong), kit.UpDown.Steps("lanes.other-bowler", m.moveAcross).Quiet()}
}

func (m *Model) moveTo(at bowling.Place) {
	m.clear()
	m.fix = &correction{at: at}
}

// cursor returns where the cursor is or, before any correction, the place just
// after the last ball of whoever is up, or else rolled last.
func (m *Model) cursor() bowling.Place {
	if m.fix != nil {
		return m.fix.at
	}
	up, playing := m.log.Match().Up()
	if !playing {
		up = min(m.last, len(m.log.Match().Bowlers())-1)
	}
	return bowling.Place{Game: m.log.Match().GamesDone(), Bowler: up, Frame: bowling.GameFrames}
}

// moveAlong steps through a bowler's balls. Past the last, the correction ends.
func (m *Model) moveAlong(step int) {
	all := places(m.log.Match(), m.cursor().Bowler)
	at := slices.Index(all, m.cursor())
	switch {
	case at < 0 && len(all) == 0:
		m.moveAcross(-1)
	case at < 0:
		m.moveTo(all[len(all)-1])
	case at+step == len(all):
		m.settle()
	default:
		m.moveTo(all[max(0, at+step)])
	}
}

// moveAcross goes to the nearest ball of the next bowler who has one in the game.
func (m *Model) moveAcross(step int) {
	match, from := m.log.Match(), m.cursor()
	bowler := from.Bowler
	for range match.Bowlers() {
		bowler = kit.Cycle(bowler, step, len(match.Bowlers()))
		for _, at := range slices.Backward(places(match, bowler)) {
			if at.Game == from.Game && (at.Frame < from.Frame || at.Frame == from.Frame && at.Ball <= from.Ball) {
				m.moveTo(at)
				return
			}
		}
	}
}
