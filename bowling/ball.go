package bowling

// The sizes of a rack and of a game.
const (
	RackPins   = 10
	GameFrames = 10
)

// Ball is one delivery.
type Ball struct {
	Pins  int   // how many fell
	Foul  bool  // the ball scores 0, whatever fell
	Split bool  // it left a split
	Leave Leave // the pins it left, or 0 if nobody named them
}

// Mark is the character that a score sheet shows for a ball: one of the
// constants, or a digit from '1' to '9'.
type Mark byte

// The marks that are not digits.
const (
	Strike Mark = 'X'
	Spare  Mark = '/'
	Gutter Mark = '-'
	Foul   Mark = 'F'
)

func (m Mark) String() string { return string(rune(m)) }

// throw is a ball that a game has accepted, packed to keep a Game cheap to copy.
type throw struct {
	leave Leave
	pins  uint8
	mark  Mark
	split bool
	frame uint8 // counted from 0
}

func (t throw) ball() Ball {
	return Ball{Pins: int(t.pins), Foul: t.mark == Foul, Split: t.split, Leave: t.leave}
}

func (t throw) clears() bool { return t.mark == Strike || t.mark == Spare }
