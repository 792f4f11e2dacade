package table

import (
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/tichu/lesson"
	"tichu-bowl/internal/tichu/room"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// lessonRows is the space above a small table for what the lesson says.
const lessonRows = 3

// Lesson is what a table shows of a lesson. The room follows its steps.
type Lesson struct {
	lesson.Lesson
	// Finished is called once the last step is taken, and returns the ways on.
	Finished func() []kit.Button
}

func (l *Lesson) says(lang locale.Lang, at room.Progress) string {
	if at.Over {
		return l.Done[lang]
	}
	return l.Steps[at.Step].Say[lang]
}

// draw writes the lesson beside a large table, or above a small one whose felt
// it shortens, and returns the layout that is left.
func (l *Lesson) draw(lang locale.Lang, theme *kit.Theme, c kit.Canvas, at room.Progress) layout {
	rest := newLayout(c, lang, theme)
	if c.Roomy() {
		rest.side.Inset(0, 1).Panel(l.Title[lang]).Paragraph(1, kit.Accent, l.says(lang, at))
		rest.side = kit.Canvas{}
		return rest
	}
	c = c.Middle(80, 21)
	c.Sub(1, 0, c.W-2, lessonRows).Paragraph(0, kit.Accent, l.says(lang, at))
	rest.partner, rest.felt, rest.log = c.Sub(0, 3, 80, 1), c.Sub(17, 4, 46, 6), kit.Canvas{}
	rest.left, rest.right = c.Sub(0, 5, 17, 4), c.Sub(63, 5, 17, 4)
	return rest
}

// lessonEnd offers the ways on from a lesson.
type lessonEnd struct {
	promptContext
	says    locale.Text
	buttons []kit.Button
	focus   int
	left    hands
}

func (p *lessonEnd) bind(page *kit.Page, _ kit.Commands) {
	page.Keys = kit.ButtonKeys(&p.focus, p.buttons)
}

func (p *lessonEnd) draw(c kit.Canvas, _ kit.Commands) {
	if p.game.Phase() != tichu.Over {
		l := p.drawTable(c, kit.Good.Of("✓ "+p.env.T("lesson.done")))
		drawHand(l, p.game.Hand, handLook{})
		kit.Buttons(l.buttons, p.focus, p.buttons)
		return
	}
	s := publicState{Public: &p.game.Public, env: p.env}
	c = c.Middle(100, 24)
	c.Sub(1, 0, c.W-2, lessonRows).Paragraph(0, kit.Accent, p.says[p.env.Lang])
	s.drawSheet(s.drawCount(c.Sub(0, lessonRows, c.W, c.H-lessonRows-2), p.left))
	kit.Buttons(c.Sub(0, c.H-2, c.W, 1), p.focus, p.buttons)
}
