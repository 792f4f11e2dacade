package tichu_test

import (
	"testing"

	"tichu-bowl/tichu"
)

var (
	bombsInTurn  = []string{"house", "official bombs=own-turn"}
	bombsAnyTime = []string{"official", "house bombs=any-time"}
)

// Everyone but E holds a straight flush, and W's is the best.
const bombHands = "dog 1 dragon 9s 2s-6s | Kd Ad | 3h-7h Kh | 4c-8c Kc"

func TestBombs(t *testing.T) {
	checkRulings(t, bothRules, []ruling{
		{"a bomb may be led", bombHands, "N 2s-6s", "E plays"},
		{"a bomb may be played in turn", bombHands, "N 9s; E pass; S 3h-7h", "W plays"},
		{"a bomb on the Dragon wins an ordinary trick", bombHands, "N dragon; E pass; S 3h-7h; WNE pass; S take to E", tichu.NoDragon},
		{"a bomb waits for the wish", bombHands, "N 1; W 4c-8c", tichu.WrongPhase},
		{"the Dragon that ends the round cannot be bombed", "3s | 4d | dragon | 2c-6c", "N 3s; E 4d; S dragon; W 2c-6c", tichu.WrongPhase},
	})
}

func TestBombsOnlyInTurn(t *testing.T) {
	checkRulings(t, bombsInTurn, []ruling{
		{"not ahead of one's turn", bombHands, "N 9s; W 4c-8c", tichu.BombOwnTurn},
		{"not after passing", bombHands, "N 9s; ES pass; S 3h-7h", tichu.BombOwnTurn},
		{"not after the last pass", bombHands, "N 9s; ESW pass; S 3h-7h", tichu.WrongPhase},
		{"not on one's own play", bombHands, "N 9s; N 2s-6s", tichu.BombOwnTurn},
		{"not on one's own won trick", bombHands, "N dragon; ESW pass; N 2s-6s", tichu.WrongPhase},
		{"not on the Dog", bombHands, "N dog; W 4c-8c", tichu.BombOwnTurn},
	})
}

func TestBombsAtAnyTime(t *testing.T) {
	checkRulings(t, bombsAnyTime, []ruling{
		{"the turn goes to the player after the bomber", bombHands, "N 9s; W 4c-8c", "N plays"},
		{"after passing", bombHands, "N 9s; ES pass; S 3h-7h", "W plays"},
		{"after the last pass", bombHands, "N 9s; ESW pass; S 3h-7h", "W plays"},
		{"on one's own play", bombHands, "N 9s; E pass; N 2s-6s", "E plays"},
		{"on one's own Dragon, to keep the trick", bombHands, "N dragon; ESW pass; N 2s-6s; ESW pass; N take", "N leads"},
		{"everyone may answer the bomb afresh", bombHands, "N 9s; ESW pass; S 3h-7h; WN pass", "E plays"},
		{"a stronger bomb may follow out of turn", bombHands, "N 9s; S 3h-7h; WN pass; W 4c-8c", "N plays"},
		{"a weaker one may not", bombHands, "N 9s; W 4c-8c; S 3h-7h", tichu.WeakerBomb},
		{"a player may go out with it", "3s 9s | 4d | 2h-6h | 6c", "N 3s; S 2h-6h; WNE pass; S take", "W leads"},
		{"only a bomb goes out of turn", bombHands, "N 9s; W Kc", tichu.OutOfTurn},
		{"not before the lead", bombHands, "W 4c-8c", tichu.BombEmptyTable},
		{"not once the trick is taken", bombHands, "N 9s; ESW pass; N take; W 4c-8c", tichu.BombEmptyTable},
		{"not on the Dog", bombHands, "N dog; W 4c-8c", tichu.BombEmptyTable},
	})
}
