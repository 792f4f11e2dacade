package tichu_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/tichu"
)

func TestPartnersSitOpposite(t *testing.T) {
	for seat, want := range map[tichu.Seat][]any{
		north: {east, south, west, tichu.TeamA},
		east:  {south, west, north, tichu.TeamB},
		south: {west, north, east, tichu.TeamA},
		west:  {north, east, south, tichu.TeamB},
	} {
		assert.Equal(t, want, []any{seat.Next(), seat.Partner(), seat.Previous(), seat.Team()})
	}
}

func TestADealHoldsEachCardOnce(t *testing.T) {
	deal := standardDeal()
	deal[north][0] = tichu.Dragon
	_, err := tichu.NewRound(tichu.House(), deal)
	assert.Equal(t, tichu.BadDeal, reasonOf(t, err))
}

func TestTheLastSixCardsWaitUntilAllHaveDecided(t *testing.T) {
	under(t, bothRules, func(t *testing.T, rules tichu.Rules) {
		r := dealt(t, rules, "N large; WE decline")
		assert.Equal(t, set("2d 3h 4c 1 5s-8s"), r.Hand(north))
		assert.Equal(t, 8, r.Left(east))
		follow(t, r, "S decline")
		assert.Equal(t, set("2d 3h 4c 1 5s-As"), r.Hand(north))
		assert.Equal(t, 14, r.Left(east))
		assert.Equal(t, []tichu.Call{tichu.Large, tichu.NoCall}, []tichu.Call{r.Call(north), r.Call(east)})
	})
}

func TestGiftsGoToTheNextPlayerThePartnerAndThePreviousPlayer(t *testing.T) {
	under(t, bothRules, func(t *testing.T, rules tichu.Rules) {
		r := dealt(t, rules, ready)
		for seat, want := range handsOf("1 2s-As | dog 2d-Ad | phoenix 2h-Ah | dragon 2c-Ac") {
			assert.Equal(t, want, r.Hand(tichu.Seat(seat)))
		}
	})
}

func TestBeforePlay(t *testing.T) {
	checkRulings(t, bothRules, []ruling{
		{"players decide on Grand Tichu in any order", "", "W large; E decline", "NS decide"},
		{"a declined Grand Tichu stays declined", "", "N decline; N large", tichu.AlreadyDecided},
		{"a Grand Tichu cannot be taken back", "", "N large; N decline", tichu.AlreadyDecided},
		{"Grand Tichu is not called on 14 cards", "", noLarge + "N large", tichu.WrongPhase},
		{"nobody gives until all have decided", "", "NES decline; N give 2d 3h 4c", tichu.WrongPhase},
		{"players give in any order", "", noLarge + "W give 2s 3d 4h", "NES give"},
		{"a player gives once", "", noLarge + "N give 2d 3h 4c; N give 5s 6s 7s", tichu.AlreadyGiven},
		{"a gift must be held", "", noLarge + "N give 2d 3h dragon", tichu.NotHeld},
		{"a gift cannot be passed on", "", noLarge + "N give 2d 3h 4c; E give 2d 3c 4s", tichu.NotHeld},
		{"one card cannot go to two players", "", noLarge + "N give 2d 3h 2d", tichu.CardTwice},
		{"nobody plays during the exchange", "", noLarge + "N 1", tichu.WrongPhase},
		{"whoever holds the 1 leads", "", ready, "N leads"},
		{"the lead goes with a 1 given away", "", noLarge + "N give 2d 3h 1; E give 2h 3c 4s; S give 2c 3s 4d; W give 2s 3d 4h", "W leads"},
		{"the first lead need not hold the 1", "", ready + "N 9s", "E plays"},
		{"nobody else may open", "", ready + "E 9d", tichu.OutOfTurn},
	})
}

func TestSmallTichu(t *testing.T) {
	checkRulings(t, bothRules, []ruling{
		{"anyone may call between the exchange and the first card", "", ready + "W small", "N leads"},
		{"partners may both call", "", "N large; ESW decline; " + exchange + "S small", "N leads"},
		{"nobody calls on eight cards", "", "N decline; N small", tichu.SmallTooEarly},
		{"nobody calls twice", "", ready + "E small; E small", tichu.AlreadyCalled},
		{"nobody adds it to a Grand Tichu", "", "N large; ESW decline; " + exchange + "N small", tichu.AlreadyCalled},
		{"nobody calls once the round is over", "", ready + doubleWin + "W small", tichu.SmallTooLate},
	})
}

func TestSmallTichuAfterTheExchange(t *testing.T) {
	checkRulings(t, []string{"house", "official small=after-exchange"}, []ruling{
		{"not before giving", "", noLarge + "N small", tichu.SmallTooEarly},
		{"not while others have yet to give", "", noLarge + "N give 2d 3h 4c; N small", tichu.SmallTooEarly},
		{"not after anyone's first card", "", ready + "N 2s; E small", tichu.SmallTooLate},
	})
}

func TestSmallTichuBeforeOwnPlay(t *testing.T) {
	checkRulings(t, []string{"official", "house small=before-own-play"}, []ruling{
		{"before the exchange", "", noLarge + "N small", "NESW give"},
		{"after giving", "", noLarge + "N give 2d 3h 4c; N small", "ESW give"},
		{"in turn, after others have played", "", ready + "N 2s; E small", "E plays"},
		{"out of turn", "", ready + "N 2s; W small", "E plays"},
		{"after passing a whole trick", "", ready + "N 2s; ESW pass; N take; E small", "N leads"},
		{"not after one's own first card", "", ready + "N 2s; N small", tichu.AlreadyPlayed},
	})
}
