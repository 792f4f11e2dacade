package store

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheLockAndTheListingComeBackAfterARemoval(t *testing.T) {
	for _, kind := range []Kind{Tichu, Bowling} {
		for _, removed := range []string{".", "locks", string(kind), string(kind) + "/unfinished.json"} {
			t.Run(string(kind)+" without "+removed, func(t *testing.T) {
				dir := Folder(t.TempDir()).SaveDir(kind)
				save := dir.New(time.Now())
				defer save.Abandon()
				require.NoError(t, save.Write([]byte("one\n"), false))
				require.NoError(t, os.RemoveAll(dir.Folder.Path(removed)))
				require.NoError(t, save.Write([]byte("one\ntwo\n"), false))

				assert.Equal(t, "one\ntwo\n", content(t, save.Path()))
				assert.Equal(t, []ID{save.ID()}, dir.Unfinished())
				_, _, err := dir.Open(save.ID())
				assert.ErrorIs(t, err, ErrInUse)
			})
		}
	}
}

func TestAGameIsListedAgainWhereAnotherWindowHasBegunANewList(t *testing.T) {
	dir, save := started(t)
	require.NoError(t, os.RemoveAll(dir.Folder.Path(string(Tichu))))
	other := dir.New(time.Now())
	defer other.Abandon()
	require.NoError(t, other.Write([]byte("new\n"), false))
	require.NoError(t, save.Write([]byte("one\ntwo\n"), false))
	assert.Equal(t, []ID{save.ID(), other.ID()}, dir.Unfinished())
}

func TestAGameTakenOverWhileItsLockWasGoneIsNeverOverwritten(t *testing.T) {
	dir, save := started(t)
	require.NoError(t, os.RemoveAll(dir.Folder.Path("locks")))
	other, _, err := dir.Open(save.ID())
	require.NoError(t, err)
	assert.ErrorIs(t, save.Write([]byte("one\nours\n"), false), ErrInUse)

	require.NoError(t, other.Write([]byte("two\n"), false))
	other.Close()
	for range 2 {
		assert.ErrorContains(t, save.Write([]byte("one\nours\n"), false), "has changed the file")
	}
	assert.Equal(t, "two\n", content(t, save.Path()))
}

func TestASaveInAnotherEncodingOfTheSameLengthIsWrittenWhole(t *testing.T) {
	_, save := started(t)
	require.NoError(t, save.Write([]byte("민\n"), false))
	require.NoError(t, os.WriteFile(save.Path(), []byte("\xb9\xce\r\n"), fileMode))
	require.NoError(t, save.Write([]byte("민\n수\n"), false))
	assert.Equal(t, "민\n수\n", content(t, save.Path()))
}
