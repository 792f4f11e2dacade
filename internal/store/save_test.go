package store

import (
	"io/fs"
	"os"
	"strings"
	"testing"
	"time"

	"tichu-bowl/internal/locale"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// started saves a game of one line on a dir of its own.
func started(t testing.TB) (SaveDir, *Save) {
	t.Helper()
	dir := Folder(t.TempDir()).SaveDir(Tichu)
	save := dir.New(time.Now())
	t.Cleanup(save.Abandon)
	require.NoError(t, save.Write([]byte("one\n"), false))
	return dir, save
}

func TestASaveHoldsWhatWasLastWritten(t *testing.T) {
	_, save := started(t)
	for _, next := range []string{"one\ntwo\n", "one\ntwo\n", "one\n", "other\n"} {
		require.NoError(t, save.Write([]byte(next), false))
		assert.Equal(t, next, content(t, save.Path()))
	}
}

func TestASaveRemovedOrShortenedDuringPlayIsWrittenWhole(t *testing.T) {
	for name, harm := range map[string]func(string) error{
		"removed":   os.Remove,
		"shortened": func(path string) error { return os.Truncate(path, 2) },
	} {
		_, save := started(t)
		require.NoError(t, harm(save.Path()))
		require.NoError(t, save.Write([]byte("one\ntwo\n"), false))
		assert.Equal(t, "one\ntwo\n", content(t, save.Path()), name)
	}
}

func TestUnfinishedGamesAreListedLastPlayedFirst(t *testing.T) {
	dir, first := started(t)
	second := dir.New(time.Now())
	require.NoError(t, second.Write([]byte("new\n"), false))
	assert.Equal(t, []ID{second.ID(), first.ID()}, dir.Unfinished())

	require.NoError(t, second.Write([]byte("new\nend\n"), true))
	second.Close()
	assert.Equal(t, []ID{first.ID()}, dir.Unfinished())
	all, err := dir.List()
	require.NoError(t, err)
	assert.ElementsMatch(t, []ID{first.ID(), second.ID()}, all)
}

func TestADamagedListOfUnfinishedGamesHidesNone(t *testing.T) {
	dir, save := started(t)
	require.NoError(t, os.WriteFile(dir.Folder.Path(dir.recentFile()), []byte("{"), fileMode))
	assert.Equal(t, []ID{save.ID()}, dir.Unfinished())
}

func TestAGameOpenInOneWindowCannotBeOpenedOrDeletedInAnother(t *testing.T) {
	dir, save := started(t)
	_, _, err := dir.Open(save.ID())
	assert.ErrorIs(t, err, ErrInUse)
	assert.ErrorIs(t, dir.Delete(save.ID()), ErrInUse)

	save.Close()
	require.NoError(t, dir.Delete(save.ID()))
	assert.Empty(t, dir.Unfinished())
	_, _, err = dir.Open(save.ID())
	assert.ErrorIs(t, err, fs.ErrNotExist)
}

func TestALateWriteDoesNotUndoAnotherWindowsPlay(t *testing.T) {
	dir, save := started(t)
	save.Close()
	other, data, err := dir.Open(save.ID())
	require.NoError(t, err)
	require.NoError(t, other.Write(append(data, "theirs\n"...), false))
	other.Close()
	assert.ErrorContains(t, save.Write([]byte("one\nours\n"), false), "has changed the file")
	assert.Equal(t, "one\ntheirs\n", content(t, save.Path()))
}

func TestSavingCatchesUpOnceTheFolderCanBeMade(t *testing.T) {
	obstacle := t.TempDir() + "/data"
	require.NoError(t, os.WriteFile(obstacle, nil, fileMode))
	save := Folder(obstacle).SaveDir(Tichu).New(time.Now())
	defer save.Close()
	require.Error(t, save.Write([]byte("one\n"), false))

	require.NoError(t, os.Remove(obstacle))
	require.NoError(t, save.Write([]byte("one\ntwo\n"), false))
	assert.Equal(t, "one\ntwo\n", content(t, save.Path()))
}

func TestASavePastTheLimitIsRefused(t *testing.T) {
	dir, save := started(t)
	save.Close()
	require.NoError(t, os.Truncate(save.Path(), largestSave+1))
	_, _, err := dir.Open(save.ID())
	assert.Contains(t, locale.English.Error(err), "8 MiB")
}

func BenchmarkSavedAction(b *testing.B) {
	_, save := started(b)
	const action = "play Mina 10h 10s\n"
	game := []byte(strings.Repeat(action, 500))
	require.NoError(b, save.Write(game, false))
	for b.Loop() {
		game = append(game, action...)
		require.NoError(b, save.Write(game, false))
	}
}
