package history

import (
	"errors"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

func init() {
	locale.Register(func(l locale.Lang, refusal bowling.Refusal) string {
		return l.T(message.Key("bowling."+refusal.Reason), text.Excerpt(refusal.Text), refusal.Frame, refusal.Standing, refusal.Limit)
	})
}

// InFrame says which frame a refusal of the rules is about, if it names one. Any
// other error, or nil, is returned as it is.
func InFrame(err error) error {
	if refusal, ok := errors.AsType[bowling.Refusal](err); ok && refusal.Frame > 0 {
		return message.Err("cli.in-frame", refusal.Frame, err)
	}
	return err
}
