package tui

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
)

func atPad(t testing.TB) *driver {
	return launch(t, Options{}).open("Score pad").enter("Mina, Alex, Joon, Sora")
}

// fourRounds stands at 295 : 505.
func (d *driver) fourRounds() *driver { return d.enter("35", "qe80", "kml", "80") }

func (d *driver) padHas(rounds ...string) *driver {
	d.t.Helper()
	var saved []string
	for line := range strings.Lines(d.saved(store.Pad)) {
		if round, found := strings.CutPrefix(strings.TrimSpace(line), "round "); found {
			saved = append(saved, round)
		}
	}
	require.Equal(d.t, rounds, saved)
	return d
}

func TestAGameOnThePadByKeystroke(t *testing.T) {
	d := atPad(t).write("35").sees("+35 → 35", "+65 → 65").press("enter")
	d.press("tab").write("-10").sees("+110 → 145", "-10 → 55").press("enter")
	d.write("qi50").sees("every call is lost", "-50 → 95", "-150 → -95").write("e").lacks("every call is lost").press("enter")
	d.sees("295 · needs 705", "-95 · needs 1095", "Mina+100 Alex-200")
	d.enter("zsd", "zsd").sees("Mina·Joon win")
	d.padHas("35", "110", "50 first=Mina small=Mina large=Alex", "double=A first=Joon large=Joon", "double=A first=Joon large=Joon")

	d.enter("35").sees("Mina·Joon win").press("r").sees("round 1", "A Mina·Joon", "0 · needs 1000")
	d.press("esc").open("Past games").sees("2 saved", "1095 : -95 · Mina·Joon win", "Score pad")
}

func TestThePadRefusesWhatCannotHaveHappened(t *testing.T) {
	for keys, cause := range map[string]string{
		"": "no score yet", "33": "fives", "130": "125", "3b": "not a number", "zo": "Alex", "zqa": "first",
	} {
		atPad(t).enter(keys).sees(cause, "round 1").padHas()
	}
	atPad(t).enter("33", "35").padHas("35")
}

func TestThePadTakesClicksAndKoreanKeys(t *testing.T) {
	atPad(t).click("a Small").click("d first").write("ㅑ20").click("Card points").press("enter").
		padHas("20 first=Joon small=Joon large=Alex").click("Joon+100").sees("Correcting round 1")
}

func TestCorrectingThePad(t *testing.T) {
	d := atPad(t).fourRounds().write("u5")
	d.press("up", "up", "up").sees("Correcting round 2").enter("e60").sees("Round 2 is corrected", "round 5", "> 5")
	d.padHas("35", "60 small=Mina", "double=B first=Sora large=Sora", "80").sees("75 · needs 925")

	d.press("up", "up", "x").sees("Round 3 is removed").padHas("35", "60 small=Mina", "80")
	d.press("ctrl+z", "ctrl+z").sees("295 · needs 705").press("ctrl+y").sees("75 · needs 925")
	d.press("up").write("5").press("esc").padHas("35", "60 small=Mina", "double=B first=Sora large=Sora", "80")
	d.enter("0").sees("Alex-100")
}

func TestACorrectionCanEndTheGameAndAnotherBringItBack(t *testing.T) {
	d := atPad(t).enter("zwe", "zwe", "50", "55", "0").sees("905 · needs 95")
	d.press("up", "up", "up").enter("z").sees("Mina·Joon win", "not counted")
	d = d.restart().lacks("Continue").open("Past games").press("enter")
	d.press("up", "up", "up").enter("50").sees("905 · needs 95", "round 6")
}

func TestAPadContinuesWithTheCallsOfTheRoundInPlay(t *testing.T) {
	d := atPad(t).fourRounds().write("i").restart().sees("Continue Score pad", "295 : 505")
	d.press("enter").sees("round 5", "✓Grand").enter("o50").sees("755 · needs 245")
}

func TestNewPartnersComeRoundInTurn(t *testing.T) {
	d := atPad(t)
	for _, teams := range [][2]string{{"Mina·Sora", "Joon·Alex"}, {"Mina·Alex", "Sora·Joon"}, {"Mina·Joon", "Alex·Sora"}} {
		d.enter("zwe", "zwe", "zwe").press("n").sees("the chances are").press("enter").sees("A "+teams[0], "B "+teams[1])
	}
	d.press("esc").sees("Continue Score pad")
}

