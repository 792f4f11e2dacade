package questions

import (
	"tichu-bowl/internal/qna"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// New returns the first Q&A screen.
func New(env Env, drafts Drafts) kit.Screen {
	s := &shared{env: env, name: env.Settings.Author, drafts: drafts}
	return s.signIn(func() { env.Replace(&questionList{shared: s, query: kit.NewInput("")}) })
}

// signIn asks who is at the keyboard.
func (s *shared) signIn(then func()) kit.Screen {
	t, field := s.env.T, kit.NewInput(s.name)
	rows := func() []kit.Row {
		return []kit.Row{{Label: t("board.name"), Note: t("board.no-password"), Input: field}}
	}
	return s.env.Question(kit.Page{Title: t("board.title"), Help: "board"}, t("board.who"), "key.confirm", rows, func() (*kit.Input, error) {
		name, err := qna.ParseName(text.Safe(text.Clean(field.Value())))
		if err == nil {
			s.name = name
			s.env.Settings.Remember("author", func(settings *store.Settings) { settings.Author = name })
			then()
		}
		return field, err
	})
}
