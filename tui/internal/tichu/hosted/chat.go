package hosted

import (
	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/tui/internal/kit"
)

// chat is the latest lines and one being typed.
type chat struct {
	env     *kit.Env
	line    *kit.Input
	say     func(string) error
	close   func()
	refusal error
}

func chatLine(said host.ChatLine) kit.Line {
	return kit.Line{kit.Accent.Of(said.Name + ": "), kit.Plain.Of(said.Text)}
}

func (c *chat) send() {
	c.refusal = c.say(c.line.Value())
	if c.refusal == nil {
		c.close()
	}
}

func (c *chat) bind(page *kit.Page) {
	page.Keys = []kit.Binding{kit.Enter.Does("host.send", c.send), kit.Esc.Does("key.cancel", c.close)}
	page.Prose, page.Field = true, func(msg tea.KeyMsg) {
		c.refusal = nil
		c.line.Key(msg)
	}
}

func (c *chat) draw(canvas kit.Canvas, said []host.ChatLine) {
	height := canvas.H/2 + 1
	canvas = canvas.Sub(0, canvas.H-height, canvas.W, height).Middle(100, height)
	canvas.Clear()
	inside := canvas.Panel(c.env.T("host.chat"))
	var rows []kit.Line
	for _, line := range said[max(0, len(said)-inside.H):] {
		name := chatLine(line)[0]
		for _, part := range text.Wrap(line.Text, inside.W-text.Width(name.Text)) {
			rows = append(rows, kit.Line{name, kit.Plain.Of(part)})
			name.Text = text.Pad("", text.Width(name.Text))
		}
	}
	if c.refusal != nil {
		rows = append(rows, kit.Line{kit.Bad.Of(c.env.Error(c.refusal))})
	}
	for y, row := range rows[max(0, len(rows)-inside.H+1):] {
		inside.Text(0, y, row...)
	}
	c.line.Prompt(inside.Sub(0, inside.H-1, inside.W, 1))
}
