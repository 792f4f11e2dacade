package bot

import (
	"context"

	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/bot/search"
	"tichu-bowl/tichu"
)

// strong plays out what normal would consider, and takes the best. It calls as normal
// does: play-outs gained nothing there.
type strong struct {
	normal
	search *search.Search
	// ranked is the candidates of the last search, from the best.
	ranked []search.Candidate
}

func (p Player) strong(ctx context.Context, e *policy.Evaluator, v *View) *strong {
	return &strong{normal: p.normal(ctx, e, v), search: p.Search(v)}
}

// Weigh is Act for Strong, whatever the player's level. It also returns the
// options that were compared, from the best.
func (p Player) Weigh(ctx context.Context, v View) (a tichu.Action, acts bool, ranked []search.Candidate) {
	e := policy.Borrow(nil)
	defer e.Return()
	s := p.strong(ctx, e, &v)
	a, acts = act(&v.View, s)
	return a, acts, s.ranked
}

func (s *strong) best(ranked []search.Candidate) tichu.Action {
	s.ranked = ranked
	return ranked[0].Action
}

func (s *strong) gives() tichu.Gifts { return s.best(s.search.Gifts(s.ctx)).Gifts }

func (s *strong) plays() tichu.Action {
	usual, bonus := s.favourite(1) // So small a bonus only settles near ties.
	return s.best(s.search.Plays(s.ctx, usual, bonus))
}

func (s *strong) followsUp() tichu.Action { return s.best(s.search.FollowUps(s.ctx)) }
