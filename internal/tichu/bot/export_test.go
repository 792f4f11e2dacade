package bot

import (
	"context"

	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// WouldPlay reports whether a level would play these ranks, or pass for none.
func WouldPlay(level record.Level, v View, cards tichu.CardSet) bool {
	e := policy.Borrow(nil)
	defer e.Return()
	return plan.SameRanks(Player{Level: level}.style(context.Background(), e, &v).plays().Cards, cards)
}

// StoredWeights is weights.bin.
var StoredWeights = storedWeights
