package tui

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/store"
)

func TestRanksAloneAreEnough(t *testing.T) {
	atTable(t, "house", onLead).press("space").write("8899").sees("2-pair stairs to 9").press("enter").lastSaved("play Mina 8s 8d 9s 9d")
	atTable(t, "house", onLead).press("space").enter("123456봉").lastSaved("play Mina 1 2s 3d 4h 5c 6s phoenix=7")
	atTable(t, "house", decided).press("space").enter("6q9").lastSaved("give Mina 6s Qs 9s")
	atTable(t, "house", onSix).press("space").enter("99").sees("The hand holds no 9.", "> 99")
	atTable(t, "house", onLead).press("space").write("9").press("up").sees("> 9s 1")
}

func TestTheLineSaysWhenTheSuitsDecideOnABomb(t *testing.T) {
	soraLeads := onSix + "pass Alex;pass Joon;play Sora Ac;pass Mina;pass Alex;pass Joon;take Sora;"
	d := atTable(t, "house", soraLeads).press("space").write("89TJQ").sees("straight flush", "For a plain straight, type 8 9 10 Jh Q")
	d.press("ctrl+u").write("89TJhQ").sees("5-card straight to Q").lacks("flush")
}

func TestPassingWithoutShowingTheHand(t *testing.T) {
	d := atTable(t, "house", onSix).press("p").sees("Enter passes").press("esc", "enter").lacks("Enter passes").lastSaved("play Mina 6s")
	d.press("ㅔ", "enter", "enter").lastSaved("play Mina 6s;pass Alex").sees("keyboard to Joon").lacks("DRG")
	atTable(t, "house", onLead).press("p", "enter").lastSaved("take Mina")
	atTable(t, "house", wishing+"call Mina J;").press("p", "enter").sees("cannot be passed").lacks("J♠", "DOG").lastSaved("call Mina J")
}

func TestEnterAlonePassesOnlyWithNothingToPlay(t *testing.T) {
	atTable(t, "house", onEights+"pass Alex;").press("space").sees("Enter passes").press("enter").lastSaved("pass Joon")
	atTable(t, "house", onSix).press("space", "enter").sees("Nothing is picked").lastSaved("play Mina 6s")
}

func TestSkippingIsASetUpChoiceThatTheGameKeeps(t *testing.T) {
	d := launch(t, Options{}).open("Tichu").write("a b c d").field("Skip who").sees("tells everyone").press("right", "enter")
	assert.Contains(t, d.saved(store.Tichu), "#! skipping\n")
	assert.Equal(t, "Joon", atTable(t, "house", onEights).press("p", "enter").awaited())
	assert.Equal(t, "Sora", atTable(t, "house", "#! skipping;"+onEights).press("p", "enter").lastSaved("pass Alex;pass Joon").awaited())
}

func TestSpaceTakesTheTrickAndShowsTheLeadersHand(t *testing.T) {
	d := atTable(t, "official", onSix+"pass Alex;pass Joon;").press("p", "enter", "p").sees("Mina(A) leads next").lacks("PHX")
	d.press("space").lastSaved("take Mina").sees("PHX")
	atTable(t, "official", dragonWon).lacks("leads next").press("space").sees("Everyone has passed")
}

func TestSmallTichuIsAKeyAndAConfirmation(t *testing.T) {
	for name, c := range map[string]struct{ script, keys, caller string }{
		"with the hand open":         {onSix, "space ctrl+t enter", "Alex"},
		"at one's own curtain":       {onSix, "ctrl+t enter", "Alex"},
		"at another's curtain":       {onSix, "ctrl+t 3", "Sora"},
		"while the Dragon is given":  {dragonWon, "enter ctrl+t 2", "Sora"},
		"before a bomb out of turn":  {onSix, "b 4 space ctrl+t enter", "Sora"},
		"in the middle of the gifts": {decided, "space 6 ctrl+t enter", "Mina"},
	} {
		t.Run(name, func(t *testing.T) {
			atTable(t, "official", c.script).press(strings.Fields(c.keys)...).lastSaved("small " + c.caller)
		})
	}
}

func TestLookingBackShowsEveryTrickAndNoHand(t *testing.T) {
	d := atTable(t, "house", minaOut).press("space", "<").sees("1 Mina A♠ › Mina takes 0", "4 Mina K♦ › Mina takes 10", "5 Mina 1 2♠")
	d.lacks("2♣", "A♣").press("<").sees("keyboard to Sora")
}

func TestTakingBackAgainstComputersMarksTheGame(t *testing.T) {
	d := withComputers(t, "house", "- normal normal normal", onLead)
	before := d.saved(store.Tichu)
	d.enter("Q").press("ctrl+z").sees("counts in no rating", "unrated", "Mina leads")
	assert.Equal(t, before, strings.Replace(d.saved(store.Tichu), "#! taken-back\n", "", 1))
	assert.True(t, parse(t, d.saved(store.Tichu)).TakenBack)

	d = withComputers(t, "house", "- normal normal normal", onLead).hold().enter("Q").press("ctrl+z").lacks("unrated")
	assert.Equal(t, before, d.saved(store.Tichu), "nothing has been seen")
}
