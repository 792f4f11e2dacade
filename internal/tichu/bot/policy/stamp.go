package policy

import (
	"encoding/binary"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"sync"

	"tichu-bowl/internal/tichu/bot/network"
	"tichu-bowl/tichu"
)

// Stamp is a hash of the features: of their number, and of those that hold at each
// step of some fixed rounds. So it changes with a feature's meaning as well as its place.
var Stamp = sync.OnceValue(func() uint64 {
	const rounds = 4
	data := binary.AppendUvarint(nil, network.FirstUnits)
	for role := range Roles {
		data = binary.AppendUvarint(data, uint64(role.Features()))
	}
	hash := fnv.New64a()
	describeRounds(rounds, func(_ Role, d *network.Decision) {
		data = append(data, byte(d.Head))
		for option := range d.Options() {
			data = appendFeatures(data, d.Option(option))
		}
		hash.Write(appendFeatures(data, d.Situation()))
		data = data[:0]
	})
	return hash.Sum64()
})

func appendFeatures(data []byte, features []network.Feature) []byte {
	for _, f := range features {
		data = binary.LittleEndian.AppendUint16(data, uint16(f))
	}
	return data
}

// describeRounds shows each network's features at each step of rounds played at random.
func describeRounds(rounds int, see func(Role, *network.Decision)) {
	e := NewEvaluator(nil)
	for i := range rounds {
		source := rand.NewPCG(uint64(i), 1)
		dealt, err := tichu.NewRound([]tichu.Rules{tichu.House(), tichu.Official()}[i%2], tichu.Shuffle(source))
		Must(err)
		for r := (Playout{Round: dealt}); r.Phase() != tichu.Over; {
			seat := r.Turn()
			for !r.Awaits(seat) {
				seat = seat.Next()
			}
			r.Do(e.describeStep(&r, seat, int(source.Uint64()>>40), see))
		}
	}
}

// describeStep shows the features of a seat's next decision, and returns the
// legal action that a lot falls on.
func (e *Evaluator) describeStep(r *Playout, seat tichu.Seat, lot int, see func(Role, *network.Decision)) tichu.Action {
	p, d, a := r.Position(seat), &e.Decision, tichu.Action{Seat: seat}
	if p.Left(seat) == tichu.HandSize || r.Phase() == tichu.Deciding {
		e.encoder.describeCall(&p, lot%2 == 0)
		see(Chance, d)
	}
	switch r.Phase() {
	case tichu.Deciding:
		a.Verb = []tichu.Verb{tichu.DeclineLarge, tichu.CallLarge}[flag(lot%5 == 0)]
		return a
	case tichu.Exchanging:
		for _, to := range GiftOrder {
			cards := slices.Collect(p.Hand.All())
			e.encoder.describeGifts(&p, to, cards)
			see(Give, d)
			a.Verb, a.Gifts[to] = tichu.Give, cards[lot%len(cards)]
			p = p.Without(a.Gifts[to], to)
		}
		return a
	}
	describeRound(d, &e.plans, &r.Round, Moment{})
	see(Value, d)
	e.DescribeUnseen(&p)
	for _, other := range seat.Others() {
		if hand := r.Hand(other); hand != 0 {
			// The hand is cut at some card, with what lies over it already placed.
			below := hand.Lowest() + tichu.Card(lot)%(hand.Highest()-hand.Lowest()+1)
			e.DescribePlacing(&p, other, hand&^(2<<below-1), p.Unseen()&(2<<(hand&(2<<below-1)).Highest()-1))
		}
	}
	see(Belief, d)
	if r.Phase() == tichu.Playing {
		options := AppendLegal(nil, &p)
		e.encoder.describePlays(&p, options)
		see(Play, d)
		return ActionOf(seat, options[lot%len(options)])
	}
	actions := FollowUps(&r.Table)
	if len(actions) > 1 {
		e.encoder.describeFollowUps(&p)
		see(Play, d)
	}
	return actions[lot%len(actions)*flag(r.Phase() == tichu.Wishing)] // The Dragon always goes to the next seat.
}
