package scorepad_test

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/importer"
	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

func padHas(d *driver.Driver, rounds ...string) *driver.Driver {
	d.T.Helper()
	var saved []string
	for line := range strings.Lines(d.Saved(store.Pad)) {
		if round, found := strings.CutPrefix(strings.TrimSpace(line), "round "); found {
			saved = append(saved, round)
		}
	}
	require.Equal(d.T, rounds, saved)
	return d
}

func TestAGameOnThePadByKeystroke(t *testing.T) {
	t.Parallel()
	d := driver.AtPad(t).Write("35").Sees("+35 → 35", "+65 → 65").Press("enter")
	d.Press("tab").Write("-10").Sees("+110 → 145", "-10 → 55").Press("enter")
	d.Write("qi50").Sees("every call is lost", "-50 → 95", "-150 → -95").Write("e").Lacks("every call is lost").Press("enter")
	d.Sees("295 · needs 705", "-95 · needs 1095", "Mina+100 Alex-200")
	d.Enter("zsd", "zsd").Sees("Mina·Joon win")
	padHas(d, "35", "110", "50 first=Mina small=Mina large=Alex", "double=A first=Joon large=Joon", "double=A first=Joon large=Joon")

	d.Enter("35").Sees("Mina·Joon win").Press("r").Sees("round 1", "A Mina·Joon", "0 · needs 1000")
	d.Press("esc").Open("Past games").Sees("2 saved", "1095 : -95 · Mina·Joon win", "Score pad")
}

func TestThePadRefusesWhatCannotHaveHappened(t *testing.T) {
	t.Parallel()
	for keys, cause := range map[string]string{
		"": "no score yet", "33": "fives", "130": "125", "3b": "not a number", "zo": "Alex", "zqa": "first",
	} {
		padHas(driver.AtPad(t).Enter(keys).Sees(cause, "round 1"))
	}
	padHas(driver.AtPad(t).Enter("33", "35"), "35")
}

func TestThePadTakesClicksAndKoreanKeys(t *testing.T) {
	t.Parallel()
	padHas(driver.AtPad(t).Click("a Small").Click("d first").Write("ㅑ20").Click("Card points").Press("enter"), "20 first=Joon small=Joon large=Alex").Click("Joon+100").Sees("Correcting round 1")
}

func TestCorrectingThePad(t *testing.T) {
	t.Parallel()
	d := driver.AtPad(t).FourRounds().Write("u5")
	d.Press("up", "up", "up").Sees("Correcting round 2").Enter("e60").Sees("Round 2 is corrected", "round 5", "> 5")
	padHas(d, "35", "60 small=Mina", "double=B first=Sora large=Sora", "80").Sees("75 · needs 925")

	padHas(d.Press("up", "up", "x").Sees("Round 3 is removed"), "35", "60 small=Mina", "80")
	d.Press("ctrl+z", "ctrl+z").Sees("295 · needs 705").Press("ctrl+y").Sees("75 · needs 925")
	padHas(d.Press("up").Write("5").Press("esc"), "35", "60 small=Mina", "double=B first=Sora large=Sora", "80")
	d.Enter("0").Sees("Alex-100")
}

func TestACorrectionCanEndTheGameAndAnotherBringItBack(t *testing.T) {
	t.Parallel()
	d := driver.AtPad(t).Enter("zwe", "zwe", "50", "55", "0").Sees("905 · needs 95")
	d.Press("up", "up", "up").Enter("z").Sees("Mina·Joon win", "not counted")
	d = d.Restart().Lacks("Continue").Open("Past games").Press("enter")
	d.Press("up", "up", "up").Enter("50").Sees("905 · needs 95", "round 6")
}

func TestAPadContinuesWithTheCallsOfTheRoundInPlay(t *testing.T) {
	t.Parallel()
	d := driver.AtPad(t).FourRounds().Write("i").Restart().Sees("Continue Score pad", "295 : 505")
	d.Press("enter").Sees("round 5", "✓Grand").Enter("o50").Sees("755 · needs 245")
}

func TestNewPartnersComeRoundInTurn(t *testing.T) {
	t.Parallel()
	d := driver.AtPad(t)
	for _, teams := range [][2]string{{"Mina·Sora", "Joon·Alex"}, {"Mina·Alex", "Sora·Joon"}, {"Mina·Joon", "Alex·Sora"}} {
		d.Enter("zwe", "zwe", "zwe").Press("n").Sees("the chances are").Press("enter").Sees("A "+teams[0], "B "+teams[1])
	}
	d.Press("esc").Sees("Continue Score pad")
}

func TestAFinishedPadFromAFileIsSavedOnlyOnceChanged(t *testing.T) {
	t.Parallel()
	written, err := pad.Parse([]byte("tichu-pad 1\nplayers A B C D\nrules house target=100\nround 100"))
	require.NoError(t, err)
	d := driver.Launch(t, tui.Options{Start: tui.File(importer.Parsed{Pad: written}, "", "")}).Sees("A·C win")
	ids, _ := d.Env.Data.SaveDir(store.Pad).List()
	assert.Empty(t, ids)
	padHas(d.Press("up").Enter("0"), "0")
}

func TestAPadFromAFileGoesOnInTheSaveThatHasIt(t *testing.T) {
	t.Parallel()
	data := store.Folder(t.TempDir())
	for _, round := range []string{"round 2", "round 3"} {
		written, err := pad.Parse([]byte("tichu-pad 1\nplayers A B C D\nround 35"))
		require.NoError(t, err)
		driver.Launch(t, tui.Options{Data: data, Start: tui.File(importer.Parsed{Pad: written}, "", "")}).Sees(round).Enter("50").Exit()
	}
	ids, _ := data.SaveDir(store.Pad).List()
	assert.Len(t, ids, 1)
}

func TestThePadsNamesAndTargetCanBeCorrected(t *testing.T) {
	t.Parallel()
	d := driver.AtPad(t).FourRounds().Press("p").Write("h").Field("Target").Press("ctrl+u").Enter("500")
	d.Sees("Alex·Sorah win", "Sorah+200").Press("ctrl+z").Sees("Alex·Sora ", "round 5")
	d.Press("up").Write("45").Press("up").Sees("Enter keeps this", "Correcting round 4")
}

func TestScreens(t *testing.T) {
	t.Parallel()
	for name, show := range map[string]func(*testing.T) *driver.Driver{
		"pad-en": func(t *testing.T) *driver.Driver { return driver.AtPad(t).FourRounds().Write("ao45") },
		"pad-ko-large": func(t *testing.T) *driver.Driver {
			return driver.Launch(t, tui.Options{Lang: locale.Korean}).Press("s").Enter("민아 남궁알렉산더 준 소라").FourRounds().Press("up").Resize(120, 40)
		},
	} {
		t.Run(name, func(t *testing.T) { golden.RequireEqual(t, show(t).Frame+"\n") })
	}
}
