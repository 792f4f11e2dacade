package table

import (
	"tichu-bowl/internal/flow"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// cover hides the hand, unless only one seat is played from this screen.
func (t *Table) cover() {
	if t.uncovered != t.alone() {
		t.uncovered, t.message = t.alone(), kit.Span{} // The message may name a card.
	}
}

func (t *Table) covered() bool {
	seat := t.front().shows
	return seat != flow.Nobody && seat != t.uncovered
}

func (t *Table) uncover() {
	if seat := t.front().shows; t.send(flow.Uncover{Seat: seat}) {
		t.uncovered = seat
		t.refresh()
	}
}

// visiblePrompt is the prompt in front or, while its hand is covered, the curtain.
func (t *Table) visiblePrompt() prompt {
	if !t.covered() {
		return t.front()
	}
	c := &curtain{env: t.env, state: t.publicState(), seat: t.front().shows, drawTable: t.drawTable, lift: t.uncover}
	if _, bombing := t.front().prompt.(*bombPrompt); bombing {
		c.cancel = t.endInterruption
	}
	return c
}

// curtain hides a hand while the keyboard is passed. Only Space lifts it, and
// Space never ends a turn, so no double press shows the next hand. It is given
// only what is public.
type curtain struct {
	env       *kit.Env
	state     *publicState
	seat      tichu.Seat
	drawTable func(kit.Canvas, kit.Span) layout
	lift      func()
	// cancel is set where the hand was asked for out of turn.
	cancel func()
}

func (c *curtain) bind(page *kit.Page, offers kit.Commands) {
	page.Keys = append(page.Keys, kit.Space.Does("table.show-cards", c.lift))
	if c.cancel != nil {
		page.Keys = append(page.Keys, kit.Esc.Does("key.cancel", c.cancel))
		return
	}
	page.Keys = append(page.Keys, offers.Keys()...)
}

func (c *curtain) draw(canvas kit.Canvas, offers kit.Commands) {
	l := c.drawTable(canvas, kit.Span{})
	box := l.hand.Sub(0, 1, l.hand.W, l.hand.H-1).Middle(46, 4)
	inside := box.Panel("").Middle(42, 2)
	// Not the border: it lies where the button that continues a past game does.
	inside.OnClick(c.lift)
	inside.Centre(0, TeamStyle(c.seat.Team()).Of(c.env.T("table.hand-over", c.state.label(c.seat))))
	inside.Centre(1, kit.Muted.Of(c.env.T("table.space-shows")))
	kit.Buttons(l.buttons, -1, offers.Buttons(c.env))
}
