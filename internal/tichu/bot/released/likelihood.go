package released

import (
	"math"
	"math/rand/v2"
	"slices"

	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// Others need not play as we do, so likelihoods are tempered.
const (
	// temperature flattens the network's opinion of a move.
	temperature = 2.0
	// randomMoveRate is the share of moves that are taken to be made at random.
	randomMoveRate = 0.1
)

// likelihood is how well a guess at a seat's hand explains what it has done.
func (e *evaluator) likelihood(v *view, seat tichu.Seat, hand tichu.CardSet) float64 {
	dealt := hand | v.PlayedBy(seat)
	likelihood := e.callLikelihood(&v.Table, seat, dealt)
	for i := range v.moves {
		if m := &v.moves[i]; m.seat == seat && hand != 0 {
			likelihood *= e.moveLikelihood(m, dealt&^m.before.PlayedBy(seat))
		}
	}
	return likelihood
}

func (e *evaluator) callLikelihood(t *tichu.Table, seat tichu.Seat, dealt tichu.CardSet) float64 {
	call := t.Call(seat)
	if call == tichu.NoCall && (t.PlayedBy(seat) == 0 || t.Call(seat.Partner()) != tichu.NoCall) {
		return 1
	}
	switch chance := e.chance(openingTable, seat, dealt); call {
	case tichu.Large:
		return chance * chance
	case tichu.Small:
		return logistic((chance - 0.5) / 0.08)
	default:
		return 1 - 0.8*logistic((chance-0.65)/0.06)
	}
}

func (e *evaluator) moveLikelihood(m *move, hand tichu.CardSet) float64 {
	const impossible = 1e-9
	t := &m.before
	if t.Wish() != tichu.NoRank && m.play.Cards().OfRank(t.Wish()) == 0 && !m.play.IsBomb() && hand.OfRank(t.Wish()) != 0 && !t.MayPass(m.seat, hand) {
		return impossible // This hand would have had to meet the wish.
	}
	options := e.options(t, m.seat, hand)
	made := slices.IndexFunc(options, func(option tichu.Combination) bool {
		return option.Kind() == m.play.Kind() && plan.SameRanks(option.Cards(), m.play.Cards())
	})
	switch {
	case made < 0:
		return randomMoveRate / float64(len(options)+1)
	case len(options) == 1:
		return 1
	}
	e.ratePlays(t, m.seat, hand, options)
	total := 0.0
	for _, rating := range e.decision.ratings {
		total += math.Exp(float64(rating-e.decision.ratings[made]) / temperature)
	}
	return (1-randomMoveRate)/total + randomMoveRate/float64(len(options))
}

// openingTable is any table just after the exchange, for rating a whole hand.
var openingTable = func() *tichu.Table {
	deal := tichu.Shuffle(rand.NewPCG(0, 0))
	r, err := tichu.NewRound(tichu.House(), deal)
	policy.Must(err)
	for _, verb := range []tichu.Verb{tichu.DeclineLarge, tichu.Give} {
		for seat := range tichu.Seats {
			policy.Must(r.Apply(tichu.Action{Verb: verb, Seat: seat, Gifts: tichu.Gifts(deal[seat][:])}))
		}
	}
	return &r.Table
}()
