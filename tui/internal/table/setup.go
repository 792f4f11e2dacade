package table

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/record"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// setup asks who plays, and by which rules.
type setup struct {
	env           *kit.Env
	form          kit.Form
	header        record.Header
	names, target *kit.Input
	// partner is which name plays with the first, or 0 to draw the teams.
	partner int
}

// Remembered returns the rules and the direction of the last game.
func Remembered(env *kit.Env) record.Header {
	rules, err := tichu.ParseRules(env.Settings.TichuRules)
	if err != nil {
		rules = tichu.House()
	}
	return record.Header{Rules: rules, Clockwise: env.Settings.Clockwise}
}

// NewSetup returns the set-up screen, starting from a header's rules.
func NewSetup(env *kit.Env, header record.Header) kit.Screen {
	return &setup{
		env: env, header: header,
		names:  kit.NewInput(strings.Join(env.Settings.TichuNames, ", ")),
		target: kit.NewInput(strconv.Itoa(header.Rules.Target)),
	}
}

func rulesName(rules tichu.Rules) locale.Key {
	rules.Target = tichu.House().Target
	switch rules {
	case tichu.House():
		return "setup.house"
	case tichu.Official():
		return "setup.official"
	}
	return "setup.mixed"
}

func (s *setup) rows() []kit.Row {
	t, rules := s.env.T, &s.header.Rules
	return []kit.Row{
		{Label: t("setup.names"), Note: t("setup.names-note"), Input: s.names},
		{Label: t("setup.teams"), Note: t("setup.teams-note"), Value: s.teams(), Step: func(step int) {
			s.partner = kit.Cycle(s.partner, step, int(tichu.Seats))
		}},
		kit.Toggle(t("setup.direction"), t("setup.direction-note"), &s.header.Clockwise, t("setup.counter-clockwise"), t("setup.clockwise")),
		{Label: t("setup.rules"), Note: t("setup.rules-note"), Value: t(rulesName(*rules)), Step: func(int) {
			if rulesName(*rules) == "setup.house" {
				*rules = tichu.Official()
			} else {
				*rules = tichu.House()
			}
		}},
		kit.Toggle("  "+t("table.small"), t("setup.small-note"), &rules.SmallBeforeOwnPlay, t("setup.after-exchange"), t("setup.before-own-play")),
		kit.Toggle("  "+t("setup.bombs"), t("setup.bombs-note"), &rules.BombsAnyTime, t("setup.own-turn"), t("setup.any-time")),
		kit.Toggle("  "+t("setup.tie"), t("setup.tie-note"), &rules.TiePlaysOn, t("setup.draw"), t("setup.play-on")),
		{Label: t("setup.target"), Note: t("setup.target-note"), Input: s.target},
	}
}

func (s *setup) teams() string {
	if s.partner == 0 {
		return s.env.T("setup.random")
	}
	names := text.Words(s.names.Value())
	for len(names) < int(tichu.Seats) {
		names = append(names, "#"+strconv.Itoa(len(names)+1))
	}
	players := s.seat(names)
	return text.Truncate(s.env.T("table.versus", players.Team(tichu.TeamA), players.Team(tichu.TeamB)), 48)
}

// seat puts the first name opposite its partner, or draws the seats.
func (s *setup) seat(names []string) record.Players {
	players, partner := record.Players(names), tichu.Seat(0).Partner()
	if s.partner == 0 {
		rand.New(rand.NewPCG(s.env.Seed(), 0)).Shuffle(len(players), func(a, b int) { players[a], players[b] = players[b], players[a] })
	} else {
		players[partner], players[s.partner] = players[s.partner], players[partner]
	}
	return players
}

func (s *setup) start() {
	names, err := record.ParseNames(s.names.Value())
	if err == nil && len(names) != int(tichu.Seats) {
		err = locale.Err("record.names-count", int(tichu.Seats), len(names))
	}
	if err != nil {
		s.form.Refuse(s.rows(), s.names, s.env.Error(err))
		return
	}
	withTarget, err := tichu.ParseRules("house target=" + strings.NewReplacer(",", "", " ", "").Replace(text.Clean(s.target.Value())))
	if err != nil {
		s.form.Refuse(s.rows(), s.target, s.env.Error(err))
		return
	}
	header := s.header
	header.Rules.Target, header.Players = withTarget.Target, s.seat(names)
	s.env.Remember("tichu", func(settings *store.Settings) {
		settings.TichuNames, settings.TichuRules, settings.Clockwise = names, header.Rules.String(), header.Clockwise
	})
	s.env.Replace(Start(s.env, header))
}

func (s *setup) Page() kit.Page {
	page := kit.Page{Title: s.env.T("table.title"), Help: "tichu", Keys: []kit.Binding{kit.Enter.Does("key.start", s.start)}}
	s.form.Bind(&page, s.rows())
	return page
}

func (s *setup) Draw(c kit.Canvas) { s.form.Draw(c, s.env.T("setup.title"), s.rows()) }
