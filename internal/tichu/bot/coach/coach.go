// Package coach advises one seat and reviews finished rounds. It thinks as the
// strong player does, from that seat's view, and returns facts for others to word.
package coach

import (
	"context"
	"math"
	"slices"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/bot/search"
	"tichu-bowl/tichu"
)

// leastLead is the fewest points by which a move is more than about as good as another.
const leastLead = 1.5

// Coach gives advice at one table.
type Coach struct {
	// Player gives the seed and the effort. Its level is ignored.
	Player bot.Player
	Names  [tichu.Seats]string
}

// Advice is what Strong would do from one seat's view, and why. Its lead over
// the next best move comes from the search that chose it, and its reason holds of it alone.
type Advice struct {
	// Action has no Verb if the advice is to hold a bomb back, and is DeclineLarge
	// for "no call" of either size.
	Action tichu.Action
	Why    []message.Message
}

func advice(a tichu.Action, why ...message.Message) Advice { return Advice{a, why} }

// Advise says what to do now.
func (c Coach) Advise(ctx context.Context, v bot.View) Advice {
	a, acts, ranked := c.Player.Weigh(ctx, v)
	return c.adviceFrom(ctx, v, a, acts, ranked)
}

func (c Coach) adviceFrom(ctx context.Context, v bot.View, a tichu.Action, acts bool, ranked []search.Candidate) Advice {
	if !acts {
		a = tichu.Action{Seat: v.Seat}
	}
	switch {
	case a.Verb == tichu.CallLarge, a.Verb == tichu.DeclineLarge:
		return c.adviseCall(v, tichu.Large)
	case a.Verb == tichu.CallSmall:
		return c.adviseCall(v, tichu.Small)
	case a.Verb == tichu.Take:
		return advice(a, message.New("coach.nothing-to-decide"))
	case !acts && len(v.AppendPlays(nil, v.Seat, v.Hand)) == 0:
		return advice(a, message.New("coach.not-your-turn"))
	case len(ranked) == 0:
		return advice(a, message.New("coach.bomb-later"))
	}
	return Advice{a, c.explain(ctx, c.Player.Search(&v), ranked)}
}

// explain gives the grounds for the first of some ranked options.
func (c Coach) explain(ctx context.Context, s *search.Search, ranked []search.Candidate) []message.Message {
	best := ranked[0]
	at := slices.IndexFunc(ranked, func(other search.Candidate) bool { return !alike(other.Action, best.Action) })
	if why, found := c.duty(&s.Position, best.Action, at < 0); found {
		return []message.Message{why}
	}
	if at < 0 {
		return []message.Message{message.New("coach.only-choice")}
	}
	next := ranked[at].Action
	points, stdErr := s.Lead(ctx, best, ranked[at])
	if points < max(leastLead, stdErr) {
		return []message.Message{message.New("coach.close", c.alternative(next, best.Action))}
	}
	lead := message.New("coach.ahead", int(math.Round(points)), c.alternative(next, best.Action))
	if why, found := c.reason(ctx, s, best.Action, next); found {
		return []message.Message{why, lead}
	}
	return []message.Message{lead}
}

// alike reports whether two actions differ too little to be worth telling apart:
// in suits, or in which opponent gets which card.
func alike(a, b tichu.Action) bool {
	if a.Verb == tichu.Give && b.Verb == tichu.Give {
		return a.Gifts[1].Rank() == b.Gifts[1].Rank() && plan.SameRanks(tichu.SetOf(a.Gifts[:]...), tichu.SetOf(b.Gifts[:]...))
	}
	sameKind := policy.PlayOf(a).Kind() == policy.PlayOf(b).Kind()
	return a.Verb == b.Verb && a.To == b.To && sameKind && plan.SameRanks(a.Cards, b.Cards) && (a.Verb == tichu.Play || a.Rank == b.Rank)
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
			given := tichu.SetOf(advised.Gifts[:]...)
			if card := a.Gifts[to]; card != advised.Gifts[to] && (to == 1 || !given.Has(card)) {
				return message.New("coach.giving", tichu.SetOf(card), c.Names[a.Seat.Others()[to]])
			}
		}
	}
	return message.New("coach.passing")
}
