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

const (
	// madeBonus is the points by which a move must look better than the one made to be priced.
	madeBonus = 4
	// reviewGuesses is fewer than a hint has, since a review has hundreds of decisions to get through.
	reviewGuesses = 3
)

// judge compares the move made with Strong's.
func (c Coach) judge(ctx context.Context, v *Verdict, view bot.View) {
	s := c.Player.Search(&view)
	s.Guesses = reviewGuesses
	better := c.better(ctx, s, v, view)
	bombsLeft := func(a tichu.Action) int { return plan.Of(view.Hand &^ a.Cards).Bombs.Len() }
	if alike(v.Made, better.Action) && bombsLeft(v.Made) >= bombsLeft(better.Action) {
		return
	}
	points, stdErr := s.Compare(ctx, v.asPlayed(better.Action), v.asPlayed(v.Made))
	if points < 1 || points <= 2*stdErr {
		return
	}
	v.Better, v.Points = better.Action, int(math.Round(points))
	switch {
	case v.Points < leastLoss:
	case v.Call != tichu.NoCall:
		v.Why = better.Why
	default:
		v.Why = []message.Message{c.whyBetter(ctx, s, v)}
	}
}

// asPlayed returns an action as a search takes it, for which not calling Small Tichu has no Verb.
func (v *Verdict) asPlayed(a tichu.Action) tichu.Action {
	if v.Call == tichu.Small && a.Verb == tichu.DeclineLarge {
		a.Verb = 0
	}
	return a
}

// better returns Strong's move, and for a call its reasons.
func (c Coach) better(ctx context.Context, s *search.Search, v *Verdict, view bot.View) Advice {
	switch {
	case v.Call != tichu.NoCall:
		return c.adviseCall(view, v.Call)
	case v.Made.Verb == tichu.Give:
		return advice(s.Gifts(ctx)[0].Action)
	case v.Made.Verb == tichu.Wish, v.Made.Verb == tichu.GiveDragon:
		return advice(s.FollowUps(ctx)[0].Action)
	}
	return advice(s.Plays(ctx, v.Made, madeBonus)[0].Action)
}

func (c Coach) whyBetter(ctx context.Context, s *search.Search, v *Verdict) message.Message {
	p, unforgivable := &s.Position, false
	if v.Made.Verb == tichu.Play || v.Made.Verb == tichu.Pass {
		unforgivable = !slices.ContainsFunc(policy.Sensible(policy.AppendLegal(nil, p), p), func(play tichu.Combination) bool {
			return alike(policy.ActionOf(p.Seat, play), v.Made)
		})
	}
	if v.Made.Verb == tichu.Give {
		unforgivable = sameAs(policy.Giftable(p, true), v.Made.Gifts[1]) == 0
	}
	if why, found := c.duty(p, v.Better, unforgivable); found && (unforgivable || v.Better.Cards == p.Hand) {
		return why
	}
	if why, found := c.reason(ctx, s, v.Better, v.Made); found {
		return why
	}
	return message.New("coach.no-one-reason")
}
