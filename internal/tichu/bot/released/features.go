package released

import (
	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/tichu"
)

// A feature is a fact that a network has a row of weights for. Each constant is
// the first of a group.
const (
	// The situation. Seats are counted from the one who decides.
	fTop        = 0 // kind x who played it
	fTopRank    = fTop + 9*4
	fTopLeft    = fTopRank + 17 // cards that its player has left x team
	fTrickValue = fTopLeft + 15*2
	fPassed     = fTrickValue + 8 // which of the other three have
	fLeft       = fPassed + 8     // seat x cards
	fCall       = fLeft + 4*15    // seat x call, while it is undecided
	fFirstOut   = fCall + 4*2     // seat, or nobody
	fTurn       = fFirstOut + 5   // seat, or the phase before play
	fUnseen     = fTurn + 6       // which of the Dog, the Phoenix, the Dragon and a wish are about
	fUnseenAces = fUnseen + 16
	fPlaysNow   = fUnseenAces + 5
	fRecipient  = fPlaysNow + 15
	fKind       = fRecipient + 3  // the option: kind x lead, over an opponent, over the partner, out of turn
	fRank       = fKind + 9*4     // single, pair or other x rank
	fBeaters    = fRank + 3*17    // kind x how much could beat it
	fSpends     = fBeaters + 9*10 // the Phoenix, the 1, a bomb's card
	fFits       = fSpends + 8     // how its length compares with the others' hands
	fValue      = fFits + 16
	fSaves      = fValue + 8  // change in the cost of the plan
	fGift       = fSaves + 12 // recipient x rank
	fCalling    = fGift + 3*17
	fPart       = fCalling + 2 // the hand that is left: kind x how much could beat it
	fPlays      = fPart + 9*10
	fSpecials   = fPlays + 15    // the Dog, the 1, the Phoenix, a spare one, the Dragon
	fHighCards  = fSpecials + 32 // aces x kings
	fHeldValue  = fHighCards + 5*5

	featureCount = fHeldValue + 8
)

// features is the facts that hold.
type features struct {
	all  [31]uint16
	size uint16
}

func (f *features) add(feature int) {
	f.all[f.size] = uint16(feature)
	f.size++
}

func (f *features) list() []uint16 { return f.all[:f.size] }

func flag(set bool) int {
	if set {
		return 1
	}
	return 0
}

func has(cards tichu.CardSet, card tichu.Card) int { return int(cards >> card & 1) }

func valueStep(points int) int { return max(0, min(7, (points+9)/10+flag(points > 0))) }

// encoder is what one seat can count: the cards that it has not seen.
type encoder struct {
	table        *tichu.Table
	seat         tichu.Seat
	hand, unseen tichu.CardSet
	// threats has, for each kind, a bit for each unseen card or set of that kind.
	threats [tichu.StraightFlush + 1]plan.Tally
}

func newEncoder(t *tichu.Table, seat tichu.Seat, hand tichu.CardSet) *encoder {
	o := &encoder{table: t, seat: seat, hand: hand}
	o.count()
	return o
}

func (o *encoder) count() {
	o.unseen = tichu.Deck &^ o.table.Played() &^ o.hand
	counts, t := plan.TallyOf(o.unseen), &o.threats
	t[tichu.Single] = plan.Tally(o.unseen &^ (1 << tichu.Phoenix))
	t[tichu.Pair], t[tichu.Stairs] = counts.TwoOrMore(), counts.TwoOrMore()
	t[tichu.Triple], t[tichu.FullHouse] = counts.ThreeOrMore(), counts.ThreeOrMore()
	t[tichu.Straight], t[tichu.FourOfAKind], t[tichu.StraightFlush] = plan.EveryRank, plan.EveryRank, plan.EveryRank
}

func (o *encoder) relative(seat tichu.Seat) int { return int((seat - o.seat) % tichu.Seats) }

// beaters grades, from 0 to 9, how much that is unseen could beat a play.
func (o *encoder) beaters(kind tichu.Kind, rank tichu.Rank) int {
	const singleGrades = "01234455566667777788888889"
	higher := (o.threats[kind] & plan.Above(rank)).Count()
	if kind == tichu.Single {
		return int(singleGrades[min(higher, len(singleGrades)-1)] - '0')
	}
	return min(9, higher)
}

