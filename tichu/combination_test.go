package tichu_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/tichu"
)

const sevenPairs = "2s-8s 2d-8d"

func TestWhatCardsMake(t *testing.T) {
	for _, c := range []struct {
		name, cards   string
		kind          tichu.Kind
		rank, phoenix tichu.Rank
	}{
		{"one card is a single", "7s", tichu.Single, 7, tichu.NoRank},
		{"the 1 is a single", "1", tichu.Single, 1, tichu.NoRank},
		{"two of a rank are a pair", "7s 7d", tichu.Pair, 7, tichu.NoRank},
		{"three of a rank are a triple", "As Ad Ah", tichu.Triple, tichu.Ace, tichu.NoRank},
		{"a full house ranks by a low triple", "3s 3d 3h Ks Kd", tichu.FullHouse, 3, tichu.NoRank},
		{"a full house ranks by a high triple", "3s 3d Kh Ks Kd", tichu.FullHouse, tichu.King, tichu.NoRank},
		{"five in a row are a straight", "10d Js-As", tichu.Straight, tichu.Ace, tichu.NoRank},
		{"a straight may start at the 1", "1 2s 3d 4h 5c", tichu.Straight, 5, tichu.NoRank},
		{"the longest straight runs from the 1 to the ace", "1 2s-As", tichu.Straight, tichu.Ace, tichu.NoRank},
		{"two pairs in a row are stairs", "4s 4d 5h 5c", tichu.Stairs, 5, tichu.NoRank},
		{"so are seven", sevenPairs, tichu.Stairs, 8, tichu.NoRank},
		{"four of a kind is a bomb", "2s 2d 2h 2c", tichu.FourOfAKind, 2, tichu.NoRank},
		{"five in a row of one suit are always a bomb", "10h-Ah", tichu.StraightFlush, tichu.Ace, tichu.NoRank},
		{"so is a whole suit", "2c-Ac", tichu.StraightFlush, tichu.Ace, tichu.NoRank},
		{"the 1 is never part of a bomb", "1 2s-5s", tichu.Straight, 5, tichu.NoRank},
		{"the Phoenix makes a pair", "2s phoenix", tichu.Pair, 2, 2},
		{"the Phoenix makes a triple", "As Ad phoenix", tichu.Triple, tichu.Ace, tichu.Ace},
		{"the Phoenix makes the pair of a full house", "4s 4d 4h 9s phoenix", tichu.FullHouse, 4, 9},
		{"the Phoenix fills a gap in a straight", "1 2s 4d 5h phoenix", tichu.Straight, 5, 3},
		{"the Phoenix completes stairs", "4s 4d 5h 6s 6d phoenix", tichu.Stairs, 6, 5},
		{"four of one suit and the Phoenix are a plain straight", "5h-8h phoenix", tichu.Straight, 9, 9},
		{"the Phoenix takes the top of an open straight", "5s 6d 7h 8c phoenix", tichu.Straight, 9, 9},
		{"unless the player puts it at the bottom", "5s 6d 7h 8c phoenix=4", tichu.Straight, 8, 4},
		{"or the ace is there already", "Js Qd Kh Ac phoenix", tichu.Straight, tichu.Ace, 10},
		{"the Phoenix joins the higher of two pairs", "4s 4d 9s 9d phoenix", tichu.FullHouse, 9, 9},
		{"unless the player picks the lower", "4s 4d 9s 9d phoenix=4", tichu.FullHouse, 4, 4},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, err := tichu.Combine(stated(c.cards))
			require.NoError(t, err)
			assert.Equal(t, []any{c.kind, c.rank, c.phoenix}, []any{got.Kind(), got.Rank(), got.PhoenixRank()})
			assert.Equal(t, c.kind == tichu.FourOfAKind || c.kind == tichu.StraightFlush, got.IsBomb())
			assert.Equal(t, got, must(tichu.Combine(stated(got.String()))), "written and read back")
		})
	}
}

func TestWhatMakesNothing(t *testing.T) {
	for _, c := range []struct {
		name, cards string
		want        tichu.Reason
	}{
		{"no cards", "", tichu.NoCards},
		{"two ranks", "7s 8s", tichu.NoCombination},
		{"four in a row, even of one suit", "5s-8s", tichu.NoCombination},
		{"a straight with a gap", "4d 5s-7s 9s", tichu.NoCombination},
		{"a straight round the corner", "Qs Kd Ah 2c 3s", tichu.NoCombination},
		{"a straight with a low ace", "Ah 2s-5s", tichu.NoCombination},
		{"pairs with a gap", "4s 4d 6s 6d", tichu.NoCombination},
		{"stairs round the corner", "As Ad 2s 2d", tichu.NoCombination},
		{"eight pairs", sevenPairs + " 9s 9d", tichu.NoCombination},
		{"two triples", "4s 4d 4h 5s 5d 5h", tichu.NoCombination},
		{"four of a kind and another card", "4s 4d 4h 4c 5s", tichu.NoCombination},
		{"the 1 in a pair", "1 phoenix", tichu.NoCombination},
		{"the 1 in a full house", "1 phoenix 4s 4d 4h", tichu.NoCombination},
		{"the 1 in stairs", "1 phoenix 2s 2d", tichu.NoCombination},
		{"the Dog in a pair", "dog phoenix", tichu.NoCombination},
		{"the Dog below a straight", "dog 1 2s 3d 4h", tichu.NoCombination},
		{"the Dragon in a pair", "dragon phoenix", tichu.NoCombination},
		{"the Dragon above a straight", "Js Qd Kh Ac dragon", tichu.NoCombination},
		{"three of a kind and the Phoenix", "9s 9d 9h phoenix", tichu.NoCombination},
		{"four of a kind and the Phoenix", "9s 9d 9h 9c phoenix", tichu.NoCombination},
		{"the Phoenix as a rank that does not fit", "5s 6d 7h 8c phoenix=K", tichu.BadPhoenixRank},
		{"a lone Phoenix with a rank of its own", "phoenix=A", tichu.BadPhoenixRank},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := tichu.Combine(stated(c.cards))
			assert.Equal(t, c.want, reasonOf(t, err))
		})
	}
}

