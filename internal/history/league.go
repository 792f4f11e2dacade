package history

import (
	"strings"
	"tichu-bowl/bowling"
)

// LeaguePrefix starts the ID of each game that a league keeps in the history.
const LeaguePrefix = "league/"

// InLeague reports whether a league has the game, and so is the place to correct it.
func (e Entry) InLeague() bool { return strings.HasPrefix(e.ID, LeaguePrefix) }

// FormatBalls writes a standard game's balls as the history does: its marks, and the pins that were named.
func FormatBalls(game bowling.Game) (frames, leaves string) {
	if game == (bowling.Game{}) {
		return "", ""
	}
	return game.String(), formatLeaves(game)
}

// ParseBalls reads what FormatBalls wrote.
func ParseBalls(frames, leaves string) (bowling.Game, error) {
	return fields{frames: frames, leaves: leaves}.game()
}
