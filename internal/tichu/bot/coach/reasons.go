package coach

import (
	"context"
	"slices"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/bot/search"
	"tichu-bowl/tichu"
)

// fewCards is the most cards of a player who is nearly out.
const fewCards = 3

// reason gives the weightiest ground for the first of some ranked options.
func (c Coach) reason(ctx context.Context, s *search.Search, ranked []search.Candidate) message.Message {
	p, a, next := &s.Position, ranked[0].Action, ranked[min(1, len(ranked)-1)].Action
	switch a.Verb {
	case tichu.Give:
		return c.whyGive(p, a.Gifts)
	case tichu.Wish:
		return c.whyWish(p, a.Rank)
	case tichu.GiveDragon:
		return c.whyDragon(p, a.To)
	}
	legal := policy.AppendLegal(nil, p)
	play := among(legal, a)
	if why, found := c.threat(p, play, legal); found {
		return why
	}
	if next != a {
		forecasts := s.Forecast(ctx, a, next)
		if why, found := c.shift(p, forecasts[0], forecasts[1]); found {
			return why
		}
	}
	if play == policy.Pass {
		return c.whyPass(p, among(legal, next))
	}
	return c.whyPlay(p, play, among(legal, next))
}

// among finds the option that an action plays. Unlike the action, it knows how
// high a lone Phoenix is.
func among(legal []tichu.Combination, a tichu.Action) tichu.Combination {
	return legal[slices.IndexFunc(legal, func(play tichu.Combination) bool { return policy.ActionOf(a.Seat, play) == a })]
}

func (c Coach) whyGive(p *policy.Position, gifts tichu.Gifts) message.Message {
	partner, rest := p.Seat.Partner(), p.Hand&^tichu.SetOf(gifts[:]...)
	called, givesTopCard := p.Call(p.Seat) != tichu.NoCall, gifts[1].Rank() >= tichu.Ace
	switch {
	case p.Call(partner) != tichu.NoCall && !called:
		return message.New("coach.best-to-caller", c.Names[partner])
	case givesTopCard && !called:
		return message.New("coach.top-to-partner", c.Names[partner], playsNeeded(rest))
	case called && !givesTopCard:
		return message.New("coach.caller-keeps")
	case playsNeeded(rest) < playsNeeded(p.Hand):
		return message.New("coach.one-play-fewer", playsNeeded(p.Hand), playsNeeded(rest))
	}
	return keeps(rest)
}

func (c Coach) whyWish(p *policy.Position, rank tichu.Rank) message.Message {
	if rank == tichu.NoRank {
		return message.New("coach.no-wish")
	}
	for _, i := range [...]int{0, 2} {
		if (p.Exchange.Gave[i] & p.Unseen()).OfRank(rank) != 0 {
			return message.New("coach.wish-given", c.Names[p.Seat.Others()[i]])
		}
	}
	if next := p.Seat.Next(); policy.CallStands(p.Table, next) && p.Unseen().OfRank(rank) != 0 {
		return message.New("coach.wish-at-caller", c.Names[next])
	}
	return message.New("coach.wish", p.Unseen().OfRank(rank).Len(), p.Hand.OfRank(rank).Len())
}

func (c Coach) whyDragon(p *policy.Position, to tichu.Seat) message.Message {
	if other := to.Partner(); p.Left(to) > p.Left(other) {
		return message.New("coach.dragon", c.Names[to], c.Names[other])
	}
	return message.New("coach.dragon-points", p.Trick().Points())
}

