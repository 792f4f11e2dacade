package tui

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestReplayStepsByActionTrickAndRound(t *testing.T) {
	game := parse(t, drawnGame(t))
	d := launch(t, Options{Start: fromRecord(game)}).sees("replay 1/2 · move 0/")
	start, round := d.frame, game.At(0, 0).Round()
	for seat, hand := range map[string]string{"Mina(A)": d.env.Word(round.Hand(0)), "Sora(B)": d.env.Word(round.Hand(3))} {
		d.sees(seat + " " + hand)
	}
	assert.Equal(t, start, d.press("left", "up", "shift+tab").frame, "nothing comes before the start")
	d.press("right", "right", "left").sees("move 1/")
	d.press("down").sees("move 8/", "leads").press("down").sees("move 16/", "given to Sora").press("up").sees("move 8/")
	d.press("end").sees("Total 30 70").press("right").sees("replay 2/2 · move 0/", "A Mina·Joon 30 B Alex·Sora 70")
	d.press("left").sees("replay 1/2", "Total 30 70").press("tab", "end", "right", "down").sees("replay 2/2", "Total 100 100")
	assert.Equal(t, start, d.press("shift+tab").frame)
}

func TestReplayNeverShowsAnUnfinishedRound(t *testing.T) {
	d := continuing(t, inSecondRound(t, onSix))
	d.press("esc").open("Past games").click("replay")
	for _, key := range strings.Fields("end right right down down tab pgdown end right") {
		d.press(key).sees("replay 1/1")
	}
	d.sees("Total 30 70")

	atTable(t, "house", onSix).press("esc").open("Past games").click("replay").sees("No round of this game is finished yet.")
}

func TestAnUnfinishedRecordOpensCovered(t *testing.T) {
	d := launch(t, Options{Start: fromRecord(parse(t, recordOf("house", onSix)))}).lacks("DOG", "replay")
	require.Equal(t, "Alex", d.awaited())
	d.press("space").enter("p").restart().open("Continue Tichu").lastSaved("play Mina 6s;pass Alex")
}

func TestTheScoreSheetIsOfFinishedRoundsAndCoversTheHand(t *testing.T) {
	d := continuing(t, inSecondRound(t, onSix))
	d.press("space", "#").sees("round 1 30 70").lacks("round 2").press("esc").sees("Hand the keyboard to Alex")
}
