package policy

import (
	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/tichu"
)

// History is what everyone has seen of a round and the table no longer shows.
type History [tichu.Seats]conduct

// Move is a play or a pass, as everyone saw it.
type Move struct {
	// Table and History are as they were before it.
	Table   tichu.Table
	History History
	Seat    tichu.Seat
	Play    tichu.Combination
}

// conduct is what one seat has done.
type conduct struct {
	// For singles and for pairs, how often the seat could have played each rank, had
	// it held it, and instead passed on an opponent's play or played a higher one.
	passed, skipped [2]plan.Tally
	// The cards that it played as singles, and in straights.
	alone, inStraights tichu.CardSet
	// notLast is the cards with which it would have gone out, had one been its last.
	notLast tichu.CardSet
	// passedOn is, for each kind, one over the lowest rank of an opponent's play
	// that it let go, or 0.
	passedOn [kinds]tichu.Rank
	ledKind  tichu.Kind
	ledRank  tichu.Rank
}

// Note remembers a play or a pass that is about to be made on a table.
func (h *History) Note(t *tichu.Table, seat tichu.Seat, play tichu.Combination) {
	c, top := &h[seat], t.Top()
	if play == Pass {
		if t.TopSeat().Team() != seat.Team() {
			c.notePass(top)
		}
		if t.Left(seat) == 1 && top.Kind() == tichu.Single && !top.Cards().Has(tichu.Dragon) && !WaitsForPartner(t, seat) {
			c.notLast |= tichu.CardSet(plan.Above(top.Rank()))
		}
		return
	}
	if top.Kind() == tichu.NoKind {
		c.ledKind, c.ledRank = play.Kind(), play.Rank()
	}
	switch play.Kind() {
	case tichu.Single:
		c.alone |= play.Cards()
	case tichu.Straight:
		c.inStraights |= play.Cards()
	}
	if play.Kind() <= tichu.Pair && play.Cards() != 1<<tichu.Dog {
		highest := play.Cards().Highest().Rank()
		if play.Kind() == tichu.Pair {
			highest = play.Rank()
		}
		countUpToThree(&c.skipped[shape(play.Kind())], plan.Above(top.Rank())&^plan.Above(highest-1))
	}
}

func (c *conduct) notePass(top tichu.Combination) {
	if lowest := &c.passedOn[top.Kind()]; *lowest == 0 || top.Rank() < *lowest {
		*lowest = top.Rank() + 1
	}
	if top.Kind() <= tichu.Pair {
		countUpToThree(&c.passed[shape(top.Kind())], plan.Above(top.Rank()))
	}
}

// countUpToThree adds one for some ranks. The rank over the ace stands for the
// Phoenix and the Dragon.
func countUpToThree(counts *plan.Tally, ranks plan.Tally) {
	const counted = plan.EveryRank | 1<<tichu.Phoenix
	*counts += ranks & counted &^ (*counts & (*counts >> 1))
}

// letGo reports whether the seat has passed on a play of this kind that was no higher.
func (c *conduct) letGo(kind tichu.Kind, rank tichu.Rank) bool {
	return c.passedOn[kind] != 0 && c.passedOn[kind] <= rank+1
}
