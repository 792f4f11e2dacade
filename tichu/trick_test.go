package tichu_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/tichu"
)

func TestTricks(t *testing.T) {
	const hands = "3s 9s Ks | 4d 10d Kd | 5h Jh | 6c Qc"
	checkRulings(t, bothRules, []ruling{
		{"the leader must play", hands, "N pass", tichu.PassOnLead},
		{"play goes round in turn", hands, "N 3s; E 4d; S pass; W 6c", "N plays"},
		{"nobody plays out of turn", hands, "N 3s; S 5h", tichu.OutOfTurn},
		{"nobody passes out of turn", hands, "N 3s; S pass", tichu.OutOfTurn},
		{"a card must be held", hands, "N As", tichu.NotHeld},
		{"a card is played only once", hands, "N 3s; ESW pass; N take; N 3s", tichu.NotHeld},
		{"cards must make a combination", hands, "N 3s 9s", tichu.NoCombination},
		{"a pass does not bar a later play", hands, "N 3s; E pass; S 5h; WN pass; E 10d", "S plays"},
		{"passes before the last play do not count", hands, "N 3s; ES pass; W 6c; NE pass", "S plays"},
		{"the last to play wins when the others have passed", hands, "N 3s; E 4d; SWN pass", "E takes"},
		{"the winner cannot add to the trick", hands, "N 3s; ESW pass; N 9s", tichu.WrongPhase},
		{"the winner leads", hands, "N 3s; E 4d; SWN pass; E take", "E leads"},
		{"a trick is not taken before the last pass", hands, "N 3s; ES pass; N take", tichu.WrongPhase},
		{"only the winner takes it", hands, "N 3s; ESW pass; S take", tichu.NotYourTrick},
		{"a player who is out is skipped", "3s 9s Ks | 4d | 5h Jh | 6c Qc", "N 3s; E 4d; S 5h; W pass; N 9s", "S plays"},
		{"all three may answer a player's last card", "3s | 4d | 5h | 6c", "N 3s; ES pass", "W plays"},
		{"a winner who is out takes, and the next leads", "3s | 4d | 5h | 6c", "N 3s; ESW pass; N take", "E leads"},
		{"that lead skips others who are out", "3s 9s | 4d | 5h | 6c", "N 3s; E 4d; SW pass; N 9s; SW pass; N take", "S leads"},
	})
}

func TestTheDog(t *testing.T) {
	checkRulings(t, bothRules, []ruling{
		{"it hands the lead to the partner", "dog 3s | 4d | 5h | 6c", "N dog", "S leads"},
		{"also as a last card", "dog | 4d | 5h | 6c", "N dog", "S leads"},
		{"the next player cannot play on it", "dog 3s | 4d | 5h | 6c", "N dog; E 4d", tichu.OutOfTurn},
		{"with the partner out, the player after the partner leads", "dog 2s 3s 9s | 4d | 5h | 6c", "N 3s; E pass; S 5h; W pass; N 9s; EW pass; N take; N dog", "W leads"},
		{"with that player out too, the lead comes back", "dog 2s 3s 9s | 4d | 5h | 6c", "N 3s; E pass; S 5h; W 6c; N 9s; E pass; N take; N dog", "N leads"},
	})
}

func TestTheLonePhoenix(t *testing.T) {
	const hands = "1 Ks As | phoenix 3d | 2h Kh Ah dragon 7s 7d 7h 7c | 6c"
	checkRulings(t, bothRules, []ruling{
		{"on the 1 it loses to a two", hands, "N 1; N wish x; E phoenix; S 2h", "W plays"},
		{"on a king it holds off a king", hands, "N Ks; E phoenix; S Kh", tichu.TooLow},
		{"on a king it loses to an ace", hands, "N Ks; E phoenix; S Ah", "W plays"},
		{"on an ace it holds off an ace", hands, "N As; E phoenix; S Ah", tichu.TooLow},
		{"on an ace it loses to the Dragon", hands, "N As; E phoenix; S dragon", "W plays"},
		{"on an ace it loses to a bomb", hands, "N As; E phoenix; S 7s 7d 7h 7c", "W plays"},
	})
}

