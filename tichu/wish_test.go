package tichu_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/tichu"
)

const (
	wishEight    = "N 1; N wish 8; "
	straightWish = "N 1 2s-5s; N wish 8; "
)

func TestMakingAWish(t *testing.T) {
	const hands = "1 2s-5s Ks | 8d 9d | 5h | 6c"
	checkRulings(t, bothRules, []ruling{
		{"the 1 alone brings a wish", hands, "N 1", "N wishes"},
		{"so does the 1 in a straight", hands, "N 1 2s-5s", "N wishes"},
		{"so does the 1 as a last card", "1 | 8d 9d | 5h | 6c", wishEight, "E plays, wish 8"},
		{"a player may wish for nothing", hands, "N 1; N wish x; E pass", "S plays"},
		{"the straight itself does not meet its wish", hands, "N 1 2s-5s; N wish 5", "E plays, wish 5"},
		{"play waits for the wish", hands, "N 1; E 9d", tichu.WrongPhase},
		{"only the player of the 1 wishes", hands, "N 1; E wish 8", tichu.OutOfTurn},
		{"there is no wish without the 1", hands, "N Ks; N wish 8", tichu.WrongPhase},
		{"there is one wish only", hands, wishEight + "N wish 9", tichu.WrongPhase},
		{"a 1 that ends the round brings none", "3s | 4d | 1 | 6c", "N 3s; E 4d; SW pass; E take; S 1", "over"},
	})
}

func TestAWishIsForARankFromTwoToAce(t *testing.T) {
	under(t, bothRules, func(t *testing.T, rules tichu.Rules) {
		for rank := tichu.Rank(1); rank <= tichu.Dragon.Rank(); rank++ {
			err := dealt(t, rules, ready+"N 1").Apply(tichu.Action{Verb: tichu.Wish, Seat: north, Rank: rank})
			if rank >= 2 && rank <= tichu.Ace {
				assert.NoError(t, err)
			} else {
				assert.Equal(t, tichu.NotARank, reasonOf(t, err))
			}
		}
	})
}

func TestMeetingAWish(t *testing.T) {
	const (
		hands    = "1 Ks | 8d 9d phoenix | 8h 10h | 6c"
		straight = "1 2s-5s Ks | "
		nextLead = wishEight + "E 9d; SWN pass; E take; "
	)
	checkRulings(t, bothRules, []ruling{
		{"a player who can meet it may not pass", hands, wishEight + "E pass", tichu.WishUnmet},
		{"nor play another rank", hands, wishEight + "E 9d", tichu.WishUnmet},
		{"nor play the Phoenix instead", hands, wishEight + "E phoenix", tichu.WishUnmet},
		{"the wished card ends it", hands, wishEight + "E 8d; S 10h", "W plays"},
		{"a player without the rank plays freely", "1 Ks | 3d 9d | 8h | 6c", wishEight + "E 9d", "S plays, wish 8"},
		{"the Phoenix does not bind its holder", "1 Ks | phoenix 9d | 8h | 6c", wishEight + "E pass", "S plays, wish 8"},
		{"a wished card that is too low does not bind", "1 Ks | 3d 9d | 8h 10h | 6c", wishEight + "E 9d; S 10h", "W plays, wish 8"},
		{"nor one that makes no straight", straight + "8d 9d | 5h | 6c", straightWish + "E pass", "S plays, wish 8"},
		{"a straight that holds it must be played", straight + "5h 6d-9d | 2h | 6c", straightWish + "E pass", tichu.WishUnmet},
		{"and not a straight that leaves it out", straight + "3h 4d-7d 8h | 2h | 6c", straightWish + "E 3h 4d-7d", tichu.WishUnmet},
		{"with the Phoenix's help if need be", straight + "5d 6d 8d 9d phoenix | 2h | 6c", straightWish + "E pass", tichu.WishUnmet},
		{"the Phoenix cannot stand in for a card that is held", straight + "5h 6d-9d phoenix | 2h | 6c", straightWish + "E 5h 6d 7d 9d phoenix", tichu.WishUnmet},
		{"the Phoenix as that rank does not end it", straight + "5d 6d 7d 9d phoenix Ad | 2h | 6c", straightWish + "E 5d 6d 7d 9d phoenix=8", "S plays, wish 8"},
		{"with four of a kind if that is the only way", straight + "8s 8d 8h 8c | 2h | 6c", straightWish + "E pass", tichu.WishUnmet},
		{"with a straight flush if that is the only way", "1 Ks | 3d 9d | 4h-8h | 6c", wishEight + "E 9d; S pass", tichu.WishUnmet},
		{"a bomb that holds it ends it", "1 Ks | 3d 9d | 4h-8h Ah | 6c", wishEight + "E 9d; S 4h-8h", "W plays"},
		{"a bomb without it does not bind", "1 Ks | 3d 9d | 2h-6h 8s | 6c", wishEight + "E 9d; S pass", "W plays, wish 8"},
		{"it stands from trick to trick", "1 Ks | 3d 9d | 8h | 6c", nextLead, "E leads, wish 8"},
		{"and binds in the next trick", "1 Ks | 3d 4d 9d | 8h 10h | 6c", nextLead + "E 3d; S 10h", tichu.WishUnmet},
		{"a pair with the Phoenix must meet it", "1 Ks | 3d 3h 4d 9d | 8h phoenix | 6c", nextLead + "E 3d 3h; S pass", tichu.WishUnmet},
		{"so must the pair of a full house", "1 Ks | 3s 3d 3h 4s 4d 9d Ad | 8h 8s Js Jd Jh | 6c", nextLead + "E 3s 3d 3h 4s 4d; S pass", tichu.WishUnmet},
		{"so must stairs", "1 Ks | 3s 3d 4s 4d 9d Ad | 7s 7h 8h phoenix | 6c", nextLead + "E 3s 3d 4s 4d; S pass", tichu.WishUnmet},
		{"it ends with the round", "1 | 4d | 5h | 8c", wishEight + "E 4d; S 5h", "over"},
	})
}

