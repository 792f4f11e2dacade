package bowling

// Scoring is a way to score a game.
type Scoring uint8

// The ways to score.
const (
	// Standard adds the next two balls to a strike, and the next one to a spare.
	Standard Scoring = iota
	// NoTap is Standard, but nine pins with a rack's first ball are a strike.
	NoTap
	// CurrentFrame gives a strike 30, and a spare 10 and its first ball. The
	// tenth frame is like the others.
	CurrentFrame
)

const currentFrameStrike = 30

// strikePins returns the fewest pins that make a strike.
func (s Scoring) strikePins() int {
	if s == NoTap {
		return RackPins - 1
	}
	return RackPins
}

// Totals returns the running total of each frame whose score is known. It is
// never nil.
func (g Game) Totals() []int { return g.appendTotals(make([]int, 0, GameFrames)) }

// Total returns the last running total known, or 0 if there is none.
func (g Game) Total() int {
	totals := g.appendTotals(make([]int, 0, GameFrames))
	if len(totals) == 0 {
		return 0
	}
	return totals[len(totals)-1]
}

// Max returns the final score if every remaining ball clears what stands.
func (g Game) Max() int {
	for g.done < GameFrames {
		best := throw{mark: Strike, pins: uint8(g.standing()), frame: g.done}
		if g.second {
			best.mark = Spare
		}
		g.record(best)
	}
	return g.Total()
}

func (g *Game) appendTotals(totals []int) []int {
	total, rest := 0, g.throws[:g.count]
	for range g.done {
		score, known := g.scoring.frameScore(rest)
		if !known {
			break
		}
		total += score
		totals = append(totals, total)
		if rest[0].mark == Strike {
			rest = rest[1:]
		} else {
			rest = rest[2:]
		}
	}
	return totals
}

// frameScore scores the finished frame that the throws start with.
func (s Scoring) frameScore(from []throw) (score int, known bool) {
	strike := from[0].mark == Strike
	switch {
	case !strike && from[1].mark != Spare:
		return int(from[0].pins + from[1].pins), true
	case s == CurrentFrame && strike:
		return currentFrameStrike, true
	case s == CurrentFrame:
		return RackPins + int(from[0].pins), true
	case len(from) < 3:
		return 0, false
	}
	// A strike and two more, or a spare and one more: three balls either way.
	return int(from[0].pins + from[1].pins + from[2].pins), true
}
