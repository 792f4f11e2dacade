package bowling

// maxBalls is nine frames of two balls and a tenth of three.
const maxBalls = 2*GameFrames + 1

// Game is one bowler's game. It holds no pointers, so a copy is a clone and ==
// compares games. The zero Game is a standard one with no ball rolled.
type Game struct {
	throws  [maxBalls]throw
	count   uint8
	scoring Scoring

	// These follow from the throws, and save walking them for every ball.
	done    uint8 // finished frames
	inFrame uint8 // balls rolled in the current frame
	second  bool  // the rack has had a ball
}

// NewGame returns a game with no ball rolled.
func NewGame(scoring Scoring) Game { return Game{scoring: scoring} }

// Scoring returns how the game is scored.
func (g Game) Scoring() Scoring { return g.scoring }

// Finished says whether the last ball has been rolled.
func (g Game) Finished() bool { return g.done == GameFrames }

// FramesDone returns how many frames have had all their balls.
func (g Game) FramesDone() int { return int(g.done) }

// BallsInFrame returns how many balls the unfinished frame has had, or 0
// between frames.
func (g Game) BallsInFrame() int { return int(g.inFrame) }

// FreshRack says whether the next ball is the first at its rack, and so can be
// a strike or leave a split, and cannot be a spare.
func (g Game) FreshRack() bool { return !g.second && g.done < GameFrames }

// Standing returns how many pins the next ball faces, or 0 once the game is over.
func (g Game) Standing() int { return g.standing() }

// Balls returns the balls as Roll recorded them. Rolling them again makes the
// same game.
func (g Game) Balls() []Ball {
	balls := make([]Ball, g.count)
	for i := range balls {
		balls[i] = g.throws[i].ball()
	}
	return balls
}

// Roll returns the game after one more ball, or the same game and a Refusal.
//
// It records what counts: a foul has no pins, a no-tap strike has ten, and a
// first ball whose leave is a split is marked as one.
func (g Game) Roll(ball Ball) (Game, error) {
	err := g.roll(ball)
	return g, err
}

// roll is Roll in place, for loops that would otherwise copy at every ball.
func (g *Game) roll(ball Ball) error {
	if err := g.check(ball); err != nil {
		return err
	}
	t := throw{pins: uint8(ball.Pins), split: ball.Split, leave: ball.Leave, frame: g.done}
	switch {
	case ball.Foul:
		t = throw{mark: Foul, frame: g.done}
	case !g.second && ball.Pins >= g.scoring.strikePins():
		t = throw{mark: Strike, pins: RackPins, frame: g.done}
	case ball.Pins == g.standing():
		t.mark = Spare
	case ball.Pins == 0:
		t.mark = Gutter
	default:
		t.mark = '0' + Mark(ball.Pins)
	}
	if t.leave != 0 && !g.second {
		t.split = t.leave.Split()
	}
	g.record(t)
	return nil
}

func (g *Game) check(ball Ball) error {
	switch {
	case g.done == GameFrames:
		return Refusal{Reason: GameOver}
	case ball.Pins < 0:
		return g.refuse(BelowZero)
	case ball.Pins > g.standing():
		return Refusal{Reason: TooManyPins, Frame: g.frame(), Standing: g.standing()}
	case ball.Leave != 0 && !g.canLeave(ball):
		return Refusal{Reason: BadLeave, Frame: g.frame(), Standing: g.standing()}
	case ball.Split && !g.canSplit(ball):
		return g.refuse(BadSplit)
	}
	return nil
}

// canLeave says whether the named pins fit the count, and stood before the ball.
func (g *Game) canLeave(ball Ball) bool {
	stood := fullRack
	if g.second && g.throws[g.count-1].leave != 0 {
		stood = g.throws[g.count-1].leave
	}
	return ball.Leave&^stood == 0 && ball.Leave.Count() == g.standing()-ball.Pins
}

// canSplit holds a split to the head pin down and two pins up, at the least.
func (g *Game) canSplit(ball Ball) bool {
	return !g.second && !ball.Foul && ball.Pins >= 1 && ball.Pins <= RackPins-2 &&
		(ball.Leave == 0 || ball.Leave.Split())
}

func (g *Game) record(t throw) {
	g.throws[g.count] = t
	g.count++
	g.inFrame++
	g.second = !g.second && t.mark != Strike
	if g.frameOver() {
		g.done++
		g.inFrame, g.second = 0, false
	}
}

func (g *Game) frameOver() bool {
	if g.done < GameFrames-1 || g.scoring == CurrentFrame {
		return !g.second
	}
	if g.inFrame == 2 {
		return !g.throws[g.count-2].clears() && !g.throws[g.count-1].clears()
	}
	return g.inFrame == 3
}

func (g *Game) standing() int {
	switch {
	case g.done == GameFrames:
		return 0
	case g.second:
		return RackPins - int(g.throws[g.count-1].pins)
	}
	return RackPins
}

// frame returns the number of the frame that the next ball belongs to.
func (g *Game) frame() int { return int(g.done) + 1 }

func (g *Game) refuse(reason Reason) error { return Refusal{Reason: reason, Frame: g.frame()} }
