package tui

import (
	"tichu-bowl/bowling"
	"tichu-bowl/internal/bot"
	"tichu-bowl/internal/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/lanes"
	"tichu-bowl/tui/internal/table"
)

// Start makes the first screen.
type Start func(*kit.Env) kit.Screen

// Tichu opens the table for names in turn order or, with none, its set-up.
// Without rules, set-up offers the last ones and the table uses the house's.
// Computer players of the level, or else as in the last game, fill empty seats.
func Tichu(names []string, rules *tichu.Rules, level bot.Level) Start {
	return func(env *kit.Env) kit.Screen {
		header := table.Remembered(env)
		if rules != nil {
			header.Rules = *rules
		} else if len(names) > 0 {
			header.Rules = tichu.House()
		}
		if len(names) == 0 {
			return table.NewSetup(env, header, table.Levels(env, level))
		}
		header.Players, header.Computers = table.Seating(env.Lang, names, table.Levels(env, level))
		return table.Start(env, header)
	}
}

// Record goes on with an unfinished record, or replays a finished one.
func Record(game *record.Game) Start {
	return func(env *kit.Env) kit.Screen { return table.Adopt(env, game) }
}

// Bowling opens the scoreboard for a new match or, with nil, its set-up.
func Bowling(match *bowling.Match) Start {
	return func(env *kit.Env) kit.Screen {
		if match == nil {
			return lanes.NewSetup(env)
		}
		return lanes.Start(env, *match)
	}
}
