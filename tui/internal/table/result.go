package table

import (
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// result is the end of a round, and of the game.
type result struct {
	m *Model
	// focus starts on no button when the game is over, so that the Enter that
	// ended it cannot, pressed twice, sweep the final score away.
	focus int
}

func newResult(m *Model) *result {
	if m.scene.outcome != tichu.Unfinished {
		return &result{m, -1}
	}
	return &result{m, 0}
}

func (r *result) buttons() []kit.Button {
	m := r.m
	first := kit.Button{Label: m.env.T("table.next-round"), Press: m.deal}
	if m.scene.outcome != tichu.Unfinished {
		first = kit.Button{Label: m.env.T("key.rematch"), Press: m.rematch}
	}
	return []kit.Button{first, {Label: m.env.T("table.replay"), Press: func() {
		m.env.Open(newReplay(m.env, m.game, len(m.scene.scores)-1))
	}}}
}

func (r *result) bind(page *kit.Page) {
	page.Keys = kit.ButtonKeys(&r.focus, r.buttons())
	if r.m.scene.outcome != tichu.Unfinished {
		page.Keys = append(page.Keys, kit.Press("r").Does("key.rematch", r.m.rematch))
	}
}

func (r *result) draw(c kit.Canvas) {
	s := &r.m.scene
	c = c.Middle(100, 24)
	if s.outcome != tichu.Unfinished {
		c.Centre(0, kit.Selected.Of("  ★ ★ ★  "+s.players.Verdict(s.env.Lang, s.outcome)+"  ★ ★ ★  "))
	}
	s.drawTicker(c.Sub(1, 1, c.W-2, 1))
	s.drawSheet(s.drawCount(c.Sub(0, 2, c.W, c.H-4)))
	kit.Buttons(c.Sub(0, c.H-2, c.W, 1), r.focus, r.buttons())
	c.Centre(c.H-1, r.m.message)
}
