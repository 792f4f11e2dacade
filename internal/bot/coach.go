package bot

import (
	"context"
	"math"

	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
)

// Advice is what Strong would do from one seat's view, and why.
type Advice struct {
	// Action has no Verb if the advice is to hold a bomb back, and is DeclineLarge
	// for "no call" of either size.
	Action tichu.Action
	Why    []message.Message
}

// Advise thinks as Strong does. Every reason that it gives is a fact of the view
// or a figure from its own play-outs.
func (p Player) Advise(ctx context.Context, seen View) Advice {
	th, v := borrowThinker(), &seen.View
	defer thinkers.Put(th)
	s := p.strong(ctx, th, &seen)
	a, acts := act(v, s)
	if !acts {
		a = tichu.Action{Seat: v.Seat}
	}
	switch {
	case a.Verb == tichu.CallLarge, a.Verb == tichu.DeclineLarge:
		return Advice{a, s.whyCall(v, tichu.Large)}
	case a.Verb == tichu.CallSmall:
		return Advice{a, s.whyCall(v, tichu.Small)}
	case !acts && v.Phase() == tichu.Playing:
		return Advice{a, []message.Message{message.New("coach.bomb-later")}}
	case a.Verb == tichu.Give:
		rest := v.Hand &^ tichu.SetOf(a.Gifts[:]...)
		return Advice{a, []message.Message{message.New("coach.keeps", rest.Len(), th.plans.of(rest).plays(rest))}}
	case len(s.ranked) == 0:
		return Advice{a, []message.Message{message.New("coach.nothing-to-decide")}}
	}
	why := []message.Message{th.reason(v, s.ranked[0])}
	if len(s.ranked) > 1 {
		why = append(why, comparison(&s.ranked[0], &s.ranked[1]))
	}
	return Advice{a, why}
}

// AdviseSmall is Advise for Small Tichu alone.
func (Player) AdviseSmall(_ context.Context, seen View) Advice {
	th, v := borrowThinker(), &seen.View
	defer thinkers.Put(th)
	n := normal{th, seen.total}
	advice := Advice{tichu.Action{Verb: tichu.DeclineLarge, Seat: v.Seat}, n.whyCall(v, tichu.Small)}
	if v.Call(v.Seat.Partner()) == tichu.NoCall && n.callsSmall(v) {
		advice.Action.Verb = tichu.CallSmall
	}
	return advice
}

func (n normal) whyCall(v *tichu.View, call tichu.Call) []message.Message {
	if v.Call(v.Seat.Partner()) != tichu.NoCall {
		return []message.Message{message.New("coach.partner-called")}
	}
	chance := n.chance(&v.Table, v.Seat, v.Hand)
	why := []message.Message{message.New("coach.chance", int(math.Round(100*chance)))}
	switch now, atTheStart := worthCalling(v, n.total, call, chance), worthCalling(v, tichu.Score{}, call, chance); {
	case now && !atTheStart:
		return append(why, message.New("coach.worth-the-risk"))
	case atTheStart && !now:
		return append(why, message.New("coach.not-worth-the-risk"))
	}
	return why
}

func (th *thinker) reason(v *tichu.View, best candidate) message.Message {
	play, rest := best.play, v.Hand&^best.play.Cards()
	o := newOutlook(&v.Table, v.Seat, v.Hand)
	switch {
	case best.action.Verb == tichu.Wish && best.action.Rank == tichu.NoRank:
		return message.New("coach.no-wish")
	case best.action.Verb == tichu.Wish:
		return message.New("coach.wish", o.unseen.OfRank(best.action.Rank).Len())
	case best.action.Verb == tichu.GiveDragon:
		return message.New("coach.dragon", v.Left(best.action.To))
	case len(th.legalOptions(&v.Table, v.Seat, v.Hand)) == 1:
		return message.New("coach.only-move")
	case play == pass && v.TopSeat().Team() == v.Seat.Team():
		return message.New("coach.partner-wins")
	case play == pass:
		return message.New("coach.saves", v.Trick().Points())
	case rest == 0:
		return message.New("coach.goes-out")
	case play.Cards().Has(tichu.Dog) && v.Left(v.Seat.Partner()) > 0:
		return message.New("coach.dog")
	case !play.IsBomb() && !play.Cards().Has(tichu.Dog) && !beatable(play, o.unseen):
		return message.New("coach.unbeatable")
	}
	return message.New("coach.keeps", rest.Len(), th.plans.of(rest).plays(rest))
}

// beatable reports whether the unseen cards, all in one hand, could beat a play
// without a bomb.
func beatable(play tichu.Combination, unseen tichu.CardSet) bool {
	if play.Kind() == tichu.Single && unseen.Has(tichu.Phoenix) && !play.Cards().Has(tichu.Dragon) {
		return true
	}
	for _, other := range tichu.AppendLeads(nil, unseen) {
		if other.Kind() == play.Kind() && other.Len() == play.Len() && other.Rank() > play.Rank() {
			return true
		}
	}
	return false
}

func comparison(best, next *candidate) message.Message {
	if points, doubt := best.over(next); points >= 1 && points > doubt {
		return message.New("coach.ahead", int(math.Round(points)))
	}
	return message.New("coach.close")
}
