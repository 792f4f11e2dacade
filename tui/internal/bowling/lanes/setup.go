package lanes

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

const usualBasis, usualPercent = 200, 90

// setup asks who bowls, and how the match is played.
type setup struct {
	*kit.Question
	env                          Env
	count, names, basis, percent *kit.Input
	// typedAverages and typedNames are by initials, so that they survive a change to the list.
	typedAverages, typedNames map[string]*kit.Input
	averages                  averages
	known                     kit.KnownNames
	format                    bowling.Format
	teams                     int
	sorted, named, handicap   bool
}

// NewSetup returns the set-up screen, filled in as for the last match.
func NewSetup(env Env) kit.Screen {
	last := env.Settings.Match
	s := &setup{
		env:           env,
		count:         kit.NewInput(""),
		names:         kit.NewInput(strings.Join(env.Settings.Bowlers, ", ")),
		basis:         kit.NewInput(strconv.Itoa(cmp.Or(last.Basis, usualBasis))),
		percent:       kit.NewInput(strconv.Itoa(cmp.Or(last.Percent, usualPercent))),
		typedAverages: map[string]*kit.Input{},
		typedNames:    map[string]*kit.Input{},
		averages:      newAverages(env.history()),
		format:        bowling.Format{Games: max(1, min(last.Games, bowling.MaxGames))},
		teams:         max(1, min(last.Teams, bowling.MaxTeams)),
		handicap:      last.Percent > 0,
	}
	if count := len(env.Settings.Bowlers); count > 0 {
		s.count.Set(strconv.Itoa(count))
	}
	s.known.Ticked = func(count int) { s.count.Set(strconv.Itoa(count)) }
	env.Background(func() func() {
		initials := s.averages.initials()
		return func() { s.known.Names = initials }
	})
	s.Question = env.Question(matchPage(env.Env, ""), env.T("setup.title"), "key.start", s.rows, s.start)
	return s
}

// entrants splits the bowlers, as entered, into teams of equal size.
func (s *setup) entrants() []bowling.Entrant {
	names := text.Words(strings.ToUpper(s.names.Value()))
	entrants := make([]bowling.Entrant, len(names))
	for i, name := range names {
		entrants[i].Initials = name
		if s.teams > 1 {
			entrants[i].Team = 1 + i*min(s.teams, len(names))/len(names)
		}
	}
	if s.sorted {
		slices.SortFunc(entrants, func(a, b bowling.Entrant) int { return strings.Compare(a.Initials, b.Initials) })
	}
	return entrants
}

func (s *setup) rows() []kit.Row {
	t, format := s.env.T, &s.format
	rows := []kit.Row{
		{Label: t("lanes.how-many"), Note: t("lanes.how-many-note"), Input: s.count},
		{Label: t("lanes.initials"), Note: t("lanes.initials-note") + s.knownNames(), Input: s.names, Known: &s.known},
		kit.Toggle(t("lanes.order"), t("lanes.order-note"), &s.sorted, t("lanes.as-entered"), t("lanes.by-name")),
		kit.Count(t("history.games"), t("lanes.games-note"), &format.Games, bowling.MaxGames),
		s.teamsRow(),
		kit.Choice(t("lanes.scoring"), t("lanes.scoring-note"), t(scoringName(format.Scoring)), &format.Scoring, len(history.ScoringNames())),
		kit.Toggle(t("lanes.full-names"), t("lanes.full-names-note"), &s.named, t("app.off"), t("app.on")),
	}
	entrants := s.entrants()
	entrants = entrants[:min(len(entrants), bowling.MaxBowlers)]
	if s.named {
		for _, e := range entrants {
			label := "  " + text.Truncate(e.Initials, 6)
			rows = append(rows, kit.Row{Label: label, Note: t("lanes.full-name-note"), Input: s.typedName(e)})
		}
	}
	rows = append(rows, kit.Toggle(t("lanes.handicap"), t("lanes.handicap-note"), &s.handicap, t("app.off"), t("app.on")))
	if !s.handicap {
		return rows
	}
	rows = append(rows,
		kit.Row{Label: "  " + t("lanes.basis"), Note: t("lanes.handicap-note"), Input: s.basis},
		kit.Row{Label: "  " + t("lanes.percent"), Note: t("lanes.handicap-note"), Input: s.percent})
	for _, e := range entrants {
		label := "  " + t("lanes.average-of", text.Truncate(e.Initials, 6))
		rows = append(rows, kit.Row{Label: label, Note: t("lanes.average-note"), Input: s.typedAverage(e)})
	}
	return rows
}

