package setup

import (
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// Remembered returns the rules, the direction and the other choices of the last game.
func (e Env) Remembered() record.Header {
	rules, err := tichu.ParseRules(e.Settings.TichuRules)
	if err != nil {
		rules = tichu.House()
	}
	return record.Header{Rules: rules, Clockwise: e.Settings.Clockwise, NoHints: e.Settings.NoHints, Skipping: e.Settings.Skipping}
}

// Levels returns the computer players' levels: the one given, or those of the last game.
func (e Env) Levels(given record.Level) []record.Level {
	return record.LevelsOr(given, e.Settings.Levels)
}
