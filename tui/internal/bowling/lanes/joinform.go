package lanes

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/match"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// entrantForm asks about someone who comes into a match in play: a late bowler or
// a substitute.
type entrantForm struct {
	*scoreboard
	note string
	// teams are those to choose from, and offered the people, if there are any.
	teams   []int
	offered []bowling.Entrant
	// check is the rules' word on the entrant, and take takes the step.
	check, take func(bowling.Entrant) error

	initials, fullName, average *kit.Input
	team                        int // a place among the teams
	choice                      int // a place among those offered; one past them is someone else
}

func (s *scoreboard) entrantForm(note string) *entrantForm {
	return &entrantForm{scoreboard: s, note: note, initials: kit.NewInput(""), fullName: kit.NewInput(""), average: kit.NewInput("")}
}

// inLeague makes the full name needed, and the average not.
func (f *entrantForm) inLeague() bool { return f.options.league != nil }

func (f *entrantForm) asksAverage() bool { return f.match().Format().Percent > 0 || f.inLeague() }

func (s *scoreboard) askLatecomer() {
	match := s.match()
	f := s.entrantForm(s.env.T("lanes.late-note"))
	for _, team := range match.TeamStandings() {
		f.teams = append(f.teams, team.Side)
	}
	slices.Sort(f.teams)
	f.check = func(e bowling.Entrant) error {
		_, err := match.Join(e)
		return err
	}
	f.take = func(e bowling.Entrant) error {
		s.reset()
		return s.keeper.Join(e)
	}
	f.ask(s.env.T("lanes.late-title"))
}

func (s *scoreboard) askSubstitute(line int) {
	bowler := s.match().Bowlers()[line]
	note := s.env.T("lanes.substitute-note")
	if r := bowler.Result(); len(r.Game.Balls()) > 0 && !r.Game.Finished() {
		note = s.env.T("lanes.take-over-note", r.Game.FramesDone()+1, r.Starter.Initials)
	}
	replaced := bothNames(bowler.Entrant)
	if s.vacant(bowler.Entrant) {
		replaced = s.env.T("season.vacancy")
	}
	f := s.entrantForm(note)
	f.check = func(e bowling.Entrant) error {
		_, err := s.match().Substitute(line, e)
		return err
	}
	f.take = func(e bowling.Entrant) error { return s.try(match.Substitute(line, e)) }
	if league := s.options.league; league != nil {
		f.offered = slices.DeleteFunc(slices.Clone(league.Substitutes(line)), func(e bowling.Entrant) bool {
			return onBoard(s.match(), line, e.Name)
		})
		f.choose(0)
	}
	f.ask(s.env.T("lanes.substitute-title", replaced))
}

// onBoard says whether someone has a line now, or has had another in the game in play.
func onBoard(match bowling.Match, line int, name string) bool {
	for i, b := range match.Bowlers() {
		if strings.EqualFold(b.Name, name) || i != line && strings.EqualFold(b.Result().Starter.Name, name) {
			return name != ""
		}
	}
	return false
}

// choose fills in the fields for one of those offered, or empties them.
func (f *entrantForm) choose(step int) {
	f.choice = kit.Cycle(f.choice, step, len(f.offered)+1)
	var chosen bowling.Entrant
	if f.choice < len(f.offered) {
		chosen = f.offered[f.choice]
	}
	f.initials.Set(chosen.Initials)
	f.fullName.Set(chosen.Name)
	f.average.Set("")
	if chosen.Average > 0 {
		f.average.Set(strconv.Itoa(chosen.Average))
	}
}

func (f *entrantForm) rows() []kit.Row {
	t := f.env.T
	var rows []kit.Row
	if len(f.offered) > 0 {
		who := kit.Row{Label: t("lanes.who"), Note: f.note, Value: t("lanes.someone-else"), Step: f.choose}
		if f.choice < len(f.offered) {
			who.Value = text.Truncate(f.offered[f.choice].FullName(), nameWidth)
		}
		rows = append(rows, who)
	}
	rows = append(rows, kit.Row{Label: t("lanes.initials"), Note: f.note, Input: f.initials})
	if f.choice < len(f.offered) {
		return rows // The league knows their name and average.
	}
	nameNote, averageNote := t("lanes.full-name-note"), t("lanes.average-note")
	if f.inLeague() {
		nameNote, averageNote = t("lanes.league-name-note"), t("lanes.league-average-note")
	}
	rows = append(rows, kit.Row{Label: t("lanes.full-name"), Note: nameNote, Input: f.fullName})
	if f.teams != nil {
		rows = append(rows, kit.Choice(t("lanes.which-team"), "", teamName(f.env.Lang, f.teams[f.team]), &f.team, len(f.teams)))
	}
	if f.asksAverage() {
		rows = append(rows, kit.Row{Label: t("history.average"), Note: averageNote, Input: f.average})
	}
	return rows
}

// read returns the entrant or, with an error, the field that is to blame.
func (f *entrantForm) read() (e bowling.Entrant, field *kit.Input, err error) {
	e.Initials = strings.ToUpper(strings.TrimSpace(text.Clean(f.initials.Value())))
	if f.teams != nil {
		e.Team = f.teams[f.team]
	}
	if f.choice < len(f.offered) {
		e.Name, e.Average = f.offered[f.choice].Name, f.offered[f.choice].Average
		return e, f.initials, nil
	}
	e.Name, err = history.ParseName(f.fullName.Value())
	if err != nil {
		return e, f.fullName, err
	}
	if err := f.check(e); err != nil {
		return e, f.initials, err
	}
	switch {
	case f.inLeague() && e.Name == "":
		return e, f.fullName, message.Err("lanes.no-name")
	case f.inLeague() && strings.TrimSpace(f.average.Value()) != "":
		e.Average, err = history.ParseScore(f.average.Value())
	case !f.inLeague() && f.asksAverage():
		e.Average, err = f.options.averages().of(e, f.average)
	}
	return e, f.average, err
}

func (f *entrantForm) ask(title string) {
	f.env.AskChanging(matchPage(f.env, ""), title, f.rows, func() (*kit.Input, error) {
		entrant, field, err := f.read()
		if err == nil {
			field, err = f.initials, f.take(entrant)
		}
		if link := f.options.link; err == nil && link != nil {
			link(entrant)
		}
		return field, err
	})
}
