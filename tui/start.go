package tui

import (
	"tichu-bowl/bowling"
	"tichu-bowl/internal/pad"
	"tichu-bowl/internal/record"
	"tichu-bowl/internal/skill"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/lanes"
	"tichu-bowl/tui/internal/leagues"
	"tichu-bowl/tui/internal/tichusetup"
)

// Start makes the first screen.
type Start func(*services) kit.Screen

// Tichu opens the table for names in turn order or, with none, its set-up.
// Without rules, set-up offers the last ones and the table uses the house's.
// Computer players of the level, or else as in the last game, fill empty seats.
func Tichu(names []string, rules *tichu.Rules, level skill.Level) Start {
	return func(env *services) kit.Screen {
		setup := env.tichu()
		header := setup.Remembered()
		if rules != nil {
			header.Rules = *rules
		} else if len(names) > 0 {
			header.Rules = tichu.House()
		}
		if len(names) == 0 {
			return setup.NewSetup(header, setup.Levels(level))
		}
		header.Skipping = false // Only set-up says what it gives away.
		header.Players, header.Computers = tichusetup.Seating(env.Lang, names, setup.Levels(level))
		return setup.Start(header)
	}
}

// Record goes on with an unfinished record, or replays a finished one.
func Record(game *record.Game) Start { return RecordWithNotice(game, "") }

// RecordWithNotice is Record with a line of news on its first screen.
func RecordWithNotice(game *record.Game, notice string) Start {
	return func(env *services) kit.Screen { return env.tichu().Adopt(game, notice) }
}

// Pad opens a score pad. With nil, or a pad that has only its rules, it opens the set-up.
func Pad(written *pad.Pad) Start {
	return func(env *services) kit.Screen {
		switch {
		case written == nil:
			return env.pad().NewSetup(env.tichu().Remembered().Rules)
		case written.Players == record.Players{}:
			return env.pad().NewSetup(written.Rules)
		}
		return env.pad().Adopt(written)
	}
}

// Bowling opens the scoreboard for a new match or, with nil, its set-up.
func Bowling(match *bowling.Match) Start {
	return func(env *services) kit.Screen {
		if match == nil {
			return lanes.NewSetup(env.lanes())
		}
		return lanes.Start(env.lanes(), *match)
	}
}

// Leagues opens the list of bowling leagues.
func Leagues() Start {
	return func(env *services) kit.Screen { return leagues.New(env.leagues()) }
}
