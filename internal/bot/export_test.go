package bot

import (
	"context"

	"tichu-bowl/tichu"
)

// WouldPlay reports whether a level would play these ranks, or pass for none.
func WouldPlay(level Level, v View, cards tichu.CardSet) bool {
	th := borrowThinker()
	defer thinkers.Put(th)
	return sameRanks(Player{Level: level}.style(context.Background(), th, &v).plays(&v.View).Cards(), cards)
}