// knownName returns the full name for which initials stand, if they do.
func (s *setup) knownName(e bowling.Entrant) string {
	names, _ := s.averages.names() // The statistics report it.
	if name := names.Of(e.Initials); !strings.EqualFold(name, e.Initials) {
		return name
	}
	return ""
}

// knownNames says whose games the initials will count as.
func (s *setup) knownNames() string {
	known := ""
	for _, e := range s.entrants() {
		if name := s.knownName(e); name != "" {
			known += "  " + e.Initials + "=" + name
		}
	}
	return known
}

func (s *setup) typedName(e bowling.Entrant) *kit.Input {
	if s.typedNames[e.Initials] == nil {
		s.typedNames[e.Initials] = kit.NewInput(s.knownName(e))
	}
	return s.typedNames[e.Initials]
}

// readNames gives the entrants their full names. With an error it returns the field to blame.
func (s *setup) readNames(entrants []bowling.Entrant) (field *kit.Input, err error) {
	names, _ := s.averages.names()
	for i, e := range entrants {
		entrants[i].Name, err = history.ParseName(s.typedName(e).Value())
		name := entrants[i].FullName()
		if slices.ContainsFunc(entrants[:i], func(other bowling.Entrant) bool { return names.Same(other.FullName(), name) }) {
			err = bowling.Refusal{Reason: bowling.InitialsTaken, Text: name}
		}
		if err != nil {
			return s.typedName(e), err
		}
	}
	return nil, nil
}

func (s *setup) typedAverage(e bowling.Entrant) *kit.Input {
	if s.typedAverages[e.Initials] == nil {
		s.typedAverages[e.Initials] = kit.NewInput("")
	}
	return s.typedAverages[e.Initials]
}

func (s *setup) teamsRow() kit.Row {
	row := kit.Count(s.env.T("lanes.teams"), s.env.T("lanes.teams-note"), &s.teams, bowling.MaxTeams)
	if s.teams == 1 {
		row.Value = s.env.T("lanes.no-teams")
		return row
	}
	row.Note += " "
	for _, e := range s.entrants() {
		row.Note += " " + e.Initials + "(" + teamLetter(e.Team) + ")"
	}
	return row
}

// match reads the form. With an error it returns the field that is to blame.
func (s *setup) match(count int) (match bowling.Match, field *kit.Input, err error) {
	format, entrants := s.format, s.entrants()
	match, err = bowling.NewSeries(format, entrants...)
	if err == nil && len(entrants) != count {
		err = message.Err("record.names-count", count, len(entrants))
	}
	if err != nil {
		return match, s.names, err
	}
	if s.named {
		field, err = s.readNames(entrants)
	}
	if err == nil && s.handicap {
		field, err = s.readHandicaps(&format, entrants)
	}
	if err != nil {
		return match, field, err
	}
	match, err = bowling.NewSeries(format, entrants...)
	return match, s.names, err
}

// readHandicaps is readNames for the basis, the percent and the averages.
func (s *setup) readHandicaps(format *bowling.Format, entrants []bowling.Entrant) (field *kit.Input, err error) {
	format.Basis, err = history.ParseScore(s.basis.Value())
	if err != nil {
		return s.basis, err
	}
	format.Percent, err = history.ParseScore(strings.TrimSuffix(strings.TrimSpace(s.percent.Value()), "%"))
	if err != nil || format.Percent < 1 || format.Percent > 100 {
		return s.percent, message.Err("lanes.bad-percent")
	}
	for i, e := range entrants {
		entrants[i].Average, err = s.averages.of(e, s.typedAverage(e))
		if err != nil {
			return s.typedAverage(e), err
		}
	}
	return nil, nil
}

func (s *setup) start() (*kit.Input, error) {
	count, err := strconv.Atoi(strings.TrimSpace(text.Clean(s.count.Value())))
	if err != nil || count < 1 || count > bowling.MaxBowlers {
		return s.count, message.Err("lanes.bad-count", bowling.MaxBowlers)
	}
	if s.At == 0 {
		s.At++
		return nil, nil
	}
	match, field, err := s.match(count)
	if err != nil {
		return field, err
	}
	names, format := text.Words(s.names.Value()), match.Format()
	if s.sorted && s.teams == 1 { // Teams are cut from the order as typed.
		slices.SortFunc(names, func(a, b string) int {
			return strings.Compare(strings.ToUpper(a), strings.ToUpper(b))
		})
	}
	s.env.Settings.Remember("bowlers", func(settings *store.Settings) {
		settings.Bowlers = names
		settings.Match = store.MatchSettings{
			Games: format.Games, Teams: s.teams, Basis: format.Basis, Percent: format.Percent,
		}
	})
	s.env.Replace(Start(s.env, match))
	return nil, nil
}
