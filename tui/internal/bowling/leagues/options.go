package leagues

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// group is some rules that a form shows together, since all of them would not fit.
type group int

const (
	pointRules group = iota
	handicapRules
	absenceRules
	// alwaysShown is also the number of groups to choose from.
	alwaysShown
)

// ruleField is an option of the rules on a form.
type ruleField struct {
	option      string
	label, note message.Key
	group       group
	// singles says that a club's night has it too.
	singles bool
	// empty is what an empty field stands for, where it may be left so.
	empty string
}

var ruleFields = []ruleField{
	{"lineup", "season.lineup", "season.lineup-note", alwaysShown, false, ""},
	{"games", "season.games-a-night", "season.games-note", alwaysShown, true, ""},
	{"game-points", "season.game-points", "season.points-note", pointRules, false, ""},
	{"series-points", "season.series-points", "season.points-note", pointRules, false, ""},
	{"bowler-points", "league.bowler-points", "league.bowler-points-note", pointRules, false, "0"},
	{"bowler-series-points", "league.bowler-series-points", "league.bowler-points-note", pointRules, false, "0"},
	{"basis", "season.basis", "season.handicap-note", handicapRules, true, ""},
	{"percent", "season.percent", "season.handicap-note", handicapRules, true, ""},
	{"max-handicap", "league.max-handicap", "league.max-handicap-note", handicapRules, true, "none"},
	{"establish", "season.establish", "season.establish-note", handicapRules, true, ""},
	{"blind", "season.blind", "season.blind-note", absenceRules, false, ""},
	{"vacancy", "season.vacancy-score", "season.vacancy-note", absenceRules, false, ""},
	{"minimum", "league.minimum", "league.minimum-note", absenceRules, false, "none"},
}

// options is the fields of a league's calendar, lanes and rules.
type options struct {
	start, weeks, lane *kit.Input
	// rules are by option.
	rules   map[string]*kit.Input
	singles bool
	shown   group
}

func newOptions(start calendar.Day, weeks, lane int, rules league.Rules) *options {
	o := &options{
		start: kit.NewInput(start.Text()), weeks: kit.NewInput(strconv.Itoa(weeks)), lane: kit.NewInput(strconv.Itoa(lane)),
		rules: map[string]*kit.Input{}, singles: rules.Singles,
	}
	for _, field := range ruleFields {
		o.rules[field.option] = kit.NewInput("")
	}
	for item := range strings.SplitSeq(rules.String(), ",") {
		option, value, _ := strings.Cut(item, "=")
		o.rules[option] = kit.NewInput(value)
	}
	return o
}

func (o *options) rows(env Env) []kit.Row {
	t := env.T
	start := kit.Row{Label: t("season.start"), Note: t("season.start-note"), Input: o.start}
	fields := func(wanted func(ruleField) bool) (rows []kit.Row) {
		for _, field := range ruleFields {
			if wanted(field) {
				rows = append(rows, kit.Row{Label: t(field.label), Note: t(field.note), Input: o.rules[field.option]})
			}
		}
		return rows
	}
	if o.singles {
		nights := kit.Row{Label: t("league.nights"), Note: t("league.nights-note"), Input: o.weeks}
		return append([]kit.Row{start, nights}, fields(func(f ruleField) bool { return f.singles })...)
	}
	titles := [alwaysShown]message.Key{"season.points", "league.handicaps", "league.absences"}
	return slices.Concat([]kit.Row{
		start,
		{Label: t("season.weeks"), Note: t("season.weeks-note"), Input: o.weeks},
		{Label: t("season.first-lane"), Note: t("season.first-lane-note"), Input: o.lane},
	}, fields(func(f ruleField) bool { return f.group == alwaysShown }), []kit.Row{
		kit.Choice(t("league.rules-for"), t("league.rules-for-note"), t(titles[o.shown]), &o.shown, len(titles)),
	}, fields(func(f ruleField) bool { return f.group == o.shown }))
}

// readRules returns the rules or, with an error, the field that is to blame, which it brings into view.
func (o *options) readRules() (rules league.Rules, _ *kit.Input, err error) {
	spec := "format=teams"
	if o.singles {
		spec = "format=singles"
	}
	for _, field := range ruleFields {
		if o.singles && !field.singles {
			continue
		}
		// A comma here is a decimal one, and must not start another option.
		typed := strings.NewReplacer(",", ".", ";", ".", " ", "").Replace(alias.Tidy(o.rules[field.option].Value()))
		spec += " " + field.option + "=" + cmp.Or(typed, field.empty)
		if rules, err = league.ParseRules(spec); err != nil {
			if field.group != alwaysShown {
				o.shown = field.group
			}
			return rules, o.rules[field.option], err
		}
	}
	return rules, nil, nil
}

// apply sets a league's options or, with an error, returns the field that is to blame.
func (o *options) apply(l *season.League) (_ *kit.Input, err error) {
	start, err := calendar.ParseOptional(o.start.Value())
	if err != nil {
		return o.start, err
	}
	l.SetStart(start)
	if l.Weeks, err = season.ParseWeek(o.weeks.Value()); err != nil {
		return o.weeks, err
	}
	if l.FirstLane, err = strconv.Atoi(alias.Tidy(o.lane.Value())); err != nil || l.FirstLane < 1 || l.FirstLane > season.LastLane {
		return o.lane, message.Err("cli.out-of-range", text.Excerpt(o.lane.Value()), season.LastLane)
	}
	rules, field, err := o.readRules()
	if err != nil {
		return field, err
	}
	if field = o.rules["games"]; rules.Lineup != l.Rules().Lineup {
		field = o.rules["lineup"]
	}
	return field, l.SetRules(rules)
}

func (e *editor) askOptions() {
	name, o := kit.NewInput(e.Name), newOptions(e.Start(), e.Weeks, e.FirstLane, e.Rules())
	rows := func() []kit.Row {
		return append([]kit.Row{{Label: e.env.T("season.league-name"), Note: e.env.T("season.options-note"), Input: name}}, o.rows(e.env)...)
	}
	e.env.AskChanging(e.page(), e.env.T("season.options"), rows, func() (field *kit.Input, err error) {
		err = e.change(func(l *season.League) (err error) {
			field = name
			if l.Name, err = season.ParseName(name.Value()); err != nil {
				return err
			}
			if err := e.env.folder().CheckFree(l.Name, e.File.ID()); err != nil {
				return err
			}
			field, err = o.apply(l)
			return err
		})
		return field, err
	})
}
