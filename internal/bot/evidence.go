package bot

import (
	"math"
	"math/rand/v2"
	"slices"

	"tichu-bowl/tichu"
)

// Others need not play as we do, so evidence is read with a soft eye.
const (
	// temper flattens the network's opinion of a move.
	temper = 2.0
	// whim is the share of moves that are taken to be made at random.
	whim = 0.1
)

// likelihood is how well a guess at a seat's hand explains what it has done.
func (th *thinker) likelihood(v *View, seat tichu.Seat, hand tichu.CardSet) float64 {
	dealt := hand | v.PlayedBy(seat)
	likelihood := th.callLikelihood(&v.Table, seat, dealt)
	for i := range v.moves {
		if m := &v.moves[i]; m.seat == seat && hand != 0 {
			likelihood *= th.moveLikelihood(m, dealt&^m.before.PlayedBy(seat))
		}
	}
	return likelihood
}

func (th *thinker) callLikelihood(t *tichu.Table, seat tichu.Seat, dealt tichu.CardSet) float64 {
	call := t.Call(seat)
	if call == tichu.NoCall && (t.PlayedBy(seat) == 0 || t.Call(seat.Partner()) != tichu.NoCall) {
		return 1
	}
	switch chance := th.chance(openingTable, seat, dealt); call {
	case tichu.Large:
		return chance * chance
	case tichu.Small:
		return logistic((chance - 0.5) / 0.08)
	default:
		return 1 - 0.8*logistic((chance-0.65)/0.06)
	}
}

func (th *thinker) moveLikelihood(m *move, hand tichu.CardSet) float64 {
	const impossible = 1e-9
	t := &m.before
	if t.Wish() != tichu.NoRank && m.play.Cards().OfRank(t.Wish()) == 0 && !m.play.IsBomb() && hand.OfRank(t.Wish()) != 0 && !t.MayPass(m.seat, hand) {
		return impossible // This hand would have had to meet the wish.
	}
	options := th.options(t, m.seat, hand)
	made := slices.IndexFunc(options, func(option tichu.Combination) bool {
		return option.Kind() == m.play.Kind() && sameRanks(option.Cards(), m.play.Cards())
	})
	switch {
	case made < 0:
		return whim / float64(len(options)+1)
	case len(options) == 1:
		return 1
	}
	th.ratePlays(t, m.seat, hand, options)
	total := 0.0
	for _, rating := range th.decision.ratings {
		total += math.Exp(float64(rating-th.decision.ratings[made]) / temper)
	}
	return (1-whim)/total + whim/float64(len(options))
}

func sameRanks(a, b tichu.CardSet) bool {
	const untallied tichu.CardSet = 1<<tichu.Dog | 1<<tichu.Phoenix | 1<<tichu.Dragon
	return tallyOf(a) == tallyOf(b) && a&untallied == b&untallied
}

// openingTable is any table just after the exchange, for rating a whole hand.
var openingTable = func() *tichu.Table {
	deal := tichu.Shuffle(rand.NewPCG(0, 0))
	r, err := tichu.NewRound(tichu.House(), deal)
	must(err)
	for _, verb := range []tichu.Verb{tichu.DeclineLarge, tichu.Give} {
		for seat := range tichu.Seats {
			must(r.Apply(tichu.Action{Verb: verb, Seat: seat, Gifts: tichu.Gifts(deal[seat][:])}))
		}
	}
	return &r.Table
}()
