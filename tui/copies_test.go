package tui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/muesli/termenv"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/serve"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/internal/tichu/importer"
)

func savesOf(t *testing.T, data store.Folder, kind store.Kind) []store.ID {
	ids, err := data.SaveDir(kind).List()
	require.NoError(t, err)
	return ids
}

func TestASaveOfTheDataFolderGoesOnInPlace(t *testing.T) {
	data := store.Folder(t.TempDir())
	path := shelve(t, data, store.Tichu, gamesNight, recordOf("house", onSix))
	for _, name := range []string{"Alex", "Joon"} {
		start := File(importer.Parsed{Record: parse(t, readFile(t, path))}, path, "")
		d := launch(t, Options{Data: data, Start: start}).sees("keyboard to " + name).press("space").enter("p")
		launch(t, Options{Data: data, Start: start}).sees("open in another window")
		d.exit()
	}
	assert.Contains(t, readFile(t, path), "pass Joon")

	order := serve.Order{Choices: host.Choices{Listen: "127.0.0.1:0"}, Game: parse(t, readFile(t, path)), Path: path}
	table, err := newServices(Options{Data: data}, rendererOf(termenv.Ascii)).host().Ordered(order)
	require.NoError(t, err)
	defer table.Close()
	assert.Equal(t, path, table.File().Path())
	assert.Len(t, savesOf(t, data, store.Tichu), 1)
}

func TestAFileFromElsewhereGoesOnWhereItWasLeft(t *testing.T) {
	first := launch(t, Options{Start: fromRecord(parse(t, recordOf("house", onSix)))}).press("space").enter("p")
	first.exit()
	launch(t, Options{Data: first.env.Data, Start: fromRecord(parse(t, recordOf("house", onSix)))}).
		sees("has been played on", "keyboard to Joon").press("space").enter("p")
	assert.Len(t, savesOf(t, first.env.Data, store.Tichu), 1)
}

func TestTheCopyThatGoesFurthestIsListedAndContinued(t *testing.T) {
	data := store.Folder(t.TempDir())
	path := shelve(t, data, store.Tichu, gamesNight, recordOf("house", onSix))
	beside := func(name, script string) {
		require.NoError(t, os.WriteFile(strings.Replace(path, ".tichu", name+".tichu", 1), []byte(recordOf("house", script)), 0o600))
	}
	beside("-LAPTOP", onSix+"pass Alex;")
	d := launch(t, Options{Data: data}).open("Past games").sees("1 saved").press("esc")
	d.open("Continue Tichu").sees("keyboard to Joon").press("esc")
	beside(" (1)", onEights)
	d.open("Past games").sees("2 saved", "another version, not counted", "different versions of one game")
}

func TestAVersionWrittenElsewhereIsNamed(t *testing.T) {
	d := atTable(t, "house", onSix)
	file := d.env.Games.Held(store.Tichu).File()
	require.NoError(t, os.WriteFile(file.Path(), []byte(recordOf("house", onEights)), 0o600))
	d.press("space").enter("p").sees("Changed elsewhere; kept as", filepath.Base(file.KeptAside())).lastSaved("play Mina 6s;pass Alex")
	assert.Equal(t, recordOf("house", onEights), readFile(t, file.KeptAside()))
}

func TestACorrectedPadIsKeptAsItWas(t *testing.T) {
	d := atPad(t).enter("35", "50")
	before := d.saved(store.Pad)
	d.press("up").enter("55")
	assert.Equal(t, [][]byte{[]byte(before)}, d.env.Data.SaveDir(store.Pad).Kept(savesOf(t, d.env.Data, store.Pad)[0]))
}

func TestAFaultIsSaidAndItsTraceKept(t *testing.T) {
	d := atTable(t, "house", onSix)
	d.env.Notices.Fault("app.computer-fault", "the first trace")
	d.env.Notices.Fault("app.computer-fault", "the same again")
	d.send(nil).sees("A computer player failed", "fault-1.txt")
	assert.Equal(t, "the first trace", readFile(t, d.env.Data.Path("kept/fault-1.txt")))
	assert.NoFileExists(t, d.env.Data.Path("kept/fault-2.txt"))
}
