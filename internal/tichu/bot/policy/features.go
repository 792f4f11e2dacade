package policy

import (
	"tichu-bowl/internal/tichu/bot/network"
	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/tichu"
)

// Each constant is the first feature of a group. Seats are counted from the one
// who decides. These groups are common to the play, give and chance networks.
const (
	// The hand that an option leaves.
	fPart        = 0 // kind x what could beat it
	fPartRisk    = fPart + kinds*beaterGrades
	fRunLength   = fPartRisk + kinds*riskGrades // straight or stairs x cards
	fPlays       = fRunLength + 2*15
	fBalance     = fPlays + 15    // likely winners x likely losers
	fSpecials    = fBalance + 6*8 // the Dog, the 1, the Phoenix, a spare one, the Dragon
	fHighCards   = fSpecials + 32 // aces x kings
	fHeldValue   = fHighCards + 5*5
	fHighestCard = fHeldValue + 8 // what could beat it
	fHighestPair = fHighestCard + beaterGrades
	fKept        = fHighestPair + beaterGrades // cards
	fSaves       = fKept + 15                  // change in the cost of the plan

	// The seats.
	fRules    = fSaves + 12
	fLeft     = fRules + 4   // seat x cards
	fCall     = fLeft + 4*15 // seat x call, while it stands
	fTurn     = fCall + 4*2  // seat, or the phase before play
	fGave     = fTurn + 6    // seat x rank, while the card is unplayed
	fReceived = fGave + 3*ranks
	fHeld     = fReceived + 3*ranks // rank x cards
	fPlaysNow = fHeld + 15*4
	fTop      = fPlaysNow + 15 // kind x who played it

	commonFeatures = fTop + kinds*4
)

// encoder turns a position into features.
type encoder struct {
	*Position
	*network.Decision
	threats
	plans   *plan.Cache
	current plan.Plan
}

// begin starts a decision with the part of the situation that all networks see.
func (e *encoder) begin(p *Position) {
	e.Position, e.current = p, *e.plans.Of(p.Hand)
	e.count(p)
	e.Reset()
	e.Add(fRules + flag(p.Rules().BombsAnyTime) + 2*flag(p.Rules().SmallBeforeOwnPlay))
	for seat := range tichu.Seats {
		e.Add(fLeft + 15*p.relative(seat) + p.Left(seat))
		if CallStands(p.Table, seat) {
			e.Add(fCall + 2*p.relative(seat) + flag(p.Call(seat) == tichu.Large))
		}
	}
	if p.Phase() < tichu.Playing {
		e.Add(fTurn + 4 + flag(p.Phase() == tichu.Exchanging))
	} else {
		e.Add(fTurn + p.relative(p.Turn()))
	}
	for i := range p.Exchange.Gave {
		e.addCard(fGave+ranks*i, p.Exchange.Gave[i]&e.unseen)
		e.addCard(fReceived+ranks*i, p.Exchange.Received[i])
	}
	e.Add(fPlaysNow + min(14, e.current.Plays()))
	if kind := p.Top().Kind(); kind == tichu.NoKind {
		e.Add(fTop)
	} else {
		e.Add(fTop + 4*int(kind) + p.relative(p.TopSeat()))
	}
}

// addCard adds the rank of a card, if there is one.
func (e *encoder) addCard(group int, card tichu.CardSet) {
	if card != 0 {
		e.Add(group + int(card.Lowest().Rank()))
	}
}

// describeHeld adds, for each rank in a hand, how many cards there are of it.
func describeHeld(d *network.Decision, group int, hand tichu.CardSet) {
	counts := plan.TallyOf(hand)
	for held := counts.Some(); held != 0; held &= held - 1 {
		d.Add(group + 4*int(held.Lowest()) + counts.Of(held.Lowest()) - 1)
	}
}

// describeHand describes the cards that an option keeps. It returns how many of
// their plays an opponent may well beat.
func (e *encoder) describeHand(hand tichu.CardSet, p *plan.Plan) (unsure int) {
	winners, losers := has(hand, tichu.Dragon)+flag(p.SparePhoenix), has(hand, tichu.Dog)
	unsure = losers
	for _, part := range p.Parts() {
		kind := part.Kind()
		beaters, risk := e.against(kind, part.Rank(), part.Len())
		e.Add(fPart + beaterGrades*int(kind) + beaters)
		e.Add(fPartRisk + riskGrades*int(kind) + risk)
		if kind == tichu.Straight || kind == tichu.Stairs {
			e.Add(fRunLength + 15*flag(kind == tichu.Stairs) + part.Len())
		}
		winners, losers, unsure = winners+flag(risk <= 3), losers+flag(risk >= 5), unsure+flag(risk >= 2)
	}
	e.Add(fPlays + min(14, p.Plays()))
	e.Add(fBalance + 8*min(5, winners) + min(7, losers))
	e.Add(fSpecials + specials(hand, p))
	counts := plan.TallyOf(hand)
	e.Add(fHighCards + 5*counts.Of(tichu.Ace) + counts.Of(tichu.King))
	e.Add(fHeldValue + valueStep(hand.Points()))
	if counts != 0 {
		e.Add(fHighestCard + int(e.beaters[0][counts.Highest()]))
	}
	if pairs := counts.TwoOrMore(); pairs != 0 {
		e.Add(fHighestPair + int(e.beaters[1][pairs.Highest()]))
	}
	e.Add(fKept + hand.Len())
	e.Add(fSaves + max(0, min(11, (e.current.Cost()-p.Cost()+22)/3)))
	return unsure
}

func specials(hand tichu.CardSet, p *plan.Plan) int {
	return has(hand, tichu.Dog) + 2*has(hand, tichu.MahJong) + 4*has(hand, tichu.Phoenix) +
		8*flag(p.SparePhoenix) + 16*has(hand, tichu.Dragon)
}

// valueStep grades card points from 0 to 7.
func valueStep(points int) int { return max(0, min(7, (points+9)/10+flag(points > 0))) }
