package evenings_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/club"
	"tichu-bowl/internal/tichu/evening"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

const seven = "Mina, Alex, Joon, Sora, Kate, Jürg, Jo Ann"

// start begins an evening whose games have two rounds.
func start(t *testing.T, names string) (*driver.Driver, store.Folder) {
	t.Helper()
	data := store.Folder(t.TempDir())
	d := driver.Launch(t, tui.Options{Data: data}).Open("Evening").Press("down", "right", "down", "left", "left", "enter")
	return d.Enter(names).Press("enter").Sees("Game 1 of 1", "2 rounds"), data
}

func saved(d *driver.Driver) *evening.Evening {
	d.T.Helper()
	e, err := evening.Parse([]byte(d.Saved(store.Evening)))
	require.NoError(d.T, err)
	return e
}

func TestAnEveningWithALateArrivalByKeystroke(t *testing.T) {
	t.Parallel()
	d, data := start(t, seven)
	first := saved(d).Latest()
	d.Sees("Sitting out").Press("n").Sees("Nothing is scored in game 1")
	d.Press("enter").Sees("Game 1 · Table 1").Enter("70", "60").Sees("win").Lacks("rematch").Press("enter").Sees("★ 130", "Every table has finished")
	d.Press("w").Enter("Νίκος").Press("enter").Sees("from the next game", "8 here").Press("n").Sees("Game 2 of 2", "Table 2").Lacks("Sitting out")
	d.Press("1").Enter("10").Press("n").Sees("Game 2 · Table 2").Enter("50", "50").Press("n").Sees("Table 1", "round 2").Press("esc")

	d = d.Restart().Open("Continue Evening").Sees("Game 2 of 2", "round 2").Press("n").Sees("still playing: 1").Press("esc")
	d.Press("left").Sees("Game 1 of 2", "★ 130")
	winner := club.Load(data).Standings(calendar.Range{}).Find(first.Tables[0].Players[0])
	assert.Equal(t, 1, winner.Wins)

	path := filepath.Join(t.TempDir(), "night.html")
	d.Press("x", "ctrl+u").Enter(path).Sees("night.html").Press("x", "ctrl+u").Enter(path).Sees("is there already").Press("esc")
	page, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Contains(t, string(page), first.Tables[0].Players[0]+" · "+first.Tables[0].Players[2]+`</td><td class="figure">130<`)

	d.Press("f", "y", "esc").Lacks("Continue Evening").Open("Past games").Sees("Game 2")
}

func TestAGameNotBegunIsSeatedAgainAndLeavesNoPad(t *testing.T) {
	t.Parallel()
	d, data := start(t, seven)
	d.Press("enter", "esc", "w").Enter("mina, Zoe").Press("enter").Sees("seated again", "8 here", "Game 1 of 1", "Table 2")
	pads, err := data.SaveDir(store.Pad).List()
	require.NoError(t, err)
	assert.Empty(t, pads)
}

func TestTooFewPeopleAndAnOddOneOutAreRefused(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{}).Open("Evening").Press("right", "enter")
	d.Enter("A, B, C").Press("enter").Sees("4 to 32 people, not 3").Enter("D, E").Press("enter").Sees("E has no partner")
	d.Press("home", " ", "enter").Sees("Game 1 of 1")
	assert.Equal(t, []string{"C", "D", "E", "B"}, saved(d).Here)
}

func TestAnEveningIsOpenInOneWindow(t *testing.T) {
	t.Parallel()
	d, _ := start(t, seven)
	d.SecondWindow().Open("Continue Evening").Sees("another window").Lacks("Game 1 of 1")
}

// copyPad copies the only pad as a sync tool would, with more lines, and returns the original's path.
func copyPad(t *testing.T, data store.Folder, more string) string {
	t.Helper()
	dir := data.SaveDir(store.Pad)
	ids, err := dir.List()
	require.NoError(t, err)
	require.Len(t, ids, 1)
	path := dir.Path(ids[0])
	require.NoError(t, os.WriteFile(strings.TrimSuffix(path, ".pad")+" (1).pad", []byte(driver.ReadFile(t, path)+more), 0o600))
	return path
}

func TestATableFollowsTheCopyOfItsPadThatCounts(t *testing.T) {
	t.Parallel()
	for _, originalGone := range []bool{false, true} {
		d, data := start(t, seven)
		d.Press("enter").Enter("70").Press("esc").Exit()
		if original := copyPad(t, data, "round 60\n"); originalGone {
			require.NoError(t, os.Remove(original))
		}
		d = driver.Launch(t, tui.Options{Data: data}).Open("Continue Evening").Sees("130")
		d.Press("enter", "up").Sees("130").Press("x", "esc").Sees("round 2").Lacks("130")
		pads, err := data.SaveDir(store.Pad).List()
		require.NoError(t, err)
		assert.Len(t, pads, 1)
	}
}

func TestACopyDoesNotBringBackARemovedRound(t *testing.T) {
	t.Parallel()
	d, data := start(t, seven)
	d.Press("enter").Enter("70", "60").Press("enter")
	copyPad(t, data, "")
	d.Press("enter", "up", "x", "esc").Sees("round 2")
	assert.Zero(t, club.Load(data).Standings(calendar.Range{}).Find(saved(d).Latest().Tables[0].Players[0]).Wins)
}

func TestAGameOfSoManyRoundsHasNoTargetToShowOrRemember(t *testing.T) {
	t.Parallel()
	d, _ := start(t, seven)
	d.Press("enter", "p").Sees("Teams").Lacks("10000").Press("enter").Sees("2 rounds")
	d.Press("esc", "esc").Open("Score pad").Sees("1000").Lacks("10000")
}

func TestScreens(t *testing.T) {
	t.Parallel()
	for _, lang := range []locale.Lang{locale.English, locale.Korean} {
		for name, show := range map[string]func(testing.TB, locale.Lang) *driver.Driver{
			"people": driver.AtEveningPeople, "evening": driver.AtEvening,
			"evening-large": func(t testing.TB, lang locale.Lang) *driver.Driver { return driver.AtEvening(t, lang).Resize(120, 40) },
		} {
			t.Run(name+"-"+string(lang), func(t *testing.T) { golden.RequireEqual(t, show(t, lang).Frame+"\n") })
		}
	}
}
