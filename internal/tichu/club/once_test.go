package club

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/importer"
	"tichu-bowl/internal/tichu/logtest"
)

var gamesNight = time.Date(2026, 12, 25, 19, 0, 0, 0, time.UTC)

// source is a game as its players have it. Each version is later than the one before.
type source struct {
	kind     store.Kind
	versions [][]byte
	// entered is how many of the versions the data folder has been given.
	entered int
}

func sources() []*source {
	var all []*source
	for i := range 2 {
		game, played := logtest.Game(uint64(i), 3), &source{kind: store.Tichu}
		game.Date = gamesNight.Add(time.Duration(i) * time.Hour)
		for round := range game.Rounds() {
			played.versions = append(played.versions, game.At(round, len(game.Rounds()[round].Actions)).Bytes())
		}
		head := fmt.Sprintf("tichu-pad 1\nplayers Mina Alex Joon Sora\ndate 2026-12-26T2%d:00:00Z\n", i)
		written := &source{kind: store.Pad}
		for _, rounds := range []string{"35", "35\nround 50", "65\nround 50", "65\nround 50\nround double=B", "65\nround 0\nround double=B"} {
			written.versions = append(written.versions, []byte(head+"round "+rounds+"\n"))
		}
		all = append(all, played, written)
	}
	return all
}

func figures(book Book) (listed []string) {
	for _, p := range all(book).Players {
		listed = append(listed, fmt.Sprint(p.Name, p.Results, p.Small, p.Large, p.DoubleWins, p.Rating()))
	}
	return listed
}

func importGame(t require.TestingT, folder store.Folder, content []byte) importer.Result {
	im, err := importer.Open(folder, func() {})
	require.NoError(t, err)
	defer im.Close()
	result, err := im.Add(importer.Read(content, 0)[0], gamesNight)
	require.NoError(t, err)
	return result
}

// openGame opens a file as the screens do, and saves it.
func openGame(t require.TestingT, folder store.Folder, content []byte, path string) {
	adopted, err := importer.Adopt(folder, importer.Read(content, 0)[0], path, gamesNight)
	require.NoError(t, err)
	defer adopted.Save.Close()
	require.NoError(t, adopted.Save.Write(adopted.Sheet().Bytes(), false))
}

func TestTheStandingsAreThoseOfTheDistinctGames(t *testing.T) {
	t.Parallel()
	top, games := t.TempDir(), sources()
	rapid.Check(t, func(t *rapid.T) {
		dir, err := os.MkdirTemp(top, "")
		require.NoError(t, err)
		folder, distinct := store.Folder(filepath.Join(dir, "data")), store.Folder(filepath.Join(dir, "distinct"))
		for _, game := range games {
			game.entered = 0
		}
		for step := range rapid.IntRange(1, 10).Draw(t, "steps") {
			act(t, folder, rapid.SampledFrom(games).Draw(t, "game"), step)
		}
		for i, game := range games {
			if game.entered > 0 {
				save(t, distinct, game.kind, i, game.versions[game.entered-1])
			}
		}
		book := Load(folder)
		assert.Empty(t, book.Problems)
		assert.Equal(t, figures(Load(distinct)), figures(book))
	})
}

// act imports or opens a version of a game, or else copies or opens one of the saves.
func act(t *rapid.T, folder store.Folder, game *source, step int) {
	dir := folder.SaveDir(game.kind)
	ids, _ := dir.List()
	action := rapid.SampledFrom([]string{"import", "open", "copy", "open own"}).Draw(t, "action")
	if len(ids) > 0 && (action == "copy" || action == "open own") {
		id := rapid.SampledFrom(ids).Draw(t, "save")
		data, _ := dir.Read(id)
		if action == "open own" {
			openGame(t, folder, data, dir.Path(id))
			return
		}
		name := rapid.SampledFrom([]string{"%s (%d)", "%s-PC%d", "%.0sbackup %d"}).Draw(t, "name")
		require.NoError(t, os.WriteFile(dir.Path(store.ID(fmt.Sprintf(name, id, step))), data, 0o600))
		return
	}
	version := rapid.IntRange(0, min(game.entered, len(game.versions)-1)).Draw(t, "version")
	game.entered = max(game.entered, version+1)
	if action == "open" {
		openGame(t, folder, game.versions[version], "")
	} else {
		importGame(t, folder, game.versions[version])
	}
}

func TestVersionsThatDifferCountOnceAndAreNamed(t *testing.T) {
	folder := store.Folder(t.TempDir())
	importGame(t, folder, padOf("A B C D", "round 35"))
	ids, _ := folder.SaveDir(store.Pad).List()
	require.NoError(t, os.WriteFile(folder.SaveDir(store.Pad).Path(ids[0]+" (1)"), padOf("A B C D", "round 40"), 0o600))
	book := Load(folder)
	assert.Equal(t, Results{Rounds: 1, Points: 35}, all(book).Find("A").Results)
	require.Len(t, book.Problems, 1)
	assert.Regexp(t, `\(1\).pad are different versions`, book.Problems[0])
}

func TestAFinishedSaveWithoutItsLastNewlineIsFinished(t *testing.T) {
	for seed := range uint64(8) {
		folder, game := store.Folder(t.TempDir()), logtest.Game(seed, 1)
		save(t, folder, store.Tichu, 1, bytes.TrimSpace(game.Bytes()))
		assert.Len(t, Load(folder).Games[0].Rounds, 1)
	}
}

func TestMergedNamesThatMeetInAGameStayApartAndAreNamed(t *testing.T) {
	folder, book := bookOf(t, padOf("Al B C D", "round 100"), padOf("Alex B C D", "round 0"))
	_, err := book.Merge(folder, "Al", "Alex")
	require.NoError(t, err)
	save(t, folder, store.Pad, 9, padOf("Al Alex C D", "round 100"))
	book = Load(folder)
	assert.Equal(t, 3, all(book).Find("Alex").Games)
	assert.True(t, slices.ContainsFunc(all(book).Players, func(p *Player) bool { return p.Name == "Al" && p.Games == 1 }))
	require.Len(t, book.Problems, 1)
	assert.ErrorContains(t, book.Problems[0], "Al, Alex, C, D")
}
