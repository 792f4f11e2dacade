package importer

import (
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/bsw"
	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// Parsed is one game of a file. Exactly one of Record, Pad and Err is set.
type Parsed struct {
	Record *record.Game
	Pad    *pad.Pad
	Err    error
	// Number counts from 1 in a file of several games, and is otherwise 0.
	Number int
	// Corrections are the rounds that a log scores wrongly, and Notes say all that
	// was corrected, assumed or left out.
	Corrections []bsw.Correction
	Notes       []message.Message
}

// Sheet is what a record and a pad both tell.
type Sheet interface {
	Scores() []tichu.Score
	Total() tichu.Score
	Outcome() tichu.Outcome
	Bytes() []byte
}

// Read tells a record, a pad and a log apart by their content, and returns the file's
// games, of which there is at least one. An Err is a
// record.LineError. The target is that of a log's games, or 0 to work it out.
func Read(data []byte, target int) []Parsed {
	var game Parsed
	switch {
	case record.Is(data):
		game.Record, game.Err = record.Parse(data)
	case pad.Is(data):
		game.Pad, game.Err = pad.Parse(data)
	case bsw.Is(data):
		return readLog(data, target)
	default:
		game.Err = record.LineError{Line: 1, Cause: message.Err("log.unknown-file")}
	}
	return []Parsed{game}
}

func readLog(data []byte, target int) []Parsed {
	logged := bsw.Parse(data, target)
	games := make([]Parsed, len(logged))
	for i, game := range logged {
		games[i] = Parsed{Record: game.Record, Err: game.Err, Corrections: game.Corrections, Notes: game.Notes}
		if len(logged) > 1 {
			games[i].Number = i + 1
		}
	}
	return games
}

// Header returns the header of the record or the pad.
func (g Parsed) Header() *record.Header {
	if g.Pad != nil {
		return &g.Pad.Header
	}
	return &g.Record.Header
}

// Sheet returns the record or the pad.
func (g Parsed) Sheet() Sheet {
	if g.Pad != nil {
		return g.Pad
	}
	return g.Record
}

// begun returns the date that every copy of the game has, or had at first.
func (g Parsed) begun() time.Time {
	if g.Pad != nil {
		return g.Pad.Begun()
	}
	return g.Record.Date
}

// Finishers returns who sat in the game's latest round.
func (g Parsed) Finishers() record.Players {
	if g.Pad != nil {
		return g.Pad.Latest()
	}
	return g.Record.Players
}
