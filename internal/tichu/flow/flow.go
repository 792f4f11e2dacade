// Package flow is the order of a Tichu game at a table: who is asked what, and
// when. It adds to the rules the pauses that people need, such as the first look
// after the exchange and the last chance to bomb. It has no goroutine, clock,
// file or text, and leaves every ruling to package tichu.
package flow

import (
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// Options is how a table plays, beyond the rules.
type Options struct {
	// SkipOpening starts a round whose cards are exchanged at its first lead.
	SkipOpening bool
	// AskAtOnce asks people about Grand Tichu and the exchange without waiting for
	// the computer players.
	AskAtOnce bool
	// OpenHands says that every person sees their hand all the time, so that the
	// game stops after the exchange only for those who must call then or never.
	OpenHands bool
	// Forcing is which moves are made for the players.
	Forcing Forcing
}

// AtOneKeyboard returns the options for a game whose people share a screen.
func AtOneKeyboard(game *record.Game) Options {
	switch {
	case peopleOf(game).Len() == 1:
		return Options{OpenHands: true, Forcing: NoChoice}
	case game.Skipping:
		return Options{Forcing: CannotPlay}
	}
	return Options{Forcing: SeenToBeForced}
}

// Flow is a recorded game and how far the table is with the present pause.
type Flow struct {
	options Options
	record  *record.Game
	// looked have had their first look, and heard have had their last chance to call.
	looked, heard Seats
	// declined have let the trick on the table go without a bomb.
	declined Seats
	// passing have asked to pass for the rest of this trick.
	passing Seats
	// undos are the decisions that can be taken back, the latest last.
	undos []undoPoint
}

// New takes over a game, and deals if it has no round yet.
func New(game *record.Game, options Options) (*Flow, error) {
	g := &Flow{options: options, record: game}
	if options.SkipOpening {
		g.skipOpening()
	}
	if len(game.Rounds()) == 0 {
		return g, g.deal()
	}
	return g, nil
}

// Record returns the game with every hand in it. It is for saving the game and
// for seating computer players, never for a screen.
func (g *Flow) Record() *record.Game { return g.record }

// Do carries out a command, or says why not and changes nothing.
func (g *Flow) Do(command Command) error { return command.apply(g) }

// Due returns the command that needs nobody's decision, if the game waits for one.
func (g *Flow) Due() (Command, bool) {
	round := g.record.Round()
	if round.Phase() == tichu.Taking && g.Asked() == (Asked{}) {
		return Act{Action: tichu.Action{Verb: tichu.Take, Seat: round.Turn()}}, true
	}
	if action, forced := g.forcedMove(); forced && g.askedOfOpening(&round.Table) == (Asked{}) {
		return Act{Action: action}, true
	}
	return nil, false
}

func (g *Flow) deal() error {
	if err := g.record.Deal(); err != nil {
		return err
	}
	g.looked, g.heard, g.declined, g.passing, g.undos = 0, 0, 0, 0, nil
	return nil
}

func (g *Flow) skipOpening() { g.looked, g.heard = Everyone, Everyone }

// People returns the seats that no computer player holds.
func (g *Flow) People() Seats { return peopleOf(g.record) }

func peopleOf(game *record.Game) Seats {
	return Where(func(seat tichu.Seat) bool { return game.Computers[seat] == "" })
}
