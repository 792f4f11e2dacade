package scorepad

import (
	"strings"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/club"
	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/tichu/setup"
)

// setupForm asks who plays with whom, and up to what.
type setupForm struct {
	*kit.Question
	env   Env
	names *kit.Input
	known kit.KnownNames
	// seating is which of the names' three seatings is chosen.
	seating int
	rules   *setup.RulesForm
	// byRounds says that the game ends after so many rounds, and so has no target to ask for.
	byRounds bool
	// standings is nil until it has been read.
	standings *club.Standings
	// use does what the form is for.
	use func(record.Players, tichu.Rules)
}

// NewSetup returns the pad's set-up, with the names of the last four who played.
func (e Env) NewSetup(rules tichu.Rules) kit.Screen {
	if names := e.Settings.TichuNames; len(names) == int(tichu.Seats) {
		return e.newSetup(names, rules)
	}
	return e.newSetup(nil, rules)
}

func (e Env) newSetup(names []string, rules tichu.Rules) *setupForm {
	s := &setupForm{env: e, names: kit.NewInput(strings.Join(names, ", ")), rules: setup.NewRulesForm(e.Env, rules)}
	s.Question = e.Question(kit.Page{Title: e.T("pad.title"), Help: "pad"}, e.T("pad.setup"), "key.confirm", s.rows, s.start)
	s.use = func(players record.Players, rules tichu.Rules) { e.Replace(e.Start(players, rules)) }
	e.Background(func() func() {
		book := club.Load(e.Data)
		standings, members := book.Standings(calendar.Range{}), book.Members()
		return func() { s.standings, s.known.Names = standings, members }
	})
	return s
}

// newPartners opens the set-up over a finished pad, on the next way to make teams.
func (e Env) newPartners(players record.Players, rules tichu.Rules) {
	s := e.newSetup(players[:], rules)
	start := s.use
	s.seating, s.At, s.use = 1, 1, func(players record.Players, rules tichu.Rules) {
		e.Back()
		start(players, rules)
	}
	e.Open(s)
}

// askPlayers corrects the names, the teams or the target of an open pad. Marks stay with their seats.
func (s *screen) askPlayers() {
	seated := s.seated()
	form := s.env.newSetup(seated[:], s.pad.Rules)
	form.byRounds = s.pad.Limit() > 0
	form.use = func(players record.Players, rules tichu.Rules) {
		s.env.Back()
		s.change(func(p *pad.Pad) error {
			p.Rules = rules
			return p.Rename(s.shown(), players)
		})
	}
	s.env.Open(form)
}

func (s *setupForm) players() (record.Players, error) {
	players, err := record.ParsePlayers(s.names.Value())
	return players.Seatings()[s.seating], err
}

func (s *setupForm) rows() []kit.Row {
	t := s.env.T
	teams := kit.Choice(t("setup.teams"), t("pad.teams-note"), t("pad.four-names-first"), &s.seating, len(record.Players{}.Seatings()))
	if players, err := s.players(); err == nil {
		teams.Value = text.Truncate(t("table.versus", players.Team(tichu.TeamA), players.Team(tichu.TeamB)), 48)
		if s.standings != nil {
			teams.Note += " " + t("pad.odds", s.standings.Split(players).Odds())
		}
	}
	rows := []kit.Row{{Label: t("setup.names"), Note: t("pad.names-note"), Input: s.names, Known: &s.known}, teams}
	if s.byRounds {
		return rows
	}
	return append(rows, s.rules.EndRows()...)
}

func (s *setupForm) start() (*kit.Input, error) {
	players, err := s.players()
	if err != nil {
		return s.names, err
	}
	rules, field, err := s.rules.Read()
	if err != nil {
		return field, err
	}
	s.env.Settings.Remember("pad", func(settings *store.Settings) {
		if settings.TichuNames = players[:]; !s.byRounds {
			settings.TichuRules = rules.String()
		}
	})
	s.use(players, rules)
	return nil, nil
}
