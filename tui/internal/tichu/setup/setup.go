package setup

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/club"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// setup asks who plays, and by which rules.
type setup struct {
	env    Env
	header record.Header
	names  *kit.Input
	known  kit.KnownNames
	rules  *RulesForm
	people int
	levels []record.Level
	// partner is which seat's name plays with the first, or 0 to draw the teams.
	partner int
}

// NewSetup returns the set-up screen, starting from a header's rules.
func (e Env) NewSetup(header record.Header, levels []record.Level) kit.Screen {
	s := &setup{
		env: e, header: header, levels: levels,
		people: min(cmp.Or(len(e.Settings.TichuNames), int(tichu.Seats)), int(tichu.Seats)),
		names:  kit.NewInput(strings.Join(e.Settings.TichuNames, ", ")),
		rules:  NewRulesForm(e.Env, header.Rules),
	}
	s.known.Ticked = func(count int) { s.people = min(count, int(tichu.Seats)) }
	e.Background(func() func() {
		// A pad allows names that the table does not.
		names := slices.DeleteFunc(club.Load(e.Data).Members(), func(name string) bool {
			_, err := record.ParseName(name)
			return err != nil
		})
		return func() { s.known.Names = names }
	})
	return e.Question(e.page(""), e.T("setup.title"), "key.start", s.rows, s.start)
}

func (e Env) page(detail string, keys ...kit.Binding) kit.Page {
	return kit.Page{Title: e.T("table.title"), Detail: detail, Help: "tichu", Keys: keys}
}

func (s *setup) rows() []kit.Row { return append(s.playerRows(), s.gameRows()...) }

func (s *setup) playerRows() []kit.Row {
	t := s.env.T
	rows := []kit.Row{
		{Label: t("setup.names"), Note: t("setup.names-note"), Input: s.names, Known: &s.known},
		kit.Count(t("setup.people"), t("setup.people-note"), &s.people, int(tichu.Seats)),
	}
	players, _ := record.Seating(s.env.Lang, s.draftNames(), s.levels)
	for i, name := range players[s.people:] {
		rows = append(rows, LevelRow(s.env.Env, "  "+name, &s.levels[i]))
	}
	return rows
}

// draftNames is a name for each person, with numbers for those not typed yet.
func (s *setup) draftNames() []string {
	names := text.Words(s.names.Value())
	for len(names) < s.people {
		names = append(names, "#"+strconv.Itoa(len(names)+1))
	}
	return names[:s.people]
}

func (s *setup) gameRows() []kit.Row {
	t := s.env.T
	rows := []kit.Row{
		kit.Choice(t("setup.teams"), t("setup.teams-note"), s.teams(), &s.partner, int(tichu.Seats)),
		kit.Toggle(t("setup.direction"), t("setup.direction-note"), &s.header.Clockwise, t("setup.counter-clockwise"), t("setup.clockwise")),
	}
	rows = append(rows, s.rules.Rows()...)
	rows = append(rows, kit.Toggle(t("setup.hints"), t("setup.hints-note"), &s.header.NoHints, t("app.on"), t("app.off")))
	if s.people > 1 {
		rows = append(rows, kit.Toggle(t("setup.skipping"), t("setup.skipping-note"), &s.header.Skipping, t("app.off"), t("app.on")))
	}
	return rows
}

func (s *setup) teams() string {
	if s.partner == 0 {
		return s.env.T("setup.random")
	}
	players := s.seat(s.draftNames()).Players
	return text.Truncate(s.env.T("table.versus", players.Team(tichu.TeamA), players.Team(tichu.TeamB)), 48)
}

// seat puts the first name opposite its partner, or draws the seats.
func (s *setup) seat(names []string) record.Header {
	h := s.header
	h.Players, h.Computers = record.Seating(s.env.Lang, names, s.levels)
	swap := func(a, b int) {
		h.Players[a], h.Players[b] = h.Players[b], h.Players[a]
		h.Computers[a], h.Computers[b] = h.Computers[b], h.Computers[a]
	}
	if s.partner == 0 {
		rand.New(rand.NewPCG(s.env.Seed(), 0)).Shuffle(len(h.Players), swap)
	} else {
		swap(int(tichu.Seat(0).Partner()), s.partner)
	}
	return h
}

func (s *setup) start() (*kit.Input, error) {
	names, err := record.ParseNames(s.names.Value())
	if err == nil && len(names) != s.people {
		err = message.Err("setup.names-for-people", message.Err("record.names-count", s.people, len(names)))
	}
	if err != nil {
		return s.names, err
	}
	rules, field, err := s.rules.Read()
	if err != nil {
		return field, err
	}
	header := s.seat(names)
	header.Rules = rules
	s.env.Settings.Remember("tichu", func(settings *store.Settings) {
		settings.TichuNames, settings.TichuRules, settings.Clockwise = names, header.Rules.String(), header.Clockwise
		settings.NoHints, settings.Skipping, settings.Levels = header.NoHints, header.Skipping, nil
		for _, level := range s.levels {
			settings.Levels = append(settings.Levels, string(level))
		}
	})
	s.env.Replace(s.env.Start(header))
	return nil, nil
}
