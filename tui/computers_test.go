package tui

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// withComputers continues a script with computer players in some seats.
func withComputers(t *testing.T, rules, seats, script string) *driver {
	return continuing(t, recordOf(rules, "computers "+seats+";"+script))
}

// muddleThrough plays any prompt in the simplest way, and counts the curtains.
func (d *driver) muddleThrough() (curtains int) {
	for range 3000 {
		switch {
		case d.shows("rematch"):
			return curtains
		case d.shows("Hand the keyboard"):
			curtains++
			d.press("space")
		case d.shows("three cards"):
			d.press("up", "right", "up", "right", "up", "enter")
		case d.shows("enter play"), d.shows("You played the 1"), d.shows("Which opponent"), d.shows("Last chance"):
			d.press("tab", "enter")
		default:
			d.press("enter")
		}
	}
	d.t.Fatalf("the game does not end:\n%s", d.screen())
	return 0
}

func TestWholeGamesWithComputerPlayers(t *testing.T) {
	for _, rules := range []tichu.Rules{tichu.House(), tichu.Official()} {
		for _, names := range [][]string{{"Mina"}, {"Mina", "Alex"}, {"Mina", "Alex", "Joon"}} {
			rules.Target = 300
			d := launch(t, Options{Start: Tichu(names, &rules, record.Normal)})
			assert.Equal(t, len(names) > 1, d.muddleThrough() > 0, "a curtain only between people")
			game := parse(t, d.saved(store.Tichu))
			assert.NotEqual(t, tichu.Unfinished, game.Outcome())
			assert.Equal(t, record.Normal, game.Computers[3])
		}
	}
}

func TestPlayNowAsksOnceAndTheGameResumes(t *testing.T) {
	d := launch(t, Options{}).open("Play now").enter("").sees("Type a name").write("Mina").press("down", "right", "enter")
	d.sees("Mina(A)", "Ruby(B)", "official rules", "Call Grand Tichu?")
	d = d.press("n").restart().open("Continue Tichu").sees("three cards").lacks("Hand the keyboard")
	d.press("esc", "p").sees("Mina(A)", "official rules", "Call Grand Tichu?")
	d.press("esc").open("Settings").field("Your name: Mina").press("enter", "ctrl+u").enter("준").press("esc", "p").sees("준(A)")
}

func TestSetUpGivesEachComputerPlayerItsOwnLevel(t *testing.T) {
	d := launch(t, Options{}).open("Tichu").enter("Mina, ruby").sees("4 names are needed", "set People")
	d.field("People").press("left", "left").field("Jade").press("right").field("Hints").press("right", "enter")
	game := parse(t, d.saved(store.Tichu))
	assert.ElementsMatch(t, []string{"Mina", "ruby", "Jade", "Onyx"}, game.Players)
	jade, err := game.Players.Find("Jade")
	require.NoError(t, err)
	assert.Equal(t, record.Easy, game.Computers[jade])
	assert.ElementsMatch(t, []record.Level{"", "", record.Easy, record.Strong}, game.Computers)
	d.press("space").sees("Call Grand Tichu?").lacks("hint")
}

func TestKeysWorkWhileAComputerThinksAndItsLateAnswerIsDropped(t *testing.T) {
	d := withComputers(t, "house", "- normal normal normal", onLead).hold().enter("6s").sees("The computer is playing")
	d.press("ctrl+z").release().sees("Mina takes it back", "enter play")
	assert.True(t, strings.HasSuffix(d.saved(store.Tichu), "take Mina\n"))
}

func TestTheGameStandsStillBehindTheMenu(t *testing.T) {
	d := withComputers(t, "house", "- normal normal normal", onLead).hold().enter("6s").press("esc").release()
	assert.True(t, strings.HasSuffix(d.saved(store.Tichu), "play Mina 6s\n"))
	d.open("Continue Tichu").sees("enter play")
}

func TestAPersonAlwaysGetsTheChanceToBomb(t *testing.T) {
	d := withComputers(t, "official", "normal - normal normal", onSix+"pass Alex;play Joon dragon;pass Sora;pass Mina;pass Alex;")
	d.sees("Everyone has passed").hold().press("b", "tab", "enter").sees("bomb of four 7s")
}

func TestNobodyAnswersForAComputerPlayer(t *testing.T) {
	withComputers(t, "official", "- normal - normal", onLead).press("ctrl+t").enter("alex").sees("Alex is a computer player")
}

func TestEnterAcceptsTheHintAtEveryKindOfDecision(t *testing.T) {
	for verb, script := range map[string]string{"large": dealt, "give": decided, "play": onLead, "call": wishing, "take": dragonWon} {
		d := atTable(t, "house", script)
		before := d.saved(store.Tichu)
		d.press("space", "!").sees("Hint:", "Enter accepts").press("enter").lacks("Hint:")
		assert.Regexp(t, "^"+verb+" ", strings.TrimPrefix(d.saved(store.Tichu), before))
	}
}

func TestAHintThatComesAfterTheTurnIsNotShown(t *testing.T) {
	atTable(t, "house", onLead).press("space").hold().press("!").enter("6s").release().lacks("Hint:").sees("Hand the keyboard")
}

func TestALateHintDoesNotSwallowTheNextPlayers(t *testing.T) {
	d := atTable(t, "house", onLead).press("space").hold().press("!").enter("6s")
	d.press("space", "!").release().sees("Hint:")
}

func TestEnterAcceptsAHintThatLeadsAwayFromItsPrompt(t *testing.T) {
	const alex, joon = "normal - normal normal", "normal normal - normal"
	for _, c := range []struct{ name, seats, script, keys, want string }{
		{"no bomb, on one's own turn", alex, onSix + "play Alex Js;pass Joon;pass Sora;pass Mina;take Alex;play Alex 2d;pass Joon;play Sora 3c;pass Mina;", "b !", "^(play|pass) Alex"},
		{"the Dragon's gift, at the last chance to bomb", joon, onSix + "play Alex 7s;play Joon dragon;pass Sora;pass Mina;pass Alex;", "!", "^take Joon to"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := withComputers(t, "official", c.seats, c.script)
			before := d.saved(store.Tichu)
			d.press(strings.Fields(c.keys)...).sees("Enter accepts").press("enter")
			assert.Regexp(t, c.want, strings.TrimPrefix(d.saved(store.Tichu), before))
		})
	}
}

func TestComputerPlayersGoOnAfterEveryInterruption(t *testing.T) {
	for _, keys := range []string{"? esc", "esc enter", "b esc", "b j o o n enter esc", "ctrl+t esc", "ctrl+t x enter", "ctrl+t ? esc esc"} {
		t.Run(keys, func(t *testing.T) {
			d := withComputers(t, "official", "- normal - normal", onLead).press("space").hold().enter("6s")
			d.press(strings.Fields(keys)...).release()
			assert.Regexp(t, `play Mina 6s\n(play|pass|small) Alex`, d.saved(store.Tichu))
			assert.Equal(t, "Joon", d.awaited())
		})
	}
}

func TestFourComputerPlayersFinishARoundWithNoHandShown(t *testing.T) {
	d := withComputers(t, "official", "easy easy easy easy", dealt).sees("next round").hold()
	d.press("enter").step().step().sees("The computer is playing").lacks("♠", "♥", "♦", "♣")
}

func TestTheReviewMarksCostlyPlaysWithBetterOnes(t *testing.T) {
	d := launch(t, Options{Start: fromRecord(parse(t, drawnGame(t)))}).hold().press("!").sees("playing through the round")
	d.release().sees("This costs about", "Better:", "Costliest moves")
}
