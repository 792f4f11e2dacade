package tui

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
)

// bowl enters balls that are parted by spaces, so many times over.
func (d *driver) bowl(times int, balls string) *driver {
	for ball := range strings.FieldsSeq(strings.Repeat(balls+" ", times)) {
		d.burst(ball).press("enter")
	}
	return d
}

// history checks the scores that the history holds.
func (d *driver) history(want ...int) *driver {
	d.t.Helper()
	entries, err := history.History{Folder: d.env.Data}.Load()
	require.NoError(d.t, err)
	var scores []int
	for _, e := range entries {
		scores = append(scores, e.Score)
	}
	require.Equal(d.t, want, scores, d.screen())
	return d
}

// leagueNight is two games between AL, with a handicap of 48, and BO, with none.
func leagueNight(t testing.TB) Start {
	match, err := bowling.NewSeries(bowling.Format{Games: 2, Basis: 200, Percent: 90},
		bowling.Entrant{Initials: "AL", Team: 1, Average: 146}, bowling.Entrant{Initials: "BO", Team: 2, Average: 210})
	require.NoError(t, err)
	return Bowling(&match)
}

func TestACorrectionAsksForAMissingBallAndCanBeLeftOrUndone(t *testing.T) {
	d := atLanes(t, "1", "AB").bowl(1, "x 4 4").press("left", "left", "left").sees("[X]")
	d.enter("7").sees("Frame 1 now needs another ball, with 3 pins standing", "│ 7 _ │ 4 4 │").press("esc").sees("18 │ 26")
	d.press("left", "left", "left").enter("7", "4").sees("Only 3 pins").enter("/").sees("14 │ 22")
	d.press("ctrl+z").sees("18 │ 26").press("ctrl+y").restart().open("Continue Bowling").sees("14 │ 22")
}

func TestACorrectionAsksBeforeItDropsABall(t *testing.T) {
	d := atLanes(t, "1", "AB").bowl(9, "4 4").bowl(1, "7 / 5").history(87)
	d.press("left", "left").enter("2").sees("no place for: 5").press("esc").history(87)
	d.press("left", "left").enter("2", "").history(81)
	d.press("ctrl+z").history(87).press("ctrl+z").history()
}

func TestThePinDeckRecognisesASplitAndKeepsToThePinsThatStand(t *testing.T) {
	d := atLanes(t, "1", "AB").press("tab", "7", "0").sees("8 down, leaving the 7-10 split").press("enter").sees("(8)")
	d.press("5").sees("Pin 5 fell with the first ball").press("enter").sees("SPLIT CONVERTED")
	assert.Contains(t, d.saved("bowling"), `{"pins":8,"leave":576}`)
	d.press("tab").enter("9").press("tab", "1", "2", "enter").sees("Only 1 stood")
}

func TestASkippedBowlerCatchesUpAndAWithdrawnOneJoinsNoHistory(t *testing.T) {
	d := atLanes(t, "2", "AL BO").press("k").sees("away").bowl(2, "x").sees("BO · frame 3")
	d.press("b").click("bring back").sees("AL · frame 1").bowl(3, "x").sees("BO · frame 3")
	d.press("b").click("withdraw").press("y").bowl(10, "x").sees("BO wins").history(300)
}

func TestALateBowlerJoinsTheGameInPlayOrElseTheNext(t *testing.T) {
	d := launch(t, Options{Start: leagueNight(t)}).bowl(2, "x").press("b", "a").enter("al").sees("cannot both be")
	d.press("ctrl+u").enter("cy").sees("CY has no games").enter("100").sees("CY · frame 1", "A +90")
	d.press("ctrl+z").bowl(18, "4 4").sees("Game 1 is over").press("b", "a").enter("cy", "100").sees("game 2 of 2", "AL · frame 1")
}

func TestASeriesAddsHandicapsAndACorrectionToItsFirstGameTurnsIt(t *testing.T) {
	d := launch(t, Options{Start: leagueNight(t)}).bowl(10, "- - 4 5").sees("Team B 90 · Team A 48").enter("")
	d.bowl(10, "- - - -").sees("Team A wins").history(0, 90, 0, 0)
	d.press("enter").sees("Team A 0 0 0 96 ★", "Team B 90 0 90 90").press("esc")
	for range 22 {
		d.press("left")
	}
	d.sees("game 1 of 2", "Correcting BO · frame 10 · ball 1").enter("x", "/").sees("Team B wins").history(0, 101, 0, 0)
}

func TestSetupTakesAnAverageFromTheHistory(t *testing.T) {
	d := launch(t, Options{Data: clubFolder(t)}).open("Bowling").enter("1").write("ann").field("Handicap").press("right", "enter").sees("+36")
	d.bowl(10, "4 4").lacks("PERSONAL BEST").press("r").bowl(11, "x").enter("9").sees("299, A PERSONAL BEST")
}

