// Package coach advises one seat and reviews finished rounds. It thinks as the
// strong player does, from that seat's view, and returns facts for others to word.
package coach

import (
	"context"
	"math"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/bot/search"
	"tichu-bowl/tichu"
)

// Coach gives advice at one table.
type Coach struct {
	// Player gives the seed and the effort. Its level is ignored.
	Player bot.Player
	Names  [tichu.Seats]string
}

// Advice is what Strong would do from one seat's view, and why. Every reason is
// a fact of the view, or a figure from the networks or the play-outs.
type Advice struct {
	// Action has no Verb if the advice is to hold a bomb back, and is DeclineLarge
	// for "no call" of either size.
	Action tichu.Action
	Why    []message.Message
}

func advice(a tichu.Action, why ...message.Message) Advice { return Advice{a, why} }

func noCall(seat tichu.Seat) tichu.Action { return tichu.Action{Verb: tichu.DeclineLarge, Seat: seat} }

// Advise says what to do now.
func (c Coach) Advise(ctx context.Context, v bot.View) Advice {
	a, acts, ranked := c.Player.Weigh(ctx, v)
	if !acts {
		a = tichu.Action{Seat: v.Seat}
	}
	switch {
	case a.Verb == tichu.CallLarge, a.Verb == tichu.DeclineLarge:
		return c.adviseCall(ctx, &v, tichu.Large)
	case a.Verb == tichu.CallSmall:
		return c.adviseCall(ctx, &v, tichu.Small)
	case a.Verb == tichu.Take:
		return advice(a, message.New("coach.nothing-to-decide"))
	case len(ranked) == 0 && v.BombWindow() && len(v.AppendPlays(nil, v.Seat, v.Hand)) > 0:
		return advice(a, message.New("coach.bomb-later"))
	case len(ranked) == 0:
		return advice(a, message.New("coach.not-your-turn"))
	}
	s := c.Player.Search(&v)
	why := []message.Message{c.reason(ctx, s, ranked)}
	// Going out needs no comparing: the next best would only be to do it later.
	if len(ranked) > 1 && a.Cards != v.Hand {
		why = append(why, c.comparison(ctx, s, ranked[0].Action, ranked[1].Action)...)
	}
	return Advice{a, why}
}

// AdviseSmall is Advise for Small Tichu alone.
func (c Coach) AdviseSmall(ctx context.Context, v bot.View) Advice {
	return c.adviseCall(ctx, &v, tichu.Small)
}

func (c Coach) adviseCall(ctx context.Context, v *bot.View, call tichu.Call) Advice {
	if v.Call(v.Seat.Partner()) != tichu.NoCall {
		return advice(noCall(v.Seat), message.New("coach.partner-called"))
	}
	if call == tichu.Small && v.Phase() < tichu.Playing {
		return advice(noCall(v.Seat), message.New("coach.after-exchange"))
	}
	if call == tichu.Small && (!v.MayCallSmall(v.Seat) || !mayWeighSmall(&v.Table)) {
		return advice(noCall(v.Seat), message.New("coach.too-late"))
	}
	s := c.Player.Search(v)
	chance, odds := s.Chance(), policy.OddsAt(&s.Position, v.Total, call)
	yes, _ := search.CallActions(v.Seat, call)
	given := advice(noCall(v.Seat), message.New("coach.chance", percent(chance), percent(min(1, odds))))
	calls := s.Call(ctx, call, v.Total)[0].Action == yes
	if calls {
		given.Action = yes
	}
	if odds >= 1 && !calls {
		return advice(noCall(v.Seat), message.New("coach.no-need"))
	}
	switch usually := chance > policy.Odds(call); {
	case calls && chance <= odds:
		given.Why = append(given.Why, message.New("coach.play-outs-for"))
	case !calls && chance > odds:
		given.Why = append(given.Why, message.New("coach.play-outs-against"))
	case calls && !usually:
		given.Why = append(given.Why, message.New("coach.worth-the-risk"))
	case !calls && usually:
		given.Why = append(given.Why, message.New("coach.not-worth-the-risk"))
	default:
		given.Why = append(given.Why, message.New("coach.top-cards", policy.TopCards(v.Hand)))
	}
	return given
}

func percent(share float64) int { return int(math.Round(100 * share)) }

// comparison names the next best option, and says how far behind it comes in fresh
// deals. It says nothing in the rare case that those clearly overturn the order.
func (c Coach) comparison(ctx context.Context, s *search.Search, best, next tichu.Action) []message.Message {
	other := c.alternative(next, best)
	switch points, stdErr := s.Compare(ctx, best, next); {
	case points >= 1 && points > 2*stdErr:
		return []message.Message{message.New("coach.ahead", int(math.Round(points)), other)}
	case points > -1 || points > -2*stdErr:
		return []message.Message{message.New("coach.close", other)}
	}
	return nil
}

// alternative names an action by how it differs from the one advised.
func (c Coach) alternative(a, advised tichu.Action) message.Message {
	switch a.Verb {
	case tichu.Play:
		return message.New("coach.playing", a.Cards)
	case tichu.Wish:
		if a.Rank == tichu.NoRank {
			return message.New("coach.not-wishing")
		}
		return message.New("coach.wishing", a.Rank)
	case tichu.GiveDragon:
		return message.New("coach.giving-trick", c.Names[a.To])
	case tichu.Give:
		for _, to := range policy.GiftOrder {
			if a.Gifts[to] != advised.Gifts[to] {
				return message.New("coach.giving", tichu.SetOf(a.Gifts[to]), c.Names[a.Seat.Others()[to]])
			}
		}
	}
	return message.New("coach.passing")
}
