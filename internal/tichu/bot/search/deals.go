package search

import (
	"math/rand/v2"
	"slices"

	"tichu-bowl/internal/tichu/bot/network"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// guessHands deals the unseen cards of a round that is past the exchange. The
// belief network places them one by one, from the highest.
func guessHands(e *policy.Evaluator, p *policy.Position, random *rand.Rand) policy.Hands {
	var (
		shared network.Row
		units  network.Units
		seats  [3]tichu.Seat
	)
	belief, d := e.Weights[policy.Belief], &e.Decision
	e.DescribeUnseen(p)
	belief.Sum(&shared, d.Situation())
	hands, unplaced := p.Known()
	for unplaced != 0 {
		card := unplaced.Highest()
		holders := p.AppendHolders(seats[:0], &hands, card, unplaced)
		holder := holders[0]
		if len(holders) > 1 {
			var ratings [3]int32
			d.Reset()
			for i, seat := range holders {
				e.DescribePlacing(p, seat, hands[seat], unplaced)
				ratings[i] = belief.Forward(0, &shared, d.Option(i), &units)
			}
			holder = holders[policy.Draw(ratings[:len(holders)], random)]
		}
		hands[holder] |= tichu.SetOf(card)
		unplaced &^= tichu.SetOf(card)
	}
	return hands
}

// imagine returns a round that fits a position, with the same seat to act.
func imagine(ev *evidence, guesses int, random *rand.Rand) policy.Playout {
	p := ev.Position
	if p.Phase() < tichu.Playing {
		return imagineOpening(ev.evaluator, p, random)
	}
	round, err := p.Imagine(ev.choose(guesses, random))
	policy.Must(err)
	r := policy.Playout{Round: round, History: *p.History}
	r.Exchanges[p.Seat] = p.Exchange
	for _, seat := range p.Seat.Others() {
		r.Exchanges[seat] = p.ExchangeKnownTo(seat)
	}
	return r
}

// imagineOpening deals afresh and repeats the calls. In the exchange, the other
// three have then given their cards.
func imagineOpening(e *policy.Evaluator, p *policy.Position, random *rand.Rand) policy.Playout {
	round, err := tichu.NewRound(p.Rules(), guessDeal(p, random))
	policy.Must(err)
	r := policy.Playout{Round: round}
	for seat := range tichu.Seats {
		switch {
		case p.Call(seat) == tichu.Large:
			r.Do(tichu.Action{Verb: tichu.CallLarge, Seat: seat})
		case p.Phase() == tichu.Exchanging || !p.Awaits(seat):
			r.Do(tichu.Action{Verb: tichu.DeclineLarge, Seat: seat})
		}
	}
	if p.Phase() == tichu.Deciding {
		return r
	}
	for seat := range tichu.Seats {
		if p.Call(seat) == tichu.Small {
			r.Do(tichu.Action{Verb: tichu.CallSmall, Seat: seat})
		}
	}
	for _, seat := range p.Seat.Others() {
		give(e, &r, seat)
	}
	return r
}

// guessDeal deals the unseen cards evenly, except that whoever has called
// has two top cards among the first eight, as far as there are any.
func guessDeal(p *policy.Position, random *rand.Rand) tichu.Deal {
	const callersTopCards = 2
	var hands [tichu.Seats][]tichu.Card
	hands[p.Seat] = slices.Collect(p.Hand.All())
	unseen := slices.Collect(p.Unseen().All())
	shuffle := func() { random.Shuffle(len(unseen), func(a, b int) { unseen[a], unseen[b] = unseen[b], unseen[a] }) }
	shuffle()
	for _, seat := range p.Seat.Others() {
		for i := 0; i < len(unseen) && p.Call(seat) != tichu.NoCall && len(hands[seat]) < callersTopCards; {
			if unseen[i].Rank() < tichu.Ace {
				i++
				continue
			}
			hands[seat], unseen = append(hands[seat], unseen[i]), slices.Delete(unseen, i, i+1)
		}
	}
	shuffle()
	var deal tichu.Deal
	for seat := range deal {
		held := copy(deal[seat][:], hands[seat])
		unseen = unseen[copy(deal[seat][held:], unseen):]
	}
	return deal
}
