package table_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/driver"
)

func TestRanksAloneAreEnough(t *testing.T) {
	t.Parallel()
	driver.AtTable(t, "house", driver.OnLead).Press("space").Write("8899").Sees("2-pair stairs to 9").Press("enter").LastSaved("play Mina 8s 8d 9s 9d")
	driver.AtTable(t, "house", driver.OnLead).Press("space").Enter("123456봉").LastSaved("play Mina 1 2s 3d 4h 5c 6s phoenix=7")
	driver.AtTable(t, "house", driver.Decided).Press("space").Enter("6q9").LastSaved("give Mina 6s Qs 9s")
	driver.AtTable(t, "house", driver.OnSix).Press("space").Enter("99").Sees("The hand holds no 9.", "> 99")
	driver.AtTable(t, "house", driver.OnLead).Press("space").Write("9").Press("up").Sees("> 9s 1")
}

func TestTheLineSaysWhenTheSuitsDecideOnABomb(t *testing.T) {
	t.Parallel()
	soraLeads := driver.OnSix + "pass Alex;pass Joon;play Sora Ac;pass Mina;pass Alex;pass Joon;take Sora;"
	d := driver.AtTable(t, "house", soraLeads).Press("space").Write("89TJQ").Sees("straight flush", "For a plain straight, type 8 9 10 Jh Q")
	d.Press("ctrl+u").Write("89TJhQ").Sees("5-card straight to Q").Lacks("flush")
}

func TestPassingWithoutShowingTheHand(t *testing.T) {
	t.Parallel()
	d := driver.AtTable(t, "house", driver.OnSix).Press("p").Sees("Enter passes").Press("esc", "enter").Lacks("Enter passes").LastSaved("play Mina 6s")
	d.Press("ㅔ", "enter", "enter").LastSaved("play Mina 6s;pass Alex").Sees("keyboard to Joon").Lacks("DRG")
	driver.AtTable(t, "house", driver.OnLead).Press("p", "enter").LastSaved("take Mina")
	driver.AtTable(t, "house", driver.Wishing+"call Mina J;").Press("p", "enter").Sees("cannot be passed").Lacks("J♠", "DOG").LastSaved("call Mina J")
}

func TestEnterAlonePassesOnlyWithNothingToPlay(t *testing.T) {
	t.Parallel()
	driver.AtTable(t, "house", driver.OnEights+"pass Alex;").Press("space").Sees("Enter passes").Press("enter").LastSaved("pass Joon")
	driver.AtTable(t, "house", driver.OnSix).Press("space", "enter").Sees("Nothing is picked").LastSaved("play Mina 6s")
}

func TestSpaceTakesTheTrickAndShowsTheLeadersHand(t *testing.T) {
	t.Parallel()
	d := driver.AtTable(t, "official", driver.OnSix+"pass Alex;pass Joon;").Press("p", "enter", "p").Sees("Mina(A) leads next").Lacks("PHX")
	d.Press("space").LastSaved("take Mina").Sees("PHX")
	driver.AtTable(t, "official", driver.DragonWon).Lacks("leads next").Press("space").Sees("Everyone has passed")
}

func TestSmallTichuIsAKeyAndAConfirmation(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ script, keys, caller string }{
		"with the hand open":         {driver.OnSix, "space ctrl+t enter", "Alex"},
		"at one's own curtain":       {driver.OnSix, "ctrl+t enter", "Alex"},
		"at another's curtain":       {driver.OnSix, "ctrl+t 3", "Sora"},
		"while the Dragon is given":  {driver.DragonWon, "enter ctrl+t 2", "Sora"},
		"before a bomb out of turn":  {driver.OnSix, "b 4 space ctrl+t enter", "Sora"},
		"in the middle of the gifts": {driver.Decided, "space 6 ctrl+t enter", "Mina"},
	} {
		t.Run(name, func(t *testing.T) {
			driver.AtTable(t, "official", c.script).Press(strings.Fields(c.keys)...).LastSaved("small " + c.caller)
		})
	}
}

func TestLookingBackShowsEveryTrickAndNoHand(t *testing.T) {
	t.Parallel()
	d := driver.AtTable(t, "house", driver.MinaOut).Press("space", "<").Sees("1 Mina A♠ › Mina takes 0", "4 Mina K♦ › Mina takes 10", "5 Mina 1 2♠")
	d.Lacks("2♣", "A♣").Press("<").Sees("keyboard to Sora")
}

func TestTakingBackAgainstComputersMarksTheGame(t *testing.T) {
	t.Parallel()
	d := driver.WithComputers(t, "house", "- normal normal normal", driver.OnLead)
	before := d.Saved(store.Tichu)
	d.Enter("Q").Press("ctrl+z").Sees("counts in no rating", "unrated", "Mina leads")
	assert.Equal(t, before, strings.Replace(d.Saved(store.Tichu), "#! taken-back\n", "", 1))
	assert.True(t, driver.Parse(t, d.Saved(store.Tichu)).TakenBack)

	d = driver.WithComputers(t, "house", "- normal normal normal", driver.OnLead).Hold().Enter("Q").Press("ctrl+z").Lacks("unrated")
	assert.Equal(t, before, d.Saved(store.Tichu), "nothing has been seen")
}
