package hosted

import (
	"strings"

	"tichu-bowl/tui/internal/kit"
)

// nameForm asks who has come.
type nameForm struct {
	*screen
	form  kit.Form
	typed *kit.Input
	then  func()
}

// askName opens the form, and calls then once it has a name.
func (s *screen) askName(then func()) {
	s.name = &nameForm{screen: s, typed: kit.NewInput(""), then: then}
	if s.view.Notice != nil && s.view.Name == "" {
		s.name.form.Say(s.env.Error(s.view.Notice))
	}
}

func (f *nameForm) rows() []kit.Row {
	note := f.env.T("host.name-note")
	if expected := f.view.Expected(); expected != nil {
		note = f.env.T("host.seats-kept", strings.Join(expected, ", "))
	}
	return []kit.Row{{Label: f.env.T("board.name"), Note: note, Input: f.typed}}
}

func (f *nameForm) submit() {
	if err := f.connection.Rename(f.typed.Value()); err != nil {
		f.form.Say(f.env.Error(err))
		f.refresh()
		return
	}
	f.name = nil
	f.try(nil)
	f.then()
}

func (f *nameForm) Page() kit.Page {
	page := kit.Page{Title: f.env.T("table.title"), Keys: []kit.Binding{kit.Enter.Does("key.confirm", f.submit)}}
	if !f.mustName() {
		page.Keys = append(page.Keys, kit.Esc.Does("key.cancel", func() { f.name = nil }))
	}
	f.form.Bind(&page, f.rows())
	return page
}

func (f *nameForm) Draw(c kit.Canvas) { f.form.Draw(c, f.env.T("host.who"), f.rows()) }
