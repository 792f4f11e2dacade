package released

import (
	"math"
	"sync"

	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/tichu"
)

// nobody stands where a seat would, for none.
const nobody = tichu.Seats

// pass is the option of playing nothing.
var pass tichu.Combination

// evaluator decides from one hand and the table, by the fitted networks. It is
// the normal level, and plays every seat in the strong level's play-outs.
type evaluator struct {
	networks *networks
	plans    plan.Cache
	plays    []tichu.Combination
	decision decision
}

var evaluators = sync.Pool{New: func() any { return &evaluator{networks: fitted()} }}

func borrowEvaluator() *evaluator { return evaluators.Get().(*evaluator) }

func firstOut(t *tichu.Table) tichu.Seat {
	for seat := range tichu.Seats {
		if t.Place(seat) == 1 {
			return seat
		}
	}
	return nobody
}

// ratePlays rates options, and returns the best.
func (e *evaluator) ratePlays(t *tichu.Table, seat tichu.Seat, hand tichu.CardSet, options []tichu.Combination) int {
	o, current, d := newEncoder(t, seat, hand), *e.plans.Of(hand), &e.decision
	d.reset()
	o.describeTable(&d.situation, &current)
	for _, play := range options {
		f, rest := d.newOption(), hand&^play.Cards()
		after := e.plans.Of(rest)
		o.describePlay(f, play, &current, after)
		o.describeHand(f, rest, after)
	}
	return e.networks.play.rate(d)
}

func (e *evaluator) play(t *tichu.Table, seat tichu.Seat, hand tichu.CardSet) tichu.Combination {
	options := e.options(t, seat, hand)
	if len(options) == 1 {
		return options[0]
	}
	return options[e.ratePlays(t, seat, hand, options)]
}

// gifts picks for the two opponents first, then for the partner.
func (e *evaluator) gifts(t *tichu.Table, seat tichu.Seat, hand tichu.CardSet) tichu.Gifts {
	var gifts tichu.Gifts
	for _, to := range []int{0, 2, 1} {
		o, current, d := newEncoder(t, seat, hand), *e.plans.Of(hand), &e.decision
		d.reset()
		o.describeTable(&d.situation, &current)
		d.situation.add(fRecipient + to)
		var cards []tichu.Card
		for card := range giftable(t, seat, hand, to == 1).All() {
			f, rest := d.newOption(), hand&^tichu.SetOf(card)
			after := e.plans.Of(rest)
			f.add(fGift + 17*to + int(card.Rank()))
			f.add(fSaves + savingStep(&current, after))
			o.describeHand(f, rest, after)
			cards = append(cards, card)
		}
		gifts[to] = cards[e.networks.give.rate(d)]
		hand &^= tichu.SetOf(gifts[to])
	}
	return gifts
}

// chance is how likely the hand is to go out first if it calls Tichu now.
func (e *evaluator) chance(t *tichu.Table, seat tichu.Seat, hand tichu.CardSet) float64 {
	e.describeCall(t, seat, hand, true)
	e.networks.chance.rate(&e.decision)
	return logistic(float64(e.decision.ratings[0]))
}

func (e *evaluator) describeCall(t *tichu.Table, seat tichu.Seat, hand tichu.CardSet, calling bool) {
	o, current, d := newEncoder(t, seat, hand), e.plans.Of(hand), &e.decision
	d.reset()
	o.describeTable(&d.situation, current)
	f := d.newOption()
	f.add(fCalling + flag(calling))
	o.describeHand(f, hand, current)
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