func TestLeadingUnderAWish(t *testing.T) {
	const hands, led = "1 dog 8s 8d 2s-6s | 4d | 5h | 6c", wishEight + "ESW pass; N take; "
	checkRulings(t, bothRules, []ruling{
		{"it binds the player who made it", hands, led + "N 2s", tichu.WishUnmet},
		{"the Dog is no way out", hands, led + "N dog", tichu.WishUnmet},
		{"nor is leading a bomb", hands, led + "N 2s-6s", tichu.WishUnmet},
		{"any combination that holds the rank will do", hands, led + "N 8s 8d", "E plays"},
		{"a leader without the rank may lead the Dog", "1 dog 2s | 4d | 5h | 6c", led + "N dog", "S leads, wish 8"},
	})
}

func TestAWishEndsWithTheRound(t *testing.T) {
	under(t, bothRules, func(t *testing.T, rules tichu.Rules) {
		r := position(t, rules, "1 | 4d | 5h | 8c")
		follow(t, r, wishEight+"E 4d; S 5h")
		assert.Equal(t, tichu.NoRank, r.Wish())
	})
}

func TestAWishWithBombsOnlyInTurn(t *testing.T) {
	checkRulings(t, bombsInTurn, []ruling{
		{"a bomb is no way out", "1 Ks | 2d-6d 8h | 5h | 6c", wishEight + "E 2d-6d", tichu.WishUnmet},
		{"a player who is not bound may bomb", "1 Ks | 2d-6d 9h | 5h | 6c", wishEight + "E 2d-6d", "S plays, wish 8"},
	})
}

func TestAWishWithBombsAtAnyTime(t *testing.T) {
	const hands = "1 Ks | 2d-6d 8s 9s | 5h | 4c-8c Kc"
	checkRulings(t, bombsAnyTime, []ruling{
		{"a bound player may bomb first", hands, wishEight + "E 2d-6d", "S plays, wish 8"},
		{"and is bound again on the lead", "1 Ks | 2d-6d 8s 9s | 5h | 6c", wishEight + "E 2d-6d; SWN pass; E take; E 9s", tichu.WishUnmet},
		{"nobody has to bomb out of turn", hands, wishEight + "E 8s", "S plays"},
		{"a bomb out of turn that holds the rank ends it", hands, wishEight + "W 4c-8c", "N plays"},
		{"a bomb out of turn may leave the rank out", "1 Ks | 4d | 5h | 2c-6c 8s", wishEight + "W 2c-6c", "N plays, wish 8"},
	})
}
