package saves_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/serve"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/internal/tichu/importer"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

func savesOf(t *testing.T, data store.Folder, kind store.Kind) []store.ID {
	ids, err := data.SaveDir(kind).List()
	require.NoError(t, err)
	return ids
}

func TestASaveOfTheDataFolderGoesOnInPlace(t *testing.T) {
	t.Parallel()
	data := store.Folder(t.TempDir())
	path := driver.Shelve(t, data, store.Tichu, driver.GamesNight, driver.RecordOf("house", driver.OnSix))
	for _, name := range []string{"Alex", "Joon"} {
		start := tui.File(importer.Parsed{Record: driver.Parse(t, driver.ReadFile(t, path))}, path, "")
		d := driver.Launch(t, tui.Options{Data: data, Start: start}).Sees("keyboard to " + name).Press("space").Enter("p")
		driver.Launch(t, tui.Options{Data: data, Start: start}).Sees("open in another window")
		d.Exit()
	}
	assert.Contains(t, driver.ReadFile(t, path), "pass Joon")

	order := serve.Order{Choices: host.Choices{Listen: "127.0.0.1:0"}, Game: driver.Parse(t, driver.ReadFile(t, path)), Path: path}
	table, err := driver.Launch(t, tui.Options{Data: data}).Env.Host().Ordered(order)
	require.NoError(t, err)
	defer table.Close()
	assert.Equal(t, path, table.File().Path())
	assert.Len(t, savesOf(t, data, store.Tichu), 1)
}

func TestAFileFromElsewhereGoesOnWhereItWasLeft(t *testing.T) {
	t.Parallel()
	first := driver.Launch(t, tui.Options{Start: driver.FromRecord(driver.Parse(t, driver.RecordOf("house", driver.OnSix)))}).Press("space").Enter("p")
	first.Exit()
	driver.Launch(t, tui.Options{Data: first.Env.Data, Start: driver.FromRecord(driver.Parse(t, driver.RecordOf("house", driver.OnSix)))}).
		Sees("has been played on", "keyboard to Joon").Press("space").Enter("p")
	assert.Len(t, savesOf(t, first.Env.Data, store.Tichu), 1)
}

func TestTheCopyThatGoesFurthestIsListedAndContinued(t *testing.T) {
	t.Parallel()
	data := store.Folder(t.TempDir())
	path := driver.Shelve(t, data, store.Tichu, driver.GamesNight, driver.RecordOf("house", driver.OnSix))
	beside := func(name, script string) {
		require.NoError(t, os.WriteFile(strings.Replace(path, ".tichu", name+".tichu", 1), []byte(driver.RecordOf("house", script)), 0o600))
	}
	beside("-LAPTOP", driver.OnSix+"pass Alex;")
	d := driver.Launch(t, tui.Options{Data: data}).Open("Past games").Sees("1 saved").Press("esc")
	d.Open("Continue Tichu").Sees("keyboard to Joon").Press("esc")
	beside(" (1)", driver.OnEights)
	d.Open("Past games").Sees("2 saved", "another version, not counted", "different versions of one game")
}

func TestAVersionWrittenElsewhereIsNamed(t *testing.T) {
	t.Parallel()
	d := driver.AtTable(t, "house", driver.OnSix)
	file := d.Env.Games.Held(store.Tichu).File()
	require.NoError(t, os.WriteFile(file.Path(), []byte(driver.RecordOf("house", driver.OnEights)), 0o600))
	d.Press("space").Enter("p").Sees("Changed elsewhere; kept as", filepath.Base(file.KeptAside())).LastSaved("play Mina 6s;pass Alex")
	assert.Equal(t, driver.RecordOf("house", driver.OnEights), driver.ReadFile(t, file.KeptAside()))
}

func TestACorrectedPadIsKeptAsItWas(t *testing.T) {
	t.Parallel()
	d := driver.AtPad(t).Enter("35", "50")
	before := d.Saved(store.Pad)
	d.Press("up").Enter("55")
	assert.Equal(t, [][]byte{[]byte(before)}, d.Env.Data.SaveDir(store.Pad).Kept(savesOf(t, d.Env.Data, store.Pad)[0]))
}