func TestAFinishedPadFromAFileIsSavedOnlyOnceChanged(t *testing.T) {
	written, err := pad.Parse([]byte("tichu-pad 1\nplayers A B C D\nrules house target=100\nround 100"))
	require.NoError(t, err)
	d := launch(t, Options{Start: File(importer.Parsed{Pad: written}, "", "")}).sees("A·C win")
	ids, _ := d.env.Data.SaveDir(store.Pad).List()
	assert.Empty(t, ids)
	d.press("up").enter("0").padHas("0")
}

func TestAPadFromAFileGoesOnInTheSaveThatHasIt(t *testing.T) {
	data := store.Folder(t.TempDir())
	for _, round := range []string{"round 2", "round 3"} {
		written, err := pad.Parse([]byte("tichu-pad 1\nplayers A B C D\nround 35"))
		require.NoError(t, err)
		launch(t, Options{Data: data, Start: File(importer.Parsed{Pad: written}, "", "")}).sees(round).enter("50").exit()
	}
	ids, _ := data.SaveDir(store.Pad).List()
	assert.Len(t, ids, 1)
}

func TestThePadsNamesAndTargetCanBeCorrected(t *testing.T) {
	d := atPad(t).fourRounds().press("p").write("h").field("Target").press("ctrl+u").enter("500")
	d.sees("Alex·Sorah win", "Sorah+200").press("ctrl+z").sees("Alex·Sora ", "round 5")
	d.press("up").write("45").press("up").sees("Enter keeps this", "Correcting round 4")
}

// atStandings has had three games on the pad, in one of which Mina was spelt Minah.
func atStandings(t testing.TB, lang locale.Lang) *driver {
	data := store.Folder(t.TempDir())
	for i, game := range []string{
		"Mina Alex Joon Sora;round 35;round double=A first=Mina small=Mina",
		"Minah Joon Alex Sora;round double=A small=Sora",
		"Mina Alex Sora Kai;round 20 first=Kai large=Kai",
	} {
		content := "tichu-pad 1;rules house target=200;players " + game
		shelve(t, data, store.Pad, gamesNight.AddDate(0, 0, i), strings.ReplaceAll(content, ";", "\n"))
	}
	return launch(t, Options{Data: data, Lang: lang}).press("t")
}

func TestTheStandingsMergeNamesAndNarrowToDates(t *testing.T) {
	d := atStandings(t, locale.English).sees("Minah 1516 1 1")
	d.press("m", "down").enter("Alex").sees("two people").press("ctrl+u").enter("mina")
	d.sees("now count as Mina's", "3 2 4").lacks("Minah 1516")
	d.press("enter").sees("with the games of Minah").press("u", "y").lacks("Minah")

	d.press("esc", "d").enter("2026-03-16").sees("2026-03-16 …", "Kai 1516").lacks("Joon")
	d.press("tab").sees("Alex·Kai 1 1 1 280")
}

func TestFairTeamsStartAGame(t *testing.T) {
	d := atStandings(t, locale.English).press("f").enter("Mina, Kai").sees("4")
	d.write(", Alex, Sora").sees("Mina·Alex").press("enter").sees("SCORE PAD", "round 1").press("esc").sees("Continue Score pad")
	d.press("t", "f").write("Mina, Kai, Alex, Sora").press("tab", "enter").sees("TICHU", "Grand Tichu")
}

func TestClubScreens(t *testing.T) {
	for name, show := range map[string]func(*testing.T) *driver{
		"pad-en": func(t *testing.T) *driver { return atPad(t).fourRounds().write("ao45") },
		"pad-ko-large": func(t *testing.T) *driver {
			return launch(t, Options{Lang: locale.Korean}).press("s").enter("민아 남궁알렉산더 준 소라").fourRounds().press("up").resize(120, 40)
		},
		"standings-en": func(t *testing.T) *driver { return atStandings(t, locale.English) },
		"player-ko":    func(t *testing.T) *driver { return atStandings(t, locale.Korean).press("enter") },
	} {
		t.Run(name, func(t *testing.T) { golden.RequireEqual(t, show(t).frame+"\n") })
	}
}
