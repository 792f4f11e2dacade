package hosted

import (
	"strings"

	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/tui/internal/kit"
)

// nameForm asks who has come.
type nameForm struct {
	env    *kit.Env
	view   *host.View
	form   kit.Form
	name   *kit.Input
	rename func(string) error
}

func newNameForm(env *kit.Env, view *host.View, rename func(string) error) *nameForm {
	f := &nameForm{env: env, view: view, name: kit.NewInput(""), rename: rename}
	if view.Notice != nil && view.Name == "" {
		f.form.Refuse(f.rows(), f.name, env.Error(view.Notice))
	}
	return f
}

func (f *nameForm) rows() []kit.Row {
	var expected []string
	for _, seat := range f.view.Seats {
		if seat.Name != "" && !seat.Held && seat.Computer == "" {
			expected = append(expected, seat.Name)
		}
	}
	note := f.env.T("host.name-note")
	if expected != nil {
		note = f.env.T("host.seats-kept", strings.Join(expected, ", "))
	}
	return []kit.Row{{Label: f.env.T("board.name"), Note: note, Input: f.name}}
}

func (f *nameForm) submit() {
	if err := f.rename(f.name.Value()); err != nil {
		f.form.Refuse(f.rows(), f.name, f.env.Error(err))
	}
}

func (f *nameForm) Page() kit.Page {
	page := kit.Page{Title: f.env.T("table.title"), Keys: []kit.Binding{kit.Enter.Does("key.confirm", f.submit)}}
	f.form.Bind(&page, f.rows())
	return page
}

func (f *nameForm) Draw(c kit.Canvas) { f.form.Draw(c, f.env.T("host.who"), f.rows()) }
