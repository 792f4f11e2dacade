package table_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

func TestReplayStepsByActionTrickAndRound(t *testing.T) {
	t.Parallel()
	game := driver.Parse(t, driver.DrawnGame)
	d := driver.Launch(t, tui.Options{Start: driver.FromRecord(game)}).Sees("replay 1/2 · move 0/")
	start, round := d.Frame, game.At(0, 0).Round()
	for seat, hand := range map[string]string{"Mina(A)": d.Env.Word(round.Hand(0)), "Sora(B)": d.Env.Word(round.Hand(3))} {
		d.Sees(seat + " " + hand)
	}
	assert.Equal(t, start, d.Press("left", "up", "shift+tab").Frame, "nothing comes before the start")
	d.Press("right", "right", "left").Sees("move 1/")
	d.Press("down").Sees("move 8/", "leads").Press("down").Sees("move 16/", "given to Sora").Press("up").Sees("move 8/")
	d.Press("end").Sees("Total 30 70").Press("right").Sees("replay 2/2 · move 0/", "A Mina·Joon 30 B Alex·Sora 70")
	d.Press("left").Sees("replay 1/2", "Total 30 70").Press("tab", "end", "right", "down").Sees("replay 2/2", "Total 100 100")
	assert.Equal(t, start, d.Press("shift+tab").Frame)
}

func TestReplayNeverShowsAnUnfinishedRound(t *testing.T) {
	t.Parallel()
	d := driver.Continuing(t, inSecondRound(driver.OnSix))
	d.Press("esc").Open("Past games").Click("replay")
	for _, key := range strings.Fields("end right right down down tab pgdown end right") {
		d.Press(key).Sees("replay 1/1")
	}
	d.Sees("Total 30 70")

	driver.AtTable(t, "house", driver.OnSix).Press("esc").Open("Past games").Click("replay").Sees("No round of this game is finished yet.")
}

func TestAnUnfinishedRecordOpensCovered(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{Start: driver.FromRecord(driver.Parse(t, driver.RecordOf("house", driver.OnSix)))}).Lacks("DOG", "replay")
	require.Equal(t, "Alex", d.Awaited())
	d.Press("space").Enter("p").Restart().Open("Continue Tichu").LastSaved("play Mina 6s;pass Alex")
}

func TestTheScoreSheetIsOfFinishedRoundsAndCoversTheHand(t *testing.T) {
	t.Parallel()
	d := driver.Continuing(t, inSecondRound(driver.OnSix))
	d.Press("space", "#").Sees("round 1 30 70").Lacks("round 2").Press("esc").Sees("Hand the keyboard to Alex")
}
