package lanes

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling"
	"tichu-bowl/tui/internal/kit"
)

// pairing is a league's board for two teams, whose lines are AA, AB and so on.
func pairing(t *testing.T, lineup int) *scorer {
	var lines [][]bowling.Result
	for line := range 2 * lineup {
		initials := string([]rune{rune('A' + line/lineup), rune('A' + line%lineup)})
		starter := bowling.Entrant{Initials: initials, Name: "Bowler " + initials, Team: 1 + line/lineup}
		lines = append(lines, []bowling.Result{{Starter: starter}})
	}
	match, err := bowling.NewFromResults(bowling.Format{Games: 3, Basis: 220, Percent: 90}, lines)
	require.NoError(t, err)
	return scorerOf(match, func(s *scorer) kit.Screen {
		return NewLeagueBoard(s.env, s.keeper, League{
			Detail: "Week 2", Teams: []string{"Owls", "Larks"},
			Handicap:    func(_ bowling.Match, line, _ int) int { return 50 + line },
			AbsentScore: func(_ bowling.Match, line int) int { return 130 + line },
			Substitutes: func(int) []bowling.Entrant {
				return []bowling.Entrant{{Initials: "AB", Name: "Bowler AB"}, {Initials: "BA", Name: "Bo Ahn", Average: 170}}
			},
			Status: func(m bowling.Match) []kit.Line {
				return []kit.Line{{kit.Plain.Of(fmt.Sprint("Leader ", m.TeamStandings()[0].Total))}, {kit.Plain.Of("Points")}}
			},
		})
	})
}

func TestTwoTeamsOfFourFitTheSmallestWindow(t *testing.T) {
	s := pairing(t, 4).submit("7").submit("2").submit("x")
	shown := s.shown()
	for _, want := range []string{"Owls", "Larks", "AA", "BD", "7 2", "Leader 222", "Points", "AC · frame 1", "k skip"} {
		assert.Contains(t, shown, want)
	}
	assert.Regexp(t, `AA .* 9│ 59│`, shown)
	assert.NotContains(t, shown, "▼")
	assert.Equal(t, "Week 2 · game 1 of 3 · frame 1", s.Page().Detail)
}

func TestALongLineUpScrollsWithWhoeverIsUp(t *testing.T) {
	s := pairing(t, 12)
	for _, bowler := range s.match().Bowlers() {
		assert.Contains(t, s.shown(), "▸"+bowler.Initials)
		assert.Contains(t, s.shown(), "k skip")
		s.submit("x")
	}
}

func TestALeagueSuppliesTheAbsentScoreAndAllowsNoJoiningOrWithdrawing(t *testing.T) {
	s := pairing(t, 4).send(typed("b")).press(tea.KeyDown)
	assert.NotRegexp(t, "withdraw|add a", s.shown())
	s.send(typed("x"))
	assert.Regexp(t, `AB .*absent *│ 131│182│`, s.shown())
	assert.Equal(t, 1, s.saves)
}

func TestALeaguesSubstituteIsChosenOrTyped(t *testing.T) {
	s := pairing(t, 4).send(typed("b")).send(typed("s"))
	assert.Contains(t, s.shown(), "◂ Bo Ahn ▸", "someone on the board is not offered")
	assert.Contains(t, s.press(enter).shown(), "cannot both be")
	s.submit("h")
	assert.Equal(t, bowling.Entrant{Initials: "BAH", Name: "Bo Ahn", Average: 170, Team: 1}, s.match().Bowlers()[0].Entrant)

	s.submit("x").send(typed("b")).send(typed("s")).submit("cy")
	assert.Contains(t, s.shown(), "Type their full name")
	s.submit(" Cy  Yoon ")
	assert.Equal(t, bowling.Entrant{Initials: "CY", Name: "Cy Yoon", Team: 1}, s.match().Bowlers()[0].Result().Substitute)
}

func TestALeagueNightEndsWithoutAWinnerOrARematch(t *testing.T) {
	s := pairing(t, 1)
	for range 3 {
		s.send(typed("t")).submit("150").submit("160").press(enter)
	}
	shown := s.shown() + s.press(esc).shown()
	require.True(t, s.match().Finished())
	assert.Regexp(t, `Larks +160 +160 +160 +480 +633`, shown)
	assert.NotRegexp(t, "rematch|wins", strings.ToLower(shown))
}

func TestABallIsCorrectedBehindGamesOfTotals(t *testing.T) {
	s := pairing(t, 1).send(typed("t")).submit("150").press(enter)
	for range 20 {
		s.submit("4")
	}
	s.press(enter).send(typed("t")).submit("150").submit("160").press(enter)
	s.press(left).submit("5")
	assert.Equal(t, 81, s.match().Bowlers()[1].Results()[0].Score())
}

func TestAnyKeysLeaveAPairingThatALeagueCanRebuild(t *testing.T) {
	var keys []tea.KeyMsg
	for _, text := range strings.Fields("x x 7 2 / 150 b k t s # zq") {
		keys = append(keys, typed(text))
	}
	for _, key := range []tea.KeyType{enter, enter, enter, enter, enter, esc, left, tea.KeyUp, tea.KeyDown, tea.KeyCtrlU, tea.KeyCtrlZ} {
		keys = append(keys, tea.KeyMsg{Type: key})
	}
	random, saves := rand.New(rand.NewPCG(15, 2)), 0
	for range 6 {
		s := pairing(t, 1+random.IntN(5))
		for range 800 {
			if key := keys[random.IntN(len(keys))]; key.Type == esc && s.env.Depth() > 1 {
				s.env.Back()
			} else {
				s.send(key).shown()
			}
		}
		var lines [][]bowling.Result
		for _, bowler := range s.match().Bowlers() {
			lines = append(lines, bowler.Results())
		}
		_, err := bowling.NewFromResults(s.match().Format(), lines)
		require.NoError(t, err)
		saves += s.saves
	}
	assert.Greater(t, saves, 100)
}

func TestALeaguesBowlerHasAsMuchOfTheirNameAsFitsAndIsTheirsAlone(t *testing.T) {
	match, err := bowling.NewSeries(bowling.Format{Games: 1},
		bowling.Entrant{Initials: "AA", Name: "Ann Archer"}, bowling.Entrant{Initials: "AAT", Name: "Ann Atwood"},
		bowling.Entrant{Initials: "BL", Name: "Robert Lee"})
	require.NoError(t, err)
	var board *scoreboard
	scorerOf(match, func(s *scorer) kit.Screen {
		board = newScoreboard(s.env, s.keeper, scoreboardOptions{league: &League{}})
		return board
	})
	for width, want := range map[int]string{10: "Ann Archer,Ann Atwood,Robert Lee", 8: "Archer,Atwood,Robert L", 6: "Archer,Atwood,Robert", 5: "AA,AAT,Lee"} {
		var names []string
		for _, bowler := range match.Bowlers() {
			names = append(names, board.nameWithin(bowler.Entrant, width))
		}
		assert.Equal(t, want, strings.Join(names, ","))
	}
}
