package tui

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
)

// swapping exchanges pairs of cards wherever a script names them.
func swapping(script string, pairs ...string) string {
	var both []string
	for _, pair := range pairs {
		a, b, _ := strings.Cut(pair, "/")
		for _, end := range []string{" ", ";"} {
			both = append(both, a+end, b+end, b+end, a+end)
		}
	}
	return strings.NewReplacer(both...).Replace(script)
}

func TestTheScreenIsTheSameWhateverTheHiddenHandsHold(t *testing.T) {
	// Both bombs are broken up and the Dragon moves, while Mina's cards stay.
	others := []string{"7c/8h", "Jc/Jd", "dragon/dog"}
	everyone := append([]string{"phoenix/Ks", "As/10h"}, others...)
	for _, c := range []struct {
		name, script, keys string
		swaps              []string
	}{
		{"the six cards not yet dealt", dealt, "space y", everyone},
		{"the exchange", decided, "space up right up right up enter", others},
		{"what others have given", decided + "give Sora 5c 5s 5d;", "space tab", []string{"5c/Ac", "5s/Ah"}},
		{"the first look", exchanged, "space ctrl+t enter n", others},
		{"who holds the 1", exchanged, "ctrl+t esc ? esc", []string{"1/Ac"}},
		{"a turn and the curtain after it", onLead, "space tab tab enter b tab esc ctrl+z space", others},
		{"a curtain, even of one who must pass", onEights, "enter b tab esc ctrl+t esc esc enter", append([]string{"10d/2s"}, everyone...)},
		{"the end of a trick", onSix + "pass Alex;pass Joon;pass Sora;", "b esc enter", everyone},
	} {
		for _, rules := range []string{"house", "official"} {
			t.Run(c.name+"/"+rules, func(t *testing.T) {
				one, other := atTable(t, rules, c.script).inColour(), atTable(t, rules, swapping(c.script, c.swaps...)).inColour()
				require.NotEqual(t, one.saved(store.Tichu), other.saved(store.Tichu))
				require.Equal(t, one.frame, other.frame)
				for key := range strings.FieldsSeq(c.keys) {
					require.Equal(t, one.press(key).frame, other.press(key).frame, "after %s", key)
					require.Equal(t, one.resize(120, 40).frame, other.resize(120, 40).frame, "after %s", key)
					one.resize(80, 24)
					other.resize(80, 24)
				}
			})
		}
	}
}

func TestNoKeyButSpaceLiftsTheCurtain(t *testing.T) {
	d := atTable(t, "house", onSix)
	curtain := d.frame
	for name := range keyTypes {
		if name != "space" && name != "esc" && name != "f1" {
			require.Equal(t, curtain, d.press(name).frame, name)
		}
	}
	d.press("space").sees("DOG")
}

func TestLeavingTheTableCoversTheHandAndKeepsTheLine(t *testing.T) {
	for name, keys := range map[string][]string{"menu": {"esc", "enter"}, "help": {"?", "esc"}, "a question": {"ctrl+t", "esc", "esc", "enter"}} {
		t.Run(name, func(t *testing.T) {
			d := atTable(t, "official", onSix).press("space").enter("Ks Ks").sees("K♠ is given twice")
			d.press(keys...).sees("Hand the keyboard to Alex").lacks("DOG", "Ks", "K♠")
			d.press("space").sees("DOG", "> Ks Ks")
		})
	}
}

// The laptop is on its way as soon as a turn ends, before anyone reads who is next.
func TestAHandIsCoveredEvenIfItsPlayerIsNextAgain(t *testing.T) {
	t.Run("after the last decision on Grand Tichu", func(t *testing.T) {
		d := atTable(t, "house", dealt).lookRound()
		assert.Equal(t, "Sora", d.awaited())
	})
	t.Run("after the leader's first look", func(t *testing.T) {
		d := atTable(t, "official", swapping(exchanged, "1/Ac")).lookRound()
		assert.Equal(t, "Sora", d.awaited())
	})
	t.Run("after a Dog that comes back", func(t *testing.T) {
		d := atTable(t, "house", swapping(minaOut, "dog/Ah")+"pass Sora;take Mina;play Alex 7s 7d 7h 7c;pass Joon;pass Sora;take Alex;"+
			"play Alex 10s 10d;pass Joon;pass Sora;take Alex;play Alex 2d;pass Joon;pass Sora;take Alex;"+
			"play Alex 3s;pass Joon;pass Sora;take Alex;play Alex 4s;pass Joon;pass Sora;take Alex;play Alex 5s;pass Joon;pass Sora;take Alex;"+
			"play Alex Js;pass Joon;pass Sora;take Alex;play Alex Ks;pass Joon;pass Sora;take Alex;play Alex Ad;pass Joon;pass Sora;take Alex;"+
			"play Alex Ah;pass Joon;pass Sora;take Alex;")
		assert.Equal(t, "Joon", d.press("space").enter("dog").lastSaved("play Joon dog").awaited())
	})
}

func TestADoubleClickOnContinueShowsNoHand(t *testing.T) {
	d := atTable(t, "house", onSix).press("esc").open("Past games")
	x, y := d.find("continue")
	assert.Equal(t, "Alex", d.clickAt(x, y).clickAt(x, y).awaited())
}

func TestTheFirstLookShowsWhoGaveWhat(t *testing.T) {
	atTable(t, "house", exchanged).lacks("3♦", "leads", "to play").press("space").sees("Alex → 3♦ Joon → 4♥ Sora → 5♣")
}
