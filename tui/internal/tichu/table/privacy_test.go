package table_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/driver"
)

func TestTheScreenIsTheSameWhateverTheHiddenHandsHold(t *testing.T) {
	t.Parallel()
	// Both bombs are broken up and the Dragon moves, while Mina's cards stay.
	others := []string{"7c/8h", "Jc/Jd", "dragon/dog"}
	everyone := append([]string{"phoenix/Ks", "As/10h"}, others...)
	for _, c := range []struct {
		name, script, keys string
		swaps              []string
	}{
		{"the six cards not yet dealt", driver.Dealt, "space y", everyone},
		{"the exchange", driver.Decided, "space up right up right up enter", others},
		{"what others have given", driver.Decided + "give Sora 5c 5s 5d;", "space tab", []string{"5c/Ac", "5s/Ah"}},
		{"the first look", driver.Exchanged, "space ctrl+t enter n", others},
		{"who holds the 1", driver.Exchanged, "ctrl+t esc ? esc", []string{"1/Ac"}},
		{"a turn and the curtain after it", driver.OnLead, "space tab tab enter b tab esc ctrl+z space", others},
		{"a curtain, even of one who must pass", driver.OnEights, "enter b tab esc ctrl+t esc esc enter", append([]string{"10d/2s"}, everyone...)},
		{"the end of a trick", driver.OnSix + "pass Alex;pass Joon;pass Sora;", "b esc enter", everyone},
	} {
		for _, rules := range []string{"house", "official"} {
			t.Run(c.name+"/"+rules, func(t *testing.T) {
				one, other := driver.AtTable(t, rules, c.script).InColour(), driver.AtTable(t, rules, driver.Swapping(c.script, c.swaps...)).InColour()
				require.NotEqual(t, one.Saved(store.Tichu), other.Saved(store.Tichu))
				require.Equal(t, one.Frame, other.Frame)
				for key := range strings.FieldsSeq(c.keys) {
					require.Equal(t, one.Press(key).Frame, other.Press(key).Frame, "after %s", key)
					require.Equal(t, one.Resize(120, 40).Frame, other.Resize(120, 40).Frame, "after %s", key)
					one.Resize(80, 24)
					other.Resize(80, 24)
				}
			})
		}
	}
}

func TestNoKeyButSpaceLiftsTheCurtain(t *testing.T) {
	t.Parallel()
	d := driver.AtTable(t, "house", driver.OnSix)
	curtain := d.Frame
	for name := range driver.KeyTypes {
		if name != "space" && name != "esc" && name != "f1" {
			require.Equal(t, curtain, d.Press(name).Frame, name)
		}
	}
	d.Press("space").Sees("DOG")
}

func TestLeavingTheTableCoversTheHandAndKeepsTheLine(t *testing.T) {
	t.Parallel()
	for name, keys := range map[string][]string{"menu": {"esc", "enter"}, "help": {"?", "esc"}, "a question": {"ctrl+t", "esc", "esc", "enter"}} {
		t.Run(name, func(t *testing.T) {
			d := driver.AtTable(t, "official", driver.OnSix).Press("space").Enter("Ks Ks").Sees("K♠ is given twice")
			d.Press(keys...).Sees("Hand the keyboard to Alex").Lacks("DOG", "Ks", "K♠")
			d.Press("space").Sees("DOG", "> Ks Ks")
		})
	}
}

// The laptop is on its way as soon as a turn ends, before anyone reads who is next.
func TestAHandIsCoveredEvenIfItsPlayerIsNextAgain(t *testing.T) {
	t.Parallel()
	t.Run("after the last decision on Grand Tichu", func(t *testing.T) {
		d := lookRound(driver.AtTable(t, "house", driver.Dealt))
		assert.Equal(t, "Sora", d.Awaited())
	})
	t.Run("after the leader's first look", func(t *testing.T) {
		d := lookRound(driver.AtTable(t, "official", driver.Swapping(driver.Exchanged, "1/Ac")))
		assert.Equal(t, "Sora", d.Awaited())
	})
	t.Run("after a Dog that comes back", func(t *testing.T) {
		d := driver.AtTable(t, "house", driver.Swapping(driver.MinaOut, "dog/Ah")+"pass Sora;take Mina;play Alex 7s 7d 7h 7c;pass Joon;pass Sora;take Alex;"+
			"play Alex 10s 10d;pass Joon;pass Sora;take Alex;play Alex 2d;pass Joon;pass Sora;take Alex;"+
			"play Alex 3s;pass Joon;pass Sora;take Alex;play Alex 4s;pass Joon;pass Sora;take Alex;play Alex 5s;pass Joon;pass Sora;take Alex;"+
			"play Alex Js;pass Joon;pass Sora;take Alex;play Alex Ks;pass Joon;pass Sora;take Alex;play Alex Ad;pass Joon;pass Sora;take Alex;"+
			"play Alex Ah;pass Joon;pass Sora;take Alex;")
		assert.Equal(t, "Joon", d.Press("space").Enter("dog").LastSaved("play Joon dog").Awaited())
	})
}

func TestADoubleClickOnContinueShowsNoHand(t *testing.T) {
	t.Parallel()
	d := driver.AtTable(t, "house", driver.OnSix).Press("esc").Open("Past games")
	x, y := d.Find("continue")
	assert.Equal(t, "Alex", d.ClickAt(x, y).ClickAt(x, y).Awaited())
}

func TestTheFirstLookShowsWhoGaveWhat(t *testing.T) {
	t.Parallel()
	driver.AtTable(t, "house", driver.Exchanged).Lacks("3♦", "leads", "to play").Press("space").Sees("Alex → 3♦ Joon → 4♥ Sora → 5♣")
}
