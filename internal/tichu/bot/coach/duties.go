package coach

import (
	"slices"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// duty names what calls for an action with no need of an estimate: the rules,
// going out, or a habit of policy.Sensible. With alone set, the habits allow nothing else.
func (c Coach) duty(p *policy.Position, a tichu.Action, alone bool) (message.Message, bool) {
	partner := p.Seat.Partner()
	if a.Verb == tichu.Give {
		return message.New("coach.best-to-caller", c.Names[partner]), p.Call(partner) != tichu.NoCall && p.Call(p.Seat) == tichu.NoCall
	}
	if a.Verb != tichu.Play && a.Verb != tichu.Pass {
		return message.Message{}, false
	}
	legal := policy.AppendLegal(nil, p)
	caller, threatened := policy.OneCardCaller(p)
	switch {
	case a.Cards == p.Hand:
		return c.goingOut(p), true
	case len(legal) == 1 && a.Verb == tichu.Pass:
		return message.New("coach.cannot-beat"), true
	case len(legal) == 1:
		return message.New("coach.only-move"), true
	case !threatened && holdsBack(p, legal):
		return message.New("coach.partner-first", c.Names[partner]), true
	case alone && a.Verb == tichu.Pass && p.TopSeat().Team() == p.Seat.Team():
		return message.New("coach.partner-wins"), true
	case alone && threatened:
		return message.New("coach.one-card-caller", c.Names[caller]), true
	}
	return message.Message{}, false
}

func (c Coach) goingOut(p *policy.Position) message.Message {
	caller, opposed := policy.OpposingCaller(p)
	switch {
	case policy.CallStands(p.Table, p.Seat):
		return message.New("coach.makes-call")
	case opposed:
		return message.New("coach.ends-call", c.Names[caller])
	case p.Place(p.Seat.Partner()) == 1 && p.Left(p.Seat.Next()) > 0 && p.Left(p.Seat.Previous()) > 0:
		return message.New("coach.makes-double-win")
	}
	return message.New("coach.goes-out")
}

// holdsBack reports whether a calling partner is why the seat does not go out, or down to one card.
func holdsBack(p *policy.Position, legal []tichu.Combination) bool {
	if !policy.WaitsForPartner(p.Table, p.Seat) {
		return false
	}
	allowed := policy.Sensible(slices.Clone(legal), p)
	return slices.ContainsFunc(legal, func(play tichu.Combination) bool {
		return play != policy.Pass && !slices.Contains(allowed, play) && (p.Hand&^play.Cards()).Len() <= 1
	})
}
