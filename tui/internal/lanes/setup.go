package lanes

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// setup asks how many bowl, and for their initials.
type setup struct {
	env          *kit.Env
	form         kit.Form
	count, names *kit.Input
	sorted       bool
}

// NewSetup returns the set-up screen, filled in with the last bowlers.
func NewSetup(env *kit.Env) kit.Screen {
	s := &setup{env: env, count: kit.NewInput(""), names: kit.NewInput(strings.Join(env.Settings.Bowlers, ", "))}
	if count := len(env.Settings.Bowlers); count > 0 {
		s.count.Set(strconv.Itoa(count))
	}
	return s
}

func (s *setup) rows() []kit.Row {
	t := s.env.T
	return []kit.Row{
		{Label: t("lanes.how-many"), Note: t("lanes.how-many-note"), Input: s.count},
		{Label: t("lanes.initials"), Note: t("lanes.initials-note"), Input: s.names},
		kit.Toggle(t("lanes.order"), t("lanes.order-note"), &s.sorted, t("lanes.as-entered"), t("lanes.by-name")),
	}
}

func (s *setup) start() {
	count, err := strconv.Atoi(strings.TrimSpace(text.Clean(s.count.Value())))
	if err != nil || count < 1 || count > bowling.MaxBowlers {
		s.form.Refuse(s.rows(), s.count, s.env.T("lanes.bad-count", bowling.MaxBowlers))
		return
	}
	if s.form.At == 0 {
		s.form.At++
		return
	}
	names := text.Words(s.names.Value())
	if s.sorted {
		slices.SortFunc(names, func(a, b string) int { return strings.Compare(strings.ToUpper(a), strings.ToUpper(b)) })
	}
	match, err := bowling.NewMatch(bowling.Standard, names...)
	if err == nil && len(names) != count {
		err = locale.Err("record.names-count", count, len(names))
	}
	if err != nil {
		s.form.Refuse(s.rows(), s.names, s.env.Error(err))
		return
	}
	s.env.Remember("bowlers", func(settings *store.Settings) { settings.Bowlers = names })
	s.env.Replace(Start(s.env, match))
}

func (s *setup) Page() kit.Page {
	page := kit.Page{Title: s.env.T("lanes.title"), Help: "bowling", Keys: []kit.Binding{kit.Enter.Does("key.start", s.start)}}
	s.form.Bind(&page, s.rows())
	return page
}

func (s *setup) Draw(c kit.Canvas) { s.form.Draw(c, s.env.T("setup.title"), s.rows()) }
