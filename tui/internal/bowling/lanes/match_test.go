package lanes_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

func TestABowlingMatchOfThreeByKeystroke(t *testing.T) {
	t.Parallel()
	d := driver.AtLanes(t, "3", "pjs, 김유진, AL")
	for range 9 {
		d.Enter("x", "9", "/", "f", "7")
	}
	d.Sees("frame 10 · ball 1 · 10 pins standing").Enter("x", "X", "10", "9", "1", "9", "-", "8")
	d.Sees("★ PJS wins ★", "300│300", "190│190", "71│ 71")
	d.Press("ctrl+z").Sees("AL · frame 10 · ball 2").Press("ctrl+y").Sees("PJS wins")
	d.Restart().Lacks("Continue Bowling").Open("Past matches").Sees("PJS 300, 김유진 190, AL 71").
		Press("enter", "r").Sees("PJS · frame 1 · ball 1")
}

func TestTheBoardScrollsToWhoeverIsUp(t *testing.T) {
	t.Parallel()
	d := driver.AtLanes(t, "8", "A B C D E F G H").Sees("▸A").Lacks("│ H")
	d.Enter("x", "x", "x", "x", "x", "x", "x").Sees("▸H").Lacks("│ A")
}

func TestACorrectionAsksForAMissingBallAndCanBeLeftOrUndone(t *testing.T) {
	t.Parallel()
	d := driver.AtLanes(t, "1", "AB").Bowl(1, "x 4 4").Press("left", "left", "left").Sees("[X]")
	d.Enter("7").Sees("Frame 1 now needs another ball, with 3 pins standing", "│ 7 _ │ 4 4 │").Press("esc").Sees("18 │ 26")
	d.Press("left", "left", "left").Enter("7", "4").Sees("Only 3 pins").Enter("/").Sees("14 │ 22")
	d.Press("ctrl+z").Sees("18 │ 26").Press("ctrl+y").Restart().Open("Continue Bowling").Sees("14 │ 22")
}

func TestACorrectionAsksBeforeItDropsABall(t *testing.T) {
	t.Parallel()
	d := driver.AtLanes(t, "1", "AB").Bowl(9, "4 4").Bowl(1, "7 / 5").History(87)
	d.Press("left", "left").Enter("2").Sees("no place for: 5").Press("esc").History(87)
	d.Press("left", "left").Enter("2", "").History(81)
	d.Press("ctrl+z").History(87).Press("ctrl+z").History()
}

func TestThePinDeckRecognisesASplitAndKeepsToThePinsThatStand(t *testing.T) {
	t.Parallel()
	d := driver.AtLanes(t, "1", "AB").Press("tab", "7", "0").Sees("8 down, leaving the 7-10 split").Press("enter").Sees("(8)")
	d.Press("5").Sees("Pin 5 fell with the first ball").Press("enter").Sees("SPLIT CONVERTED")
	assert.Contains(t, d.Saved("bowling"), `{"pins":8,"leave":576}`)
	d.Press("tab").Enter("9").Press("tab", "1", "2", "enter").Sees("Only 1 stood")
}

func TestASkippedBowlerCatchesUpAndAWithdrawnOneJoinsNoHistory(t *testing.T) {
	t.Parallel()
	d := driver.AtLanes(t, "2", "AL BO").Press("k").Sees("away").Bowl(2, "x").Sees("BO · frame 3")
	d.Press("b").Click("bring back").Sees("AL · frame 1").Bowl(3, "x").Sees("BO · frame 3")
	d.Press("b").Click("withdraw").Press("y").Bowl(10, "x").Sees("BO wins").History(300)
}

func TestALateBowlerJoinsTheGameInPlayOrElseTheNext(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{Start: driver.LeagueNight(t)}).Bowl(2, "x").Press("b", "a").Enter("al").Sees("cannot both be")
	d.Press("ctrl+u").Enter("cy").Sees("CY has no games").Enter("100").Sees("CY · frame 1", "A +90")
	d.Press("ctrl+z").Bowl(18, "4 4").Sees("Game 1 is over").Press("b", "a").Enter("cy", "100").Sees("game 2 of 2", "AL · frame 1")
}

func TestASeriesAddsHandicapsAndACorrectionToItsFirstGameTurnsIt(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{Start: driver.LeagueNight(t)}).Bowl(10, "- - 4 5").Sees("Team B 90 · Team A 48").Enter("")
	d.Bowl(10, "- - - -").Sees("Team A wins").History(0, 90, 0, 0)
	d.Press("enter").Sees("Team A 0 0 0 96 ★", "Team B 90 0 90 90").Press("esc")
	for range 22 {
		d.Press("left")
	}
	d.Sees("game 1 of 2", "Correcting BO · frame 10 · ball 1").Enter("x", "/").Sees("Team B wins").History(0, 101, 0, 0)
}

func TestSetupTakesAnAverageFromTheHistory(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{Data: driver.ClubFolder(t)}).Open("Bowling").Enter("1").Write("ann").Field("Handicap").Press("right", "enter").Sees("+36")
	d.Bowl(10, "4 4").Lacks("PERSONAL BEST").Press("r").Bowl(11, "x").Enter("9").Sees("299, A PERSONAL BEST")
}

