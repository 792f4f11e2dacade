package seat

import (
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
)

// Question is what the game asks of one screen. It is another whenever it is put again.
type Question struct {
	flow.Question
	// Seat is Nobody if the question is put to the whole table.
	Seat       tichu.Seat
	LessonOver bool
	moment     flow.Moment
}

// Question returns what this screen is asked. Of several seats, it asks the first from near.
func (v *View) Question(near tichu.Seat) Question {
	asked, own := v.Asked, v.Asked.Seats&v.Own
	q := Question{Question: asked.Question, Seat: flow.Nobody, moment: v.Moment}
	switch {
	case v.Script.Over:
		return Question{LessonOver: true}
	case v.picksAhead():
		return Question{Question: flow.Turn, Seat: v.Alone()}
	case asked.Question >= flow.NextRound:
	case own == 0, v.Hosted && asked.Question == flow.LastBomb:
		q.Question = flow.NoQuestion
	case asked.Question != flow.LastCall && asked.Question != flow.LastBomb:
		q.Seat = own.From(near)
	}
	return q
}

// picksAhead reports whether this screen's player may pick cards while others act.
func (v *View) picksAhead() bool {
	asked := v.Asked
	mustAnswer := asked.Seats&v.Own != 0 && (asked.Question == flow.Wish || asked.Question == flow.DragonGift)
	return v.Hosted && asked.Question >= flow.Turn && asked.Question < flow.NextRound && v.Holders() != 0 && !mustAnswer
}

// IsTurn reports whether the game waits for the viewer's play or pass.
func (v *View) IsTurn() bool {
	return v.Asked == flow.Asked{Question: flow.Turn, Seats: flow.Only(v.Seat)}
}

// Awaited reports whether the game waits for one of this screen's seats.
func (v *View) Awaited() bool { return v.Asked.Seats&v.Own != 0 && v.Asked.Question != flow.LastBomb }

// NewlyAwaited reports whether it has come to do so since an earlier view.
func (v *View) NewlyAwaited(before *View) bool {
	return v.Awaited() && (!before.Awaited() || before.Asked.Question != v.Asked.Question || before.Moment != v.Moment)
}

// OffersBomb reports whether to offer a bomb out of turn. It depends on public facts alone.
func (v *View) OffersBomb() bool { return v.BombWindow() && v.Holders() != 0 }

// OffersCall reports whether to offer Small Tichu to a seat or, for Nobody, to anyone at this screen.
func (v *View) OffersCall(seat tichu.Seat) bool {
	return v.Callers().Has(seat) || seat == flow.Nobody && v.Callers() != 0
}

// OffersHint reports whether the coach has anything to say to a seat.
func (v *View) OffersHint(seat tichu.Seat) bool {
	if !v.Hints || seat == flow.Nobody || v.Hosted && !v.Asked.Seats.Has(seat) {
		return false
	}
	return v.Asked.Question != flow.FirstLook || v.MayCallSmall(seat)
}

// NextLeader returns the person who gets the keyboard once the trick is taken, or
// Nobody if something else comes first or the keyboard is not passed round.
func (v *View) NextLeader() tichu.Seat {
	leader := flow.Where(func(seat tichu.Seat) bool { return v.Left(seat) > 0 }).From(v.Turn())
	if v.Alone() != flow.Nobody || !v.Own.Has(leader) || v.Top().Cards().Has(tichu.Dragon) {
		return flow.Nobody
	}
	return leader
}

// WaitingFor says who or what the game waits for, other than this screen.
func (v *View) WaitingFor() message.Message {
	seats := v.Asked.Seats
	switch {
	case !v.Hosted && v.Asked == flow.Asked{}:
		return message.New("table.only-play")
	case !v.Hosted:
		return message.New("table.computers-play")
	case v.Asked.Question == flow.LastBomb:
		return message.New("table.trick-lies", v.Players[v.Turn()])
	case v.Asked.Question == flow.Turn && v.Hand != 0:
		return message.New("table.pick-ahead", v.Players[v.Turn()])
	case v.Asked.Question == flow.NextRound:
		seats = v.Unready
	}
	return message.New("table.waiting-for", strings.Join(v.Names(seats), ", "))
}

// DragonQuestion asks who gets a trick that the Dragon has won, and returns the two who may.
func (v *View) DragonQuestion() (message.Message, [2]tichu.Seat) {
	winner := v.Turn()
	return message.New("table.ask-dragon", v.Players[winner], v.Trick().Points()), [...]tichu.Seat{winner.Previous(), winner.Next()}
}
