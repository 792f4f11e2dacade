package bot

import (
	"math"
	"sync"

	"tichu-bowl/tichu"
)

// nobody stands where a seat would, for none.
const nobody = tichu.Seats

// pass is the option of playing nothing.
var pass tichu.Combination

// thinker decides from one hand and the table, by the fitted networks. It is
// the normal level, and plays every seat in the strong level's play-outs.
type thinker struct {
	brain    *brain
	plans    planCache
	plays    []tichu.Combination
	decision decision
	// student, while the networks are being fitted, chooses in the thinker's place.
	student *student
}

var thinkers = sync.Pool{New: func() any { return &thinker{brain: fitted()} }}

func borrowThinker() *thinker { return thinkers.Get().(*thinker) }

func firstOut(t *tichu.Table) tichu.Seat {
	for seat := range tichu.Seats {
		if t.Place(seat) == 1 {
			return seat
		}
	}
	return nobody
}

// callStands reports whether seat has called Tichu and nobody is out yet.
func callStands(t *tichu.Table, seat tichu.Seat) bool {
	return t.Call(seat) != tichu.NoCall && firstOut(t) == nobody
}

// ratePlays rates options, and returns the best.
func (th *thinker) ratePlays(t *tichu.Table, seat tichu.Seat, hand tichu.CardSet, options []tichu.Combination) int {
	o, current, d := newOutlook(t, seat, hand), *th.plans.of(hand), &th.decision
	d.reset()
	o.describeTable(&d.situation, &current)
	for _, play := range options {
		f, rest := d.newOption(), hand&^play.Cards()
		after := th.plans.of(rest)
		o.describePlay(f, play, &current, after)
		o.describeHand(f, rest, after)
	}
	return th.choose(&th.brain.play, seat)
}

func (th *thinker) choose(net *network, seat tichu.Seat) int {
	best := net.rate(&th.decision)
	if th.student != nil {
		return th.student.explore(net, seat, &th.decision)
	}
	return best
}

func (th *thinker) play(t *tichu.Table, seat tichu.Seat, hand tichu.CardSet) tichu.Combination {
	options := th.options(t, seat, hand)
	if len(options) == 1 {
		return options[0]
	}
	return options[th.ratePlays(t, seat, hand, options)]
}

// gifts picks for the two opponents first, then for the partner.
func (th *thinker) gifts(t *tichu.Table, seat tichu.Seat, hand tichu.CardSet) tichu.Gifts {
	var gifts tichu.Gifts
	for _, to := range []int{0, 2, 1} {
		o, current, d := newOutlook(t, seat, hand), *th.plans.of(hand), &th.decision
		d.reset()
		o.describeTable(&d.situation, &current)
		d.situation.add(fRecipient + to)
		var cards []tichu.Card
		for card := range giftable(t, seat, hand, to == 1).All() {
			f, rest := d.newOption(), hand&^tichu.SetOf(card)
			after := th.plans.of(rest)
			f.add(fGift + 17*to + int(card.Rank()))
			f.add(fSaves + savingStep(&current, after))
			o.describeHand(f, rest, after)
			cards = append(cards, card)
		}
		gifts[to] = cards[th.choose(&th.brain.give, seat)]
		hand &^= tichu.SetOf(gifts[to])
	}
	return gifts
}

// chance is how likely the hand is to go out first if it calls Tichu now.
func (th *thinker) chance(t *tichu.Table, seat tichu.Seat, hand tichu.CardSet) float64 {
	th.describeCall(t, seat, hand, true)
	th.brain.chance.rate(&th.decision)
	return logistic(float64(th.decision.ratings[0]))
}

func (th *thinker) describeCall(t *tichu.Table, seat tichu.Seat, hand tichu.CardSet, calling bool) {
	o, current, d := newOutlook(t, seat, hand), th.plans.of(hand), &th.decision
	d.reset()
	o.describeTable(&d.situation, current)
	f := d.newOption()
	f.add(fCalling + flag(calling))
	o.describeHand(f, hand, current)
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
