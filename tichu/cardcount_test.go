package tichu_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/tichu"
)

// Rounds played on the standard deal, in which each suit counts 25.
const (
	northOut  = "N 1 2s-As; N wish x; ESW pass; N take; "
	eastOut   = northOut + "E 2d-Ad; SW pass; E take; E dog; "
	doubleWin = "N 1 2s-As; N wish x; E pass; S 2h-Ah; WE pass; S take; S phoenix; "
	// N goes out first in these three, which count 50 to 50, 75 to 25 and 25 to 75.
	evenRound = eastOut + "W dragon; S pass; W take to S; W 2c-Ac; "
	roundForA = eastOut + "W Kc; S pass; W take; W 2c; S phoenix; W pass; S take; S 2h-Ah; "
	roundForB = eastOut + "W 2c; S phoenix; W dragon; S pass; W take to S; W 3c-Ac; "
)

func TestWhenARoundEnds(t *testing.T) {
	checkRulings(t, bothRules, []ruling{
		{"at once when partners are first and second", "3s | 4d | 5h | 6c", "N 3s; E pass; S 5h", "over"},
		{"for the other team too", "3s 9s | 4d | 5h | 6c", "N 3s; E 4d; S pass; W 6c", "over"},
		{"a Dragon that makes a double win is not given away", "3s | 4d | dragon | 6c", "N 3s; E pass; S dragon", "over"},
		{"not when opponents are first and second", "3s | 4d | 5h | 6c", "N 3s; E 4d", "S plays"},
		{"when the third player goes out", "3s | 4d | 5h | 6c", "N 3s; E 4d; S 5h", "over"},
		{"even with the Dog", "3s | 4d | dog | 6c", "N 3s; E 4d; SW pass; E take; S dog", "over"},
		{"a last Dragon has yet to be given away", "3s | 4d | dragon | 6c", "N 3s; E 4d; S dragon", "S takes"},
		{"the fourth player gets no answer", "3s | 4d | 5h | 6c", "N 3s; E 4d; S 5h; W 6c", tichu.WrongPhase},
	})
}

func TestCountingCards(t *testing.T) {
	cases := []struct {
		name, script         string
		last                 tichu.Seat
		lastTricks, lastHand int
		want                 tichu.Score
	}{
		{"the last player's tricks go to the first, and the hand to the other team", roundForA, west, 10, 40, tichu.Score{75, 25}},
		{"the hand crosses over even from the first player's partner", roundForB, south, 0, 25, tichu.Score{25, 75}},
		{"tricks of the first player's partner stay in the team", evenRound, south, 25, 0, tichu.Score{50, 50}},
		{"the third player out wins the trick on the table", eastOut + "W dragon; S pass; W take to N; W 2c; S 10h; W 3c-Ac", south, 0, -10, tichu.Score{50, 50}},
		{"a last Dragon goes to an opponent", eastOut + "W 2c-Ac; S pass; W take; W dragon; W take to N", south, 0, 0, tichu.Score{50, 50}},
	}
	under(t, bothRules, func(t *testing.T, rules tichu.Rules) {
		for _, c := range cases {
			t.Run(c.name, func(t *testing.T) {
				want := tichu.Result{First: north, Last: c.last, LastTricks: c.lastTricks, LastHand: c.lastHand, Cards: c.want, Score: c.want}
				assert.Equal(t, want, dealt(t, rules, ready+c.script).Result())
			})
		}
	})
}

func TestADoubleWinIs200ToNothing(t *testing.T) {
	under(t, bothRules, func(t *testing.T, rules tichu.Rules) {
		r := position(t, rules, "3s 9s | 4d | 5h | 6c")
		follow(t, r, "N 3s; E 4d; S pass; W 6c")
		assert.True(t, r.Result().DoubleWin)
		assert.Equal(t, tichu.Score{0, 200}, r.Result().Score)
		assert.Equal(t, []int{0, 1, 0, 2}, []int{r.Place(north), r.Place(east), r.Place(south), r.Place(west)})
	})
}

func TestCountingCalls(t *testing.T) {
	cases := []struct {
		name, script string
		calls        [tichu.Seats]int
		want         tichu.Score
	}{
		{"a Small Tichu wins 100", ready + "N small; " + evenRound, [tichu.Seats]int{north: 100}, tichu.Score{150, 50}},
		{"or loses 100, even below zero", ready + "E small; " + evenRound, [tichu.Seats]int{east: -100}, tichu.Score{50, -50}},
		{"a Grand Tichu wins 200", "N large; ESW decline; " + exchange + evenRound, [tichu.Seats]int{north: 200}, tichu.Score{250, 50}},
		{"or loses 200", "W large; NES decline; " + exchange + evenRound, [tichu.Seats]int{west: -200}, tichu.Score{50, -150}},
		{"partners' calls are scored each on its own", "N large; ESW decline; " + exchange + "S small; " + evenRound, [tichu.Seats]int{north: 200, south: -100}, tichu.Score{150, 50}},
		{"calls are added to a double win", ready + "NE small; " + doubleWin, [tichu.Seats]int{north: 100, east: -100}, tichu.Score{300, -100}},
		{"second in a double win is not first", ready + "S small; " + doubleWin, [tichu.Seats]int{south: -100}, tichu.Score{100, 0}},
	}
	under(t, bothRules, func(t *testing.T, rules tichu.Rules) {
		for _, c := range cases {
			t.Run(c.name, func(t *testing.T) {
				result := dealt(t, rules, c.script).Result()
				assert.Equal(t, c.calls, result.Calls)
				assert.Equal(t, c.want, result.Score)
			})
		}
	})
}

func TestAnUnfinishedRoundHasNoResult(t *testing.T) {
	assert.Zero(t, dealt(t, tichu.House(), ready+"N small; "+eastOut).Result())
}
