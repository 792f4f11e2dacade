package training

import (
	"math"
	"slices"

	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

const (
	// branchChoices is how many choices are made before the critic judges a line.
	branchChoices = 5
	mostBranches  = 3
	// An eagerness is how often an option is tried that is rated as high as the best.
	giftEagerness, openingEagerness, endgameEagerness = 0.3, 1.0, 3.0
	// ratingsPerFall is the fall in rating at which an option is tried e times less often.
	ratingsPerFall = 2
	// endgameCards is the most cards, in all hands, of an endgame. There mistakes cost most.
	endgameCards = 32
	// pointsPerSlope is the points that make a slope of 1.
	pointsPerSlope = 150
)

// branch is an option that was not chosen, played on for a few turns in the same
// deal. Comparing two lines is far less noisy than judging one against the critic.
type branch struct {
	option int
	// value is the lead that team A could then expect.
	value float64
}

// drawOthers draws a few options to set against a choice, mostly well-rated ones.
// The list holds until the next call.
func (w *worker) drawOthers(choice *example, eagerness float64) []int {
	best := choice.rating(slices.Index(choice.Ratings, slices.Max(choice.Ratings)))
	w.others = w.others[:0]
	for option := range choice.Options() {
		if option != choice.chosen && w.Float64() < eagerness*math.Exp((choice.rating(option)-best)/ratingsPerFall) {
			w.others = append(w.others, option)
		}
	}
	w.Shuffle(len(w.others), func(a, b int) { w.others[a], w.others[b] = w.others[b], w.others[a] })
	return w.others[:min(len(w.others), mostBranches)]
}

// tryOthers returns the branches of the choice that the round is at.
func (w *worker) tryOthers(choice *example) (branches []branch) {
	eagerness := openingEagerness
	if (tichu.Deck &^ w.round.Played()).Len() <= endgameCards {
		eagerness = endgameEagerness
	}
	for _, option := range w.drawOthers(choice, eagerness) {
		l := &w.branchLine
		l.copyFrom(&w.round)
		l.choose(option)
		for made := 0; w.advance(l) && made < branchChoices; made++ {
			l.choose(l.rate(w.evaluator))
		}
		branches = append(branches, branch{option, w.evaluator.Value(&l.Round, 0, w.moment)})
	}
	w.tally.branches += float64(len(branches))
	w.favourPlain(choice, branches)
	return branches
}

// favourPlain adds a little to the line of the plain play. That settles near ties,
// which self-play alone would settle in odd ways.
func (w *worker) favourPlain(choice *example, branches []branch) {
	const points = 2
	plain := w.plainOption()
	for i, b := range branches {
		if b.option == plain {
			branches[i].value += forTeam(choice.seat, points)
		} else if choice.chosen == plain {
			branches[i].value -= forTeam(choice.seat, points)
		}
	}
}

// compare moves the ratings of a choice and its branches toward the leads that they
// came to. Only their differences count.
func (w *worker) compare(choice *example, value float64, branches []branch) {
	if len(branches) == 0 {
		return
	}
	choice.slopes = append(choice.slopes, make([]float32, choice.Options())...)
	lines, mean := append(branches, branch{choice.chosen, value}), 0.0
	surprise := func(b branch) float64 {
		return forTeam(choice.seat, b.value) - policy.PointsPerRating*choice.rating(b.option)
	}
	for _, b := range lines {
		mean += surprise(b) / float64(len(lines))
	}
	for _, b := range lines {
		choice.slopes[b.option] = float32((surprise(b) - mean) / pointsPerSlope)
	}
}
