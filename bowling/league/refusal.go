package league

// Reason says which rule a Refusal rests on. Its value is a stable identifier.
type Reason string

// The reasons, each with the fields of Refusal that it fills.
const (
	UnknownOption Reason = "unknown-option" // Text
	OptionTwice   Reason = "option-twice"   // Text
	BadOption     Reason = "bad-option"     // Text, Low, High
	BadPoints     Reason = "bad-points"     // Text, High
	BadFormat     Reason = "bad-format"     // Text
	NoTeams       Reason = "no-teams"
	ShapeFixed    Reason = "shape-fixed"

	NoName      Reason = "no-name"
	NameTooLong Reason = "name-too-long" // Text, High
	NameTaken   Reason = "name-taken"    // Text
	TeamCount   Reason = "team-count"    // Low, High
	BowlerCount Reason = "bowler-count"  // High
	SeasonBegun Reason = "season-begun"
	HasBowled   Reason = "has-bowled" // Text

	NoSuchWeek  Reason = "no-such-week" // High
	NoSuchEntry Reason = "no-such-entry"
	PairedTwice Reason = "paired-twice"  // Text
	BadScore    Reason = "bad-score"     // High
	InTwoPlaces Reason = "in-two-places" // Text
)

// Refusal is the error for anything that the rules do not allow. It carries the
// facts that a message needs, and leaves the wording to the caller.
type Refusal struct {
	Reason    Reason
	Text      string
	Low, High int
}

func (r Refusal) Error() string { return "league: " + string(r.Reason) }
