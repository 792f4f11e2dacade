package lanes

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// pickName opens a choice of some names, which typing narrows down. It closes once pick returns no error.
func pickName(env *kit.Env, title, note string, names []string, pick func(name string) error) {
	const noteRows = 3
	typed, matches, list, said := kit.NewInput(""), names, kit.List{Count: len(names)}, kit.Muted.Of(note)
	edit := func(msg tea.KeyMsg) {
		typed.Key(msg)
		part := strings.ToUpper(strings.TrimSpace(text.Clean(typed.Value())))
		matches = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.Contains(strings.ToUpper(name), part) })
		list.At, list.Count, said = 0, len(matches), kit.Muted.Of(note)
	}
	choose := func() {
		if len(matches) == 0 {
			return
		}
		if err := pick(matches[list.At]); err != nil {
			said = kit.Bad.Of(env.Error(err))
		} else {
			env.Back()
		}
	}
	env.Open(kit.Simple(func() kit.Page {
		page := statsPage(env)
		page.Field, page.Keys = edit, append(list.Keys(), kit.Enter.Does("key.confirm", choose))
		return page
	}, func(c kit.Canvas) {
		c = c.Middle(76, max(1, len(names))+4+noteRows)
		panel := c.Sub(0, 0, c.W, c.H-noteRows).Panel(title)
		typed.Prompt(panel.Sub(0, 0, panel.W, 1))
		list.Draw(panel.Sub(0, 2, panel.W, panel.H-2), 1, func(row kit.Canvas, i int) { row.Text(0, 0, kit.Plain.Of(matches[i])) }, choose)
		if len(matches) == 0 {
			panel.Text(2, 2, kit.Muted.Of(env.T("stats.no-such-name")))
		}
		c.Sub(2, c.H-noteRows, c.W-4, noteRows).Paragraph(0, said.Style, said.Text)
	}))
}
