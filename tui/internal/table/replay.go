package table

import (
	"slices"

	"tichu-bowl/internal/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// replay steps through the finished rounds of a game with all four hands open.
type replay struct {
	env  *kit.Env
	game *record.Game
	// round counts from 0; step is how many of its actions have been made.
	round, step int
	scene       scene
	hands       [tichu.Seats]tichu.CardSet
	review      *review
}

func newReplay(env *kit.Env, game *record.Game, round int) *replay {
	r := &replay{env: env, game: game}
	r.goTo(round, 0)
	return r
}

func (r *replay) actions(round int) []tichu.Action { return r.game.Rounds()[round].Actions }

// goTo stays within the finished rounds: a round in play is never shown open.
func (r *replay) goTo(round, step int) {
	r.round = max(0, min(round, len(r.game.Scores())-1))
	r.step = max(0, min(step, len(r.actions(r.round))))
	past := r.game.At(r.round, r.step)
	r.scene = newScene(r.env, past, 0)
	state := past.Round()
	for seat := range tichu.Seats {
		r.hands[seat] = state.Hand(seat)
	}
}

func (r *replay) stepAction(by int) {
	switch step := r.step + by; {
	case step < 0 && r.round > 0:
		r.goTo(r.round-1, len(r.actions(r.round-1)))
	case step > len(r.actions(r.round)) && r.round+1 < len(r.game.Scores()):
		r.goTo(r.round+1, 0)
	default:
		r.goTo(r.round, step)
	}
}

// stepTrick moves until the table is clear for a lead, or the round ends.
func (r *replay) stepTrick(by int) {
	for r.stepAction(by); r.step > 0 && r.scene.Phase() != tichu.Over; r.stepAction(by) {
		if r.scene.Phase() == tichu.Playing && r.scene.Top().Kind() == tichu.NoKind {
			return
		}
	}
}

func (r *replay) Page() kit.Page {
	page := r.scene.page()
	page.Detail = r.env.T("table.replay-at", r.round+1, len(r.game.Scores()), r.step, len(r.actions(r.round)))
	stepRound := func(by int) { r.goTo(r.round+by, 0) }
	page.Keys = []kit.Binding{
		kit.LeftRight.Steps("table.by-action", r.stepAction),
		kit.UpDown.Steps("table.by-trick", r.stepTrick),
		kit.Tab.Steps("table.by-round", stepRound),
		hintKey.Does("table.review", r.startReview),
		kit.Esc.Does("key.back", func() {
			r.stopReview()
			r.env.Back()
		}),
		kit.Paging.Steps("table.by-round", stepRound).Quiet(),
		kit.HomeEnd.Steps("key.ends", func(by int) { r.goTo(r.round, by*len(r.actions(r.round))) }).Quiet(),
	}
	return page
}

func (r *replay) Draw(c kit.Canvas) {
	s := &r.scene
	if s.Phase() == tichu.Over {
		s.drawSheet(s.drawCount(c))
		return
	}
	l := newLayout(c)
	s.draw(l)
	l.own.Centre(0, s.seatLine(s.bottom)...)
	hands := l.near.Sub(0, 1, l.near.W, 6).Panel("")
	for seat := range tichu.Seats {
		hands.Text(0, int(seat), s.name(seat))
		hands.Text(17, int(seat), inline(r.env.Lang, slices.Collect(r.hands[seat].All()))...)
	}
	notes := l.near.Sub(1, 7, l.near.W-2, l.near.H-7)
	next := r.actions(r.round)[r.step]
	notes.Text(0, 0, kit.Muted.Of(r.env.T("table.next")+" "), teamStyle(next.Seat.Team()).Of(s.players[next.Seat]), kit.Plain.Of("  "+s.deed(next)))
	r.drawReview(notes.Sub(0, 1, notes.W, notes.H-1))
}
