package flow

import (
	"fmt"

	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
)

// ErrNotAsked refuses an answer to a question that is not being put to that seat.
var ErrNotAsked = message.Err("flow.not-asked")

// Command is something said at the table.
type Command interface {
	// Speakers returns the seats that the command speaks for.
	Speakers() Seats
	apply(*Flow) error
}

// Act makes an action of the rules.
type Act struct {
	tichu.Action
	// Aim, unless it is zero, is the table that the player was looking at.
	Aim Aim
}

// Aim is the cards on a table. A pass or a call does not change it.
type Aim struct {
	round         int
	played, trick tichu.CardSet
}

// Aim returns the table as it lies.
func (p *Public) Aim() Aim { return Aim{p.Round, p.Played(), p.Trick()} }

// Round returns the round of the table, from 1.
func (a Aim) Round() int { return a.round }

// String writes an aim for a page to send back.
func (a Aim) String() string {
	return fmt.Sprintf("%d-%x-%x", a.round, uint64(a.played), uint64(a.trick))
}

// ParseAim reads what String wrote. Anything else is the zero Aim, which a hosted table refuses.
func ParseAim(written string) (a Aim) {
	if _, err := fmt.Sscanf(written, "%d-%x-%x", &a.round, (*uint64)(&a.played), (*uint64)(&a.trick)); err != nil {
		return Aim{}
	}
	return a
}

// checkAim refuses an action that was meant for other cards than lie there now.
func (g *Flow) checkAim(aim Aim) error {
	if aim == (Aim{}) {
		return nil
	}
	switch now := publicOf(g.record); {
	case aim == now.Aim():
		return nil
	case now.Top().Kind() == tichu.NoKind:
		return message.Err("flow.trick-taken")
	default:
		return message.Err("flow.table-changed", now.Players[now.TopSeat()], now.Top())
	}
}

// Speakers returns the seat that acts.
func (a Act) Speakers() Seats { return Only(a.Seat) }

func (a Act) apply(g *Flow) error {
	if err := g.checkAim(a.Aim); err != nil {
		return err
	}
	asked := g.Asked()
	switch {
	case asked.hidesLead() && a.Verb != tichu.CallSmall:
		// The rules' own refusal would name who holds the 1.
		return message.Err("flow.still-looking")
	case asked.Question == LastBomb && (a.Verb == tichu.Take || a.Verb == tichu.GiveDragon):
		return ErrNotAsked
	}
	before := len(g.record.Latest().Actions)
	due, _ := g.Due()
	if err := g.record.Apply(a.Action); err != nil {
		return err
	}
	g.noteUndo(a.Action, before, due == Command(Act{Action: a.Action}))
	g.notePassing(a.Action)
	if a.Verb != tichu.CallSmall {
		g.declined = 0
	}
	return nil
}

// CallSmall calls Small Tichu for some seats, in their order: for all of them or,
// if one is refused, for none.
type CallSmall []tichu.Seat

// Speakers returns the seats that call.
func (c CallSmall) Speakers() Seats {
	var seats Seats
	for _, seat := range c {
		seats |= Only(seat)
	}
	return seats
}

func (c CallSmall) apply(g *Flow) error {
	trial := g.record.Round()
	for _, seat := range c {
		if err := trial.Apply(tichu.Action{Verb: tichu.CallSmall, Seat: seat}); err != nil {
			return g.record.Players.Refused(err)
		}
	}
	for _, seat := range c {
		_ = Act{Action: tichu.Action{Verb: tichu.CallSmall, Seat: seat}}.apply(g) // The trial has accepted it.
	}
	return nil
}

// Proceed answers a first look, a last call or a last chance to bomb with nothing.
type Proceed Asked

// Speakers returns the seats that answer.
func (p Proceed) Speakers() Seats { return p.Seats }

func (p Proceed) apply(g *Flow) error {
	if asked := g.Asked(); asked.Question != p.Question || p.Seats&^asked.Seats != 0 {
		return ErrNotAsked
	}
	switch p.Question {
	case FirstLook:
		g.looked |= p.Seats
	case LastCall:
		g.heard |= p.Seats
	case LastBomb:
		g.declined |= p.Seats
	default:
		return ErrNotAsked
	}
	return nil
}

// Deal starts the next round.
type Deal struct{}

// Speakers returns no seat: anyone at the table may deal.
func (Deal) Speakers() Seats { return 0 }

func (Deal) apply(g *Flow) error { return g.deal() }
