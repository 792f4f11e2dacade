package search

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tichu-bowl/internal/bot/network"
	"tichu-bowl/internal/bot/policy"
	"tichu-bowl/tichu"
)

const (
	// mostCandidates is how many of the best-rated options are played out.
	mostCandidates = 6
	// pointsPerRating is how far the network's opinion offsets the play-outs,
	// which are noisy and trust the other seats to play as we do.
	pointsPerRating = 1.0
	// hopeless is the prior at which an option is not worth playing out.
	hopeless = -12
	// openingCost is about how many play-outs of a play one of the opening costs.
	openingCost = 4
	// closeCall is how near the odds a chance must be for a call to be played out.
	closeCall = 0.08
	// giftBeam is how many cards are tried for each recipient.
	giftBeam = 3
)

// shortlist keeps the best-rated of some actions, with their ratings as priors.
func shortlist(actions []tichu.Action, ratings []int32) []Candidate {
	order := bestFirst(ratings)
	var candidates []Candidate
	for i, option := range order[:min(len(order), mostCandidates)] {
		prior := int(float64(ratings[option]-ratings[order[0]]) * pointsPerRating / network.RatingScale)
		if prior > hopeless || i < 2 {
			candidates = append(candidates, Candidate{Action: actions[option], prior: prior})
		}
	}
	return candidates
}

func bestFirst(ratings []int32) []int {
	order := make([]int, len(ratings))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(ratings[b], ratings[a]) })
	return order
}

// Plays ranks the plays and the pass, from the best.
func (s *Search) Plays(ctx context.Context) []Candidate {
	e := policy.Borrow(s.Weights)
	options := e.Options(&s.Position)
	e.RatePlays(&s.Position, options)
	actions := make([]tichu.Action, len(options))
	for i, play := range options {
		actions[i] = policy.ActionOf(s.Position.Seat, play)
	}
	candidates := shortlist(actions, e.Decision.Ratings)
	e.Return()
	return s.rank(ctx, candidates, s.Effort)
}

// Wishes ranks the wishes, from the best.
func (s *Search) Wishes(ctx context.Context) []Candidate {
	e := policy.Borrow(s.Weights)
	e.Wish(&s.Position)
	var actions []tichu.Action
	for _, rank := range policy.Wishes() {
		actions = append(actions, tichu.Action{Verb: tichu.Wish, Seat: s.Position.Seat, Rank: rank})
	}
	candidates := shortlist(actions, e.Decision.Ratings)
	e.Return()
	return s.rank(ctx, candidates, s.Effort)
}

// DragonGifts ranks the two opponents as takers of the Dragon's trick.
func (s *Search) DragonGifts(ctx context.Context) []Candidate {
	e, seat := policy.Borrow(s.Weights), s.Position.Seat
	e.Take(&s.Position)
	candidates := shortlist([]tichu.Action{
		{Verb: tichu.GiveDragon, Seat: seat, To: seat.Next()},
		{Verb: tichu.GiveDragon, Seat: seat, To: seat.Previous()},
	}, e.Decision.Ratings)
	e.Return()
	return s.rank(ctx, candidates, s.Effort)
}

// Gifts ranks the likeliest ways to give three cards, from the best.
func (s *Search) Gifts(ctx context.Context) []Candidate {
	e := policy.Borrow(s.Weights)
	var (
		actions []tichu.Action
		ratings []int32
		pick    func(p policy.Position, gifts tichu.Gifts, picked int, rating int32)
	)
	pick = func(p policy.Position, gifts tichu.Gifts, picked int, rating int32) {
		if picked == len(gifts) {
			actions, ratings = append(actions, tichu.Action{Verb: tichu.Give, Seat: p.Seat, Gifts: gifts}), append(ratings, rating)
			return
		}
		to := policy.GiftOrder[picked]
		cards := slices.Clone(e.GiftChoices(&p, to))
		best := e.RateGifts(&p, to, cards)
		rated := slices.Clone(e.Decision.Ratings)
		for _, option := range bestFirst(rated)[:min(len(cards), giftBeam)] {
			gifts[to] = cards[option]
			pick(p.Without(cards[option], to), gifts, picked+1, rating+rated[option]-rated[best])
		}
	}
	pick(s.Position, tichu.Gifts{}, 0, 0)
	e.Return()
	return s.rank(ctx, shortlist(actions, ratings), s.Effort/2)
}

// CallActions returns the actions of making a call, and of not making it.
func CallActions(seat tichu.Seat, call tichu.Call) (yes, no tichu.Action) {
	if call == tichu.Large {
		return tichu.Action{Verb: tichu.CallLarge, Seat: seat}, tichu.Action{Verb: tichu.DeclineLarge, Seat: seat}
	}
	return tichu.Action{Verb: tichu.CallSmall, Seat: seat}, tichu.Action{Seat: seat}
}

// Chance is the network's estimate that the hand goes out first if it calls now.
func (s *Search) Chance() float64 {
	e := policy.Borrow(s.Weights)
	defer e.Return()
	return e.Chance(&s.Position, true)
}

// Call ranks making a call and not making it, at a score. Only a close call is
// played out, and there the chance network's opinion counts as much as the play-outs'.
func (s *Search) Call(ctx context.Context, call tichu.Call, total tichu.Score) []Candidate {
	chance, odds := s.Chance(), policy.OddsAt(&s.Position, total, call)
	// The play-outs count points, so the score's shift of the odds is made for them too.
	edge := chance - odds - (odds - policy.Odds(call))
	yes, no := CallActions(s.Position.Seat, call)
	candidates, effort := []Candidate{{Action: yes, prior: int(edge * float64(2*call.Stake()))}, {Action: no}}, s.Effort
	if chance <= odds {
		slices.Reverse(candidates)
	}
	if math.Abs(chance-odds) > closeCall {
		return candidates
	}
	if call == tichu.Large {
		effort /= openingCost
	}
	return s.rank(ctx, candidates, effort)
}