func TestAMomentShowsUntilTheNextKey(t *testing.T) {
	d := atLanes(t, "1", "AB").enter("x").lacks("★").enter("x").sees("DOUBLE").enter("x").sees("TURKEY").enter("x").sees("4 IN A ROW")
	d.write("x").lacks("★").press("enter").bowl(7, "x").sees("A PERFECT GAME")
}

func TestWhoeverBowledLastStaysInViewWhenTheGameEnds(t *testing.T) {
	atLanes(t, "5", "A B C D E").bowl(59, "x").enter("9").sees("299").press("left").sees("Correcting E")
}

func TestASkippedBowlerWhoHoldsUpTheGameIsScoredAsAbsent(t *testing.T) {
	d := launch(t, Options{Start: leagueNight(t)}).press("k").bowl(10, "4 4").sees("The game is waiting for AL")
	d.press("k").sees("cannot end without AL").press("enter").sees("Absent score > 136").press("ctrl+u").enter("400").sees("0 to 300")
	d.press("ctrl+u").enter("130").sees("Game 1 is over", "absent │ 130│178").enter("").bowl(10, "4 5")
	d.sees("Team A wins").history(80, 90).restart().open("Past matches").press("enter", "#").sees("AL a130 a130 260 356")
}

func TestSkippingTheLastBowlerAsksAtOnce(t *testing.T) {
	atLanes(t, "1", "AB").press("k").sees("cannot end without AB").press("x").sees("Absent score > 120")
}

func TestAWithdrawnBowlerHasNoHandicapTotalAndNoPlaceInARematch(t *testing.T) {
	d := launch(t, Options{Start: leagueNight(t)}).bowl(2, "4 4").press("b", "w").sees("Withdraw AL?").press("enter", "esc").sees("8│ 56")
	d.press("b", "w", "y").lacks("56│").bowl(9, "4 4").enter("").bowl(10, "4 4").sees("Team B wins")
	d.press("#").sees("AL 8 - 8 - out").press("esc", "r").sees("BO · frame 1").lacks("AL")
}

func TestBringingABowlerBackLeavesTheFinishedGameAlone(t *testing.T) {
	d := atLanes(t, "2", "AL BO").press("b", "w", "y").bowl(10, "4 4").press("b", "b").sees("BO wins")
	d.restart().open("Past matches").press("enter").sees("BO wins").press("r").sees("AL · frame 1")
}

func TestASubstituteTakesOverAndOwnsOnlyTheNextGame(t *testing.T) {
	d := launch(t, Options{Start: leagueNight(t)}).bowl(4, "4 4").press("b", "s").sees("goes on from frame 3")
	d.enter("bo").sees("cannot both be").press("ctrl+u").write("cy").field("Full name").enter("Cy Yoon").sees("Cy Yoon has no games")
	d.enter("100").sees("CY · frame 3", "A +48").bowl(16, "4 4").history(80).enter("").sees("A +90").bowl(20, "4 5")
	d.press("#").sees("AL/CY 80 90 170 308").restart().open("Bowling statistics").sees("Cy Yoon (CY) 1 90").lacks("AL")
}

func TestAGameIsEnteredAndCorrectedAsATotalAlone(t *testing.T) {
	d := launch(t, Options{Start: leagueNight(t)}).bowl(1, "x").press("t", "up").sees("place of the balls so far: X")
	d.enter("15o").sees("0 to 300").press("ctrl+u").enter("150", "160").sees("Game 1 is over", "total │ 150│198").history(150, 160)
	d.press("ctrl+z").history(150).press("ctrl+y").enter("").press("t").enter("", "").history(150, 160)
	d.restart().open("Bowling statistics").press("enter", "enter", "enter").sees("BO > 160").press("ctrl+u").enter("165").lacks("BO >").history(150, 165)
}

func TestAFullNameInSetupJoinsInitialsAndImportedGames(t *testing.T) {
	data := folderWith(t, "2026-01-05,Park Jisung,200\n2026-01-06,PJS,100\n")
	d := launch(t, Options{Data: data}).open("Bowling").enter("1").write("pjs").field("Full names").press("right", "down")
	d.write("park jisung").field("Handicap").press("right", "enter").sees("+45").bowl(10, "9 /").enter("9").lacks("PERSONAL BEST")
	d.restart().open("Bowling").press("enter").sees("PJS=park jisung").press("enter").sees("+33").bowl(10, "9 /").enter("x").lacks("PERSONAL BEST")
	d.restart().open("Bowling statistics").sees("Park Jisung (PJS) 4 170")
}
