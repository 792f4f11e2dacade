package policy

import (
	"tichu-bowl/internal/tichu/bot/network"
	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/tichu"
)

// The value network's features. It sees all four hands, and counts seats from
// the one in turn. These groups are repeated for each seat.
const (
	vPart      = 0                // kind x what the opponents hold over it
	vPartRank  = vPart + 7*8      // single, pair or other x rank
	vPlays     = vPartRank + 3*15 // plays that the hand needs
	vLeft      = vPlays + 13      // cards
	vBalance   = vLeft + 15       // sure winners x other plays
	vSpecials  = vBalance + 5*8   // as fSpecials
	vHighCards = vSpecials + 32   // aces x kings
	vHeldValue = vHighCards + 4*3 // graded
	vHighest   = vHeldValue + 8   // what the opponents hold over its best card
	vCall      = vHighest + 4     // call x plays that can be beaten
	vWon       = vCall + 2*6      // graded
	vPlace     = vWon + 8         // first or later
	vAnswer    = vPlace + 2       // can beat the top, with a whole part, has passed
	vOwnsTop   = vAnswer + 8      // x plays that can be beaten
	vWished    = vOwnsTop + 4     // holds the rank
	vEasy      = vWished + 1      // the easy level plays the seat; the weights have a spare row after it
	vSeat      = vEasy + 2        // the size of one seat's groups

	vTop        = 4 * vSeat // kind
	vTopRank    = vTop + kinds
	vTrickValue = vTopRank + ranks
	vMoment     = vTrickValue + 8
	vRules      = vMoment + 4
	vWish       = vRules + 4
	vBeatenBy   = vWish + 15       // seat x its plays that the next can beat x that the previous can
	vExits      = vBeatenBy + 4*16 // seat x its plays that an opponent can go out on x whether its partner can
	vTrickCosts = vExits + 4*6
	vControl    = vTrickCosts + 1
)

// Moment is what the value network is told beside the round.
type Moment struct {
	// BeforeCalls is set after the exchange, until Small Tichu has been considered.
	BeforeCalls bool
	// Easy is the seats that the easy level plays, in training.
	Easy [tichu.Seats]bool
}

// holding is a hand, sorted for asking what it can beat.
type holding struct {
	cards                 tichu.CardSet
	size                  int
	ranks, pairs, triples plan.Tally
}

func newHolding(cards tichu.CardSet) holding {
	counts := plan.TallyOf(cards)
	return holding{cards, cards.Len(), counts.Some(), counts.TwoOrMore(), counts.ThreeOrMore()}
}

// over counts the plays in the hand that beat one without a bomb. The Phoenix adds one.
func (h *holding) over(kind tichu.Kind, rank tichu.Rank, cards int) int {
	above, wild := plan.Above(rank), h.cards.Has(tichu.Phoenix)
	if h.size < cards {
		return 0
	}
	switch kind {
	case tichu.Single:
		return (h.cards & tichu.CardSet(above)).Len()
	case tichu.Pair:
		return (h.pairs & above).Count() + flag(wild && h.ranks&above != 0)
	case tichu.Triple:
		return (h.triples & above).Count() + flag(wild && h.pairs&above != 0)
	case tichu.FullHouse:
		return ((h.triples & above).Count() + flag(wild && h.pairs&above != 0)) * flag(wild || h.pairs.Count() > 1)
	case tichu.Straight:
		return h.runsOver(h.ranks, plan.EveryRank, cards, above)
	case tichu.Stairs:
		return h.runsOver(h.pairs, h.ranks, cards/2, above)
	}
	return 0
}

// runsOver counts runs of the ranks in full, of which the Phoenix may fill one
// that is in fillable.
func (h *holding) runsOver(full, fillable plan.Tally, length int, above plan.Tally) int {
	whole, gapped := plan.EveryRank, plan.Tally(0)
	for range length {
		whole, gapped = whole&full, gapped&full|whole&fillable
		full, fillable = full<<4, fillable<<4
	}
	return (whole & above).Count() + flag(h.cards.Has(tichu.Phoenix) && gapped&above != 0)
}

