package table_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/tichu/importer"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

// Reviewing is slow, so one review serves for all of this.
func TestTheWholeGameIsReviewedRoundByRoundAcrossABreakAndLeadsToEachMistake(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{Start: driver.FromRecord(driver.Parse(t, driver.DrawnGame))}).Hold().Press("g").Sees("Reviewing round 1 of 2")
	d.Step().Sees("Reviewing round 2 of 2", "Hand", "Better")

	d.Press("esc").Release().Sees("replay 1/2", "Costliest moves")
	d.Press("tab").Lacks("Costliest moves", "playing through", "clearly cost")
	d.Hold().Press("g").Sees("Reviewing round 2 of 2")
	d.Release().Sees("Summary of 2 rounds", "Mina", "Sora")

	d.Press("down")
	chosen := regexp.MustCompile(`▸ +-(\d+) +round (\d), move (\d+) +(\w+)`).FindStringSubmatch(d.Screen())
	require.NotNil(t, chosen, d.Screen())
	d.Press("enter").Sees("replay "+chosen[2]+"/2 · move "+chosen[3]+"/", "This costs about "+chosen[1]+" points")

	d.Hold().Press("g").Sees("Summary of 2 rounds")
	for _, name := range []string{"Mina", "Alex", "Joon", "Sora"} {
		d.Press("right").Sees("Costliest decisions of " + name)
		for _, row := range regexp.MustCompile(`move \d+ +(\w+)`).FindAllStringSubmatch(d.Screen(), -1) {
			assert.Equal(t, name, row[1])
		}
	}
}

func TestANoticeStandsOnTheFirstScreenOfAnOpenedGame(t *testing.T) {
	t.Parallel()
	const notice = "A score was corrected."
	driver.Launch(t, tui.Options{Start: tui.File(importer.Parsed{Record: driver.Parse(t, driver.DrawnGame)}, "", notice)}).Sees(notice).Press("right").Lacks(notice)
	driver.Launch(t, tui.Options{Start: tui.File(importer.Parsed{Record: driver.Parse(t, driver.UpToRound(driver.DrawnGame, 2))}, "", notice)}).Sees(notice)
}

func TestTheReplaysKeyBarHasRoomForTheReviewInKorean(t *testing.T) {
	t.Parallel()
	driver.Launch(t, tui.Options{Lang: locale.Korean, Start: driver.FromRecord(driver.Parse(t, driver.DrawnGame))}).Sees("! 복기 · g 전체")
}
