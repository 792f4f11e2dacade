package questions

import (
	"tichu-bowl/internal/qna"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// signIn asks who is at the keyboard.
type signIn struct {
	env  Env
	form kit.Form
	name *kit.Input
	then func(name string)
}

// New returns the first Q&A screen.
func New(env Env, drafts Drafts) kit.Screen {
	return newSignIn(env, env.Settings.Author, func(name string) {
		env.Replace(&questionList{shared: &shared{env: env, name: name, drafts: drafts}, query: kit.NewInput("")})
	})
}

func newSignIn(env Env, name string, then func(name string)) *signIn {
	return &signIn{env: env, name: kit.NewInput(name), then: then}
}

func (s *signIn) rows() []kit.Row {
	return []kit.Row{{Label: s.env.T("board.name"), Note: s.env.T("board.no-password"), Input: s.name}}
}

func (s *signIn) enter() {
	name, err := qna.ParseName(text.Safe(text.Clean(s.name.Value())))
	if err != nil {
		s.form.Refuse(s.rows(), s.name, s.env.Error(err))
		return
	}
	s.env.Settings.Remember("author", func(settings *store.Settings) { settings.Author = name })
	s.then(name)
}

func (s *signIn) Page() kit.Page {
	page := kit.Page{Title: s.env.T("board.title"), Help: "board"}
	page.Keys = []kit.Binding{kit.Enter.Does("key.confirm", s.enter)}
	s.form.Bind(&page, s.rows())
	return page
}

func (s *signIn) Draw(c kit.Canvas) { s.form.Draw(c, s.env.T("board.who"), s.rows()) }
