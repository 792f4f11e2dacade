package policy

import (
	"sync"

	"tichu-bowl/internal/tichu/bot/network"
	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/tichu"
)

// The points that a rating of 1 stands for.
const (
	PointsPerRating = 4   // by the play and give networks
	PointsPerValue  = 128 // by the value network
)

// GiftOrder is the order in which the places of tichu.Gifts are filled: the
// partner's card is picked first.
var GiftOrder = [3]int{1, 0, 2}

// Evaluator decides at once, by the networks. It keeps scratch space, so each
// goroutine needs its own.
type Evaluator struct {
	Weights *Weights
	// Decision is the last one rated.
	Decision network.Decision
	// Explore, if it is set, chooses in place of the best rating.
	Explore func(role Role, p *Position, d *network.Decision) int

	plans   plan.Cache
	encoder encoder
	// position is a copy of the one in hand, so that the caller's stays on its stack.
	position Position
	options  []tichu.Combination
	cards    []tichu.Card
}

// NewEvaluator returns an evaluator that decides by some weights.
func NewEvaluator(weights *Weights) *Evaluator {
	e := &Evaluator{Weights: weights}
	e.encoder.Decision, e.encoder.plans = &e.Decision, &e.plans
	return e
}

var spare = sync.Pool{New: func() any { return NewEvaluator(nil) }}

// Borrow returns an evaluator whose plans may be cached already. Return gives it back.
func Borrow(weights *Weights) *Evaluator {
	e := spare.Get().(*Evaluator)
	e.Weights = weights
	return e
}

// Return gives back a borrowed evaluator.
func (e *Evaluator) Return() { spare.Put(e) }

func (e *Evaluator) hold(p *Position) *Position {
	e.position = *p
	return &e.position
}

func (e *Evaluator) choose(role Role) int {
	best := e.Weights[role].Rate(&e.Decision)
	if e.Explore != nil {
		return e.Explore(role, &e.position, &e.Decision)
	}
	return best
}

// Plan splits a hand. The plan holds until the evaluator is next used.
func (e *Evaluator) Plan(hand tichu.CardSet) *plan.Plan { return e.plans.Of(hand) }

// Options lists what is worth considering, until it is next called.
func (e *Evaluator) Options(p *Position) []tichu.Combination {
	e.options = AppendLegal(e.options[:0], p)
	return Sensible(e.options, p)
}

// RatePlays rates options, and returns the one chosen.
func (e *Evaluator) RatePlays(p *Position, options []tichu.Combination) int {
	e.encoder.describePlays(e.hold(p), options)
	return e.choose(Play)
}

// Play chooses a play or a pass.
func (e *Evaluator) Play(p *Position) tichu.Combination {
	options := e.Options(p)
	if len(options) == 1 {
		return options[0]
	}
	return options[e.RatePlays(p, options)]
}

// RateFollowUps rates the FollowUps of the 1 or the Dragon, and returns the one chosen.
func (e *Evaluator) RateFollowUps(p *Position) int {
	e.encoder.describeFollowUps(e.hold(p))
	return e.choose(Play)
}

// FollowUp chooses one of FollowUps.
func (e *Evaluator) FollowUp(p *Position) tichu.Action {
	if p.Phase() == tichu.Taking && !p.Top().Cards().Has(tichu.Dragon) {
		return tichu.Action{Verb: tichu.Take, Seat: p.Seat} // Most tricks end so, and need no list.
	}
	return FollowUps(p.Table)[e.RateFollowUps(p)]
}

// GiftChoices lists the cards that may go to a place of tichu.Gifts, until it is next called.
func (e *Evaluator) GiftChoices(p *Position, to int) []tichu.Card {
	e.cards = appendGiftChoices(e.cards[:0], p, to == 1)
	return e.cards
}

// RateGifts rates some of GiftChoices, and returns the one chosen.
func (e *Evaluator) RateGifts(p *Position, to int, cards []tichu.Card) int {
	e.encoder.describeGifts(e.hold(p), to, cards)
	return e.choose(Give)
}

// Without returns the position once a card has been picked for a place of tichu.Gifts.
func (p Position) Without(card tichu.Card, to int) Position {
	p.Hand &^= tichu.SetOf(card)
	p.Exchange.Gave[to] = tichu.SetOf(card)
	return p
}

// Gifts chooses the three cards of the exchange.
func (e *Evaluator) Gifts(p *Position) tichu.Gifts {
	var gifts tichu.Gifts
	picking := *p
	for _, to := range GiftOrder {
		cards := e.GiftChoices(&picking, to)
		gifts[to] = cards[e.RateGifts(&picking, to, cards)]
		picking = picking.Without(gifts[to], to)
	}
	return gifts
}

// Chance is how likely the hand is to go out first, with a call now or without.
func (e *Evaluator) Chance(p *Position, calling bool) float64 {
	e.encoder.describeCall(e.hold(p), calling)
	e.Weights[Chance].Rate(&e.Decision)
	return Logistic(float64(e.Decision.Ratings[0]) / network.RatingScale)
}

// Value is the lead that a seat's team can expect from a round that is past the
// exchange. It looks at every hand, so a player may use it only on imagined ones.
func (e *Evaluator) Value(r *tichu.Round, seat tichu.Seat, m Moment) float64 {
	if r.Phase() == tichu.Over {
		return float64(Lead(&r.Table, seat))
	}
	describeRound(&e.Decision, &e.plans, r, m)
	var rating int32
	for _, part := range e.Weights[Value:] {
		part.Rate(&e.Decision)
		rating += e.Decision.Ratings[0]
	}
	value := Banked(&r.Table) + float64(rating)/(network.RatingScale/PointsPerValue)
	if seat.Team() != r.Turn().Team() {
		return -value
	}
	return value
}
