package table

import (
	"context"
	"slices"
	"strings"

	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/bot/coach"
	"tichu-bowl/internal/tichu/review"
	"tichu-bowl/tui/internal/kit"
)

// reviews are the coach's verdicts on the rounds of a replay, one round at a time.
type reviews struct {
	done map[int]review.Judged
	// cancel is set while the pending round is being reviewed.
	cancel  context.CancelFunc
	pending int
}

// reviewRound starts on a round in place of any other, and calls then when it is done.
func (r *replay) reviewRound(index int, then func()) {
	r.stopReview()
	ctx, cancel := context.WithCancel(context.Background())
	r.reviews.cancel, r.reviews.pending = cancel, index
	rules, rounds, options := r.game.Rules(), r.game.Rounds(), coach.ReviewOptions{Names: r.position.Players}
	r.env.Background(func() func() {
		round, err := review.Judge(ctx, rules, rounds, index, options)
		return func() {
			if err == nil && ctx.Err() == nil {
				r.stopReview()
				r.reviews.done[index] = round
				then()
			}
		}
	})
}

func (r *replay) stopReview() {
	if r.reviews.cancel != nil {
		r.reviews.cancel()
		r.reviews.cancel = nil
	}
}

func (r *replay) reviewing() bool { return r.reviews.cancel != nil && r.reviews.pending == r.round }

// startReview reviews the round on the screen or, if that is done, goes to its next mark.
func (r *replay) startReview() {
	index := r.round
	if _, done := r.reviews.done[index]; done {
		r.nextMistake()
		return
	}
	if r.reviewing() {
		return
	}
	r.goTo(index, 0)
	r.reviewRound(index, func() {
		if marks := r.marks(); r.round == index && r.step == 0 && len(marks) > 0 {
			r.goTo(index, marks[0].Step)
		}
	})
}

// marks returns the mistakes of the round on the screen, of the player chosen in the game's review.
func (r *replay) marks() []review.Mistake { return r.reviews.done[r.round].Mistakes(r.focus...) }

func (r *replay) nextMistake() {
	if marks := r.marks(); len(marks) > 0 {
		next := slices.IndexFunc(marks, func(m review.Mistake) bool { return m.Step > r.step })
		r.goTo(r.round, marks[max(next, 0)].Step)
	}
}

func (r *replay) words() review.Words {
	return review.Words{Lang: r.env.Lang, Players: r.position.Players}
}

func (r *replay) drawReview(c kit.Canvas) {
	_, done := r.reviews.done[r.round]
	switch marks := r.marks(); {
	case r.reviewing():
		c.Text(0, 0, kit.Muted.Of(r.env.T("table.reviewing")))
	case !done:
	case len(marks) == 0 && len(r.focus) > 0:
	case len(marks) == 0:
		c.Text(0, 0, kit.Good.Of(r.env.T("table.no-mistakes")))
	default:
		r.drawMarks(c, marks)
	}
}

func (r *replay) drawMarks(c kit.Canvas, marks []review.Mistake) {
	var listed []string
	y := 1
	for _, m := range marks {
		listed = append(listed, r.env.T("table.mark", m.Step, m.Points))
		if m.Step != r.step {
			continue
		}
		better := r.words().Move(m, m.Better)
		if seat := m.Made.Seat; seat != r.actions(r.round)[m.Step].Seat {
			better = r.position.Players[seat] + " " + better // The move shown ends their chance to call or to bomb.
		}
		y = c.Paragraph(0, kit.Accent, "★ "+r.env.T("table.mistake", m.Points, better, m.Why))
	}
	// The list has what room the reason leaves it.
	if list := r.env.T("table.marks", strings.Join(listed, ", ")); y+1 < c.H {
		c.Paragraph(y, kit.Muted, list)
	} else if y < c.H {
		c.Text(0, y, kit.Muted.Of(text.Truncate(list, c.W)))
	}
}
