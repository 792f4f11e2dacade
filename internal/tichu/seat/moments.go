package seat

import (
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
)

// Feats returns what a finished round will be remembered by: a call that was made, and a double win.
func Feats(p *flow.Public) (feats []message.Message) {
	result := p.Result()
	switch p.Call(result.First) {
	case tichu.Large:
		feats = append(feats, message.New("table.made-large", p.Players[result.First]))
	case tichu.Small:
		feats = append(feats, message.New("table.made-small", p.Players[result.First]))
	}
	if result.DoubleWin {
		feats = append(feats, message.New("table.double-win-by", p.Players.Team(result.First.Team())))
	}
	return feats
}
