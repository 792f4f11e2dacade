package table

import (
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// resultPrompt is the end of a round, and of the game.
type resultPrompt struct {
	promptContext
	rematch, replay func()
	message         func() kit.Span
	left            hands
	// focus starts on no button when the game is over, so that the Enter that
	// ended it cannot, pressed twice, sweep the final score away.
	focus int
}

func newResultPrompt(context promptContext, rematch, replay func(), message func() kit.Span) *resultPrompt {
	p := &resultPrompt{promptContext: context, rematch: rematch, replay: replay, message: message}
	if p.gameOver() {
		p.focus = -1
	}
	return p
}

func (p *resultPrompt) gameOver() bool { return p.game.Outcome != tichu.Unfinished }

func (p *resultPrompt) buttons() []kit.Button {
	replay := kit.Button{Label: p.env.T("table.replay"), Press: p.replay}
	switch {
	case p.game.Watching():
		return []kit.Button{replay}
	case p.gameOver():
		return []kit.Button{{Label: p.env.T("key.rematch"), Press: p.rematch}, replay}
	}
	return []kit.Button{{Label: p.env.T("table.next-round"), Press: func() { p.answer(flow.Deal{}) }}, replay}
}

func (p *resultPrompt) bind(page *kit.Page, _ kit.Commands) {
	page.Keys = kit.ButtonKeys(&p.focus, p.buttons())
	if p.gameOver() && !p.game.Watching() {
		page.Keys = append(page.Keys, kit.Press("r").Does("key.rematch", p.rematch))
	}
}

func (p *resultPrompt) draw(c kit.Canvas, _ kit.Commands) {
	s, roomy := publicState{Public: &p.game.Public, env: p.env}, c.Roomy()
	c = c.Middle(c.W, 35)
	s.drawEnd(c.Sub(0, 0, c.W, c.H-2), p.left, roomy)
	kit.Buttons(c.Sub(0, c.H-2, c.W, 1), p.focus, p.buttons())
	c.Centre(c.H-1, p.message())
}
