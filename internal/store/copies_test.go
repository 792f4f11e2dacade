package store

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const original ID = "2026-12-25-193000-abcd2345"

// byLines knows a game by its first line. A file that says "damaged" is.
var byLines = Identity{
	Key: func(start []byte) string {
		first, _, _ := bytes.Cut(start, []byte("\n"))
		return string(first)
	},
	Continues: func(later, earlier []byte) bool {
		return bytes.HasPrefix(later, earlier) && !bytes.Contains(later, []byte("damaged"))
	},
}

func dirOf(t *testing.T, files map[ID]string) SaveDir {
	dir := Folder(t.TempDir()).SaveDir(Pad)
	for id, content := range files {
		require.NoError(t, replace(dir.Path(id), []byte(content)))
	}
	return dir
}

func TestACopyUnderAnyNameIsTheSameGame(t *testing.T) {
	for _, name := range []ID{
		original + " (1)", original + " 2", original + "-LAPTOP", original + " (conflicted copy)",
		original + ".sync-conflict-20261226-101010-ABCDEFG", "Copy of " + original, "1 backup",
	} {
		for content, want := range map[string]Copies{
			"a\nb\n":       {ID: original, Earlier: []ID{name}},
			"a\n":          {ID: original, Earlier: []ID{name}},
			"a\nb\nc\n":    {ID: name, Earlier: []ID{original}},
			"a\nother\n":   {ID: original, Differing: []ID{name}},
			"a\ndamaged\n": {ID: original, Differing: []ID{name}},
		} {
			dir := dirOf(t, map[ID]string{original: "a\nb\n", name: content, "._" + original: "\x00\x05"})
			games, err := dir.Games(byLines)
			require.NoError(t, err)
			assert.Equal(t, []Copies{want}, games)
			assert.Len(t, dir.Conflicts(games[0]), len(want.Differing))
		}
	}
}

func TestACopyCountsWhereTheOriginalIsDamaged(t *testing.T) {
	games, _ := dirOf(t, map[ID]string{original: "damaged\n", original + " 2": "a\n", "other": "b\n"}).Games(byLines)
	assert.ElementsMatch(t, []Copies{{ID: original + " 2", Differing: []ID{original}}, {ID: "other"}}, games)
}

func TestGatheringLeavesOneFileWithAllThatWasEntered(t *testing.T) {
	dir := dirOf(t, map[ID]string{original: "a\nb\n", original + " 2": "a\n", original + " 3": "a\nb\nc\n", original + " 4": "a\nother\n"})
	id, err := dir.Gather(byLines, original+" 4")
	require.NoError(t, err)
	assert.Equal(t, original+" 4", id, "a differing version opens as itself")

	open, _, err := dir.Open(original + " 2")
	require.NoError(t, err)
	_, err = dir.Gather(byLines, original)
	assert.ErrorIs(t, err, ErrInUse)
	open.Close()

	id, err = dir.Gather(byLines, original+" 3")
	require.NoError(t, err)
	data, _ := dir.Read(id)
	assert.Equal(t, original, id)
	assert.Equal(t, "a\nb\nc\n", string(data))
	ids, _ := dir.List()
	assert.ElementsMatch(t, []ID{original, original + " 4"}, ids)
	assert.Equal(t, [][]byte{[]byte("a\n")}, dir.Kept(original+" 2"))
}

func TestAVersionWrittenElsewhereIsKeptBeforeItIsOverwritten(t *testing.T) {
	dir, save := started(t)
	require.NoError(t, save.Write([]byte("one\ntwo\n"), false))
	assert.Empty(t, save.KeptAside())
	for _, theirs := range []string{"one\ntwo\ntheirs\n", "again\n"} {
		require.NoError(t, os.WriteFile(save.Path(), []byte(theirs), fileMode))
		require.NoError(t, save.Write([]byte("one\ntwo\nours\n"), false))
		kept, err := os.ReadFile(save.KeptAside())
		require.NoError(t, err)
		assert.Equal(t, theirs, string(kept))
	}
	assert.Len(t, dir.Kept(save.ID()), 2)
}

func TestADeletedGameIsKept(t *testing.T) {
	dir, save := started(t)
	save.Close()
	require.NoError(t, dir.Delete(save.ID()))
	assert.NoFileExists(t, save.Path())
	assert.Equal(t, [][]byte{[]byte("one\n")}, dir.Kept(save.ID()))
}

func TestASaveThatCouldNotBeOpenedAgainIsNotWritten(t *testing.T) {
	dir, save := started(t)
	assert.ErrorContains(t, save.Write(make([]byte, largestSave+1), false), "8 MiB")
	data, _ := dir.Read(save.ID())
	assert.Equal(t, "one\n", string(data))
}

func TestASymbolicLinksTargetIsWritten(t *testing.T) {
	folder, elsewhere := Folder(t.TempDir()), t.TempDir()
	for name, write := range map[string]func(name string) error{
		"changed": func(name string) error {
			return folder.Change(name, func([]byte) ([]byte, error) { return []byte("new"), nil })
		},
		"exported": func(name string) error { return WriteFile(folder.Path(name), []byte("new")) },
	} {
		relative, err := filepath.Rel(string(folder), filepath.Join(elsewhere, name))
		require.NoError(t, err)
		require.NoError(t, os.Symlink(relative, folder.Path(name)))
		for range 2 { // The first time, the link leads nowhere yet.
			require.NoError(t, write(name))
			_, err = os.Readlink(folder.Path(name))
			assert.NoError(t, err)
			data, _ := os.ReadFile(filepath.Join(elsewhere, name))
			assert.Equal(t, "new", string(data))
		}
	}
}
