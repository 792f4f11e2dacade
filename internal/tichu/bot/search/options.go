package search

import (
	"cmp"
	"context"
	"slices"

	"tichu-bowl/internal/tichu/bot/network"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

const (
	// giftBeam is how many cards are tried for each recipient.
	giftBeam = 3
	// These are how many deals the network's opinion counts for: a little over the
	// variance of a play-out, divided by that of the network's error.
	giftPriorDeals, wishPriorDeals = 80, 150
)

// rated makes candidates of some actions, with their ratings as priors.
func rated(actions []tichu.Action, ratings []int32, priorDeals float64) []Candidate {
	candidates := make([]Candidate, len(actions))
	for i, a := range actions {
		prior := float64(ratings[i]) / (network.RatingScale / policy.PointsPerRating)
		candidates[i] = Candidate{Action: a, prior: prior, priorDeals: priorDeals}
	}
	return candidates
}

// playPriorDeals falls as a round goes on: play-outs get less noisy, and the network errs more.
func (s *Search) playPriorDeals() float64 {
	const fewest, fromUnseen, perCard = 10, 24, 5
	return float64(fewest + perCard*max(0, s.Position.Unseen().Len()-fromUnseen))
}

// rankLikeliest ranks candidates, and plays out those that the network gives a chance.
func (s *Search) rankLikeliest(ctx context.Context, candidates []Candidate, width int) []Candidate {
	sortByFavour(candidates, candidates[0])
	kept := 1
	for kept < min(len(candidates), width) && candidates[0].prior-candidates[kept].prior < s.Reach {
		kept++
	}
	candidates[0].bonus += s.Margin
	s.rank(ctx, candidates[:kept])
	sortByFavour(candidates[1:kept], candidates[0])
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

// Plays ranks the plays and the pass, from the best. The usual one is favoured by some points.
func (s *Search) Plays(ctx context.Context, usual tichu.Action, bonus float64) []Candidate {
	e := policy.Borrow(s.Weights)
	options := e.Options(&s.Position)
	e.RatePlays(&s.Position, options)
	actions := make([]tichu.Action, len(options))
	for i, play := range options {
		actions[i] = policy.ActionOf(s.Position.Seat, play)
	}
	candidates := rated(actions, e.Decision.Ratings, s.playPriorDeals())
	e.Return()
	if i := slices.Index(actions, usual); i >= 0 {
		candidates[i].bonus = bonus
	}
	return s.rankLikeliest(ctx, candidates, s.Width)
}

// FollowUps ranks the wishes, or the ways to give the Dragon's trick away, from the best.
func (s *Search) FollowUps(ctx context.Context) []Candidate {
	e, priorDeals := policy.Borrow(s.Weights), s.playPriorDeals()
	if s.Position.Phase() == tichu.Wishing {
		priorDeals = wishPriorDeals
	}
	e.RateFollowUps(&s.Position)
	candidates := rated(policy.FollowUps(s.Position.Table), e.Decision.Ratings, priorDeals)
	e.Return()
	return s.rankLikeliest(ctx, candidates, s.Width)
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
	return s.rankLikeliest(ctx, rated(actions, ratings, giftPriorDeals), 2*s.Width) // These play-outs are short.
}
