package lanes

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// namePicker chooses one of some names, which typing narrows down.
type namePicker struct {
	env         *kit.Env
	title, note string
	names       []string
	pick        func(name string) error

	typed   *kit.Input
	list    kit.List
	problem error
}

func newNamePicker(env *kit.Env, title, note string, names []string, pick func(name string) error) *namePicker {
	return &namePicker{env: env, title: title, note: note, names: names, pick: pick, typed: kit.NewInput("")}
}

func (p *namePicker) matches() []string {
	typed := strings.ToUpper(strings.TrimSpace(text.Clean(p.typed.Value())))
	return slices.DeleteFunc(slices.Clone(p.names), func(name string) bool {
		return !strings.Contains(strings.ToUpper(name), typed)
	})
}

func (p *namePicker) choose() {
	matches := p.matches()
	if len(matches) == 0 {
		return
	}
	p.problem = p.pick(matches[p.list.At])
	if p.problem == nil {
		p.env.Back()
	}
}

func (p *namePicker) edit(msg tea.KeyMsg) {
	p.typed.Key(msg)
	p.list.At, p.problem = 0, nil
}

func (p *namePicker) Page() kit.Page {
	p.list.Count = len(p.matches())
	return kit.Page{
		Title: p.env.T("stats.title"), Help: "stats", Field: p.edit,
		Keys: append(p.list.Keys(), kit.Enter.Does("key.confirm", p.choose)),
	}
}

func (p *namePicker) Draw(c kit.Canvas) {
	const noteRows = 3
	matches := p.matches()
	p.list.Count = len(matches)
	c = c.Middle(76, max(1, len(p.names))+4+noteRows)
	panel := c.Sub(0, 0, c.W, c.H-noteRows).Panel(p.title)
	p.typed.Prompt(panel.Sub(0, 0, panel.W, 1))
	p.list.Draw(panel.Sub(0, 2, panel.W, panel.H-2), 1, func(row kit.Canvas, i int) {
		row.Text(0, 0, kit.Plain.Of(matches[i]))
	}, p.choose)
	if len(matches) == 0 {
		panel.Text(2, 2, kit.Muted.Of(p.env.T("stats.no-such-name")))
	}
	note := kit.Muted.Of(p.note)
	if p.problem != nil {
		note = kit.Bad.Of(p.env.Error(p.problem))
	}
	c.Sub(2, c.H-noteRows, c.W-4, noteRows).Paragraph(0, note.Style, note.Text)
}
