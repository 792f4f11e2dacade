package store

import (
	"path/filepath"
	"syscall"
	"testing"

	"github.com/gofrs/flock"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheParentOfANewFolderIsSynced(t *testing.T) {
	var synced []string
	defer func(system func(string)) { syncFolder = system }(syncFolder)
	syncFolder = func(dir string) { synced = append(synced, dir) }
	top := t.TempDir()
	require.NoError(t, replace(filepath.Join(top, "data", "pad", "a.pad"), nil))
	assert.Equal(t, []string{top, filepath.Join(top, "data"), filepath.Join(top, "data", "pad")}, synced)
}

func TestADiskWithoutLocksIsNamedAsTheCause(t *testing.T) {
	defer func(system func(*flock.Flock) (bool, error)) { systemLock = system }(systemLock)
	for _, cause := range []error{syscall.ENOLCK, syscall.ENOTSUP, syscall.ENOSYS} {
		systemLock = func(*flock.Flock) (bool, error) { return false, cause }
		folder := Folder(t.TempDir())
		_, err := folder.Begin(func() {})
		assert.ErrorContains(t, err, "cannot lock files")
		assert.ErrorContains(t, folder.ChangeSettings(func(*Settings) {}), "cannot lock files")
	}
}
