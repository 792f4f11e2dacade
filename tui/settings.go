package tui

import (
	"cmp"
	"slices"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/kit"
)

func newSettings(env *Services) kit.Screen {
	var form kit.Form
	return kit.Simple(func() kit.Page {
		page := kit.Page{Title: env.T("app.settings"), Help: "menu"}
		form.Bind(&page, settingsRows(env))
		page.Keys = append(page.Keys, kit.Enter.Does("key.back", env.Back).Quiet())
		return page
	}, func(c kit.Canvas) { form.Draw(c, env.T("app.settings"), settingsRows(env)) })
}

func switchLanguage(env *Services) {
	lang := locale.Other(env.Lang)
	env.Lang = lang
	env.Settings.Remember("lang", func(s *store.Settings) { s.Lang = string(lang) })
}

func settingsRows(env *Services) []kit.Row {
	onOff := func(label, note message.Key, on bool, set func(on bool)) kit.Row {
		row := kit.Toggle(env.T(label), env.T(note), &on, env.T("app.off"), env.T("app.on"))
		row.Step = func(int) { set(!on) }
		return row
	}
	return []kit.Row{
		{Label: env.T("app.language"), Value: env.T("app.this-language"), Note: env.T("app.data-in", env.Data), Step: func(int) { switchLanguage(env) }},
		onOff("app.colour", "app.colour-note", !env.Settings.NoColour, func(on bool) {
			env.Theme.SetColour(on)
			env.Settings.Remember("colour", func(s *store.Settings) { s.NoColour = !on })
		}),
		onOff("app.ascii", "app.ascii-note", env.Theme.ASCII, func(on bool) {
			env.Theme.ASCII = on
			env.Settings.Remember("ascii", func(s *store.Settings) { s.ASCII = on })
		}),
		paceRow(env),
		{Label: env.T("app.own-name", cmp.Or(env.tichu().OwnName(), "-")), Note: env.T("app.own-name-note"), Press: func() {
			env.tichu().AskOwnName(kit.Page{Title: env.T("app.settings"), Help: "menu"})
		}},
	}
}

func paceRow(env *Services) kit.Row {
	paces := []store.Pace{store.Slow, store.Steady, store.Fast}
	at := slices.Index(paces, env.Settings.Pace)
	if at < 0 {
		at = slices.Index(paces, store.Steady)
	}
	return kit.Row{
		Label: env.T("app.pace"), Note: env.T("app.pace-note"), Value: env.T([]message.Key{"app.slow", "app.steady", "app.fast"}[at]),
		Step: func(step int) {
			env.Settings.Remember("pace", func(s *store.Settings) { s.Pace = paces[kit.Cycle(at, step, len(paces))] })
		},
	}
}
