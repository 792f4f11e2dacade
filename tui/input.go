package tui

import (
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/tui/internal/kit"
)

// singleKeys undoes what fast typing does to keys: several letters arrive as one
// message, and Esc with the next key as alt and that key.
func (a *App) singleKeys(msg tea.KeyMsg) []tea.KeyMsg {
	afterEnter := a.afterEnter
	a.afterEnter = msg.Type == tea.KeyEnter
	if msg.Type == tea.KeyCtrlH {
		msg.Type = tea.KeyBackspace
	}
	var keys []tea.KeyMsg
	// Alt with an arrow or a word key is meant as it comes.
	if msg.Alt && !kit.EditsWord(msg) && (msg.Type >= 0 || msg.Type == tea.KeyRunes) {
		keys, msg.Alt = append(keys, tea.KeyMsg{Type: tea.KeyEsc}), false
	}
	switch {
	case msg.Type == tea.KeyCtrlJ && afterEnter:
		return keys
	case msg.Type == tea.KeyCtrlJ:
		msg.Type = tea.KeyEnter
	case msg.Type == tea.KeyRunes && !msg.Paste && !msg.Alt:
		for _, r := range msg.Runes {
			key := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
			if r == ' ' {
				key.Type = tea.KeySpace
			}
			keys = append(keys, key)
		}
		return keys
	}
	return append(keys, msg)
}

func (a *App) press(key tea.KeyMsg) {
	if key.Type == tea.KeyCtrlC {
		a.env.Quit()
		return
	}
	if a.tooSmall() {
		return
	}
	page := a.page()
	if taken := !key.Paste && kit.Dispatch(page.Keys, key); !taken && page.Field != nil {
		page.Field(key)
	}
}

func (a *App) mouse(msg tea.MouseMsg) {
	if msg.Action != tea.MouseActionPress || a.tooSmall() {
		return
	}
	switch msg.Button {
	case tea.MouseButtonLeft:
		a.grid.Click(image.Pt(msg.X, msg.Y))
	case tea.MouseButtonWheelUp:
		kit.Wheel(a.page().Keys, -1)
	case tea.MouseButtonWheelDown:
		kit.Wheel(a.page().Keys, 1)
	}
}

// page is the front screen's page with the keys that every screen has: help,
// then the way back, always last.
func (a *App) page() kit.Page {
	env := a.env
	page := env.Top().Page()
	back := kit.Esc.Does("key.back", env.Back)
	switch env.Depth() {
	case 1:
		back = kit.Press("q").Does("key.quit", env.Quit)
	case 2:
		back = kit.Esc.Does("key.menu", env.Back)
	}
	if own := slices.IndexFunc(page.Keys, func(b kit.Binding) bool { return b.On(kit.Esc) }); own >= 0 {
		back = page.Keys[own]
		page.Keys = slices.DeleteFunc(page.Keys, func(b kit.Binding) bool { return b.On(kit.Esc) })
	}
	if _, helping := env.Top().(*help); !helping {
		own := page
		own.Keys = append(slices.Clone(page.Keys), back)
		show := func() { env.Open(&help{env: env, about: own}) }
		if page.Prose {
			page.Keys = append(page.Keys, kit.Press("f1").Does("key.help", show))
		} else {
			page.Keys = append(page.Keys, kit.Press("f1").Does("key.help", show).Quiet(), kit.Press("?").Does("key.help", show))
		}
	}
	page.Keys = append(page.Keys, back)
	return page
}
