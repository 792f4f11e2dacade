package setup

import (
	"strings"

	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tui/internal/kit"
)

// PlayNow deals a game for this machine's player and three computer players, under
// the last rules. The first time, it asks for the name.
func (e Env) PlayNow() kit.Screen {
	if name := e.OwnName(); name != "" {
		header := e.Remembered()
		header.Players, header.Computers = record.Seating(e.Lang, []string{name}, e.Levels(""))
		return e.Start(header)
	}
	return e.firstGame()
}

// firstGame is what Play now asks once.
func (e Env) firstGame() kit.Screen {
	field := kit.NewInput("")
	if len(e.Settings.TichuNames) == 1 {
		field.Set(e.Settings.TichuNames[0])
	}
	rows := func() []kit.Row {
		return []kit.Row{{Label: e.T("host.your-name"), Note: e.T("setup.own-name-note"), Input: field}}
	}
	return e.Question(e.page(""), e.T("app.play-now"), "key.start", rows, func() (*kit.Input, error) {
		name, err := record.ParseName(field.Value())
		if err == nil {
			e.RememberOwnName(name)
			e.Replace(e.PlayNow())
		}
		return field, err
	})
}

// OwnName returns the name that this machine's player has given, or nothing.
func (e Env) OwnName() string {
	name, _ := record.ParseAnyName(e.Settings.OwnName)
	return name
}

// RememberOwnName keeps the name of this machine's player.
func (e Env) RememberOwnName(name string) {
	e.Settings.Remember("own-name", func(s *store.Settings) { s.OwnName = name })
}

// AskOwnName opens a form that changes the name. An empty one is asked for again by Play now.
func (e Env) AskOwnName(page kit.Page) {
	e.AskText(page, e.T("host.your-name"), e.T("host.your-name"), "", e.OwnName(), func(typed string) error {
		name, err := record.ParseName(typed)
		if err != nil && strings.TrimSpace(typed) != "" {
			return err
		}
		e.RememberOwnName(name)
		return nil
	})
}
