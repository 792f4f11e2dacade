package flow

import (
	"slices"

	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// Event is an action as everyone saw it.
type Event struct {
	Verb     tichu.Verb
	Seat, To tichu.Seat
	Wish     tichu.Rank
	// Play is the cards played, or those that won the trick.
	Play tichu.Combination
	// Points are those in the trick taken.
	Points int
}

// Public is what everyone may know of a game. It holds no hidden card, and not
// the seed, which would give away every deal.
type Public struct {
	tichu.Table
	Players   record.Players
	People    Seats
	Clockwise bool
	Hints     bool
	TakenBack bool
	// Round counts from 1.
	Round   int
	Scores  []tichu.Score
	Total   tichu.Score
	Outcome tichu.Outcome
	// Events are those of this round.
	Events []Event
	// LeadHidden is set while Small Tichu is considered. Turn then means nothing,
	// since it would say who holds the 1.
	LeadHidden bool
}

// Latest returns the last event with one of the verbs, or the zero Event.
func (p *Public) Latest(verbs ...tichu.Verb) Event {
	for _, e := range slices.Backward(p.Events) {
		if slices.Contains(verbs, e.Verb) {
			return e
		}
	}
	return Event{}
}

// Snapshot is a game as one seat, or a spectator, sees it. It never changes.
type Snapshot struct {
	Public
	Asked Asked
	// Moment is another whenever the same question is put again.
	Moment Moment
	// MayTakeBack is the seat that may, or Nobody.
	MayTakeBack tichu.Seat

	// Seat is the viewer, whose cards these are.
	Seat           tichu.Seat
	Hand           tichu.CardSet
	Gave, Received tichu.Gifts
	// PassingAhead says that the viewer passes for the rest of this trick.
	PassingAhead bool
}

// Moment is how far a game is. Calls and the exchange do not move it.
type Moment struct{ round, moves int }

// View returns the viewer's part of the round, for the rules to judge plays by.
func (s *Snapshot) View() *tichu.View {
	return &tichu.View{Table: s.Table, Seat: s.Seat, Hand: s.Hand, Gave: s.Gave, Received: s.Received}
}

// Snapshot returns what a seat sees. Nobody sees only what is public.
func (g *Flow) Snapshot(viewer tichu.Seat) Snapshot {
	s := Snapshot{Public: publicOf(g.record), Asked: g.Asked(), Moment: g.Moment(), MayTakeBack: g.mayTakeBack(), Seat: viewer}
	if s.Asked.hidesLead() {
		s.Table, s.LeadHidden = s.WithoutLead(), true
	}
	if viewer != Nobody {
		round := g.record.Round()
		view := round.View(viewer)
		s.Hand, s.Gave, s.Received = view.Hand, view.Gave, view.Received
		s.PassingAhead = g.passing.Has(viewer)
	}
	return s
}

// Moment returns how far the game is.
func (g *Flow) Moment() Moment {
	moment := Moment{round: len(g.record.Rounds())}
	for _, a := range g.record.Latest().Actions {
		if a.Verb >= tichu.Play {
			moment.moves++
		}
	}
	return moment
}

func publicOf(game *record.Game) Public {
	round := game.Round()
	return Public{
		Table: round.Table, Players: game.Players.Short(), People: peopleOf(game), Clockwise: game.Clockwise, Hints: !game.NoHints,
		TakenBack: game.TakenBack,
		Round:     len(game.Rounds()), Scores: game.Scores(), Total: game.Total(), Outcome: game.Outcome(), Events: eventsOf(game),
	}
}

func eventsOf(game *record.Game) []Event {
	played := game.Latest()
	events := make([]Event, 0, len(played.Actions))
	round, _ := tichu.NewRound(game.Rules, played.Deal) // The game has accepted all of this.
	for _, a := range played.Actions {
		e := Event{Verb: a.Verb, Seat: a.Seat, To: a.To, Play: round.Top(), Points: round.Trick().Points()}
		switch a.Verb {
		case tichu.Play:
			view := round.View(a.Seat)
			e.Play, _ = view.Judge(a.Cards, a.Rank)
		case tichu.Wish:
			e.Wish = a.Rank
		}
		_ = round.Apply(a)
		if a.Verb != tichu.Give && a.Verb != tichu.DeclineLarge {
			events = append(events, e)
		}
	}
	return events
}
