package coach

import (
	"slices"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// fewCards is the most cards of a player who is nearly out.
const fewCards = 3

// contrast names a fact of the cards that speaks for one action, and not for another.
func (c Coach) contrast(p *policy.Position, a, other tichu.Action) (message.Message, bool) {
	switch a.Verb {
	case tichu.Wish:
		return c.contrastWishes(p, a.Rank, other.Rank)
	case tichu.GiveDragon:
		return message.New("coach.dragon", c.Names[a.To], c.Names[other.To]), p.Left(a.To) > p.Left(other.To) && p.Trick().Points() > 0
	case tichu.Give:
		return c.contrastGifts(p, a.Gifts, other.Gifts)
	}
	play, next := onTable(p, a), onTable(p, other)
	if why, found := c.contrastTricks(p, play, next); found {
		return why, true
	}
	if why, found := contrastHands(p.Hand, a.Cards, other.Cards); found {
		return why, true
	}
	if owner := p.TopSeat(); next == policy.Pass {
		return message.New("coach.would-lead", c.Names[owner]), owner.Team() != p.Seat.Team() && p.Left(owner) > 0
	}
	return contrastHeights(p, play, next)
}

// onTable returns what an action plays. Unlike the action, it knows how high a lone Phoenix is.
func onTable(p *policy.Position, a tichu.Action) tichu.Combination {
	if a.Verb == tichu.Pass {
		return policy.Pass
	}
	play, err := (&tichu.View{Table: *p.Table, Seat: p.Seat, Hand: p.Hand}).Judge(a.Cards, a.Rank)
	policy.Must(err)
	return play
}

func (c Coach) contrastWishes(p *policy.Position, rank, other tichu.Rank) (message.Message, bool) {
	holds := func(cards tichu.CardSet, rank tichu.Rank) bool {
		return rank != tichu.NoRank && cards.OfRank(rank) != 0
	}
	next, partner := p.Seat.Next(), p.Seat.Partner()
	toNext, toPartner := p.Exchange.Gave[0]&p.Unseen(), p.Exchange.Gave[1]&p.Unseen()
	switch {
	case holds(toNext, rank) && p.Top().Kind() == tichu.Single:
		return message.New("coach.wish-given", c.Names[next]), true
	case holds(toPartner, other):
		return message.New("coach.wish-spares-partner", c.Names[partner], other), true
	case rank == tichu.NoRank:
		return message.New("coach.no-wish"), p.Left(partner) > 0 && holds(p.Unseen()&^p.Lacks(partner), other)
	case holds(p.Hand, other) && !holds(p.Hand, rank):
		return message.New("coach.wish-not-held", rank), true
	}
	return message.New("coach.wish-at-caller", c.Names[next]), other == tichu.NoRank && policy.CallStands(p.Table, next) && holds(p.Unseen(), rank)
}

func (c Coach) contrastGifts(p *policy.Position, gifts, other tichu.Gifts) (message.Message, bool) {
	partner, given := p.Seat.Partner(), tichu.SetOf(gifts[:]...)
	better := gifts[1].Rank() > other[1].Rank() && gifts[1].Rank() >= tichu.Jack
	if lost := max(other[0], other[2]); lost.Rank() >= tichu.King && lost.Rank() > max(gifts[0], gifts[2]).Rank() {
		return message.New("coach.not-to-opponent", tichu.SetOf(lost)), true
	}
	if better && gifts[1].Rank() >= tichu.Ace {
		return message.New("coach.more-to-partner", c.Names[partner]), true
	}
	if why, found := contrastHands(p.Hand, given, tichu.SetOf(other[:]...)); found {
		return why, true
	}
	return message.New("coach.more-to-partner", c.Names[partner]), better
}

// contrastTricks tells two options apart by what becomes of the trick.
func (c Coach) contrastTricks(p *policy.Position, play, next tichu.Combination) (message.Message, bool) {
	const manyPoints = 10
	owner, partner, rival := p.TopSeat(), p.Seat.Partner(), nearestOut(p)
	contests := next == policy.Pass && owner.Team() != p.Seat.Team()
	switch {
	case play == policy.Pass:
		return message.New("coach.partner-wins"), owner.Team() == p.Seat.Team()
	case play.Cards().Has(tichu.Dog):
		return message.New("coach.dog", c.Names[partner]), p.Left(partner) > 0
	case contests && p.Left(owner) > 0 && p.Left(owner) <= fewCards:
		return message.New("coach.denies-lead", c.Names[owner], p.Left(owner)), true
	case contests && policy.CallStands(p.Table, owner):
		return message.New("coach.resists-caller", c.Names[owner]), true
	case contests && p.Trick().Points() >= manyPoints && !p.Top().Cards().Has(tichu.Dragon):
		return message.New("coach.contests", c.Names[owner], p.Trick().Points()), true
	case next.Cards().Has(tichu.Dog):
		return message.Message{}, false // Nobody can beat or follow that either.
	case play.IsBomb():
		return message.New("coach.bomb-leads"), contests
	case beaters(play, p.Unseen()) == 0 && (contests || next != policy.Pass && beaters(next, p.Unseen()) > 0):
		return message.New("coach.unbeatable"), true
	}
	tooLong := next != policy.Pass && p.Left(rival) <= fewCards && p.Left(rival) < play.Len() && p.Left(rival) >= next.Len()
	return message.New("coach.too-long", c.Names[rival], p.Left(rival)), tooLong
}

// contrastHands tells apart what is left of a hand without some cards, and without others.
func contrastHands(hand, spent, other tichu.CardSet) (message.Message, bool) {
	const highestLow, manyCards = 9, 3
	kept, otherKept := plan.Of(hand&^spent), plan.Of(hand&^other)
	spared, shed := surplus(other, spent), surplus(spent, other)
	switch {
	case kept.Bombs != 0 && otherKept.Bombs == 0:
		return message.New("coach.keeps-bomb"), true
	case spent == 0 && kept.Plays() <= otherKept.Plays():
		return message.New("coach.breaks", other), true
	case kept.Plays() < otherKept.Plays() && other != 0:
		return message.New("coach.fewer-plays", kept.Plays(), otherKept.Plays()), true
	case spared != 0 && spared.Highest().Rank() >= tichu.Jack && (shed == 0 || spared.Highest().Rank() > shed.Highest().Rank()):
		return message.New("coach.spares", sameAs(spared, spared.Highest())), true
	case spent.Len() >= other.Len()+manyCards && kept.Plays() <= otherKept.Plays() && other != 0:
		return message.New("coach.more-cards", spent.Len(), other.Len()), true
	case shed.Has(tichu.Dog):
		return message.New("coach.sheds-dog"), kept.Plays() <= otherKept.Plays()
	case shed != 0 && shed.Lowest().Rank() <= highestLow && (spared == 0 || shed.Lowest().Rank() < spared.Lowest().Rank()):
		return message.New("coach.sheds", sameAs(shed, shed.Lowest())), kept.Plays() <= otherKept.Plays()
	}
	return message.Message{}, false
}

// sameAs returns those of some cards that differ from one only in suit.
func sameAs(cards tichu.CardSet, card tichu.Card) tichu.CardSet {
	if card.Special() {
		return cards & tichu.SetOf(card)
	}
	return cards.OfRank(card.Rank())
}

// surplus returns those of some cards for which others have no card of the same rank.
func surplus(cards, others tichu.CardSet) tichu.CardSet {
	cards, others = cards&^others, others&^cards
	for card := range others.All() {
		if same := sameAs(cards, card); same != 0 {
			cards &^= tichu.SetOf(same.Lowest())
		}
	}
	return cards
}

// contrastHeights tells apart two plays of one kind by what could beat them.
func contrastHeights(p *policy.Position, play, next tichu.Combination) (message.Message, bool) {
	if play == policy.Pass || play.IsBomb() || play.Kind() != next.Kind() || play.Len() != next.Len() || next.Cards().Has(tichu.Dog) {
		return message.Message{}, false
	}
	const fewHigher = 5
	over, overNext := beaters(play, p.Unseen()), beaters(next, p.Unseen())
	if play.Kind() == tichu.Single {
		return message.New("coach.few-higher", over, overNext), over < overNext && over <= fewHigher
	}
	return message.New("coach.harder-to-beat"), over < overNext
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

// beaters counts the plays other than bombs with which the unseen cards, all in one
// hand, could beat a play. Every single card counts, and of longer plays one for each set of ranks.
func beaters(play tichu.Combination, unseen tichu.CardSet) int {
	switch {
	case play.Cards().Has(tichu.Dragon):
		return 0
	case play.Kind() == tichu.Single:
		return (unseen & tichu.CardSet(plan.Above(play.Rank()))).Len()
	}
	return len(slices.DeleteFunc(tichu.AppendLeads(nil, unseen), func(other tichu.Combination) bool {
		return other.IsBomb() || other.Kind() != play.Kind() || other.Len() != play.Len() || other.Rank() <= play.Rank()
	}))
}
