package released

import (
	"cmp"
	"slices"

	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

const (
	// mostCandidates is how many of the best-rated options are played out.
	mostCandidates = 8
	// pointsPerRating is how far the network's opinion offsets the play-outs,
	// which are noisy and trust the other seats to play as we do.
	pointsPerRating = 2.5
	// habitPoints is the same for a habit, such as the usual wish.
	habitPoints = 3.0
)

// strong plays out what normal would consider, and takes the best.
type strong struct {
	normal
	*search
	effort int
}

func (s *strong) best(candidates []candidate) candidate {
	s.rankCandidates(candidates, s.effort)
	return candidates[0]
}

func (s *strong) playCandidates(v *tichu.View) []candidate {
	options := s.options(&v.Table, v.Seat, v.Hand)
	s.ratePlays(&v.Table, v.Seat, v.Hand, options)
	candidates := make([]candidate, len(options))
	for i, play := range options {
		candidates[i] = candidate{action: policy.ActionOf(v.Seat, play), play: play, prior: pointsPerRating * float64(s.decision.ratings[i])}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.prior, a.prior) })
	return candidates[:min(len(candidates), mostCandidates)]
}

func (s *strong) plays(v *tichu.View) tichu.Combination { return s.best(s.playCandidates(v)).play }

func (s *strong) wishes(v *tichu.View) tichu.Rank {
	usual := s.normal.wishes(v)
	candidates := []candidate{{action: tichu.Action{Verb: tichu.Wish, Seat: v.Seat, Rank: usual}, prior: habitPoints}}
	for _, rank := range policy.Wishes() {
		if rank != usual {
			candidates = append(candidates, candidate{action: tichu.Action{Verb: tichu.Wish, Seat: v.Seat, Rank: rank}})
		}
	}
	return s.best(candidates).action.Rank
}

func (s *strong) takes(v *tichu.View) tichu.Action {
	usual := take(&v.Table)
	if usual.Verb != tichu.GiveDragon {
		return usual
	}
	other := usual
	other.To = usual.To.Partner()
	return s.best([]candidate{{action: usual}, {action: other}}).action
}
