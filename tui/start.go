package tui

import (
	"tichu-bowl/bowling"
	"tichu-bowl/internal/tichu/importer"
	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/bowling/lanes"
	"tichu-bowl/tui/internal/bowling/leagues"
	"tichu-bowl/tui/internal/kit"
)

// Start makes the first screen.
type Start func(*Services) kit.Screen

// Tichu opens the table for names in turn order or, with none, its set-up.
// Without rules, set-up offers the last ones and the table uses the house's.
// Computer players of the level, or else as in the last game, fill empty seats.
func Tichu(names []string, rules *tichu.Rules, level record.Level) Start {
	return func(env *Services) kit.Screen {
		games := env.tichu()
		header := games.Remembered()
		if rules != nil {
			header.Rules = *rules
		} else if len(names) > 0 {
			header.Rules = tichu.House()
		}
		if len(names) == 0 {
			return games.NewSetup(header, games.Levels(level))
		}
		return games.Seat(header, names, level)
	}
}

// File goes on with the game of a file, or replays a finished record, with a line of
// news on its first screen. If it cannot, the menu says why.
func File(game importer.Parsed, path, news string) Start {
	return func(env *Services) kit.Screen {
		if game.Record != nil && game.Record.Outcome() != tichu.Unfinished {
			return env.tichu().Adopt(game.Record, nil, news)
		}
		adopted, err := importer.Adopt(env.Data, game, path, env.Now())
		if err != nil {
			env.Top().(*menu).problem = err
			return nil
		}
		if adopted.Note != nil {
			news = env.Say(*adopted.Note)
		}
		if adopted.Pad != nil {
			return env.pad().Adopt(adopted.Pad, adopted.Save, news)
		}
		return env.tichu().Adopt(adopted.Record, adopted.Save, news)
	}
}

// Pad opens an empty score pad. With nil, or a pad that has only its rules, it opens the set-up.
func Pad(written *pad.Pad) Start {
	return func(env *Services) kit.Screen {
		switch {
		case written == nil:
			return env.pad().NewSetup(env.tichu().Remembered().Rules)
		case written.Players == record.Players{}:
			return env.pad().NewSetup(written.Rules)
		}
		return env.pad().Start(written.Players, written.Rules)
	}
}

// Bowling opens the scoreboard for a new match or, with nil, its set-up.
func Bowling(match *bowling.Match) Start {
	return func(env *Services) kit.Screen {
		if match == nil {
			return lanes.NewSetup(env.lanes())
		}
		return lanes.Start(env.lanes(), *match)
	}
}

// Leagues opens the list of bowling leagues.
func Leagues() Start {
	return func(env *Services) kit.Screen { return leagues.New(leagues.Env(env.Shared)) }
}