func describeRound(d *network.Decision, plans *plan.Cache, r *tichu.Round, m Moment) {
	d.Reset()
	d.Head = stageOf(&r.Table, r.Turn())
	if r.Trick().Points() < 0 {
		d.Add(vTrickCosts)
	}
	var (
		hands [tichu.Seats]holding
		split [tichu.Seats]plan.Plan
	)
	for seat := range tichu.Seats {
		hands[seat], split[seat] = newHolding(r.Hand(seat)), *plans.Of(r.Hand(seat))
	}
	describeControl(d, r, &hands, &split)
	for seat := range tichu.Seats {
		at := vSeat * int((seat-r.Turn())%tichu.Seats)
		d.Add(at + vLeft + r.Left(seat))
		if m.Easy[seat] {
			d.Add(at + vEasy)
		}
		if r.Left(seat) > 0 {
			describeHolder(d, at, r, seat, &split[seat], &hands)
			continue
		}
		d.Add(at + vPlace + flag(r.Place(seat) > 1))
		if r.Top().Kind() != tichu.NoKind && r.TopSeat() == seat {
			d.Add(at + vOwnsTop)
		}
	}
	if top := r.Top(); top.Kind() != tichu.NoKind {
		d.Add(vTopRank + int(top.Rank()))
		d.Add(vTrickValue + valueStep(r.Trick().Points()))
	}
	d.Add(vTop + int(r.Top().Kind()))
	d.Add(vRules + flag(r.Rules().BombsAnyTime) + 2*flag(r.Rules().SmallBeforeOwnPlay))
	if r.Wish() != tichu.NoRank {
		d.Add(vWish + int(r.Wish()))
	}
	d.NewOption()
	d.Add(vMoment + int(r.Phase()-tichu.Playing) + 3*flag(m.BeforeCalls))
}

func describeHolder(d *network.Decision, at int, r *tichu.Round, seat tichu.Seat, p *plan.Plan, hands *[tichu.Seats]holding) {
	const singleGrades = "01234455566666777777777777777"
	hand, top := r.Hand(seat), r.Top()
	next, partner, previous := &hands[seat.Next()], &hands[seat.Partner()], &hands[seat.Previous()]
	byNext, byPrevious, exits, feeds := 0, 0, 0, false
	winners, others, fits := has(hand, tichu.Dragon)+flag(p.SparePhoenix), has(hand, tichu.Dog), false
	for _, part := range p.Parts() {
		kind, rank := part.Kind(), part.Rank()
		size := part.Len()
		overNext, overPrevious := next.over(kind, rank, size), previous.over(kind, rank, size)
		over := overNext + overPrevious
		byNext, byPrevious = byNext+flag(overNext > 0), byPrevious+flag(overPrevious > 0)
		exits += flag(overNext > 0 && next.size == size || overPrevious > 0 && previous.size == size)
		feeds = feeds || partner.size == size && partner.over(kind, rank, size) > 0
		d.Add(at + vPart + 8*int(kind-tichu.Single) + int(singleGrades[over]-'0'))
		d.Add(at + vPartRank + 15*shape(kind) + int(rank))
		winners, others = winners+flag(over == 0), others+flag(over > 0)
		fits = fits || kind == top.Kind() && part.Len() == top.Len() && rank > top.Rank()
	}
	d.Add(vBeatenBy + 16*(at/vSeat) + 4*min(3, byNext) + min(3, byPrevious))
	if exits > 0 || feeds {
		d.Add(vExits + 6*(at/vSeat) + 2*min(2, exits) + flag(feeds))
	}
	d.Add(at + vPlays + min(12, p.Plays()))
	d.Add(at + vBalance + 8*min(4, winners) + min(7, others))
	d.Add(at + vSpecials + specials(hand, p))
	d.Add(at + vHighCards + 3*min(3, hand.OfRank(tichu.Ace).Len()) + min(2, hand.OfRank(tichu.King).Len()))
	d.Add(at + vHeldValue + valueStep(hand.Points()))
	best := hand.Highest().Rank()
	d.Add(at + vHighest + min(3, next.over(tichu.Single, best, 1)+previous.over(tichu.Single, best, 1)))
	d.Add(at + vWon + valueStep(r.Won(seat).Points()))
	if CallStands(&r.Table, seat) {
		d.Add(at + vCall + 6*flag(r.Call(seat) == tichu.Large) + min(5, others))
	}
	if r.Wish() != tichu.NoRank && hand.OfRank(r.Wish()) != 0 {
		d.Add(at + vWished)
	}
	switch {
	case top.Kind() == tichu.NoKind:
	case r.TopSeat() == seat:
		d.Add(at + vOwnsTop + min(3, others))
	default:
		beats := hands[seat].over(top.Kind(), top.Rank(), top.Len()) > 0
		d.Add(at + vAnswer + flag(beats) + 2*flag(fits) + 4*flag(r.Passed(seat)))
	}
}

// Banked is the part of the lead of the team in turn that needs no network: the
// calls that are settled, and the tricks won, less what a double win may wipe out.
func Banked(t *tichu.Table) float64 {
	calls, tricks, out := 0, 0, 0
	for seat := range tichu.Seats {
		sign := 1 - 2*int(seat.Team()^t.Turn().Team())
		calls += sign * t.Call(seat).Stake() * (2*flag(t.Place(seat) == 1) - 1)
		tricks += sign * t.Won(seat).Points()
		out += flag(t.Left(seat) == 0)
	}
	return float64(4*calls*flag(out > 0)+tricks*(3+flag(out > 1))) / 4
}
