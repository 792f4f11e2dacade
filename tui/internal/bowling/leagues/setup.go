package leagues

import (
	"slices"
	"strings"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/kit"
)

// setup starts a season, from typed teams or from a roster's file.
type setup struct {
	env                 Env
	name, teams, roster *kit.Input
	options             *options
	chosenEncoding      string
	reader              sheetReader
	// passedOver names the roster's rows that were taken for labels.
	passedOver []message.Message
}

func newSetup(env Env) kit.Screen {
	s := &setup{
		env: env, name: kit.NewInput(""), teams: kit.NewInput(""), roster: kit.NewInput(""),
		options: newOptions(calendar.DayOf(env.Now()), season.UsualWeeks, 1, league.DefaultRules()),
	}
	form := env.Question(kit.Page{Title: env.T("season.title"), Help: "league"}, env.T("season.new-title"), "key.start", s.rows, s.start)
	form.At = 1 // The name, under the format.
	return form
}

func (s *setup) rows() []kit.Row {
	t := s.env.T
	format := kit.Toggle(t("league.format"), t("league.format-note"), &s.options.singles, t("league.of-teams"), t("league.of-singles"))
	format.Step = s.switchFormat
	rows := []kit.Row{format, {Label: t("season.league-name"), Note: t("season.league-name-note"), Input: s.name}}
	if s.options.singles {
		rows = append(rows, kit.Row{Label: t("league.roster-file"), Note: t("league.roster-file-note"), Input: s.roster})
	} else {
		rows = append(rows,
			kit.Row{Label: t("season.teams"), Note: t("season.teams-note"), Input: s.teams},
			kit.Row{Label: t("season.roster-file"), Note: t("season.roster-file-note"), Input: s.roster})
	}
	return append(rows, s.options.rows(s.env)...)
}

// switchFormat also switches a first night that is still the one offered. Many clubs do not meet weekly, so they get none.
func (s *setup) switchFormat(int) {
	o := s.options
	offered := map[bool]string{false: calendar.DayOf(s.env.Now()).Text(), true: ""}
	if o.start.Value() == offered[o.singles] {
		o.start.Set(offered[!o.singles])
	}
	o.singles = !o.singles
}

// league returns the league or, with an error, the field that is to blame.
func (s *setup) league() (*season.League, *kit.Input, error) {
	name, err := season.ParseName(s.name.Value())
	if err == nil {
		err = s.env.folder().CheckFree(name, "")
	}
	if err != nil {
		return nil, s.name, err
	}
	rules, field, err := s.options.readRules()
	if err != nil {
		return nil, field, err
	}
	var teams []string
	if field = s.teams; !rules.Singles {
		teams = strings.FieldsFunc(alias.Tidy(s.teams.Value()), func(r rune) bool { return r == ',' || r == ';' })
	}
	var l *season.League
	switch path := s.roster.Path(); {
	case path != "" && len(teams) > 0:
		err = message.Err("season.teams-or-file")
	case path != "":
		field = s.roster
		l, err = s.fromFile(name, rules, path)
	default:
		l, err = season.FromTeams(name, rules, teams)
	}
	if err == nil {
		field, err = s.options.apply(l)
	}
	return l, field, err
}

func (s *setup) fromFile(name string, rules league.Rules, path string) (*season.League, error) {
	data, err := store.ReadFile(path, spreadsheet.Limit)
	var l *season.League
	var recalled []message.Message
	source := scoresheet.Source{Options: spreadsheet.Options{Encoding: s.chosenEncoding}}
	if err == nil {
		source, recalled, err = s.reader.source(s.env, season.SheetFor(rules, scoresheet.Roster), data, source, tryRoster(name, rules, data))
	}
	if err == nil {
		l, err = season.FromRoster(name, rules, data, source)
	}
	if err == nil {
		s.passedOver = slices.Concat(recalled, l.StatedHandicaps(), season.RosterLabels(data, source))
	}
	if err != nil && s.chosenEncoding == "" {
		s.env.ChooseEncoding(kit.OfferFor(data), &s.chosenEncoding)
	}
	return l, store.In(path, err)
}

// tryRoster says which league a roster would start.
func tryRoster(name string, rules league.Rules, data []byte) readBy {
	return func(source scoresheet.Source) ([]message.Message, error) {
		l, err := season.FromRoster(name, rules, data, source)
		if err != nil {
			return nil, err
		}
		return append([]message.Message{l.Rosters()}, season.RosterLabels(data, source)...), nil
	}
}

func (s *setup) start() (*kit.Input, error) {
	l, field, err := s.league()
	var saved *season.Saved
	if err == nil {
		field = s.name
		saved, err = s.env.folder().Create(l, s.env.Now())
	}
	if err == nil {
		err = s.env.takeName(saved)
	}
	if err != nil {
		return field, err
	}
	h := newHome(s.env, saved)
	h.save()
	s.env.Replace(h)
	if len(s.passedOver) > 0 && s.roster.Path() != "" {
		h.note = kit.Accent.Of(s.env.T("club.person", s.passedOver))
	}
	return nil, nil
}
