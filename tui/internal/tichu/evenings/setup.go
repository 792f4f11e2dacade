package evenings

import (
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/evening"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/tichu/setup"
)

// NewSetup asks how a new evening is played, and then who is here.
func (e Env) NewSetup(rules tichu.Rules) kit.Screen {
	t, ending := e.T, setup.NewRulesForm(e.Env, rules)
	fixedTeams, byRounds, rounds := false, false, 4
	rows := func() []kit.Row {
		rows := []kit.Row{
			kit.Toggle(t("evening.partners"), t("evening.partners-note"), &fixedTeams, t("evening.changing"), t("evening.fixed")),
			kit.Toggle(t("evening.length"), t("evening.length-note"), &byRounds, t("evening.to-target"), t("evening.by-rounds")),
		}
		if byRounds {
			return append(rows, kit.Count(t("club.rounds"), t("evening.length-note"), &rounds, evening.MostRounds))
		}
		return append(rows, ending.EndRows()...)
	}
	return e.Question(kit.Page{Title: t("evening.title"), Help: "evening"}, t("evening.setup"), "key.confirm", rows, func() (*kit.Input, error) {
		planned := &evening.Evening{Seed: e.Seed(), FixedTeams: fixedTeams, Rules: rules.String(), Rounds: rounds}
		if !byRounds {
			chosen, field, err := ending.Read()
			if err != nil {
				return field, err
			}
			planned.Rules, planned.Rounds = chosen.String(), 0
		}
		e.Open(e.newPeople(planned, func(here []string) error { return e.start(planned, here) }))
		return nil, nil
	})
}

func (e Env) start(planned *evening.Evening, here []string) error {
	if err := planned.Attend(here); err != nil {
		return err
	}
	if err := planned.Next(nil); err != nil {
		return err
	}
	planned.Date = e.Now()
	s := e.open(planned, e.Data.SaveDir(store.Evening).New(planned.Date))
	s.save()
	e.Back()
	e.Replace(s)
	return nil
}
