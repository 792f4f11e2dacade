package training

import (
	"tichu-bowl/internal/bot/policy"
	"tichu-bowl/tichu"
)

const (
	// branchChoices is how many choices are made before the critic judges a line.
	branchChoices = 4
	// eagerness, times the odds of the other options, is how often one of them is tried.
	eagerness = 4
)

// branch is an option that was not chosen, played on for a few turns in the same
// deal. Comparing two lines is far less noisy than judging one against the critic.
type branch struct {
	option int
	// lead is what the option's team could then expect, and weight how much the
	// comparison counts: 0 if none was made.
	lead, weight float64
}

// mayBranch reports whether both lines would be played by the same players.
func (w *worker) mayBranch() bool {
	return w.latest != nil && w.occupants == [tichu.Seats]occupant{} && w.round.Phase() == tichu.Playing && !w.trainer.imitating()
}

// tryAnother draws a second option for the latest choice. The surer the choice
// was, the less often it does.
func (w *worker) tryAnother(p *policy.Position) *branch {
	e, chosen := w.evaluator, w.latest.chosen
	doubt := 1 - w.odds[chosen]
	share := min(1, eagerness*doubt)
	if w.Float64() >= share {
		return &branch{}
	}
	w.odds[chosen] = 0
	for i := range w.odds {
		w.odds[i] /= doubt
	}
	b := &branch{option: draw(w.odds, w.Rand), weight: doubt / share / 2}
	options, r := e.Options(p), w.round
	r.Choose(p.Seat, options[b.option])
	e.Explore = nil
	b.lead = e.PlayOn(&r, p.Seat, branchChoices)
	e.Explore = w.explore
	return b
}

// compare moves toward the better of a choice, which came to some lead, and its branch.
func (w *worker) compare(e *example, lead float64, b *branch) {
	if b.weight == 0 || b.option == e.chosen {
		return
	}
	gain := lead - b.lead - w.trainer.entropyBonus()*(e.rating(e.chosen)-e.rating(b.option))
	e.slopes = append(e.slopes, make([]float32, e.Options())...)
	e.slopes[e.chosen] = float32(b.weight * gain / pointsPerSlope)
	e.slopes[b.option] = -e.slopes[e.chosen]
}
