package bowling

// Reason says which rule a Refusal rests on. Its value is a stable identifier.
type Reason string

// The reasons, each with the fields of Refusal that it fills.
const (
	NoBall       Reason = "no-ball"
	NotABall     Reason = "not-a-ball"     // Text
	AmbiguousTen Reason = "ambiguous-ten"  // Frame
	BelowZero    Reason = "below-zero"     // Frame
	TooManyPins  Reason = "too-many-pins"  // Frame, Standing
	SpareOnFirst Reason = "spare-on-first" // Frame
	BadSplit     Reason = "bad-split"      // Frame
	GameOver     Reason = "game-over"

	OverTen         Reason = "over-ten"         // Text, Frame
	AmbiguousHyphen Reason = "ambiguous-hyphen" // Text, Frame
	NotAFrame       Reason = "not-a-frame"      // Text

	NotAPin  Reason = "not-a-pin" // Text
	PinTwice Reason = "pin-twice" // Text
	BadLeave Reason = "bad-leave" // Frame, Standing

	NoInitials      Reason = "no-initials"
	NotLetters      Reason = "not-letters"       // Text
	InitialsTooLong Reason = "initials-too-long" // Text, Limit
	InitialsTaken   Reason = "initials-taken"    // Text
	NoBowlers       Reason = "no-bowlers"
	TooManyBowlers  Reason = "too-many-bowlers" // Limit

	BadFormat    Reason = "bad-format"
	GameNotOver  Reason = "game-not-over"
	NoSuchBowler Reason = "no-such-bowler"
	NoSuchBall   Reason = "no-such-ball"
	MissingBall  Reason = "missing-ball" // Frame, Standing

	BadScore   Reason = "bad-score" // Limit
	NoSuchGame Reason = "no-such-game"
	NoGameLeft Reason = "no-game-left"
	NotAway    Reason = "not-away"
)

// Refusal is the error for anything that the rules do not allow. It carries
// the facts that a message needs, and leaves the wording to the caller.
type Refusal struct {
	Reason   Reason
	Text     string
	Frame    int // counted from 1
	Standing int // before the refused ball
	Limit    int
}

func (r Refusal) Error() string { return "bowling: " + string(r.Reason) }
