package tichu

// Reason says which rule a Refusal rests on. Its value is a stable identifier.
type Reason string

// The reasons, each with the fields of Refusal that it fills.
const (
	NoCards   Reason = "no-cards"
	NotACard  Reason = "not-a-card" // Text
	NotARank  Reason = "not-a-rank" // Text
	CardTwice Reason = "card-twice" // Cards

	UnknownRules  Reason = "unknown-rules"  // Text
	UnknownOption Reason = "unknown-option" // Text
	BadTarget     Reason = "bad-target"     // Text

	BadAction      Reason = "bad-action"
	BadDeal        Reason = "bad-deal"
	NoRound        Reason = "no-round"
	RoundNotOver   Reason = "round-not-over"
	GameOver       Reason = "game-over"
	WrongPhase     Reason = "wrong-phase"     // Phase
	AlreadyDecided Reason = "already-decided" // Seat
	AlreadyGiven   Reason = "already-given"   // Seat
	AlreadyCalled  Reason = "already-called"  // Seat
	SmallTooEarly  Reason = "small-too-early"
	SmallTooLate   Reason = "small-too-late"
	AlreadyPlayed  Reason = "already-played" // Seat

	OutOfTurn       Reason = "out-of-turn" // Seat: whose turn it is
	NotHeld         Reason = "not-held"    // Cards
	NoCombination   Reason = "no-combination"
	BadPhoenixRank  Reason = "bad-phoenix-rank" // Rank
	PassOnLead      Reason = "pass-on-lead"
	DogNotLed       Reason = "dog-not-led"
	WrongKind       Reason = "wrong-kind" // Top
	TooLow          Reason = "too-low"    // Top
	PhoenixOnDragon Reason = "phoenix-on-dragon"
	WishUnmet       Reason = "wish-unmet" // Rank
	NotABomb        Reason = "not-a-bomb"
	WeakerBomb      Reason = "weaker-bomb" // Top
	BombOwnTurn     Reason = "bomb-own-turn"
	BombEmptyTable  Reason = "bomb-empty-table"

	NotYourTrick Reason = "not-your-trick" // Seat: who won it
	DragonKept   Reason = "dragon-kept"
	DragonToOwn  Reason = "dragon-to-own"
	NoDragon     Reason = "no-dragon"

	PointsOutOfRange Reason = "points-out-of-range"
	PointsNotFives   Reason = "points-not-fives"
	FirstNotAWinner  Reason = "first-not-a-winner" // Seat
	ACallerWasFirst  Reason = "a-caller-was-first"
)

// Refusal is the error for anything that the rules do not allow. It carries
// the facts that a message needs, and leaves the wording to the caller.
type Refusal struct {
	Reason Reason
	Text   string
	Cards  CardSet
	Top    Combination
	Rank   Rank
	Seat   Seat
	Phase  Phase
}

func (r Refusal) Error() string { return "tichu: " + string(r.Reason) }