func (o *encoder) describeTable(f *features, current *plan.Plan) {
	t, top := o.table, o.table.Top()
	if owner := o.relative(t.TopSeat()); top.Kind() == tichu.NoKind {
		f.add(fTop)
	} else {
		f.add(fTop + 4*int(top.Kind()) + owner)
		f.add(fTopRank + int(top.Rank()))
		f.add(fTopLeft + 2*t.Left(t.TopSeat()) + owner%2)
		f.add(fTrickValue + valueStep(t.Trick().Points()))
		f.add(fPassed + flag(t.Passed(o.seat.Next())) + 2*flag(t.Passed(o.seat.Partner())) + 4*flag(t.Passed(o.seat.Previous())))
	}
	first := firstOut(t)
	for seat := range tichu.Seats {
		f.add(fLeft + 15*o.relative(seat) + t.Left(seat))
		if call := t.Call(seat); call != tichu.NoCall && first == nobody {
			f.add(fCall + 2*o.relative(seat) + flag(call == tichu.Large))
		}
	}
	if first != nobody {
		f.add(fFirstOut + o.relative(first))
	}
	if t.Phase() < tichu.Playing {
		f.add(fTurn + 4 + flag(t.Phase() == tichu.Exchanging))
	} else {
		f.add(fTurn + o.relative(t.Turn()))
	}
	f.add(fUnseen + has(o.unseen, tichu.Dog) + 2*has(o.unseen, tichu.Phoenix) + 4*has(o.unseen, tichu.Dragon) + 8*flag(t.Wish() != tichu.NoRank))
	f.add(fUnseenAces + o.unseen.OfRank(tichu.Ace).Len())
	f.add(fPlaysNow + min(14, current.Plays()))
}

// describePlay describes a play, or a pass as the zero combination.
func (o *encoder) describePlay(f *features, play tichu.Combination, current, after *plan.Plan) {
	t, kind, cards := o.table, play.Kind(), play.Cards()
	setting := 0
	if t.Phase() == tichu.Taking {
		setting = 3
	} else if t.Top().Kind() != tichu.NoKind {
		setting = 1 + flag(t.TopSeat().Team() == o.seat.Team())
	}
	f.add(fKind + 4*int(kind) + setting)
	if kind == tichu.NoKind {
		return
	}
	f.add(fRank + 17*int(min(kind-tichu.Single, 2)) + int(play.Rank()))
	f.add(fBeaters + 10*int(kind) + o.beaters(kind, play.Rank()))
	f.add(fSpends + has(cards, tichu.Phoenix) + 2*has(cards, tichu.MahJong) + 4*flag(current.Bombs != 0 && after.Bombs == 0))
	size, next, previous := cards.Len(), t.Left(o.seat.Next()), t.Left(o.seat.Previous())
	f.add(fFits + flag(size == next) + 2*flag(size == previous) + 4*flag(size == t.Left(o.seat.Partner())) + 8*flag(size > max(next, previous)))
	f.add(fValue + valueStep(cards.Points()))
	f.add(fSaves + savingStep(current, after))
}

func savingStep(current, after *plan.Plan) int {
	return max(0, min(11, (current.Cost()-after.Cost()+22)/3))
}

func (o *encoder) describeHand(f *features, hand tichu.CardSet, p *plan.Plan) {
	for _, part := range p.Parts() {
		f.add(fPart + 10*int(part.Kind()) + o.beaters(part.Kind(), part.Rank()))
	}
	f.add(fPlays + min(14, p.Plays()))
	f.add(fSpecials + has(hand, tichu.Dog) + 2*has(hand, tichu.MahJong) + 4*has(hand, tichu.Phoenix) + 8*flag(p.SparePhoenix) + 16*has(hand, tichu.Dragon))
	f.add(fHighCards + 5*hand.OfRank(tichu.Ace).Len() + hand.OfRank(tichu.King).Len())
	f.add(fHeldValue + valueStep(hand.Points()))
}
