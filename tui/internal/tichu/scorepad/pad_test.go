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
	d.Write("qi50").Sees("Mark who went out first").Write("e").Lacks("Mark who").Sees("+150 → 295", "-150 → -95").Press("enter")
	d.Sees("295 · needs 705", "-95 · needs 1095", "Mina+100 Alex-200")
	d.Enter("zsd", "zsd").Sees("Mina·Joon win")
	padHas(d, "35", "110", "50 first=Mina small=Mina large=Alex", "double=A first=Joon large=Joon", "double=A first=Joon large=Joon")

	d.Enter("35").Sees("Mina·Joon win").Press("r").Sees("round 1", "A Mina·Joon", "0 · needs 1000")
	d.Press("esc").Open("Past games").Sees("2 saved", "1095 : -95 · Mina·Joon win", "Score pad")
}

func TestThePadRefusesWhatCannotHaveHappened(t *testing.T) {
	t.Parallel()
	for keys, cause := range map[string]string{
		"": "no score yet", "33": "fives", "130": "125", "3b": "not a number", "zo": "Alex",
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
	d.Press("up", "up", "up").Sees("Correcting round 2").Enter("e60").Write("n").Sees("Round 2 is corrected", "round 5", "> 5")
	padHas(d, "35", "60 small=Mina", "double=B first=Sora large=Sora", "80").Sees("75 · needs 925")

	padHas(d.Press("up", "up", "x").Sees("Round 3 is removed"), "35", "60 small=Mina", "80")
	d.Press("ctrl+z", "ctrl+z").Sees("295 · needs 705").Press("ctrl+y").Sees("75 · needs 925")
	padHas(d.Press("up").Write("5").Press("esc"), "35", "60 small=Mina", "double=B first=Sora large=Sora", "80")
	d.Enter("0").Write("n").Sees("Alex-100")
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

func TestThePadAsksWhetherACallWasMade(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ keys, asked, answer, round string }{
		{"q50", "Did Mina go out first, and make the Small Tichu?", "y", "50 first=Mina small=Mina"},
		{"k50", "Did Sora go out first, and make the Grand Tichu?", "n", "50 large=Sora"},
		{"zq", "Did Mina go out first", "e", "double=A first=Mina small=Mina"},
		{"zqu", "Did Mina go out first", "n", "double=A small=Mina,Alex"},
		{"qi50", "Who went out first", "o", "50 first=Alex small=Mina large=Alex"},
		{"zqa", "Who went out first", "nd", "double=A first=Joon small=Mina,Joon"},
	} {
		d := driver.AtPad(t).Enter(c.keys).Press("enter").Sees(c.asked)
		padHas(padHas(d).Write(c.answer), c.round).Sees("round 2")
	}
	padHas(driver.AtPad(t).Enter("zu"), "double=A small=Alex").Lacks("Did Alex")
	d := driver.AtPad(t).Enter("q50").Press("esc").Enter("q")
	padHas(d, "50").Enter("u5").Click("n lost").Press("up").Enter("10")
	padHas(d, "50", "10 small=Alex")
}

func TestASyllableIsTheKeysThatComposedIt(t *testing.T) {
	t.Parallel()
	padHas(driver.AtPad(t).Enter("배35", "믿40", "ㄵㄷ45"), "35 first=Alex small=Mina", "40 first=Mina small=Joon", "45 first=Mina large=Mina,Joon")
}

func TestASwapAnEndAndADateByKeystroke(t *testing.T) {
	t.Parallel()
	d := driver.AtPad(t).Press("f").Sees("No round is scored").FourRounds().Write("jc").Press("left", "down").Enter("Mary Ann").Sees("Sora has called")
	d.Press("esc").Write("jc").Press("left", "down").Enter("mina").Sees("at the table already").Press("ctrl+u").Enter("Mary Ann")
	d.Sees("B Alex·Mary Ann", "Mary Ann takes over from Sora", "Sora+200").Enter("jl50").Sees("Mary Ann+100")
	d.Press("@", "ctrl+u").Enter("2999-01-01").Sees("still to come").Press("ctrl+u").Enter("2020-02-29").Sees("2020-02-29")
	d.Press("f").Sees("345 : 655").Press("y").Sees("Alex·Mary Ann win", "Ended as it stood")
	for _, line := range []string{"tichu-pad 2\n", "date 2020-02-29T", "swap Sora \"Mary Ann\"\n", "\nend\n"} {
		assert.Contains(t, d.Saved(store.Pad), line)
	}
	d = d.Restart().Lacks("Continue").Open("Past games").Sees("Alex·Mary Ann win").Press("enter", "f").Sees("round 6")
	assert.NotContains(t, d.Saved(store.Pad), "\nend\n")
}

func TestASwapOffersThoseWhoAreNotAtTheTable(t *testing.T) {
	t.Parallel()
	d := driver.AtPad(t).Enter("35").Press("c", "down").Enter("Mary Ann", "40").Press("c", "down").Enter("Mary Lou", "45")
	d.Press("c").Lacks("+ Alex").Click("+ Mina").Click("+ Mary Ann").Press("enter").Sees("Mary Ann takes over from Mary Lou")
}

func TestAForgottenRoundIsInserted(t *testing.T) {
	t.Parallel()
	d := driver.AtPad(t).Enter("35", "80").Press("up", "b").Sees("before round 2").Write("5").Press("up").Sees("Enter keeps this")
	padHas(d.Press("enter"), "35", "5", "80").Sees("Round 2 is inserted", "+5    40   +95   160", "+80   120   +20   180")
	padHas(d.Press("ctrl+z", "up", "b", "x", "esc"), "35", "80")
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
