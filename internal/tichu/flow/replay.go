package flow

import (
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// Replay is the finished rounds of a game, in which no hand is secret any more.
// It holds nothing of a round in play, nor the seed.
type Replay struct{ game *record.Game }

// Position is a finished round after some of its actions.
type Position struct {
	Public
	Hands [tichu.Seats]tichu.CardSet
}

// NewReplay copies the finished rounds of a game.
func NewReplay(game *record.Game) Replay {
	finished := record.New(game.Header)
	if last := len(game.Scores()) - 1; last >= 0 {
		finished = game.At(last, len(game.Rounds()[last].Actions))
	}
	finished.Seed = 0
	return Replay{finished}
}

// Rules returns the rules of the game.
func (r Replay) Rules() tichu.Rules { return r.game.Rules }

// Rounds returns the finished rounds. The caller must not change them.
func (r Replay) Rounds() []record.Round { return r.game.Rounds() }

// At returns a round, counted from 0, after some of its actions.
func (r Replay) At(round, actions int) Position {
	past := r.game.At(round, actions)
	position, state := Position{Public: publicOf(past)}, past.Round()
	for seat := range tichu.Seats {
		position.Hands[seat] = state.Hand(seat)
	}
	return position
}
