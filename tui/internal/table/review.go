package table

import (
	"context"
	"slices"
	"strings"

	"tichu-bowl/internal/bot/coach"
	"tichu-bowl/tui/internal/kit"
)

// review is the coach's look at one round of a replay.
type review struct {
	round    int
	done     bool
	mistakes []coach.Verdict
	stop     context.CancelFunc
}

// reviewed returns the review of the round on the screen, or nil.
func (r *replay) reviewed() *review {
	if r.review == nil || r.review.round != r.round {
		return nil
	}
	return r.review
}

// startReview reviews the round on the screen or, if that is done, goes to its next mark.
func (r *replay) startReview() {
	if r.reviewed() != nil {
		r.nextMistake()
		return
	}
	r.stopReview()
	ctx, cancel := context.WithCancel(context.Background())
	asked, rules, round := &review{round: r.round, stop: cancel}, r.game.Rules(), r.game.Rounds()[r.round]
	played := coach.Round{Rules: rules, Total: r.game.At(r.round, 0).Total, Deal: round.Deal, Actions: round.Actions}
	r.review = asked
	r.goTo(r.round, 0)
	r.env.Background(func() func() {
		verdicts, _ := coach.Review(ctx, played, coach.ReviewOptions{}) // It fails only when nobody waits for it.
		return func() {
			asked.mistakes, asked.done = coach.Costliest(verdicts), true
			if r.reviewed() == asked && r.step == 0 {
				r.nextMistake()
			}
		}
	})
}

func (r *replay) stopReview() {
	if r.review != nil {
		r.review.stop()
	}
}

func (r *replay) nextMistake() {
	if mistakes := r.review.mistakes; len(mistakes) > 0 {
		next := slices.IndexFunc(mistakes, func(m coach.Verdict) bool { return m.Step > r.step })
		r.goTo(r.round, mistakes[max(next, 0)].Step)
	}
}

func (r *replay) drawReview(c kit.Canvas) {
	env, review := r.env, r.reviewed()
	switch {
	case review == nil:
	case !review.done:
		c.Text(0, 0, kit.Muted.Of(env.T("table.reviewing")))
	case len(review.mistakes) == 0:
		c.Text(0, 0, kit.Good.Of(env.T("table.no-mistakes")))
	default:
		var marks []string
		for _, m := range review.mistakes {
			marks = append(marks, env.T("table.mark", m.Step, m.Points))
			if m.Step == r.step {
				better := r.state().describeAction(m.Better)
				if seat := m.Made.Seat; seat != r.actions(r.round)[m.Step].Seat {
					better = r.state().Players[seat] + " " + better // The move shown ends their chance to call.
				}
				c.Text(0, 0, kit.Accent.Of("★ "+env.T("table.mistake", m.Points, better)))
			}
		}
		c.Paragraph(1, kit.Muted, env.T("table.marks", strings.Join(marks, ", ")))
	}
}
