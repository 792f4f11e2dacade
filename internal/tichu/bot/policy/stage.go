package policy

import "tichu-bowl/tichu"

// What a seat is playing for. The same hand is played quite differently at each
// stage, so the play and value networks have a second layer for each.
const (
	noCalls = iota
	ownCall
	callByPartner
	callByNext
	callByPrevious
	teamOutFirst
	nextOutFirst
	previousOutFirst
	twoLeft
	stages
)

func stageOf(t *tichu.Table, seat tichu.Seat) int {
	own, next, partner, previous := t.Left(seat) == 0, t.Left(seat.Next()) == 0, t.Left(seat.Partner()) == 0, t.Left(seat.Previous()) == 0
	switch {
	case (own || partner) && (next || previous):
		return twoLeft
	case own || partner:
		return teamOutFirst
	case next:
		return nextOutFirst
	case previous:
		return previousOutFirst
	case t.Call(seat) != tichu.NoCall:
		return ownCall
	case t.Call(seat.Partner()) != tichu.NoCall:
		return callByPartner
	case t.Call(seat.Next()) != tichu.NoCall:
		return callByNext
	case t.Call(seat.Previous()) != tichu.NoCall:
		return callByPrevious
	}
	return noCalls
}
