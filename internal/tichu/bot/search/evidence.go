package search

import (
	"math"
	"math/rand/v2"
	"slices"

	"tichu-bowl/internal/tichu/bot/network"
	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// How another player is taken to choose. Most choices are near the play network's
// best, some are the plain play, and some are careless, so that no one style is assumed.
const (
	plainShare, carelessShare = 0.2, 0.07
	// carelessPoints is the fall in rating at which a careless play is e times
	// less likely. For a careful one it is an eighth of that.
	carelessPoints = 24
	// senseless is the chance of a play that policy.Sensible rules out, and
	// unthinkable that of not going out where that settles a call.
	senseless, unthinkable = 0.005, 0.0001
	// erraticShare is how many players make any legal play. Without it, the hands of
	// one who plays oddly throughout would be guessed with great and false confidence.
	erraticShare = 0.02
)

// evidence weighs guessed hands by the moves that their players have made. It
// keeps what it has worked out, so each goroutine needs its own.
type evidence struct {
	*policy.Position
	evaluator *policy.Evaluator
	// moves is the turns of each other seat that holds cards, from the latest.
	moves [tichu.Seats][]*policy.Move
	fits  [tichu.Seats]map[tichu.CardSet]fit
	legal []tichu.Combination
}

// fit is the chance that a sound player, and that an erratic one, makes the first few of a seat's moves with a hand.
type fit struct {
	moves          int
	sound, erratic float64
}

// odds takes a root, since the belief network has counted some of the same evidence already.
func (f fit) odds() float64 { return math.Sqrt(f.sound + f.erratic) }

func newEvidence(e *policy.Evaluator, p *policy.Position, moves []policy.Move) *evidence {
	ev := &evidence{Position: p, evaluator: e}
	for i := range slices.Backward(moves) {
		if m := &moves[i]; m.Seat != p.Seat && p.Left(m.Seat) > 0 && policy.InTurn(&m.Table, m.Seat) {
			ev.moves[m.Seat] = append(ev.moves[m.Seat], m)
		}
	}
	for seat := range ev.fits {
		ev.fits[seat] = map[tichu.CardSet]fit{}
	}
	return ev
}

// choose makes some guesses at the hands, and draws one by how well it fits.
func (ev *evidence) choose(guesses int, random *rand.Rand) (chosen policy.Hands) {
	if guesses <= 1 {
		return guessHands(ev.evaluator, ev.Position, random)
	}
	best := 0.0
	for range guesses {
		// Each guess has a head start by lot, and is given up once it falls behind the best.
		hands, odds := guessHands(ev.evaluator, ev.Position, random), 1/(1-random.Float64())
		for _, seat := range ev.Seat.Others() {
			odds *= ev.fit(seat, hands[seat], odds, best)
		}
		if odds > best {
			chosen, best = hands, odds
		}
	}
	return chosen
}

// fit returns how well a hand explains a seat's moves, from 0 to 1. It stops early
// at a figure that brings some odds down to a floor.
func (ev *evidence) fit(seat tichu.Seat, hand tichu.CardSet, odds, floor float64) float64 {
	f, known := ev.fits[seat][hand]
	if !known {
		f = fit{sound: 1 - erraticShare, erratic: erraticShare}
	}
	for ; f.moves < len(ev.moves[seat]) && odds*f.odds() > floor; f.moves++ {
		m := ev.moves[seat][f.moves]
		then := policy.Position{
			Table: &m.Table, History: &m.History, Exchange: ev.ExchangeKnownTo(seat),
			Seat: seat, Hand: hand | ev.PlayedBy(seat)&^m.Table.PlayedBy(seat),
		}
		ev.legal = policy.AppendLegal(ev.legal[:0], &then)
		f.erratic /= float64(len(ev.legal))
		f.sound = float64(f.sound * ev.likelihood(&then, policy.Sensible(ev.legal, &then), m.Play))
	}
	ev.fits[seat][hand] = f
	return f.odds()
}

// likelihood is the chance that a sound player makes a play, or one with the same ranks.
func (ev *evidence) likelihood(p *policy.Position, options []tichu.Combination, play tichu.Combination) float64 {
	e := ev.evaluator
	made := slices.IndexFunc(options, func(option tichu.Combination) bool {
		return option.Kind() == play.Kind() && plan.SameRanks(option.Cards(), play.Cards())
	})
	switch {
	case made < 0 && options[0].Cards() == p.Hand && policy.MustGoOut(p):
		return unthinkable
	case made < 0:
		return senseless
	case len(options) == 1:
		return 1
	}
	best := e.RatePlays(p, options)
	var careless, careful, allCareless, allCareful float64
	for i, rating := range e.Decision.Ratings {
		odds := policy.Exp(float64(rating-e.Decision.Ratings[best]) / (network.RatingScale * carelessPoints / policy.PointsPerRating))
		fourth := odds * odds * odds * odds
		// The conversions keep products from being fused with sums, which only some machines do.
		allCareless, allCareful = allCareless+odds, allCareful+float64(fourth*fourth)
		if i == made {
			careless, careful = odds, fourth*fourth
		}
	}
	chance := float64((1-plainShare-carelessShare)*careful/allCareful) + float64(carelessShare*careless/allCareless)
	if e.Plainest(p, options) == made {
		chance += plainShare
	}
	return min(1, chance)
}
