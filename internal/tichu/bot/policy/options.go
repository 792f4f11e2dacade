package policy

import (
	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/tichu"
)

// AppendLegal appends the plays, and the pass if there is one. Out of turn, to
// pass is to hold one's bombs.
func AppendLegal(options []tichu.Combination, p *Position) []tichu.Combination {
	options = p.AppendPlays(options, p.Seat, p.Hand)
	if !InTurn(p.Table, p.Seat) || p.MayPass(p.Seat, p.Hand) {
		options = append(options, Pass)
	}
	return options
}

// Sensible removes, in place, the legal options that no partner would forgive,
// whatever a network thinks of them. It leaves at least one. Earlier rules win.
func Sensible(options []tichu.Combination, p *Position) []tichu.Combination {
	if len(options) == 1 {
		return options
	}
	if MustGoOut(p) {
		options = keep(options, func(play tichu.Combination) bool { return play.Cards() == p.Hand })
	}
	sparesPartner := WaitsForPartner(p.Table, p.Seat) && !mayOvertakePartner(p)
	if sparesPartner {
		options = keep(options, func(play tichu.Combination) bool { return play.Cards() != p.Hand })
	}
	if caller, found := OneCardCaller(p); found {
		options = guard(options, p, caller)
	}
	if sparesPartner {
		options = avoidForcedExit(options, p)
	}
	if p.Top().Kind() != tichu.NoKind && p.TopSeat().Team() == p.Seat.Team() && !CallStands(p.Table, p.Seat) {
		options = keep(options, func(play tichu.Combination) bool { return !robsPartner(p, play) })
	}
	if p.Hand.Has(tichu.Phoenix) {
		options = keep(options, func(play tichu.Combination) bool { return !wastesPhoenix(play, p.Hand) })
	}
	return options
}

// keep filters options in place, unless none would be left.
func keep(options []tichu.Combination, wanted func(tichu.Combination) bool) []tichu.Combination {
	kept := options[:0]
	for _, play := range options {
		if wanted(play) {
			kept = append(kept, play)
		}
	}
	if len(kept) == 0 {
		return options
	}
	return kept
}

// OpposingCaller returns the opponent with a standing call who has fewest cards.
func OpposingCaller(p *Position) (caller tichu.Seat, found bool) {
	for _, seat := range [...]tichu.Seat{p.Seat.Next(), p.Seat.Previous()} {
		if CallStands(p.Table, seat) && (!found || p.Left(seat) < p.Left(caller)) {
			caller, found = seat, true
		}
	}
	return caller, found
}

// OneCardCaller returns an opponent who is one card from making a call.
func OneCardCaller(p *Position) (tichu.Seat, bool) {
	caller, found := OpposingCaller(p)
	return caller, found && p.Left(caller) == 1
}

// MustGoOut reports whether going out now would make the seat's own call, or end
// an opponent's. A partner's call is given up for that only if it is far behind.
func MustGoOut(p *Position) bool {
	caller, found := OpposingCaller(p)
	switch {
	case CallStands(p.Table, p.Seat):
		return true
	case !found:
		return false
	case p.Call(p.Seat.Partner()) == tichu.NoCall:
		return true
	}
	behind := p.Left(p.Seat.Partner()) - p.Left(caller)
	return p.Left(caller) == 1 && behind >= 2 || p.Left(caller) <= 3 && behind >= 4
}

// mayOvertakePartner reports whether an opponent's call is nearer home than the
// partner's, so that going out first is a matter of judgement.
func mayOvertakePartner(p *Position) bool {
	caller, found := OpposingCaller(p)
	return found && p.Left(caller) < p.Left(p.Seat.Partner())
}

// guard keeps the options that give a caller's last card about the fewest ways out.
func guard(options []tichu.Combination, p *Position, caller tichu.Seat) []tichu.Combination {
	possible := p.fearedWith(caller)
	// With the partner still to play before the caller, a bomb may wait.
	partnerFollows := caller == p.Seat.Previous() && p.Phase() == tichu.Playing && p.Top().Kind() != tichu.NoKind &&
		p.TopSeat() != p.Seat.Partner()
	slack, fewest := possible.Len()/10, possible.Len()
	if partnerFollows {
		slack = possible.Len() / 4
	}
	for _, play := range options {
		sparable := play.IsBomb() && (partnerFollows || p.Top().Kind() == tichu.NoKind)
		if !sparable && !play.Cards().Has(tichu.Dog) {
			fewest = min(fewest, waysOut(p, caller, play, possible))
		}
	}
	return keep(options, func(play tichu.Combination) bool { return waysOut(p, caller, play, possible) <= fewest+slack })
}

// possibleWith returns the cards of which an opponent's last may be one.
func (p *Position) possibleWith(rival tichu.Seat) tichu.CardSet {
	if known := p.knownWith(rival); known != 0 {
		return known
	}
	return p.Unseen() &^ p.Lacks(rival) &^ p.knownWith(p.Seat.Partner()) &^ p.knownWith(rival.Partner())
}

