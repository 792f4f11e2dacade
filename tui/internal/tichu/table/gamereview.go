package table

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/internal/tichu/review"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

var gameReviewKey = kit.Press("g")

// gameReview sums up every round of a replay, and lists the mistakes, the costliest first.
type gameReview struct {
	replay   *replay
	env      *kit.Env
	mistakes []review.Mistake
	list     kit.List
}

func (r *replay) showGameReview() {
	if r.gameReview == nil {
		r.gameReview = &gameReview{replay: r, env: r.env}
	}
	r.env.Open(r.gameReview)
	r.gameReview.reviewNext()
}

// reviewNext lists what is done, and starts on the first round that is not.
func (g *gameReview) reviewNext() {
	g.listMistakes()
	for index := range g.replay.game.Rounds() {
		if _, done := g.replay.reviews.done[index]; !done {
			g.replay.reviewRound(index, g.reviewNext)
			return
		}
	}
}

func (g *gameReview) rounds() []review.Judged {
	byIndex := func(a, b review.Judged) int { return cmp.Compare(a.Index, b.Index) }
	return slices.SortedFunc(maps.Values(g.replay.reviews.done), byIndex)
}

// listMistakes keeps the cursor on its mistake, unless it is still at the top.
func (g *gameReview) listMistakes() {
	var mistakes []review.Mistake
	for _, round := range g.rounds() {
		mistakes = append(mistakes, round.Mistakes(g.replay.focus...)...)
	}
	slices.SortStableFunc(mistakes, func(a, b review.Mistake) int { return cmp.Compare(b.Points, a.Points) })
	if g.list.At > 0 {
		chosen := g.mistakes[g.list.At]
		g.list.At = max(0, slices.IndexFunc(mistakes, func(m review.Mistake) bool { return m.Round == chosen.Round && m.Step == chosen.Step }))
	}
	g.mistakes, g.list.Count = mistakes, len(mistakes)
}

// focusOn lists one seat's mistakes or, for NoSeat, everyone's.
func (g *gameReview) focusOn(seat tichu.Seat) {
	g.replay.focus, g.list.At = nil, 0
	if seat != tichu.NoSeat {
		g.replay.focus = []tichu.Seat{seat}
	}
	g.listMistakes()
}

func (g *gameReview) focused() tichu.Seat {
	if len(g.replay.focus) == 0 {
		return tichu.NoSeat
	}
	return g.replay.focus[0]
}

func (g *gameReview) stepFocus(by int) {
	g.focusOn(tichu.Seat(kit.Cycle(int(g.focused()), by, int(tichu.NoSeat)+1)))
}

// show goes back to the replay, at the chosen mistake. The review goes on behind it.
func (g *gameReview) show() {
	m := g.mistakes[g.list.At]
	g.replay.goTo(m.Round, m.Step)
	g.env.Back()
}

func (g *gameReview) leave() {
	g.replay.stopReview()
	g.focusOn(tichu.NoSeat)
	g.env.Back()
}

func (g *gameReview) Page() kit.Page {
	page := kit.Page{Title: g.env.T("review.title"), Help: "tichu"}
	if len(g.mistakes) > 0 {
		page.Keys = append(g.list.Keys(), kit.Enter.Does("review.show", g.show))
	}
	page.Keys = append(page.Keys, kit.LeftRight.Steps("review.player", g.stepFocus), kit.Esc.Does("key.back", g.leave))
	return page
}

func (g *gameReview) Draw(c kit.Canvas) {
	const summaryRows, factRows = 6, 6
	c = c.Middle(100, c.H).Inset(1, 0)
	g.drawSummary(c)
	panel := c.Sub(0, summaryRows, c.W, c.H-summaryRows-factRows)
	title := g.env.T("review.costliest")
	if seat := g.focused(); seat != tichu.NoSeat {
		title = g.env.T("review.costliest-of", g.replay.position.Players[seat])
	}
	rows := panel.Panel(title)
	if len(g.mistakes) == 0 {
		if g.replay.reviews.cancel == nil {
			rows.Centre(rows.H/2, kit.Good.Of(g.env.T("review.none")))
		}
		return
	}
	g.list.Draw(rows, 1, g.drawMistake, g.show)
	g.drawFacts(c.Sub(1, c.H-factRows, c.W-1, factRows), g.mistakes[g.list.At])
}

func (g *gameReview) drawFacts(c kit.Canvas, m review.Mistake) {
	for y, fact := range g.replay.words().Facts(m) {
		x := c.Text(0, y, kit.Muted.Of(fact.Label))
		if fact.Cards != 0 {
			c.Text(x-1, y, inline(g.env.Lang, slices.Collect(fact.Cards.All()))...)
		} else {
			c.Text(x, y, kit.Plain.Of(text.Truncate(fact.Text, c.W-x)))
		}
	}
}

func (g *gameReview) drawSummary(c kit.Canvas) {
	reviews, all := g.replay.reviews, len(g.replay.game.Rounds())
	if reviews.cancel != nil {
		c.Text(1, 0, kit.Accent.Of(g.env.T("review.progress", reviews.pending+1, all)))
	} else {
		c.Text(1, 0, kit.Muted.Of(g.env.T("review.summary", all)))
	}
	rows := g.replay.words().Summaries(g.rounds(), []tichu.Seat{0, 1, 2, 3})
	c.Text(2, 1, kit.Muted.Of(rows[0]))
	for seat := range tichu.Seats {
		row := c.Sub(0, 2+int(seat), c.W, 1)
		row.Text(2, 0, kit.Plain.Of(rows[1+seat]))
		row.Text(2, 0, TeamStyle(seat.Team()).Of(g.replay.position.Players[seat]))
		row.OnClick(func() { g.focusOn(seat) })
		if seat == g.focused() {
			row.Text(0, 0, kit.Accent.Of("▸"))
		}
	}
}

func (g *gameReview) drawMistake(c kit.Canvas, i int) {
	const placeWidth = 20
	m, words := g.mistakes[i], g.replay.words()
	x := c.Text(0, 0,
		kit.Bad.Of(fmt.Sprintf("%4d  ", -m.Points)),
		kit.Muted.Of(text.Pad(g.env.T("review.place", m.Round+1, m.Step), placeWidth)),
		TeamStyle(m.Made.Seat.Team()).Of(text.Pad(words.Who(m), record.NameWidth)+" "))
	c.Text(x, 0, kit.Plain.Of(text.Truncate(words.Move(m, m.Made), c.W-x)))
}
