package table_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

// muddleThrough plays any prompt in the simplest way, and counts the curtains.
func muddleThrough(d *driver.Driver) (curtains int) {
	for range 3000 {
		switch {
		case d.Shows("rematch"):
			return curtains
		case d.Shows("Hand the keyboard"):
			curtains++
			d.Press("space")
		case d.Shows("three cards"):
			d.Press("up", "right", "up", "right", "up", "enter")
		case d.Shows("enter play"), d.Shows("You played the 1"), d.Shows("Which opponent"), d.Shows("Last chance"):
			d.Press("tab", "enter")
		default:
			d.Press("enter")
		}
	}
	d.T.Fatalf("the game does not end:\n%s", d.Screen())
	return 0
}

func TestWholeGamesWithComputerPlayers(t *testing.T) {
	t.Parallel()
	for _, rules := range []tichu.Rules{tichu.House(), tichu.Official()} {
		for _, names := range [][]string{{"Mina"}, {"Mina", "Alex"}, {"Mina", "Alex", "Joon"}} {
			rules.Target = 300
			d := driver.Launch(t, tui.Options{Start: tui.Tichu(names, &rules, record.Normal)})
			assert.Equal(t, len(names) > 1, muddleThrough(d) > 0, "a curtain only between people")
			game := driver.Parse(t, d.Saved(store.Tichu))
			assert.NotEqual(t, tichu.Unfinished, game.Outcome())
			assert.Equal(t, record.Normal, game.Computers[3])
		}
	}
}

func TestKeysWorkWhileAComputerThinksAndItsLateAnswerIsDropped(t *testing.T) {
	t.Parallel()
	d := driver.WithComputers(t, "house", "- normal normal normal", driver.OnLead).Hold().Enter("6s").Sees("The computer is playing")
	d.Press("ctrl+z").Release().Sees("Mina takes it back", "enter play")
	assert.True(t, strings.HasSuffix(d.Saved(store.Tichu), "take Mina\n"))
}

func TestTheGameStandsStillBehindTheMenu(t *testing.T) {
	t.Parallel()
	d := driver.WithComputers(t, "house", "- normal normal normal", driver.OnLead).Hold().Enter("6s").Press("esc").Release()
	assert.True(t, strings.HasSuffix(d.Saved(store.Tichu), "play Mina 6s\n"))
	d.Open("Continue Tichu").Sees("enter play")
}

func TestAPersonAlwaysGetsTheChanceToBomb(t *testing.T) {
	t.Parallel()
	d := driver.WithComputers(t, "official", "normal - normal normal", driver.OnSix+"pass Alex;play Joon dragon;pass Sora;pass Mina;pass Alex;")
	d.Sees("Everyone has passed").Hold().Press("b", "tab", "enter").Sees("bomb of four 7s")
}

func TestNobodyAnswersForAComputerPlayer(t *testing.T) {
	t.Parallel()
	driver.WithComputers(t, "official", "- normal - normal", driver.OnLead).Press("ctrl+t").Enter("alex").Sees("Alex is a computer player")
}

func TestEnterAcceptsTheHintAtEveryKindOfDecision(t *testing.T) {
	t.Parallel()
	for verb, script := range map[string]string{"large": driver.Dealt, "give": driver.Decided, "play": driver.OnLead, "call": driver.Wishing, "take": driver.DragonWon} {
		d := driver.AtTable(t, "house", script)
		before := d.Saved(store.Tichu)
		d.Press("space", "!").Sees("Hint:", "Enter accepts").Press("enter").Lacks("Hint:")
		assert.Regexp(t, "^"+verb+" ", strings.TrimPrefix(d.Saved(store.Tichu), before))
	}
}

func TestAHintThatComesAfterTheTurnIsNotShown(t *testing.T) {
	t.Parallel()
	driver.AtTable(t, "house", driver.OnLead).Press("space").Hold().Press("!").Enter("6s").Release().Lacks("Hint:").Sees("Hand the keyboard")
}

func TestALateHintDoesNotSwallowTheNextPlayers(t *testing.T) {
	t.Parallel()
	d := driver.AtTable(t, "house", driver.OnLead).Press("space").Hold().Press("!").Enter("6s")
	d.Press("space", "!").Release().Sees("Hint:")
}

func TestEnterAcceptsAHintThatLeadsAwayFromItsPrompt(t *testing.T) {
	t.Parallel()
	const alex, joon = "normal - normal normal", "normal normal - normal"
	for _, c := range []struct{ name, seats, script, keys, want string }{
		{"no bomb, on one's own turn", alex, driver.OnSix + "play Alex Js;pass Joon;pass Sora;pass Mina;take Alex;play Alex 2d;pass Joon;play Sora 3c;pass Mina;", "b !", "^(play|pass) Alex"},
		{"the Dragon's gift, at the last chance to bomb", joon, driver.OnSix + "play Alex 7s;play Joon dragon;pass Sora;pass Mina;pass Alex;", "!", "^take Joon to"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := driver.WithComputers(t, "official", c.seats, c.script)
			before := d.Saved(store.Tichu)
			d.Press(strings.Fields(c.keys)...).Sees("Enter accepts").Press("enter")
			assert.Regexp(t, c.want, strings.TrimPrefix(d.Saved(store.Tichu), before))
		})
	}
}

func TestComputerPlayersGoOnAfterEveryInterruption(t *testing.T) {
	t.Parallel()
	for _, keys := range []string{"? esc", "esc enter", "b esc", "b j o o n enter esc", "ctrl+t esc", "ctrl+t x enter", "ctrl+t ? esc esc"} {
		t.Run(keys, func(t *testing.T) {
			d := driver.WithComputers(t, "official", "- normal - normal", driver.OnLead).Press("space").Hold().Enter("6s")
			d.Press(strings.Fields(keys)...).Release()
			assert.Regexp(t, `play Mina 6s\n(play|pass|small) Alex`, d.Saved(store.Tichu))
			assert.Equal(t, "Joon", d.Awaited())
		})
	}
}

func TestFourComputerPlayersFinishARoundWithNoHandShown(t *testing.T) {
	t.Parallel()
	d := driver.WithComputers(t, "official", "easy easy easy easy", driver.Dealt).Sees("next round").Hold()
	d.Press("enter").Step().Step().Sees("The computer is playing").Lacks("♠", "♥", "♦", "♣")
}

func TestTheReviewMarksCostlyPlaysWithBetterOnes(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{Start: driver.FromRecord(driver.Parse(t, driver.DrawnGame))}).Hold().Press("!").Sees("playing through the round")
	d.Release().Sees("This costs about", "Better:", "Costliest moves")
}
