package leagues

import (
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

// ruleWords has the label and the note of each option of the rules.
var ruleWords = map[string][2]message.Key{
	"lineup":        {"season.lineup", "season.lineup-note"},
	"games":         {"season.games-a-night", "season.games-note"},
	"basis":         {"season.basis", "season.handicap-note"},
	"percent":       {"season.percent", "season.handicap-note"},
	"blind":         {"season.blind", "season.blind-note"},
	"vacancy":       {"season.vacancy-score", "season.vacancy-note"},
	"establish":     {"season.establish", "season.establish-note"},
	"game-points":   {"season.game-points", "season.points-note"},
	"series-points": {"season.series-points", "season.points-note"},
}

type ruleField struct {
	option string
	input  *kit.Input
}

// options is the fields of a league's calendar, lanes and rules.
type options struct {
	start, weeks, lane *kit.Input
	rules              []ruleField
}

func newOptions(start calendar.Day, weeks, lane int, rules league.Rules) *options {
	o := &options{start: kit.NewInput(start.Text()), weeks: kit.NewInput(strconv.Itoa(weeks)), lane: kit.NewInput(strconv.Itoa(lane))}
	for item := range strings.SplitSeq(rules.String(), ",") {
		option, value, _ := strings.Cut(item, "=")
		o.rules = append(o.rules, ruleField{option, kit.NewInput(value)})
	}
	return o
}

func (o *options) rows(env Env) []kit.Row {
	t := env.T
	rows := []kit.Row{
		{Label: t("season.start"), Note: t("season.start-note"), Input: o.start},
		{Label: t("season.weeks"), Note: t("season.weeks-note"), Input: o.weeks},
		{Label: t("season.first-lane"), Note: t("season.first-lane-note"), Input: o.lane},
	}
	for _, field := range o.rules {
		words := ruleWords[field.option]
		rows = append(rows, kit.Row{Label: t(words[0]), Note: t(words[1]), Input: field.input})
	}
	return rows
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
	var rules league.Rules
	spec := ""
	for _, field := range o.rules {
		// A comma here is a decimal one, and must not start another option.
		spec += " " + field.option + "=" + strings.NewReplacer(",", ".", ";", ".", " ", "").Replace(alias.Tidy(field.input.Value()))
		if rules, err = league.ParseRules(spec); err != nil {
			return field.input, err
		}
	}
	return o.rules[0].input, l.SetRules(rules)
}

func (e *editor) askOptions() {
	name, o := kit.NewInput(e.Name), newOptions(e.Start(), e.Weeks, e.FirstLane, e.Rules())
	rows := append([]kit.Row{{Label: e.env.T("season.league-name"), Note: e.env.T("season.options-note"), Input: name}}, o.rows(e.env)...)
	e.env.Ask(e.page(), e.env.T("season.options"), rows, func() (field *kit.Input, err error) {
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
