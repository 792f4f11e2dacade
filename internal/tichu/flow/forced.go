package flow

import (
	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
)

// Forcing is which moves are made for a player. Each value includes those before it.
type Forcing uint8

// From CannotPlay on, a move that is made gives away something about a hand.
const (
	Never Forcing = iota
	// SeenToBeForced is a pass where no hand of that size could beat the table.
	SeenToBeForced
	// CannotPlay is a person's pass where their hand cannot.
	CannotPlay
	// NoChoice is also a person's only play, and letting a trick go without a bomb to throw.
	NoChoice
)

// forcedMove returns the move that is made for the player in turn, if one is.
func (g *Flow) forcedMove() (tichu.Action, bool) {
	round := g.record.Round()
	if round.Phase() != tichu.Playing {
		return tichu.Action{}, false
	}
	seat, forcing := round.Turn(), g.options.Forcing
	hand, pass := round.Hand(seat), tichu.Action{Verb: tichu.Pass, Seat: seat}
	mayPass := round.MayPass(seat, hand)
	if mayPass && (g.passing.Has(seat) || forcing >= SeenToBeForced && !couldBeat(&round.Table, seat)) {
		return pass, true
	}
	if forcing < CannotPlay || !g.People().Has(seat) {
		return tichu.Action{}, false
	}
	switch plays := round.AppendPlays(nil, seat, hand); {
	case len(plays) == 0:
		return pass, true
	case len(plays) == 1 && !mayPass && forcing == NoChoice && !round.MayCallSmall(seat):
		return tichu.PlayOf(seat, plays[0]), true
	}
	return tichu.Action{}, false
}

// couldBeat reports whether any hand of a seat's size, from the cards that have
// not been played, beats the table.
func couldBeat(t *tichu.Table, seat tichu.Seat) bool {
	unplayed, left := tichu.Deck&^t.Played(), t.Left(seat)
	// Plays are listed for the wish, which a smaller hand may be unable to meet.
	for _, cards := range []tichu.CardSet{unplayed, unplayed &^ unplayed.OfRank(t.Wish())} {
		for _, play := range t.AppendPlays(nil, seat, cards) {
			if play.Len() <= left {
				return true
			}
		}
	}
	return false
}

// PassAhead asks to pass for the rest of the trick, or takes that back. A player
// who is bound by the wish is still asked.
type PassAhead struct {
	Seat tichu.Seat
	On   bool
	Aim  Aim
}

// Speakers returns the seat that passes.
func (p PassAhead) Speakers() Seats { return Only(p.Seat) }

func (p PassAhead) apply(g *Flow) error {
	if !p.On {
		g.passing &^= Only(p.Seat)
		return nil
	}
	if err := g.checkAim(p.Aim); err != nil {
		return err
	}
	if round := g.record.Round(); round.Top().Kind() == tichu.NoKind {
		return message.Err("flow.no-trick")
	}
	g.passing |= Only(p.Seat)
	return nil
}

// notePassing ends passing ahead for a seat that plays, and for all with the trick.
func (g *Flow) notePassing(a tichu.Action) {
	switch a.Verb {
	case tichu.Play:
		g.passing &^= Only(a.Seat)
	case tichu.Take, tichu.GiveDragon:
		g.passing = 0
	}
}