// fearedWith is possibleWith, less the cards with which a caller would be out by now.
func (p *Position) fearedWith(caller tichu.Seat) tichu.CardSet {
	possible := p.possibleWith(caller)
	if possible.Len() == 1 {
		return possible
	}
	return possible &^ p.History[caller].notLast
}

// waysOut counts the possible last cards with which an opponent goes out after a
// play, if nobody else steps in.
func waysOut(p *Position, rival tichu.Seat, play tichu.Combination, possible tichu.CardSet) int {
	top, rank := play, play.Rank()
	switch {
	case play.Cards() == p.Hand:
		return 0
	case play.Cards().Has(tichu.Dog):
		// With the partner out, the Dog leads on to the seat after the partner's.
		return possible.Len() * flag(p.Left(p.Seat.Partner()) == 0 && rival == p.Seat.Previous())
	case play == Pass && p.TopSeat() == rival:
		return possible.Len()
	case play == Pass && (p.Passed(rival) || p.Phase() == tichu.Taking):
		return 0
	case play == Pass:
		top, rank = p.Top(), p.Top().Rank()
	}
	if top.Kind() != tichu.Single || top.Cards().Has(tichu.Dragon) {
		return 0
	}
	return (possible & tichu.CardSet(plan.Above(rank))).Len()
}

// avoidForcedExit keeps two cards in hand: whoever wins a trick with one left
// must lead it, and so go out ahead of the partner. From two cards, a lead is the
// lower, which is likelier to be beaten.
func avoidForcedExit(options []tichu.Combination, p *Position) []tichu.Combination {
	leading, owner := p.Top().Kind() == tichu.NoKind, p.TopSeat()
	switch {
	case leading && p.Hand.Len() == 2:
		lower := p.Hand.Lowest()
		if p.Hand.Has(tichu.Phoenix) && lower != tichu.Dog {
			lower = tichu.Phoenix
		}
		return keep(options, func(play tichu.Combination) bool { return play.Cards().Lowest().Rank() == lower.Rank() })
	case !leading && owner.Team() != p.Seat.Team() && p.Left(owner) == 1:
		return options // That opponent would go out first instead.
	}
	return keep(options, func(play tichu.Combination) bool { return play == Pass || (p.Hand&^play.Cards()).Len() > 1 })
}

// robsPartner reports whether a play on the team's own trick bombs it, beats a
// top card, or takes it from a caller with more than a low card or pair.
func robsPartner(p *Position, play tichu.Combination) bool {
	partner := p.Seat.Partner()
	switch {
	case play == Pass, play.Cards() == p.Hand:
		return false
	case CallStands(p.Table, partner) && (play.Kind() > tichu.Pair || play.Rank() > 10 || play.Cards().Has(tichu.Phoenix)):
		return true
	}
	return play.IsBomb() || p.Left(partner) > 0 && p.Top().Rank() >= tichu.King
}

// wastesPhoenix reports whether the Phoenix stands in a run for a card that is held.
func wastesPhoenix(play tichu.Combination, hand tichu.CardSet) bool {
	return play.Kind() >= tichu.Straight && play.PhoenixRank() != tichu.NoRank &&
		(hand&^play.Cards()).OfRank(play.PhoenixRank()) != 0
}

// Giftable keeps the top cards from opponents. A partner who has called gets the
// best card that is in no bomb, or if the seat has called too, any but the Dog.
func Giftable(p *Position, toPartner bool) tichu.CardSet {
	const specials tichu.CardSet = 1<<tichu.Phoenix | 1<<tichu.Dragon
	switch {
	case !toPartner:
		return p.Hand &^ tichu.CardSet(plan.Above(tichu.King))
	case p.Call(p.Seat.Partner()) == tichu.NoCall:
		return p.Hand
	case p.Call(p.Seat) != tichu.NoCall:
		return p.Hand &^ (1 << tichu.Dog)
	case p.Hand&specials != 0:
		return p.Hand & specials
	}
	loose := p.Hand &^ plan.Of(p.Hand).Bombs &^ (1 << tichu.Dog)
	if loose == 0 {
		loose = p.Hand
	}
	return loose.OfRank(loose.Highest().Rank())
}

// wishes is what the 1 may wish for.
var wishes = [...]tichu.Rank{tichu.NoRank, 2, 3, 4, 5, 6, 7, 8, 9, 10, tichu.Jack, tichu.Queen, tichu.King, tichu.Ace}

// FollowUps lists what the seat in turn may do when its play needs following up: the
// wishes after the 1, the two ways to give the Dragon's trick away, or taking any other trick.
func FollowUps(t *tichu.Table) (actions []tichu.Action) {
	switch seat := t.Turn(); {
	case t.Phase() == tichu.Wishing:
		for _, rank := range wishes {
			actions = append(actions, tichu.Action{Verb: tichu.Wish, Seat: seat, Rank: rank})
		}
		return actions
	case t.Top().Cards().Has(tichu.Dragon):
		return []tichu.Action{{Verb: tichu.GiveDragon, Seat: seat, To: seat.Next()}, {Verb: tichu.GiveDragon, Seat: seat, To: seat.Previous()}}
	}
	return []tichu.Action{{Verb: tichu.Take, Seat: t.Turn()}}
}
