package tichu_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "tichu-bowl/tichu"
)

const sevenPairs = "2s-8s 2d-8d"

func TestWhatCardsMake(t *testing.T) {
	for _, c := range []struct {
		name, cards   string
		kind          Kind
		rank, phoenix Rank
	}{
		{"one card is a single", "7s", Single, 7, NoRank},
		{"the 1 is a single", "1", Single, 1, NoRank},
		{"two of a rank are a pair", "7s 7d", Pair, 7, NoRank},
		{"three of a rank are a triple", "As Ad Ah", Triple, Ace, NoRank},
		{"a full house ranks by a low triple", "3s 3d 3h Ks Kd", FullHouse, 3, NoRank},
		{"a full house ranks by a high triple", "3s 3d Kh Ks Kd", FullHouse, King, NoRank},
		{"five in a row are a straight", "10d Js-As", Straight, Ace, NoRank},
		{"a straight may start at the 1", "1 2s 3d 4h 5c", Straight, 5, NoRank},
		{"the longest straight runs from the 1 to the ace", "1 2s-As", Straight, Ace, NoRank},
		{"two pairs in a row are stairs", "4s 4d 5h 5c", Stairs, 5, NoRank},
		{"so are seven", sevenPairs, Stairs, 8, NoRank},
		{"four of a kind is a bomb", "2s 2d 2h 2c", FourOfAKind, 2, NoRank},
		{"five in a row of one suit are always a bomb", "10h-Ah", StraightFlush, Ace, NoRank},
		{"so is a whole suit", "2c-Ac", StraightFlush, Ace, NoRank},
		{"the 1 is never part of a bomb", "1 2s-5s", Straight, 5, NoRank},
		{"the Phoenix makes a pair", "2s phoenix", Pair, 2, 2},
		{"the Phoenix makes a triple", "As Ad phoenix", Triple, Ace, Ace},
		{"the Phoenix makes the pair of a full house", "4s 4d 4h 9s phoenix", FullHouse, 4, 9},
		{"the Phoenix fills a gap in a straight", "1 2s 4d 5h phoenix", Straight, 5, 3},
		{"the Phoenix completes stairs", "4s 4d 5h 6s 6d phoenix", Stairs, 6, 5},
		{"four of one suit and the Phoenix are a plain straight", "5h-8h phoenix", Straight, 9, 9},
		{"the Phoenix takes the top of an open straight", "5s 6d 7h 8c phoenix", Straight, 9, 9},
		{"unless the player puts it at the bottom", "5s 6d 7h 8c phoenix=4", Straight, 8, 4},
		{"or the ace is there already", "Js Qd Kh Ac phoenix", Straight, Ace, 10},
		{"the Phoenix joins the higher of two pairs", "4s 4d 9s 9d phoenix", FullHouse, 9, 9},
		{"unless the player picks the lower", "4s 4d 9s 9d phoenix=4", FullHouse, 4, 4},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, err := Combine(stated(c.cards))
			require.NoError(t, err)
			assert.Equal(t, []any{c.kind, c.rank, c.phoenix}, []any{got.Kind(), got.Rank(), got.PhoenixRank()})
			assert.Equal(t, c.kind == FourOfAKind || c.kind == StraightFlush, got.IsBomb())
			assert.Equal(t, got, must(Combine(stated(got.String()))), "written and read back")
		})
	}
}

func TestWhatMakesNothing(t *testing.T) {
	for _, c := range []struct {
		name, cards string
		want        Reason
	}{
		{"no cards", "", NoCards},
		{"two ranks", "7s 8s", NoCombination},
		{"four in a row, even of one suit", "5s-8s", NoCombination},
		{"a straight with a gap", "4d 5s-7s 9s", NoCombination},
		{"a straight round the corner", "Qs Kd Ah 2c 3s", NoCombination},
		{"a straight with a low ace", "Ah 2s-5s", NoCombination},
		{"pairs with a gap", "4s 4d 6s 6d", NoCombination},
		{"stairs round the corner", "As Ad 2s 2d", NoCombination},
		{"eight pairs", sevenPairs + " 9s 9d", NoCombination},
		{"two triples", "4s 4d 4h 5s 5d 5h", NoCombination},
		{"four of a kind and another card", "4s 4d 4h 4c 5s", NoCombination},
		{"the 1 in a pair", "1 phoenix", NoCombination},
		{"the 1 in a full house", "1 phoenix 4s 4d 4h", NoCombination},
		{"the 1 in stairs", "1 phoenix 2s 2d", NoCombination},
		{"the Dog in a pair", "dog phoenix", NoCombination},
		{"the Dog below a straight", "dog 1 2s 3d 4h", NoCombination},
		{"the Dragon in a pair", "dragon phoenix", NoCombination},
		{"the Dragon above a straight", "Js Qd Kh Ac dragon", NoCombination},
		{"three of a kind and the Phoenix", "9s 9d 9h phoenix", NoCombination},
		{"four of a kind and the Phoenix", "9s 9d 9h 9c phoenix", NoCombination},
		{"the Phoenix as a rank that does not fit", "5s 6d 7h 8c phoenix=K", BadPhoenixRank},
		{"a lone Phoenix with a rank of its own", "phoenix=A", BadPhoenixRank},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := Combine(stated(c.cards))
			assert.Equal(t, c.want, reasonOf(t, err))
		})
	}
}

