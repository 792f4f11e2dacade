package history

import "tichu-bowl/bowling"

// Balls is a game's balls as the history and its export write them.
type Balls struct{ Frames, Scoring, Leaves string }

// Balls returns the entry's balls as text.
func (e Entry) Balls() Balls {
	f := e.fields()
	return Balls{f.frames, f.scoring, f.leaves}
}

// Game reads the balls, which may be none.
func (b Balls) Game() (bowling.Game, error) {
	game, err := fields{frames: b.Frames, scoring: b.Scoring, leaves: b.Leaves}.game()
	return game, InFrame(err)
}
