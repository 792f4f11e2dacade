// Package record reads and writes the .tichu record, and keeps a game and its
// record in step. It leaves every ruling to package tichu, and knows no files.
package record

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"tichu-bowl/tichu"
)

// Round is a deal and what has been done with it.
type Round struct {
	Deal    tichu.Deal
	Actions []tichu.Action
	// Tally is set once the round is over.
	Tally *tichu.Tally
	// StandIns are the seats that someone else played, for some of the round at least.
	StandIns [tichu.Seats]bool
}

// Game is a game of Tichu with its whole history.
type Game struct {
	Header
	rounds []Round
	state  *tichu.Game
	// dealing holds the hands of a record that stops within a deal.
	dealing map[tichu.Seat][tichu.HandSize]tichu.Card
}

// New returns a game that waits for its first deal.
func New(header Header) *Game { return &Game{Header: header, state: tichu.NewGame(header.Rules)} }

// Rounds returns the rounds dealt so far. The caller must not change them.
func (g *Game) Rounds() []Round { return g.rounds }

// Round returns the round in play, or the one just finished.
func (g *Game) Round() tichu.Round { return g.state.Round() }

// Latest returns the last round dealt, or the zero Round.
func (g *Game) Latest() Round {
	if len(g.rounds) == 0 {
		return Round{}
	}
	return g.rounds[len(g.rounds)-1]
}

// Scores returns the score of each finished round.
func (g *Game) Scores() []tichu.Score { return g.state.Scores() }

// Total returns the sum of the finished rounds.
func (g *Game) Total() tichu.Score { return g.state.Total() }

// Outcome says whether the game is over, and who won.
func (g *Game) Outcome() tichu.Outcome { return g.state.Outcome() }

// Apply carries out an action and records it, or refuses it and changes nothing.
func (g *Game) Apply(a tichu.Action) error {
	if err := g.state.Apply(a); err != nil {
		return g.Players.Refused(err)
	}
	last := &g.rounds[len(g.rounds)-1]
	last.Actions = append(last.Actions, a)
	if g.state.CanDeal() == nil || g.Outcome() != tichu.Unfinished {
		round := g.state.Round()
		last.Tally = new(round.Tally())
	}
	return nil
}

// Deal starts the next round. The deal depends on the seed and the round's
// number alone, so no break in the game can change it.
func (g *Game) Deal() error {
	shuffled := tichu.Shuffle(rand.NewPCG(g.Seed, uint64(len(g.rounds))))
	dealt := g.dealtSoFar()
	rest := slices.DeleteFunc(slices.Concat(shuffled[0][:], shuffled[1][:], shuffled[2][:], shuffled[3][:]), dealt.Has)
	var deal tichu.Deal
	for seat := range tichu.Seats {
		if hand, known := g.dealing[seat]; known {
			deal[seat] = hand
		} else {
			rest = rest[copy(deal[seat][:], rest):]
		}
	}
	return g.DealThis(deal)
}

func (g *Game) dealtSoFar() tichu.CardSet {
	var dealt tichu.CardSet
	for _, hand := range g.dealing {
		dealt |= tichu.SetOf(hand[:]...)
	}
	return dealt
}

// usualActions is room for most rounds, which spares growing their lists.
const usualActions = 128

// DealThis starts the next round with a given deal.
func (g *Game) DealThis(deal tichu.Deal) error {
	if err := g.state.Deal(deal); err != nil {
		return err
	}
	g.rounds, g.dealing = append(g.rounds, Round{Deal: deal, Actions: make([]tichu.Action, 0, usualActions)}), nil
	return nil
}

// At returns the game as it stood after some actions of a round, counted from 0.
func (g *Game) At(round, actions int) *Game {
	past := New(g.Header)
	for i, r := range g.rounds[:round+1] {
		if i == round {
			r.Actions = r.Actions[:actions]
		}
		// These were accepted once, so they are again.
		_ = past.DealThis(r.Deal)
		past.rounds[i].StandIns = r.StandIns
		for _, a := range r.Actions {
			_ = past.Apply(a)
		}
	}
	return past
}

// Bytes returns the record. An action only adds to its end.
func (g *Game) Bytes() []byte {
	out, words := g.appendTo(nil), g.Words()
	for _, round := range g.rounds {
		out = append(out, "round\n"...)
		for seat, hand := range round.Deal {
			out = fmt.Appendln(out, "deal", words[seat], inOrder(hand[:]))
		}
		out = appendStandIns(out, words, round)
		for _, a := range round.Actions {
			out = append(append(out, words.Line(a)...), '\n')
		}
	}
	return out
}
