package bowling

// Place is a ball's place in a match. Each number counts from 0.
type Place struct{ Game, Bowler, Frame, Ball int }

// Before returns the game as it stood before a ball of a frame, counted from 0.
func (g Game) Before(frame, ball int) Game {
	before := NewGame(g.scoring)
	for _, t := range g.throws[:g.count] {
		if before.FramesDone() > frame || before.FramesDone() == frame && before.BallsInFrame() >= ball {
			break
		}
		before.record(t)
	}
	return before
}

// Correct replaces a ball that has been rolled, and with further balls those
// after it in its frame. The frame's other balls stay where they still can, and
// later frames stay whole. It returns the balls for which there is no place now.
//
// If the frame then lacks a ball, the Refusal is MissingBall, and the Game is
// the corrected one up to that ball: correct again with all the frame's balls.
func (g Game) Correct(frame, ball int, balls ...Ball) (corrected Game, dropped []Ball, err error) {
	if !within(frame, 0, GameFrames-1) || len(balls) == 0 {
		return g, nil, Refusal{Reason: NoSuchBall}
	}
	old := g.Frames()[frame].Balls
	if !within(ball, 0, len(old)-1) {
		return g, nil, Refusal{Reason: NoSuchBall}
	}
	corrected = g.Before(frame, ball)
	for _, b := range balls {
		if corrected.FramesDone() > frame {
			return g, nil, Refusal{Reason: NoSuchBall}
		}
		if err := corrected.roll(b); err != nil {
			return g, nil, err
		}
	}
	dropped = old[min(len(old), ball+len(balls)):]
	for len(dropped) > 0 && corrected.FramesDone() == frame && corrected.keep(dropped[0]) {
		dropped = dropped[1:]
	}
	if corrected.FramesDone() == frame && (g.FramesDone() > frame || len(dropped) > 0) {
		return corrected, nil, Refusal{Reason: MissingBall, Frame: frame + 1, Standing: corrected.standing()}
	}
	for _, t := range g.throws[:g.count] {
		if int(t.frame) > frame {
			corrected.record(t)
		}
	}
	return corrected, dropped, nil
}

// keep rolls an old ball again, without its leave if that no longer fits.
func (g *Game) keep(ball Ball) bool {
	return g.roll(ball) == nil || g.roll(Ball{Pins: ball.Pins, Foul: ball.Foul}) == nil
}

// Correct corrects a game of the series as Game.Correct does.
func (m Match) Correct(at Place, balls ...Ball) (Match, error) {
	if !within(at.Game, 0, m.played) {
		return m, Refusal{Reason: NoSuchBall}
	}
	return m.with(at.Bowler, func(b *Bowler) (err error) {
		game := &b.results[at.Game].Game
		*game, _, err = game.Correct(at.Frame, at.Ball, balls...)
		return err
	})
}
