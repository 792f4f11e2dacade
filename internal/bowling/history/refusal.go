package history

import (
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
