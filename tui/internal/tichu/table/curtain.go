package table

import (
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// cover hides the hand, unless only one seat is played from this screen.
func (t *Screen) cover() {
	if t.uncovered != t.game.Alone() {
		t.uncovered, t.message = t.game.Alone(), kit.Span{} // The message may name a card.
	}
}

func (t *Screen) covered() bool {
	seat := t.front().shows
	return seat != flow.Nobody && seat != t.uncovered
}

func (t *Screen) uncover() {
	if seat := t.front().shows; t.send(flow.Uncover{Seat: seat}) {
		t.uncovered = seat
		t.refresh()
	}
}

// visiblePrompt is the prompt in front or, while its hand is covered, the curtain.
func (t *Screen) visiblePrompt() prompt {
	if !t.covered() {
		return t.front()
	}
	c := &curtain{env: t.env, state: t.publicState(), seat: t.front().shows, drawTable: t.drawTable, lift: t.uncover}
	switch t.front().prompt.(type) {
	case *bombPrompt:
		c.cancel = t.endInterruption
	case *turnPrompt:
		if t.game.Top().Kind() != tichu.NoKind {
			c.pass, c.passing = t.passUnseen, &t.passingUnseen
		}
	}
	return c
}

// passUnseen passes from behind the curtain. A refusal's own words would name a card.
func (t *Screen) passUnseen() {
	t.passingUnseen = false
	if !t.answer(flow.Act{Action: tichu.Action{Verb: tichu.Pass, Seat: t.front().shows}}) {
		t.message = kit.Bad.Of(t.env.T("table.look-first"))
	}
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
	// pass is set where there is a trick to pass on. passing waits for its Enter.
	pass    func()
	passing *bool
}

func (c *curtain) confirming() bool { return c.pass != nil && *c.passing }

func (c *curtain) togglePassing() { *c.passing = !*c.passing }

func (c *curtain) bind(page *kit.Page, offers kit.Commands) {
	page.Keys = append(page.Keys, kit.Space.Does("table.show-cards", c.lift))
	switch {
	case c.cancel != nil:
		page.Keys = append(page.Keys, kit.Esc.Does("key.cancel", c.cancel))
		return
	case c.confirming():
		page.Keys = append(page.Keys, kit.Enter.Does("table.pass", c.pass), kit.Esc.Does("key.cancel", c.togglePassing),
			kit.Delete.Does("key.cancel", c.togglePassing).Quiet())
	case c.pass != nil:
		page.Keys = append(page.Keys, kit.Press("p").Does("table.pass", c.togglePassing))
	}
	page.Keys = append(page.Keys, offers.Keys()...)
}

func (c *curtain) draw(canvas kit.Canvas, offers kit.Commands) {
	l, buttons := c.drawTable(canvas, kit.Span{}), offers.Buttons(c.env)
	how := kit.Muted.Of(c.env.T("table.space-shows"))
	if c.confirming() {
		how = kit.Good.Of(c.env.T("table.enter-passes"))
	}
	drawCurtain(l, TeamStyle(c.seat.Team()).Of(c.env.T("table.hand-over", seat.Label(c.state.Public, c.seat))), how, c.lift)
	if c.pass != nil {
		// It asks for a second click elsewhere, since a double click would pass for two players.
		buttons = append([]kit.Button{{Label: c.env.T("table.pass"), Press: c.togglePassing}}, buttons...)
	}
	if c.confirming() {
		kit.Buttons(l.line, 0, []kit.Button{{Label: c.env.T("key.confirm"), Press: c.pass}})
	}
	kit.Buttons(l.buttons, -1, buttons)
}

func drawCurtain(l layout, who, how kit.Span, lift func()) {
	box := l.hand.Sub(0, 1, l.hand.W, l.hand.H-1).Middle(48, 4)
	inside := box.Panel("").Middle(44, 2)
	// Not the border: it lies where the button that continues a past game does.
	inside.OnClick(lift)
	inside.Centre(0, who)
	inside.Centre(1, how)
}