// threat names what leaves the seat little choice, if anything does.
func (c Coach) threat(p *policy.Position, play tichu.Combination, legal []tichu.Combination) (message.Message, bool) {
	partner := p.Seat.Partner()
	caller, opposed := policy.OpposingCaller(p)
	nearsTheEnd := func(play tichu.Combination) bool { return play != policy.Pass && (p.Hand&^play.Cards()).Len() <= 1 }
	holdsBack := slices.ContainsFunc(legal, nearsTheEnd) && (!nearsTheEnd(play) || p.Hand.Len() == 2)
	switch goesOut := play.Cards() == p.Hand; {
	case len(legal) == 1 && play == policy.Pass:
		return message.New("coach.cannot-beat"), true
	case goesOut && policy.CallStands(p.Table, p.Seat):
		return message.New("coach.makes-call"), true
	case goesOut && opposed:
		return message.New("coach.ends-call", c.Names[caller]), true
	case goesOut && p.Place(partner) == 1 && p.Left(p.Seat.Next()) > 0 && p.Left(p.Seat.Previous()) > 0:
		return message.New("coach.makes-double-win"), true
	case len(legal) == 1 && !goesOut:
		return message.New("coach.only-move"), true
	case goesOut:
		return message.New("coach.goes-out"), true
	case opposed && p.Left(caller) == 1:
		return message.New("coach.one-card-caller", c.Names[caller]), true
	case policy.CallStands(p.Table, partner) && p.Call(p.Seat) == tichu.NoCall && holdsBack:
		return message.New("coach.partner-first", c.Names[partner]), true
	}
	return message.Message{}, false
}

// shift names the call, double win or place whose chance the advice changes most for the better.
func (c Coach) shift(p *policy.Position, with, without search.Forecast) (why message.Message, found bool) {
	const (
		// A smaller change could be the luck of the deals.
		leastChange    = 0.07
		doubleWinStake = 150
		placeStake     = 40
	)
	most := 0.0
	consider := func(team tichu.Team, stake int, chance, otherwise float64, key message.Key, name string) {
		change := chance - otherwise
		if team != p.Seat.Team() {
			change = -change
		}
		if worth := change * float64(stake); change >= leastChange && worth > most {
			why, found, most = message.New(key, percent(chance), percent(otherwise), name), true, worth
		}
	}
	for seat := range tichu.Seats {
		key := message.Key("coach.their-call")
		if seat == p.Seat {
			key = "coach.your-call"
		}
		if policy.CallStands(p.Table, seat) {
			consider(seat.Team(), 2*p.Call(seat).Stake(), with.First[seat], without.First[seat], key, c.Names[seat])
		}
	}
	ours, theirs := p.Seat.Team(), p.Seat.Team().Other()
	consider(ours, doubleWinStake, with.DoubleWin[ours], without.DoubleWin[ours], "coach.our-double-win", "")
	consider(theirs, doubleWinStake, with.DoubleWin[theirs], without.DoubleWin[theirs], "coach.their-double-win", "")
	first := func(f search.Forecast) float64 { return f.First[p.Seat] + f.First[p.Seat.Partner()] }
	consider(ours, placeStake, first(with), first(without), "coach.first-out", "")
	// A place in a double win of theirs is no better than the last.
	if with.DoubleWin[theirs] <= without.DoubleWin[theirs] {
		consider(theirs, placeStake, with.Last, without.Last, "coach.last", "")
	}
	return why, found
}

// whyPass sets a pass against the next best option.
func (c Coach) whyPass(p *policy.Position, next tichu.Combination) message.Message {
	now, after := playsNeeded(p.Hand), playsNeeded(p.Hand&^next.Cards())
	switch {
	case p.TopSeat().Team() == p.Seat.Team():
		return message.New("coach.partner-wins")
	case next.IsBomb():
		return message.New("coach.keeps-bomb", p.Trick().Points())
	case next != policy.Pass && after >= now:
		return message.New("coach.breaks", after)
	case next != policy.Pass && p.Left(p.TopSeat()) <= fewCards:
		return message.New("coach.spares", next.Cards())
	}
	return message.New("coach.saves", p.Trick().Points(), c.Names[p.TopSeat()], p.Left(p.TopSeat()))
}

