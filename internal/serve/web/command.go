package web

import (
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
)

// commandOf reads a tap as a command of the viewer's own seat.
func commandOf(v *seat.View, body request) (_ flow.Command, err error) {
	aim, a := flow.ParseAim(body.Aim), tichu.Action{Seat: v.Seat}
	if aim.Round() != v.Round {
		return nil, flow.ErrNotAsked // It was held up for a whole round, or names no table.
	}
	switch body.Do {
	case doSmall:
		return flow.CallSmall{v.Seat}, nil
	case doGoOn:
		return flow.Proceed{Question: flow.FirstLook, Seats: flow.Only(v.Seat)}, nil
	case doNextRound:
		return flow.Deal{}, nil
	case doPassAhead, doStopPassing:
		return flow.PassAhead{Seat: v.Seat, On: body.Do == doPassAhead, Aim: aim}, nil
	case doPass:
		return flow.Act{Action: tichu.Action{Verb: tichu.Pass, Seat: v.Seat}, Aim: aim}, nil
	case doPlay:
		verdict := v.Verdict(body.line(), v.JudgePlay)
		if verdict.Refusal != nil && aim == v.Aim() {
			return nil, verdict.Refusal
		}
		return flow.Act{Action: tichu.PlayOf(v.Seat, verdict.Play), Aim: aim}, nil
	case doLarge:
		a.Verb = tichu.CallLarge
	case doDecline:
		a.Verb = tichu.DeclineLarge
	case doGive:
		a.Verb = tichu.Give
		a.Gifts, err = giftsOf(body)
	case doWish:
		a.Verb = tichu.Wish
		a.Rank, err = record.ParseWish(body.Value)
	case doDragon:
		a.Verb = tichu.GiveDragon
		a.To, err = body.seat()
	default:
		err = errBadRequest
	}
	return flow.Act{Action: a}, err
}

func giftsOf(body request) (tichu.Gifts, error) {
	cards, phoenix, err := tichu.ParseCards(body.line())
	if err != nil {
		return tichu.Gifts{}, err
	}
	return record.GiftsOf(cards, phoenix)
}
