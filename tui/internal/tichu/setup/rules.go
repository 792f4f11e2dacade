package setup

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// RulesForm is the rows of a form that set the rules.
type RulesForm struct {
	env    *kit.Env
	rules  tichu.Rules
	target *kit.Input
}

// NewRulesForm starts from some rules.
func NewRulesForm(env *kit.Env, rules tichu.Rules) *RulesForm {
	return &RulesForm{env, rules, kit.NewInput(strconv.Itoa(rules.Target))}
}

// Rows returns the rule set, its three options and the target.
func (f *RulesForm) Rows() []kit.Row {
	t, rules := f.env.T, &f.rules
	return append([]kit.Row{
		{Label: t("setup.rules"), Note: t("setup.rules-note"), Value: t(seat.RulesName(*rules)), Step: func(int) {
			if seat.RulesName(*rules) == "setup.house" {
				*rules = tichu.Official()
			} else {
				*rules = tichu.House()
			}
		}},
		kit.Toggle("  "+t("table.small"), t("setup.small-note"), &rules.SmallBeforeOwnPlay, t("setup.after-exchange"), t("setup.before-own-play")),
		kit.Toggle("  "+t("setup.bombs"), t("setup.bombs-note"), &rules.BombsAnyTime, t("setup.own-turn"), t("setup.any-time")),
	}, f.endRows("  ")...)
}

// EndRows returns the rules that say when a game ends, which are all that a score depends on.
func (f *RulesForm) EndRows() []kit.Row { return f.endRows("") }

func (f *RulesForm) endRows(tieIndent string) []kit.Row {
	t := f.env.T
	return []kit.Row{
		kit.Toggle(tieIndent+t("setup.tie"), t("setup.tie-note"), &f.rules.TiePlaysOn, t("setup.draw"), t("setup.play-on")),
		{Label: t("setup.target"), Note: t("setup.target-note"), Input: f.target},
	}
}

// Read returns the rules or, with an error, the field that is to blame.
func (f *RulesForm) Read() (tichu.Rules, *kit.Input, error) {
	target := strings.NewReplacer(",", "", " ", "").Replace(text.Clean(f.target.Value()))
	withTarget, err := tichu.ParseRules("house target=" + target)
	rules := f.rules
	rules.Target = withTarget.Target
	return rules, f.target, err
}

// LevelRow is the row that chooses a computer player's level.
func LevelRow(env *kit.Env, label string, level *record.Level) kit.Row {
	offered := record.Levels()[1:] // Random is only a yardstick.
	return kit.Row{Label: label, Note: env.T("setup.level-note"), Value: env.T(level.Label()), Step: func(step int) {
		*level = offered[kit.Cycle(slices.Index(offered, *level), step, len(offered))]
	}}
}