func TestAMomentShowsUntilTheNextKey(t *testing.T) {
	t.Parallel()
	d := driver.AtLanes(t, "1", "AB").Enter("x").Lacks("★").Enter("x").Sees("DOUBLE").Enter("x").Sees("TURKEY").Enter("x").Sees("4 IN A ROW")
	d.Write("x").Lacks("★").Press("enter").Bowl(7, "x").Sees("A PERFECT GAME")
}

func TestWhoeverBowledLastStaysInViewWhenTheGameEnds(t *testing.T) {
	t.Parallel()
	driver.AtLanes(t, "5", "A B C D E").Bowl(59, "x").Enter("9").Sees("299").Press("left").Sees("Correcting E")
}

func TestASkippedBowlerWhoHoldsUpTheGameIsScoredAsAbsent(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{Start: driver.LeagueNight(t)}).Press("k").Bowl(10, "4 4").Sees("The game is waiting for AL")
	d.Press("k").Sees("cannot end without AL").Press("enter").Sees("Absent score > 136").Press("ctrl+u").Enter("400").Sees("0 to 300")
	d.Press("ctrl+u").Enter("130").Sees("Game 1 is over", "absent │ 130│178").Enter("").Bowl(10, "4 5")
	d.Sees("Team A wins").History(80, 90).Restart().Open("Past matches").Press("enter", "#").Sees("AL a130 a130 260 356")
}

func TestSkippingTheLastBowlerAsksAtOnce(t *testing.T) {
	t.Parallel()
	driver.AtLanes(t, "1", "AB").Press("k").Sees("cannot end without AB").Press("x").Sees("Absent score > 120")
}

func TestAWithdrawnBowlerHasNoHandicapTotalAndNoPlaceInARematch(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{Start: driver.LeagueNight(t)}).Bowl(2, "4 4").Press("b", "w").Sees("Withdraw AL?").Press("enter", "esc").Sees("8│ 56")
	d.Press("b", "w", "y").Lacks("56│").Bowl(9, "4 4").Enter("").Bowl(10, "4 4").Sees("Team B wins")
	d.Press("#").Sees("AL 8 - 8 - out").Press("esc", "r").Sees("BO · frame 1").Lacks("AL")
}

func TestBringingABowlerBackLeavesTheFinishedGameAlone(t *testing.T) {
	t.Parallel()
	d := driver.AtLanes(t, "2", "AL BO").Press("b", "w", "y").Bowl(10, "4 4").Press("b", "b").Sees("BO wins")
	d.Restart().Open("Past matches").Press("enter").Sees("BO wins").Press("r").Sees("AL · frame 1")
}

func TestASubstituteTakesOverAndOwnsOnlyTheNextGame(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{Start: driver.LeagueNight(t)}).Bowl(4, "4 4").Press("b", "s").Sees("goes on from frame 3")
	d.Enter("bo").Sees("cannot both be").Press("ctrl+u").Write("cy").Field("Full name").Enter("Cy Yoon").Sees("Cy Yoon has no games")
	d.Enter("100").Sees("CY · frame 3", "A +48").Bowl(16, "4 4").History(80).Enter("").Sees("A +90").Bowl(20, "4 5")
	d.Press("#").Sees("AL/CY 80 90 170 308").Restart().Open("Bowling statistics").Sees("Cy Yoon (CY) 1 90").Lacks("AL")
}

func TestAGameIsEnteredAndCorrectedAsATotalAlone(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{Start: driver.LeagueNight(t)}).Bowl(1, "x").Press("t", "up").Sees("place of the balls so far: X")
	d.Enter("15o").Sees("0 to 300").Press("ctrl+u").Enter("150", "160").Sees("Game 1 is over", "total │ 150│198").History(150, 160)
	d.Press("ctrl+z").History(150).Press("ctrl+y").Enter("").Press("t").Enter("", "").History(150, 160)
	d.Restart().Open("Bowling statistics").Press("enter", "enter", "enter").Sees("BO > 160").Press("ctrl+u").Enter("165").Lacks("BO >").History(150, 165)
}

func TestAFullNameInSetupJoinsInitialsAndImportedGames(t *testing.T) {
	t.Parallel()
	data := driver.FolderWith(t, "2026-01-05,Park Jisung,200\n2026-01-06,PJS,100\n")
	d := driver.Launch(t, tui.Options{Data: data}).Open("Bowling").Enter("1").Write("pjs").Field("Full names").Press("right", "down")
	d.Write("park jisung").Field("Handicap").Press("right", "enter").Sees("+45").Bowl(10, "9 /").Enter("9").Lacks("PERSONAL BEST")
	d.Restart().Open("Bowling").Press("enter").Sees("PJS=park jisung").Press("enter").Sees("+33").Bowl(10, "9 /").Enter("x").Lacks("PERSONAL BEST")
	d.Restart().Open("Bowling statistics").Sees("Park Jisung (PJS) 4 170")
}

func TestWhatABowlerNeedsWaitsForOpenFramesAndBonuses(t *testing.T) {
	t.Parallel()
	d := driver.AtLanes(t, "2", "AL BO").Bowl(1, "7 2 3 4").Sees("BO needs 3 more")
	d.Bowl(1, "0 0 x").Sees("AL 9 · BO 7").Lacks("needs").Press("#").Lacks("needs").Press("esc")
	d.Bowl(1, "9 0 0 0").Sees("AL 18 · BO 17 · BO needs 2 more")
}