func TestTheDragonsTrick(t *testing.T) {
	const hands, won = "dragon 3s 9s | 4d | 5h | 6c", "N dragon; ESW pass; "
	checkRulings(t, bothRules, []ruling{
		{"the winner gives it away and still leads", hands, won + "N take to W", "N leads"},
		{"the winner cannot keep it", hands, won + "N take", tichu.DragonKept},
		{"it cannot go to the partner", hands, won + "N take to S", tichu.DragonToOwn},
		{"it cannot go to the winner", hands, won + "N take to N", tichu.DragonToOwn},
		{"only the winner chooses", hands, won + "S take to E", tichu.NotYourTrick},
		{"it may go to an opponent who is out", hands, "N 3s; E 4d; SW pass; N dragon; SW pass; N take to E", "N leads"},
		{"a winner who is out gives it, and the next leads", "dragon | 4d | 5h | 6c", won + "N take to W", "E leads"},
		{"no other trick is given away", hands, "N 9s; ESW pass; N take to E", tichu.NoDragon},
	})
}

func TestWhoGetsTheCards(t *testing.T) {
	under(t, bothRules, func(t *testing.T, rules tichu.Rules) {
		for _, c := range []struct{ name, script, won string }{
			{"the winner gets the whole trick", "N 5s; E Kd; SWN pass; E take", "| 5s Kd"},
			{"the chosen opponent gets the Dragon's trick", "N 5s; ES pass; W dragon; NES pass; W take to S", "|| 5s dragon"},
			{"a bombed Dragon stays with the bomber", "N 5s; ES pass; W dragon; N 6s-10s; ESW pass; N take", "5s-10s dragon"},
		} {
			t.Run(c.name, func(t *testing.T) {
				r := dealt(t, rules, ready+c.script)
				assert.Equal(t, handsOf(c.won), [tichu.Seats]tichu.CardSet{r.Won(north), r.Won(east), r.Won(south), r.Won(west)})
				assert.Zero(t, r.Trick())
			})
		}
	})
}

func TestARefusalCarriesWhatItsMessageNeeds(t *testing.T) {
	nine := must(tichu.Combine(stated("9s")))
	under(t, bothRules, func(t *testing.T, rules tichu.Rules) {
		for _, c := range []struct {
			name, script string
			action       tichu.Action
			want         tichu.Refusal
		}{
			{"whose turn it is", "N 9s", actionOf(west, "pass"), tichu.Refusal{Reason: tichu.OutOfTurn, Seat: east}},
			{"which cards are not held", "", actionOf(north, "9s 9d 9h"), tichu.Refusal{Reason: tichu.NotHeld, Cards: set("9d 9h")}},
			{"what there is to beat", "N 9s", actionOf(east, "8d"), tichu.Refusal{Reason: tichu.TooLow, Top: nine}},
			{"what there is to match", "N 9s; E pass", actionOf(south, "Ah phoenix"), tichu.Refusal{Reason: tichu.WrongKind, Top: nine}},
			{"what was wished for", "N 1; N wish Q", actionOf(east, "pass"), tichu.Refusal{Reason: tichu.WishUnmet, Rank: tichu.Queen}},
			{"who won the trick", "N 9s; E 10d; SWN pass", actionOf(north, "take"), tichu.Refusal{Reason: tichu.NotYourTrick, Seat: east}},
			{"what the round waits for", "N 1", actionOf(east, "pass"), tichu.Refusal{Reason: tichu.WrongPhase, Phase: tichu.Wishing}},
		} {
			t.Run(c.name, func(t *testing.T) { assert.Equal(t, c.want, dealt(t, rules, ready+c.script).Apply(c.action)) })
		}
	})
}

func TestActionsThatMeanNothingAreRefused(t *testing.T) {
	for name, action := range map[string]tichu.Action{
		"no verb":                    {},
		"a fifth player":             {Verb: tichu.Pass, Seat: tichu.Seats},
		"a trick for a fifth player": {Verb: tichu.GiveDragon, To: tichu.Seats},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, tichu.BadAction, reasonOf(t, dealt(t, tichu.House(), ready).Apply(action)))
		})
	}
}
