package tichu_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/tichu"
)

func gameOf(t *testing.T, rules tichu.Rules, rounds ...string) *tichu.Game {
	t.Helper()
	game := tichu.NewGame(rules)
	for _, script := range rounds {
		require.NoError(t, game.Deal(standardDeal()))
		follow(t, game, ready+script)
	}
	return game
}

func TestHowAGameEnds(t *testing.T) {
	const made = "N small; " + doubleWin
	for _, c := range []struct {
		name   string
		target int
		rounds []string
		total  tichu.Score
		want   tichu.Outcome
	}{
		{"it goes on below the target", 1000, []string{made, made, made, roundForA}, tichu.Score{975, 25}, tichu.Unfinished},
		{"reaching the target exactly wins", 1000, []string{made, made, made, roundForA, roundForB}, tichu.Score{1000, 100}, tichu.WonByA},
		{"either team can win", 100, []string{roundForB, roundForB}, tichu.Score{50, 150}, tichu.WonByB},
		{"with both there the higher total wins", 100, []string{evenRound, "N small; " + roundForB}, tichu.Score{175, 125}, tichu.WonByA},
		{"level totals below the target end nothing", 100, []string{evenRound}, tichu.Score{50, 50}, tichu.Unfinished},
		{"a lost call can keep a team short, and below zero", 100, []string{"NS small; " + roundForA, "SEW small; " + evenRound}, tichu.Score{25, -125}, tichu.Unfinished},
	} {
		t.Run(c.name, func(t *testing.T) {
			under(t, bothRules, func(t *testing.T, rules tichu.Rules) {
				rules.Target = c.target
				game := gameOf(t, rules, c.rounds...)
				assert.Equal(t, c.total, game.Total())
				assert.Equal(t, c.want, game.Outcome())
			})
		})
	}
}

func TestLevelTotalsAtTheTargetAreADraw(t *testing.T) {
	under(t, []string{"house target=100", "official tie=draw target=100"}, func(t *testing.T, rules tichu.Rules) {
		game := gameOf(t, rules, evenRound, evenRound)
		assert.Equal(t, tichu.Drawn, game.Outcome())
		assert.Equal(t, tichu.GameOver, reasonOf(t, game.CanDeal()))
	})
}

func TestLevelTotalsAtTheTargetPlayOn(t *testing.T) {
	under(t, []string{"official target=100", "house tie=play-on target=100"}, func(t *testing.T, rules tichu.Rules) {
		assert.Equal(t, tichu.Unfinished, gameOf(t, rules, evenRound, evenRound).Outcome())
		assert.Equal(t, tichu.WonByB, gameOf(t, rules, evenRound, evenRound, roundForB).Outcome())
	})
}

func TestTheScoreSheetHasALineForEachFinishedRound(t *testing.T) {
	under(t, bothRules, func(t *testing.T, rules tichu.Rules) {
		game := gameOf(t, rules, roundForA, "E small; "+doubleWin, northOut)
		assert.Equal(t, []tichu.Score{{75, 25}, {200, -100}}, game.Scores())
	})
}

func TestWhatAGameRefuses(t *testing.T) {
	deal := func(g *tichu.Game) error { return g.Deal(standardDeal()) }
	do := func(text string) func(*tichu.Game) error {
		return func(g *tichu.Game) error { return g.Apply(actionOf(north, text)) }
	}
	under(t, []string{"house target=200", "official target=200"}, func(t *testing.T, rules tichu.Rules) {
		for _, c := range []struct {
			name   string
			rounds []string
			try    func(*tichu.Game) error
			want   tichu.Reason
		}{
			{"a play before the deal", nil, do("1"), tichu.NoRound},
			{"a Grand Tichu before the deal", nil, do("large"), tichu.NoRound},
			{"a Small Tichu before the deal", nil, do("small"), tichu.NoRound},
			{"a deal that is not the deck", []string{evenRound}, func(g *tichu.Game) error { return g.Deal(tichu.Deal{}) }, tichu.BadDeal},
			{"a deal in the middle of a round", []string{northOut}, deal, tichu.RoundNotOver},
			{"a pass between rounds", []string{evenRound}, do("pass"), tichu.WrongPhase},
			{"a deal after the end", []string{doubleWin}, deal, tichu.GameOver},
			{"a pass after the end", []string{doubleWin}, do("pass"), tichu.GameOver},
		} {
			t.Run(c.name, func(t *testing.T) {
				game := gameOf(t, rules, c.rounds...)
				assert.Equal(t, c.want, reasonOf(t, c.try(game)))
				assert.Equal(t, gameOf(t, rules, c.rounds...), game, "a refusal changes nothing")
			})
		}
	})
}
