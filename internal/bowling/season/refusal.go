package season

import (
	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

func init() {
	locale.Register(func(l locale.Lang, refusal league.Refusal) string {
		return l.T(message.Key("season."+refusal.Reason), text.Excerpt(refusal.Text), refusal.Low, refusal.High)
	})
}
