package season

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
)

func TestALeagueThatChangesOnDiskIsKeptAside(t *testing.T) {
	saved, err := Folder{store.Folder(t.TempDir())}.Create(bowled(t), time.Now())
	require.NoError(t, err)
	defer saved.File.Abandon()
	require.NoError(t, saved.Write(today))
	theirs := strings.Replace(string(saved.Bytes()), `"pins":101`, `"pins":201`, 1)
	require.NoError(t, os.WriteFile(saved.File.Path(), []byte(theirs), 0o600))
	saved.Weeks++
	require.NoError(t, saved.Write(today))
	kept, err := os.ReadFile(saved.File.KeptAside())
	require.NoError(t, err)
	assert.Equal(t, theirs, string(kept))
}

func TestTheFirstLeagueToBeSavedUnderANameHasIt(t *testing.T) {
	folder := Folder{store.Folder(t.TempDir())}
	first, _ := folder.Create(newLeague(t), time.Now())
	second, _ := folder.Create(newLeague(t), time.Now())
	defer first.File.Abandon()
	defer second.File.Abandon()
	require.NoError(t, first.Write(today))
	require.ErrorContains(t, second.Write(today), "already a league")
	second.Name = "Friday"
	require.NoError(t, second.Write(today))
	first.Name = "FRIDAY"
	require.ErrorContains(t, first.Write(today), "already a league")
}