// whyPlay sets a play against the next best option, which is itself if there is none.
func (c Coach) whyPlay(p *policy.Position, play, next tichu.Combination) message.Message {
	const manyPoints = 10
	rest, otherRest := p.Hand&^play.Cards(), p.Hand&^next.Cards()
	spared := next.Cards() & rest & tichu.CardSet(plan.Above(tichu.Queen))
	higher := (p.Unseen() & tichu.CardSet(plan.Above(play.Rank()))).Len()
	owner, rival := p.TopSeat(), nearestOut(p)
	contests := next == policy.Pass && owner.Team() != p.Seat.Team()
	switch {
	case play.Cards().Has(tichu.Dog) && p.Left(p.Seat.Partner()) > 0:
		return message.New("coach.dog", c.Names[p.Seat.Partner()])
	case !play.IsBomb() && !play.Cards().Has(tichu.Dog) && !beatable(play, p.Unseen()):
		return message.New("coach.unbeatable")
	case contests && p.Left(owner) > 0 && p.Left(owner) <= fewCards:
		return message.New("coach.denies-lead", c.Names[owner], p.Left(owner))
	case contests && policy.CallStands(p.Table, owner):
		return message.New("coach.resists-caller", c.Names[owner])
	case contests && p.Trick().Points() >= manyPoints:
		return message.New("coach.contests", c.Names[owner], p.Trick().Points())
	case p.Left(rival) <= fewCards && p.Left(rival) < play.Len() && p.Left(rival) >= next.Len() && next != policy.Pass:
		return message.New("coach.too-long", c.Names[rival], p.Left(rival))
	case playsNeeded(rest) < playsNeeded(otherRest):
		return message.New("coach.fewer-plays", playsNeeded(rest), playsNeeded(otherRest))
	case next.IsBomb() && !play.IsBomb() && next.Cards()&play.Cards() == 0:
		return message.New("coach.keeps-bomb", p.Trick().Points())
	case spared != 0 && spared.Highest().Rank() > play.Cards().Highest().Rank():
		return message.New("coach.spares", spared)
	case p.Top().Kind() == tichu.NoKind && play.Cards().Has((p.Hand &^ tichu.SetOf(tichu.Dog)).Lowest()):
		return message.New("coach.sheds", playsNeeded(rest))
	case playsNeeded(rest) < playsNeeded(p.Hand):
		return message.New("coach.one-play-fewer", playsNeeded(p.Hand), playsNeeded(rest))
	case play.Kind() == tichu.Single && higher > 0 && higher <= fewCards:
		return message.New("coach.few-higher", higher)
	case p.Top().Kind() != tichu.NoKind && owner.Team() != p.Seat.Team() && p.Left(owner) > 0:
		return message.New("coach.denies-lead", c.Names[owner], p.Left(owner))
	case rest.Len() == 1:
		return message.New("coach.one-card-left")
	}
	return keeps(rest)
}

// nearestOut returns the opponent who has the fewest cards, and is not out.
func nearestOut(p *policy.Position) tichu.Seat {
	next, previous := p.Seat.Next(), p.Seat.Previous()
	if p.Left(next) == 0 || p.Left(previous) > 0 && p.Left(previous) < p.Left(next) {
		return previous
	}
	return next
}

func playsNeeded(hand tichu.CardSet) int {
	p := plan.Of(hand)
	return p.Plays()
}

func keeps(rest tichu.CardSet) message.Message {
	return message.New("coach.keeps", rest.Len(), playsNeeded(rest))
}

// beatable reports whether the unseen cards, all in one hand, could beat a play
// without a bomb.
func beatable(play tichu.Combination, unseen tichu.CardSet) bool {
	if play.Kind() == tichu.Single {
		return !play.Cards().Has(tichu.Dragon) && unseen&tichu.CardSet(plan.Above(play.Rank())) != 0
	}
	return slices.ContainsFunc(tichu.AppendLeads(nil, unseen), func(other tichu.Combination) bool {
		return other.Kind() == play.Kind() && other.Len() == play.Len() && other.Rank() > play.Rank()
	})
}