func TestThePhoenixStandsForNoSpecialCard(t *testing.T) {
	for cards, rank := range map[string]tichu.Rank{"2s 3d 4h 5c phoenix": 1, "Js Qd Kh Ac phoenix": tichu.Ace + 1} {
		_, err := tichu.Combine(set(cards), rank)
		assert.Equal(t, tichu.Refusal{Reason: tichu.BadPhoenixRank, Rank: rank}, err)
	}
}

func TestWhatBeatsWhat(t *testing.T) {
	const beats = "S plays"
	cases := []struct {
		name, top, answer string
		want              any
	}{
		{"a higher single wins", "9s", "10d", beats},
		{"a lower single does not", "9s", "8d", tichu.TooLow},
		{"suits never rank upwards", "9s", "9c", tichu.TooLow},
		{"suits never rank downwards", "9c", "9s", tichu.TooLow},
		{"the 1 is the lowest single", "2s", "1", tichu.TooLow},
		{"a higher pair wins", "9s 9d", "Js Jd", beats},
		{"the Phoenix adds no half rank to a pair", "9s 9d", "9h phoenix", tichu.TooLow},
		{"a higher triple wins", "9s 9d 9h", "Js Jd phoenix", beats},
		{"the triple decides a full house", "3s 3d 3h As Ad", "4s 4d 4h 2s 2d", beats},
		{"a higher pair does not help a full house", "4s 4d 4h 2s 2d", "3s 3d 3h As Ad", tichu.TooLow},
		{"a higher straight wins", "2d 3s-6s", "3d 4h-7h", beats},
		{"higher stairs win", "4s 4d 5s 5d", "5h 5c 6s 6d", beats},
		{"the Phoenix read high wins", "4d 5s-8s", "5h-8h phoenix", beats},
		{"the Phoenix read low does not", "4d 5s-8s", "5h-8h phoenix=4", tichu.TooLow},
		{"a pair does not go on a single", "3s", "As Ad", tichu.WrongKind},
		{"nor the Dragon on a pair", "3s 3d", "dragon", tichu.WrongKind},
		{"nor the lone Phoenix on a pair", "3s 3d", "phoenix", tichu.WrongKind},
		{"nor a full house on five in a row", "2d 3s-6s", "As Ad Ah Ks Kd", tichu.WrongKind},
		{"nor a longer straight on a shorter", "2d 3s-6s", "7d 8h-Qh", tichu.WrongKind},
		{"nor longer stairs on shorter", "2s 2d 3s 3d", "7s-9s 7d-9d", tichu.WrongKind},
		{"the Dragon beats an ace", "As", "dragon", beats},
		{"an ace does not beat the Dragon", "dragon", "As", tichu.TooLow},
		{"the Phoenix beats an ace", "As", "phoenix", beats},
		{"the Phoenix cannot go on the Dragon", "dragon", "phoenix", tichu.PhoenixOnDragon},
		{"a two beats the Phoenix led", "phoenix", "2s", beats},
		{"the 1 does not", "phoenix", "1", tichu.TooLow},
		{"the Dog is only led", "2s", "dog", tichu.DogNotLed},
		{"a bomb beats the Dragon", "dragon", "2s 2d 2h 2c", beats},
		{"a bomb beats a longer straight", "3d 4s-As", "2s 2d 2h 2c", beats},
		{"a straight flush beats a higher straight", "10d Js-As", "2h-6h", beats},
		{"higher four of a kind wins", "2s 2d 2h 2c", "3s 3d 3h 3c", beats},
		{"lower four of a kind does not", "3s 3d 3h 3c", "2s 2d 2h 2c", tichu.WeakerBomb},
		{"a straight flush beats four aces", "As Ad Ah Ac", "2h-6h", beats},
		{"four aces do not beat a straight flush", "2h-6h", "As Ad Ah Ac", tichu.WeakerBomb},
		{"a longer straight flush beats a higher one", "10s-As", "2h-7h", beats},
		{"a higher straight flush loses to a longer one", "2h-7h", "10s-As", tichu.WeakerBomb},
		{"rank decides straight flushes of one length", "2h-6h", "3s-7s", beats},
		{"an equal straight flush is not enough", "2h-6h", "2s-6s", tichu.WeakerBomb},
		{"a plain straight does not go on a straight flush", "2h-6h", "10s-Ks phoenix", tichu.WrongKind},
		{"the Dragon does not go on a bomb", "2s 2d 2h 2c", "dragon", tichu.WrongKind},
	}
	under(t, bothRules, func(t *testing.T, rules tichu.Rules) {
		for _, c := range cases {
			t.Run(c.name, func(t *testing.T) {
				checkScript(t, firstLead(t, rules, c.top+"|"+c.answer), "N "+c.top+"; E "+c.answer, c.want)
			})
		}
	})
}
