// Package pad is the score pad of a game with real cards: its rounds and its
// file's format. The arithmetic is package tichu's. It knows no files or screens.
package pad

import (
	"slices"
	"strings"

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
func (p *Pad) Outcome() tichu.Outcome { return p.Rules.Outcome(p.Total()) }

// Add scores the round in play, or refuses it and changes nothing.
func (p *Pad) Add(round tichu.Tally) error {
	if err := p.check(round); err != nil {
		return err
	}
	p.rounds, p.Called = append(slices.Clip(p.rounds), round), [tichu.Seats]tichu.Call{}
	return nil
}

func (p *Pad) check(next tichu.Tally) error {
	if p.Outcome() != tichu.Unfinished {
		return p.Players.Refused(tichu.Refusal{Reason: tichu.GameOver})
	}
	if len(p.rounds) >= mostRounds {
		return message.Err("pad.too-long", mostRounds)
	}
	return p.Players.Refused(next.Check())
}

// Correct replaces a round, counted from 0, or refuses and changes nothing.
func (p *Pad) Correct(index int, round tichu.Tally) error {
	if err := round.Check(); err != nil {
		return p.Players.Refused(err)
	}
	p.rounds = slices.Clone(p.rounds)
	p.rounds[index] = round
	return nil
}

// Remove takes out a round, counted from 0.
func (p *Pad) Remove(index int) { p.rounds = slices.Concat(p.rounds[:index], p.rounds[index+1:]) }

// Continues reports whether the pad has all of another's rounds, and perhaps more, for
// the same players under the same rules.
func (p *Pad) Continues(other *Pad) bool {
	return slices.EqualFunc(p.Players[:], other.Players[:], strings.EqualFold) && p.Rules == other.Rules &&
		len(p.rounds) >= len(other.rounds) && slices.Equal(p.rounds[:len(other.rounds)], other.rounds)
}
