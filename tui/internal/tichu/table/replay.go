package table

import (
	"slices"

	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/review"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// replay steps through the finished rounds of a game with all four hands open.
type replay struct {
	env  *kit.Env
	game flow.Replay
	// round counts from 0; step is how many of its actions have been made.
	round, step int
	position    flow.Position
	reviews     reviews
	gameReview  *gameReview
	// focus is the seat whose mistakes are marked, or none for all.
	focus []tichu.Seat
	// near is the seat at the bottom.
	near tichu.Seat
	// notice is shown at the very start.
	notice string
	// unreviewed keeps guests from spending the host's processor on reviews.
	unreviewed bool
}

// NewReplay opens a replay at its start, under a notice if there is one.
func NewReplay(env *kit.Env, game flow.Replay, notice string) kit.Screen {
	r := newReplay(env, game, 0)
	r.notice = notice
	return r
}

func newReplay(env *kit.Env, game flow.Replay, round int) *replay {
	r := &replay{env: env, game: game, reviews: reviews{done: map[int]review.Judged{}}}
	r.goTo(round, 0)
	if people := r.position.People; people != 0 {
		r.near = people.From(0)
	}
	return r
}

func (r *replay) actions(round int) []tichu.Action { return r.game.Rounds()[round].Actions }

func (r *replay) state() *publicState {
	return &publicState{Public: &r.position.Public, env: r.env, near: r.near}
}

func (r *replay) goTo(round, step int) {
	r.round = max(0, min(round, len(r.game.Rounds())-1))
	r.step = max(0, min(step, len(r.actions(r.round))))
	r.position = r.game.At(r.round, r.step)
}

func (r *replay) stepAction(by int) {
	switch step := r.step + by; {
	case step < 0 && r.round > 0:
		r.goTo(r.round-1, len(r.actions(r.round-1)))
	case step > len(r.actions(r.round)) && r.round+1 < len(r.game.Rounds()):
		r.goTo(r.round+1, 0)
	default:
		r.goTo(r.round, step)
	}
}

// stepTrick moves until the table is clear for a lead, or the round ends.
func (r *replay) stepTrick(by int) {
	for r.stepAction(by); r.step > 0 && r.position.Phase() != tichu.Over; r.stepAction(by) {
		if r.position.Phase() == tichu.Playing && r.position.Top().Kind() == tichu.NoKind {
			return
		}
	}
}

func (r *replay) Page() kit.Page {
	page := r.state().page()
	page.Detail = r.env.T("table.replay-at", r.round+1, len(r.game.Rounds()), r.step, len(r.actions(r.round)))
	if r.notice != "" && r.round == 0 && r.step == 0 {
		page.Banner = kit.Line{kit.Accent.Of(r.notice)}
	}
	stepRound := func(by int) { r.goTo(r.round+by, 0) }
	page.Keys = []kit.Binding{
		kit.LeftRight.Steps("table.by-action", r.stepAction),
		kit.UpDown.Steps("table.by-trick", r.stepTrick),
		kit.Tab.Steps("table.by-round", stepRound),
		hintKey.Does("table.review", r.startReview),
		gameReviewKey.Does("review.whole-game", r.showGameReview),
		kit.Esc.Does("key.back", func() {
			r.stopReview()
			r.env.Back()
		}),
		kit.Paging.Steps("table.by-round", stepRound).Quiet(),
		kit.HomeEnd.Steps("key.ends", func(by int) { r.goTo(r.round, by*len(r.actions(r.round))) }).Quiet(),
	}
	if r.unreviewed {
		page.Keys = slices.DeleteFunc(page.Keys, func(b kit.Binding) bool { return b.On(hintKey) || b.On(gameReviewKey) })
	}
	return page
}

func (r *replay) Draw(c kit.Canvas) {
	s := r.state()
	if s.Phase() == tichu.Over {
		s.drawEnd(c, r.position.Hands, c.Roomy())
		return
	}
	l := newLayout(c, r.env.Lang, r.env.Theme)
	s.draw(l)
	hands := l.near.Sub(0, 1, l.near.W, 6).Panel("")
	for seat := range tichu.Seats {
		hands.Text(0, int(seat), s.taggedName(seat)...)
		hands.Text(17, int(seat), inline(r.env.Lang, slices.Collect(r.position.Hands[seat].All()))...)
	}
	notes := l.near.Sub(1, 7, l.near.W-2, l.near.H-7)
	next := r.actions(r.round)[r.step]
	notes.Text(0, 0, kit.Muted.Of(r.env.T("table.next")+" "), TeamStyle(next.Seat.Team()).Of(s.Players[next.Seat]), kit.Plain.Of("  "+r.env.Say(s.Players.Deed(next))))
	r.drawReview(notes.Sub(0, 1, notes.W, notes.H-1))
}
