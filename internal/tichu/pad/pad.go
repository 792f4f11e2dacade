// Package pad is the score pad of a game with real cards: its rounds and its
// file's format. The arithmetic is package tichu's. It knows no files or screens.
package pad

import (
	"slices"
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// mostRounds is far beyond any game, and keeps every sum over the rounds quick.
const mostRounds = 1000

// Pad is a game's score, round by round. Its methods leave the rounds of a copy alone.
type Pad struct {
	record.Header
	// Called has the calls of the round in play, which is not scored yet.
	Called [tichu.Seats]tichu.Call
	// rounds may go on past the game's end after a correction. They are kept, since
	// the next correction may bring them back.
	rounds []tichu.Tally
	// swaps are in the order that they happened. The header has the four who began.
	swaps []swap
	ended bool
	// limit, if not 0, is the round that ends the game as the players would.
	limit int
	// begun is the date that the pad had before it was given another.
	begun time.Time
}

// New returns an empty pad.
func New(header record.Header) *Pad { return &Pad{Header: header} }

// Written returns every round on the pad, even those that a correction has put
// past the game's end.
func (p *Pad) Written() []tichu.Tally { return p.rounds }

// Rounds returns the rounds that count.
func (p *Pad) Rounds() []tichu.Tally {
	var total tichu.Score
	for i, round := range p.rounds {
		total = total.Plus(round.Score())
		if p.Rules.Outcome(total) != tichu.Unfinished {
			return p.rounds[:i+1]
		}
	}
	return p.rounds
}

// Scores returns the score of each round that counts.
func (p *Pad) Scores() []tichu.Score {
	var scores []tichu.Score
	for _, round := range p.Rounds() {
		scores = append(scores, round.Score())
	}
	return scores
}

// Total returns the sum of the rounds that count.
func (p *Pad) Total() tichu.Score {
	var total tichu.Score
	for _, round := range p.Rounds() {
		total = total.Plus(round.Score())
	}
	return total
}

// Outcome says whether the game is over, and who won.
func (p *Pad) Outcome() tichu.Outcome {
	if p.ended {
		return p.Total().Outcome()
	}
	return p.Rules.Outcome(p.Total())
}

// End ends the game as it stands. One that is over already stays as it is.
func (p *Pad) End() {
	if p.Outcome() == tichu.Unfinished {
		p.ended, p.Called = true, [tichu.Seats]tichu.Call{}
	}
}

// Ended reports whether the players ended the game.
func (p *Pad) Ended() bool { return p.ended }

// PlayOn takes End back.
func (p *Pad) PlayOn() { p.ended = false }

// Begun returns the pad's first date, which tells its copies from other games.
func (p *Pad) Begun() time.Time {
	if p.begun.IsZero() {
		return p.Date
	}
	return p.begun
}

// SetDate says when the game was played.
func (p *Pad) SetDate(date time.Time) { p.begun, p.Date = p.Begun(), date }

// Add scores the round in play, or refuses it and changes nothing.
func (p *Pad) Add(round tichu.Tally) error {
	if p.Outcome() != tichu.Unfinished {
		return p.errOver()
	}
	if err := p.Insert(len(p.rounds), round); err != nil {
		return err
	}
	p.Called = [tichu.Seats]tichu.Call{}
	return nil
}

func (p *Pad) errOver() error { return p.Players.Refused(tichu.Refusal{Reason: tichu.GameOver}) }

// Insert puts a forgotten round before another, counted from 0, and for that one's
// players, or refuses and changes nothing.
func (p *Pad) Insert(index int, round tichu.Tally) error {
	if len(p.rounds) >= mostRounds {
		return message.Err("pad.too-long", mostRounds)
	}
	if err := round.Check(); err != nil {
		return p.Seated(index).Refused(err)
	}
	p.rounds = slices.Concat(p.rounds[:index], []tichu.Tally{round}, p.rounds[index:])
	p.moveSwaps(index, 1)
	if p.atLimit() {
		p.End()
	}
	return nil
}

// Correct replaces a round, counted from 0, or refuses and changes nothing.
func (p *Pad) Correct(index int, round tichu.Tally) error {
	if err := round.Check(); err != nil {
		return p.Seated(index).Refused(err)
	}
	p.rounds = slices.Clone(p.rounds)
	p.rounds[index] = round
	return nil
}

// Remove takes out a round, counted from 0.
func (p *Pad) Remove(index int) {
	if p.atLimit() || len(p.rounds) == 1 { // A game of no rounds is not a tie.
		p.PlayOn()
	}
	p.rounds = slices.Concat(p.rounds[:index], p.rounds[index+1:])
	p.moveSwaps(index, -1)
}

// Continues reports whether the pad has all that another has, and perhaps more, for
// the same players under the same rules.
func (p *Pad) Continues(other *Pad) bool {
	rounds, swaps := len(other.rounds), len(other.swaps)
	switch {
	case len(p.rounds) < rounds, len(p.swaps) < swaps, other.ended && (!p.ended || len(p.rounds) > rounds):
		return false
	case len(p.swaps) > swaps && p.swaps[swaps].from < rounds:
		return false
	}
	return sameNames(p.Players, other.Players) && p.Rules == other.Rules &&
		slices.Equal(p.rounds[:rounds], other.rounds) && slices.EqualFunc(p.swaps[:swaps], other.swaps, swap.equal)
}