func TestThePhoenixStandsForNoSpecialCard(t *testing.T) {
	for cards, rank := range map[string]Rank{"2s 3d 4h 5c phoenix": 1, "Js Qd Kh Ac phoenix": Ace + 1} {
		_, err := Combine(set(cards), rank)
		assert.Equal(t, Refusal{Reason: BadPhoenixRank, Rank: rank}, err)
	}
}

func TestWhatBeatsWhat(t *testing.T) {
	const beats = "S plays"
	cases := []struct {
		name, top, answer string
		want              any
	}{
		{"a higher single wins", "9s", "10d", beats},
		{"a lower single does not", "9s", "8d", TooLow},
		{"suits never rank upwards", "9s", "9c", TooLow},
		{"suits never rank downwards", "9c", "9s", TooLow},
		{"the 1 is the lowest single", "2s", "1", TooLow},
		{"a higher pair wins", "9s 9d", "Js Jd", beats},
		{"the Phoenix adds no half rank to a pair", "9s 9d", "9h phoenix", TooLow},
		{"a higher triple wins", "9s 9d 9h", "Js Jd phoenix", beats},
		{"the triple decides a full house", "3s 3d 3h As Ad", "4s 4d 4h 2s 2d", beats},
		{"a higher pair does not help a full house", "4s 4d 4h 2s 2d", "3s 3d 3h As Ad", TooLow},
		{"a higher straight wins", "2d 3s-6s", "3d 4h-7h", beats},
		{"higher stairs win", "4s 4d 5s 5d", "5h 5c 6s 6d", beats},
		{"the Phoenix read high wins", "4d 5s-8s", "5h-8h phoenix", beats},
		{"the Phoenix read low does not", "4d 5s-8s", "5h-8h phoenix=4", TooLow},
		{"a pair does not go on a single", "3s", "As Ad", WrongKind},
		{"nor the Dragon on a pair", "3s 3d", "dragon", WrongKind},
		{"nor the lone Phoenix on a pair", "3s 3d", "phoenix", WrongKind},
		{"nor a full house on five in a row", "2d 3s-6s", "As Ad Ah Ks Kd", WrongKind},
		{"nor a longer straight on a shorter", "2d 3s-6s", "7d 8h-Qh", WrongKind},
		{"nor longer stairs on shorter", "2s 2d 3s 3d", "7s-9s 7d-9d", WrongKind},
		{"the Dragon beats an ace", "As", "dragon", beats},
		{"an ace does not beat the Dragon", "dragon", "As", TooLow},
		{"the Phoenix beats an ace", "As", "phoenix", beats},
		{"the Phoenix cannot go on the Dragon", "dragon", "phoenix", PhoenixOnDragon},
		{"a two beats the Phoenix led", "phoenix", "2s", beats},
		{"the 1 does not", "phoenix", "1", TooLow},
		{"the Dog is only led", "2s", "dog", DogNotLed},
		{"a bomb beats the Dragon", "dragon", "2s 2d 2h 2c", beats},
		{"a bomb beats a longer straight", "3d 4s-As", "2s 2d 2h 2c", beats},
		{"a straight flush beats a higher straight", "10d Js-As", "2h-6h", beats},
		{"higher four of a kind wins", "2s 2d 2h 2c", "3s 3d 3h 3c", beats},
		{"lower four of a kind does not", "3s 3d 3h 3c", "2s 2d 2h 2c", WeakerBomb},
		{"a straight flush beats four aces", "As Ad Ah Ac", "2h-6h", beats},
		{"four aces do not beat a straight flush", "2h-6h", "As Ad Ah Ac", WeakerBomb},
		{"a longer straight flush beats a higher one", "10s-As", "2h-7h", beats},
		{"a higher straight flush loses to a longer one", "2h-7h", "10s-As", WeakerBomb},
		{"rank decides straight flushes of one length", "2h-6h", "3s-7s", beats},
		{"an equal straight flush is not enough", "2h-6h", "2s-6s", WeakerBomb},
		{"a plain straight does not go on a straight flush", "2h-6h", "10s-Ks phoenix", WrongKind},
		{"the Dragon does not go on a bomb", "2s 2d 2h 2c", "dragon", WrongKind},
	}
	under(t, bothRules, func(t *testing.T, rules Rules) {
		for _, c := range cases {
			t.Run(c.name, func(t *testing.T) {
				checkScript(t, firstLead(t, rules, c.top+"|"+c.answer), "N "+c.top+"; E "+c.answer, c.want)
			})
		}
	})
}
