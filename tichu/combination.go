package tichu

// Kind is the shape of a combination.
type Kind uint8

// The kinds. NoKind is that of the empty table; the last two are bombs.
const (
	NoKind Kind = iota
	Single
	Pair
	Triple
	FullHouse
	Straight
	Stairs
	FourOfAKind
	StraightFlush
)

const shortestStraight = 5

// Combination is a set of cards that may be played together. The zero value is
// the empty table.
type Combination struct {
	cards   CardSet
	kind    Kind
	height  uint8 // in half ranks, for the lone Phoenix
	phoenix Rank
}

func combination(kind Kind, cards CardSet, rank, phoenix Rank) Combination {
	return Combination{cards: cards, kind: kind, height: 2 * uint8(rank), phoenix: phoenix}
}

// Cards returns the cards played.
func (c Combination) Cards() CardSet { return c.cards }

// Kind returns the combination's shape.
func (c Combination) Kind() Kind { return c.kind }

// Len returns the number of cards.
func (c Combination) Len() int { return c.cards.Len() }

// Rank returns the rank that decides what c beats: the top of a run, the triple
// of a full house. A lone Phoenix is half a rank above the one returned.
func (c Combination) Rank() Rank { return Rank(c.height / 2) }

// PhoenixRank returns the rank that the Phoenix stands for, or NoRank if it is
// absent or alone.
func (c Combination) PhoenixRank() Rank { return c.phoenix }

// IsBomb reports whether c is four of a kind or a straight flush.
func (c Combination) IsBomb() bool { return c.kind >= FourOfAKind }

// String returns the cards in the notation that ParseCards reads.
func (c Combination) String() string { return FormatCards(c.cards, c.phoenix) }

// Combine says what the cards make. The Phoenix stands for the given rank or,
// with NoRank, for the highest that fits.
func Combine(cards CardSet, phoenix Rank) (Combination, error) {
	switch {
	case cards == 0:
		return Combination{}, Refusal{Reason: NoCards}
	case cards&^Deck != 0:
		return Combination{}, Refusal{Reason: BadAction}
	}
	if c := read(cards, phoenix); c.kind != NoKind {
		return c, nil
	}
	if read(cards, NoRank).kind != NoKind {
		return Combination{}, Refusal{Reason: BadPhoenixRank, Rank: phoenix}
	}
	return Combination{}, Refusal{Reason: NoCombination}
}

func read(cards CardSet, phoenix Rank) Combination {
	alone, wild := cards.Len() == 1, cards.Has(Phoenix)
	switch {
	case phoenix != NoRank && (alone || !wild):
		return Combination{}
	case alone && wild:
		return lonePhoenix(Combination{})
	case alone:
		return combination(Single, cards, cards.Lowest().Rank(), NoRank)
	case cards.Has(Dog) || cards.Has(Dragon):
		return Combination{}
	}
	counts := cards&rankBits + cards>>1&rankBits + cards>>2&rankBits + cards>>3&rankBits
	if !wild {
		kind, rank := shape(counts, cards.Len())
		if kind == Straight && cards.oneSuit() {
			kind = StraightFlush
		}
		return combination(kind, cards, rank, NoRank)
	}
	for wildRank := Ace; wildRank >= 2; wildRank-- {
		if phoenix != NoRank && phoenix != wildRank {
			continue
		}
		if kind, rank := shape(counts+1<<(4*wildRank), cards.Len()); kind != NoKind && kind != FourOfAKind {
			return combination(kind, cards, rank, wildRank)
		}
	}
	return Combination{}
}

// shape names a pattern of two or more cards, given how many there are of each
// rank in that rank's four bits.
func shape(counts CardSet, size int) (Kind, Rank) {
	low, high := counts.lowestRank(), counts.Highest().Rank()
	oneOfEach := rankBits & span(low, high)
	switch {
	case counts == oneOfEach && size >= shortestStraight:
		return Straight, high
	case low == MahJong.Rank():
		return NoKind, NoRank
	case low == high && size > 4:
		return NoKind, NoRank
	case low == high:
		return [...]Kind{2: Pair, 3: Triple, 4: FourOfAKind}[size], high
	case counts == 2*oneOfEach && size <= HandSize:
		return Stairs, high
	case counts == 3<<(4*low)+2<<(4*high):
		return FullHouse, low
	case counts == 2<<(4*low)+3<<(4*high):
		return FullHouse, high
	}
	return NoKind, NoRank
}

// lonePhoenix is the Phoenix half a rank above top, or above the 1 when led.
func lonePhoenix(top Combination) Combination {
	return Combination{cards: 1 << Phoenix, kind: Single, height: max(top.height, 2) + 1}
}

// beats reports whether c may go on a top that is not empty.
func (c Combination) beats(top Combination) bool {
	switch {
	case c.IsBomb() != top.IsBomb():
		return c.IsBomb()
	case c.IsBomb() && c.Len() != top.Len():
		return c.Len() > top.Len()
	}
	return c.kind == top.kind && c.Len() == top.Len() && c.height > top.height
}

// onto returns c as it counts on top, or the reason why it cannot go there.
func (c Combination) onto(top Combination) (Combination, Reason) {
	if c.cards == 1<<Phoenix {
		if top.cards == 1<<Dragon {
			return c, PhoenixOnDragon
		}
		c = lonePhoenix(top)
	}
	switch {
	case top.kind == NoKind || c.beats(top):
		return c, ""
	case c.cards == 1<<Dog:
		return c, DogNotLed
	case c.IsBomb():
		return c, WeakerBomb
	case c.kind != top.kind || c.Len() != top.Len():
		return c, WrongKind
	}
	return c, TooLow
}
