package table

import (
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// curtain hides a hand while the keyboard is passed. Only Space lifts it, and
// Space never ends a turn, so no double press shows the next hand.
type curtain struct {
	m      *Model
	seat   tichu.Seat
	behind prompt
}

func (c *curtain) lift() {
	m := c.m
	if m.slip != nil && m.slip.seat != c.seat {
		m.slip = nil
	}
	m.uncovered, m.prompt, m.message = c.seat, c.behind, kit.Span{}
}

func (c *curtain) bind(page *kit.Page) {
	page.Keys = append(page.Keys, kit.Space.Does("table.show-cards", c.lift))
	if _, bombing := c.behind.(*bombPrompt); bombing {
		page.Keys = append(page.Keys, kit.Esc.Does("key.cancel", c.m.advance))
		return
	}
	page.Keys = append(page.Keys, c.m.interruptions(nobody).Keys()...)
}

func (c *curtain) draw(canvas kit.Canvas) {
	m := c.m
	l := m.drawTable(canvas, kit.Span{})
	box := l.hand.Sub(0, 1, l.hand.W, l.hand.H-1).Middle(46, 4)
	inside := box.Panel("").Middle(42, 2)
	// Not the border: it lies where the button that continues a past game does.
	inside.OnClick(c.lift)
	inside.Centre(0, teamStyle(c.seat.Team()).Of(m.env.T("table.hand-over", m.scene.label(c.seat))))
	inside.Centre(1, kit.Muted.Of(m.env.T("table.space-shows")))
	kit.Buttons(l.buttons, -1, m.interruptions(nobody).Buttons(m.env))
}
