package record

import (
	"errors"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
)

// Refused turns a refusal of the rules into a message that calls the
// players by name. Any other error, or nil, is returned as it is.
func (p Players) Refused(err error) error {
	refusal, ok := errors.AsType[tichu.Refusal](err)
	if !ok {
		return err
	}
	key := message.Key("tichu." + refusal.Reason)
	switch {
	case refusal.Reason == tichu.WrongPhase:
		return message.Err(key, [...]message.Key{
			tichu.Deciding: "tichu.in-deciding", tichu.Exchanging: "tichu.in-exchanging", tichu.Playing: "tichu.in-playing",
			tichu.Wishing: "tichu.in-wishing", tichu.Taking: "tichu.in-taking", tichu.Over: "tichu.in-over",
		}[refusal.Phase])
	case refusal.Cards != 0:
		return message.Err(key, refusal.Cards)
	case refusal.Top.Kind() != tichu.NoKind:
		return message.Err(key, refusal.Top, p[refusal.Seat])
	case refusal.Rank != tichu.NoRank:
		return message.Err(key, refusal.Rank)
	}
	return message.Err(key, text.Excerpt(refusal.Text), p[refusal.Seat])
}
