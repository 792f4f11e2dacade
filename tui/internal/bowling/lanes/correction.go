package lanes

import (
	"errors"
	"slices"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/match"
	"tichu-bowl/internal/locale"
)

// correction is a ball being corrected. The match changes only once the frame is
// whole again, so leaving halfway loses nothing.
type correction struct {
	at bowling.Place
	// balls is the frame as entered so far, from that ball on.
	balls []bowling.Ball
	// dropsBalls is set while the loss of later balls waits to be confirmed.
	dropsBalls bool
}

func (c *correction) original(match bowling.Match) bowling.Game {
	return match.Bowlers()[c.at.Bowler].Games()[c.at.Game]
}

// game returns the game up to the ball that is to be entered next.
func (c *correction) game(match bowling.Match) bowling.Game {
	game := c.original(match).Before(c.at.Frame, c.at.Ball)
	for _, ball := range c.balls {
		game, _ = game.Roll(ball) // Correct has accepted them.
	}
	return game
}

// lacksBall reports whether the frame is half corrected.
func (c *correction) lacksBall() bool { return c.balls != nil && !c.dropsBalls }

// add takes the next ball. It returns what must still be asked, which is nothing
// once the step can be taken.
func (c *correction) add(lang locale.Lang, match bowling.Match, ball bowling.Ball) (question string, err error) {
	original := c.original(match)
	balls := append(slices.Clone(c.balls), ball)
	game, dropped, err := original.Correct(c.at.Frame, c.at.Ball, balls...)
	if refusal, ok := errors.AsType[bowling.Refusal](err); ok && refusal.Reason == bowling.MissingBall {
		c.balls = game.Frames()[c.at.Frame].Balls[c.at.Ball:]
		return lang.Error(err), nil
	}
	if err != nil {
		return "", err
	}
	c.balls = balls
	if len(dropped) == 0 {
		return "", nil
	}
	c.dropsBalls = true
	old := original.Frames()[c.at.Frame].Marks
	var marks []string
	for _, mark := range old[len(old)-len(dropped):] {
		marks = append(marks, mark.String())
	}
	return lang.T("lanes.ask-drop", strings.Join(marks, " ")), nil
}

func (c *correction) step() match.Step { return match.Correct(c.at, c.balls) }
