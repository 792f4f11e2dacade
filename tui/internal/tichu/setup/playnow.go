package setup

import (
	"strings"

	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tui/internal/kit"
)

// PlayNow deals a game for this machine's player and three computer players, under
// the last rules. The first time, it asks for the name and the rules.
func (e Env) PlayNow() kit.Screen {
	if name := e.OwnName(); name != "" {
		header := e.Remembered()
		header.Players, header.Computers = record.Seating(e.Lang, []string{name}, e.Levels(""))
		return e.Start(header)
	}
	f := &firstGame{env: e, name: kit.NewInput(""), rules: NewRulesForm(e.Env, e.Remembered().Rules)}
	if len(e.Settings.TichuNames) == 1 {
		f.name.Set(e.Settings.TichuNames[0])
	}
	return f
}

// firstGame is what Play now asks once.
type firstGame struct {
	env   Env
	form  kit.Form
	name  *kit.Input
	rules *RulesForm
}

func (f *firstGame) rows() []kit.Row {
	return append([]kit.Row{{Label: f.env.T("host.your-name"), Note: f.env.T("setup.own-name-note"), Input: f.name}}, f.rules.Rows()...)
}

func (f *firstGame) start() {
	name, err := record.ParseName(f.name.Value())
	if err != nil {
		f.form.Refuse(f.rows(), f.name, f.env.Error(err))
		return
	}
	rules, field, err := f.rules.Read()
	if err != nil {
		f.form.Refuse(f.rows(), field, f.env.Error(err))
		return
	}
	f.env.RememberOwnName(name)
	f.env.Settings.Remember("rules", func(s *store.Settings) { s.TichuRules = rules.String() })
	f.env.Replace(f.env.PlayNow())
}

func (f *firstGame) Page() kit.Page {
	page := kit.Page{Title: f.env.T("table.title"), Help: "tichu", Keys: []kit.Binding{kit.Enter.Does("key.start", f.start)}}
	f.form.Bind(&page, f.rows())
	return page
}

func (f *firstGame) Draw(c kit.Canvas) { f.form.Draw(c, f.env.T("app.play-now"), f.rows()) }

// OwnName returns the name that this machine's player has given, or nothing.
func (e Env) OwnName() string {
	name, _ := record.ParseName(e.Settings.OwnName)
	return name
}

// RememberOwnName keeps the name of this machine's player.
func (e Env) RememberOwnName(name string) {
	e.Settings.Remember("own-name", func(s *store.Settings) { s.OwnName = name })
}

// AskOwnName opens a form that changes the name. An empty one is asked for again by Play now.
func (e Env) AskOwnName(page kit.Page) {
	field := kit.NewInput(e.OwnName())
	e.Ask(page, e.T("host.your-name"), []kit.Row{{Label: e.T("host.your-name"), Input: field}}, func() (*kit.Input, error) {
		name, err := record.ParseName(field.Value())
		if err != nil && strings.TrimSpace(field.Value()) != "" {
			return field, err
		}
		e.RememberOwnName(name)
		return nil, nil
	})
}
