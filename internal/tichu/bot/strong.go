package bot

import (
	"context"

	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/bot/search"
	"tichu-bowl/tichu"
)

// strong plays out what normal would consider, and takes the best.
type strong struct {
	ctx    context.Context
	search *search.Search
	total  tichu.Score
	// ranked is the candidates of the last search, from the best.
	ranked []search.Candidate
}

func (p Player) strong(ctx context.Context, v *View) *strong {
	return &strong{ctx: ctx, search: p.Search(v), total: v.Total}
}

// Weigh is Act for Strong, whatever the player's level. It also returns the
// options that were compared, from the best.
func (p Player) Weigh(ctx context.Context, v View) (a tichu.Action, acts bool, ranked []search.Candidate) {
	s := p.strong(ctx, &v)
	a, acts = act(&v.View, s)
	return a, acts, s.ranked
}

func (s *strong) best(ranked []search.Candidate) tichu.Action {
	s.ranked = ranked
	return ranked[0].Action
}

func (s *strong) calls(call tichu.Call) bool {
	yes, _ := search.CallActions(s.search.Position.Seat, call)
	return s.search.Call(s.ctx, call, s.total)[0].Action == yes
}

func (s *strong) gives() tichu.Gifts { return s.best(s.search.Gifts(s.ctx)).Gifts }

func (s *strong) plays() tichu.Action {
	// The bonus only settles near ties, for the play that a partner expects.
	const bonus = 1
	e := policy.Borrow(nil)
	usual := easy{&s.search.Position, e}.plays()
	e.Return()
	return s.best(s.search.Plays(s.ctx, usual, bonus))
}

func (s *strong) followsUp() tichu.Action { return s.best(s.search.FollowUps(s.ctx)) }
