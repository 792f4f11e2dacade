package seat

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/tichu"
)

func cardsOf(t testing.TB, line string) []tichu.Card {
	cards, _, err := tichu.ParseCards(line)
	require.NoError(t, err)
	return cards
}

func TestReading(t *testing.T) {
	const hand = "dog 1 3s 3h 4h 5h 6h 7h 7c 9s 9d 10s 10d Js Jc Qd Ks Kd Kh Ah phoenix dragon"
	for line, want := range map[string]string{
		"7":              "7c",
		"9 9":            "9s 9d",
		"99TTJJ":         "9s 9d 10s 10d Js Jc",
		"991010jj":       "9s 9d 10s 10d Js Jc",
		"kkk봉4":          "Ks Kd Kh phoenix 4h",
		"110":            "1 10s",
		"9d,9":           "9d 9s",
		"9 9s":           "9d 9s",
		"7dog3":          "7c dog 3s",
		"qdkd":           "Qd Kd",
		"kdr":            "Ks dragon",
		"10♠\ufe0fq♦":    "10s Qd",
		"봉황 참새":          "phoenix 1",
		"마작":             "1",
		"tjq봉 = 9k":      "10s Js Qd phoenix Ks",
		"34567":          "3h 4h 5h 6h 7h",
		"3s4567":         "3s 4h 5h 6h 7h",
		AsKeys("9서밤"):    "9s 10s Js Qd Ks Ah",
		AsKeys("모 참새 봉"): "Ah 1 phoenix",
	} {
		got, err := ReadPick(line, tichu.SetOf(cardsOf(t, hand)...), tichu.Combine)
		require.NoError(t, err, line)
		assert.Equal(t, cardsOf(t, want), got.Cards, line)
	}
}

func TestRefusals(t *testing.T) {
	for line, want := range map[string]string{
		"":       "no-cards",
		"9x":     "not-a-card",
		"0":      "not-a-card",
		"9=5":    "not-a-card",
		"봉=1":    "not-a-rank",
		"9s9s":   "card-twice",
		"8":      "holds no 8",
		"9s 9 9": "only 2",
	} {
		_, err := ReadPick(line, tichu.SetOf(cardsOf(t, "9s 9d phoenix")...), tichu.Combine)
		assert.ErrorContains(t, err, want, line)
	}
}

// ranksAlone writes cards without their suits.
func ranksAlone(play tichu.Combination) string {
	var line strings.Builder
	for card := range play.Cards().All() {
		if card.Special() {
			line.WriteString(card.String())
		} else {
			line.WriteString(card.Rank().String())
		}
		if card == tichu.Phoenix && play.PhoenixRank() != tichu.NoRank {
			line.WriteString("=" + play.PhoenixRank().String())
		}
	}
	return line.String()
}

// narrowHand draws from few ranks and suits, so that bombs overlap other plays.
func narrowHand(random *rand.Rand) tichu.CardSet {
	low, suits := tichu.Rank(2+random.IntN(7)), tichu.Suit(2+random.IntN(3))
	pool := slices.DeleteFunc(slices.Collect(tichu.Deck.All()), func(c tichu.Card) bool {
		return !c.Special() && (c.Rank() < low || c.Rank() > low+6 || c.Suit() >= suits)
	})
	random.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	return tichu.SetOf(pool[:tichu.HandSize]...)
}

// wholeBombs has a bit for each bomb that a play leaves in the hand, or plays as one.
func wholeBombs(hand tichu.CardSet, play tichu.Combination) (whole uint64) {
	for i, bomb := range tichu.AppendBombs(nil, hand, tichu.Combination{}) {
		if shared := bomb.Cards() & play.Cards(); shared == 0 || play.IsBomb() && shared == bomb.Cards() {
			whole |= 1 << i
		}
	}
	return whole
}

func TestEveryPlayCanBeTypedAsRanksAndBreaksNoBombNeedlessly(t *testing.T) {
	random, suitsAdded := rand.New(rand.NewPCG(1, 2)), 0
	for range 25 {
		hand := narrowHand(random)
		// Every subset of the hand, so that the test does not lean on the list of plays.
		for cards := hand; cards != 0; cards = (cards - 1) & hand {
			wanted, err := tichu.Combine(cards, tichu.NoRank)
			if err != nil {
				continue
			}
			line := ranksAlone(wanted)
			picked, err := ReadPick(line, hand, tichu.Combine)
			require.NoError(t, err, line)
			got, err := tichu.Combine(tichu.SetOf(picked.Cards...), picked.Phoenix)
			require.NoError(t, err, line)
			kept, couldKeep := wholeBombs(hand, got), wholeBombs(hand, wanted)
			require.False(t, kept != couldKeep && kept&^couldKeep == 0, "%s from %s takes %s", line, hand, got)

			if got.IsBomb() != wanted.IsBomb() {
				other, found := picked.OtherSuits()
				require.True(t, found, "%s from %s", line, hand)
				picked, _ = ReadPick(other, hand, tichu.Combine)
				got, _ = tichu.Combine(tichu.SetOf(picked.Cards...), picked.Phoenix)
				suitsAdded++
			}
			require.Equal(t, wanted.Kind(), got.Kind(), "%s from %s", line, hand)
			require.Equal(t, line, ranksAlone(got))
		}
	}
	assert.NotZero(t, suitsAdded)
}

func FuzzRead(f *testing.F) {
	f.Add("99TTJJ", uint64(0xFFF0000000000))
	f.Add("섭 봉=9, 10♠\ufe0f", uint64(tichu.Deck))
	f.Fuzz(func(t *testing.T, line string, bits uint64) {
		hand := tichu.CardSet(bits) & tichu.Deck
		for hand.Len() > tichu.HandSize {
			hand &= hand - 1
		}
		picked, _ := ReadPick(AsKeys(line), hand, tichu.Combine)
		require.Len(t, picked.Cards, tichu.SetOf(picked.Cards...).Len(), "no card is picked twice")
		picked.OtherSuits()
	})
}
