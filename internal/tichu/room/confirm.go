package room

import (
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
)

const (
	// freshBomb is how long a partner's bomb may have gone unnoticed.
	freshBomb = 3 * time.Second
	// answerTime is how long the same command counts as the answer to the question.
	answerTime = 30 * time.Second
)

// ConfirmError asks once more about a move that may have crossed a partner's. The same
// command is carried out the second time.
type ConfirmError struct{ Question error }

func (e ConfirmError) Error() string { return e.Question.Error() }

// Unwrap returns the question in a form that locale can word.
func (e ConfirmError) Unwrap() error { return e.Question }

// warning is what a client has been asked about: a partner's bomb, or else their call.
type warning struct {
	round int
	large bool
	bomb  tichu.CardSet
}

// confirm refuses, once, a call after a partner's call and a bomb on a partner's fresh bomb.
func (c *Client) confirm(command flow.Command) error {
	game, seat := c.room.game.Record(), command.Speakers().Sole()
	if seat == flow.Nobody {
		return nil
	}
	round, partner := game.Round(), game.Players[seat.Partner()]
	act, _ := command.(flow.Act)
	_, callsSmall := command.(flow.CallSmall)
	about := warning{round: len(game.Rounds()), large: act.Verb == tichu.CallLarge}
	var question error
	switch top := round.Top(); {
	case (callsSmall || act.Verb == tichu.CallSmall || act.Verb == tichu.CallLarge) && round.Call(seat.Partner()) != tichu.NoCall:
		question = message.Err("room.partner-called", partner)
	case top.IsBomb() && round.TopSeat() == seat.Partner() && time.Since(c.room.lastPlay) < freshBomb && beats(round, act):
		about.bomb, question = top.Cards(), message.Err("room.partner-bombed", partner)
	}
	if question == nil || c.warned == about && time.Since(c.warnedAt) < answerTime {
		return nil
	}
	c.warned, c.warnedAt = about, time.Now()
	return ConfirmError{question}
}

// beats tries a play on a copy of the round, so that one that will be refused is not asked about.
func beats(round tichu.Round, act flow.Act) bool {
	return act.Verb == tichu.Play && round.Apply(act.Action) == nil
}
