package store

import (
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// diskSize leaves room for the log that "go test" has this process write.
const diskSize = 1 << 20

// onAFullDisk lets no file of this process grow past diskSize while do runs.
func onAFullDisk(t *testing.T, do func() error) error {
	var old syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &old))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: diskSize, Max: old.Max}))
	defer func() { require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &old)) }()
	return do()
}

func TestAFullDiskLeavesTheLastWholeSaveAndSavingCatchesUp(t *testing.T) {
	dir, save := started(t)
	longer := []byte("one\n" + strings.Repeat("two\n", diskSize/4))
	for _, attempt := range []string{"an append", "a rewrite"} {
		require.ErrorIs(t, onAFullDisk(t, func() error { return save.Write(longer, false) }), syscall.EFBIG, attempt)
		assert.Equal(t, "one\n", content(t, save.Path()), attempt)
		assert.NoFileExists(t, save.Path()+".tmp")
	}

	save.Close()
	_, _, err := dir.Open(save.ID())
	require.ErrorIs(t, err, ErrInUse, "the file is behind the game")
	require.NoError(t, save.Write(longer, false))
	reopened, data, err := dir.Open(save.ID())
	require.NoError(t, err, "a closed game is let go once it is saved")
	reopened.Close()
	assert.Equal(t, longer, data)
}

// withoutPrivilege runs do on a thread for which file modes hold, even under root.
func withoutPrivilege(do func()) {
	const nobody = 65534
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if os.Geteuid() == 0 {
		_ = syscall.Setfsuid(nobody)
		defer func() { _ = syscall.Setfsuid(0) }()
	}
	do()
}

func TestAReadOnlyFolderOpensItsGamesAndSavingCatchesUp(t *testing.T) {
	dir, first := started(t)
	first.Close()
	require.NoError(t, os.RemoveAll(dir.Folder.Path("locks")))
	setModes := func(mode os.FileMode) {
		for _, path := range []string{
			first.Path(), dir.Folder.Path("tichu"), dir.Folder.Path("."), dir.Folder.Path(".."),
		} {
			require.NoError(t, os.Chmod(path, mode))
		}
	}
	setModes(0o555)
	var save *Save
	var err, unreachable error
	withoutPrivilege(func() {
		_, unreachable = os.Stat(first.Path())
		save, _, err = dir.Open(first.ID())
		if err == nil {
			err = save.Write([]byte("one\ntwo\n"), false)
		}
	})
	setModes(0o700)
	if unreachable != nil {
		t.Skipf("only root can reach the temporary folder: %v", unreachable)
	}
	require.NotNil(t, save, err)
	defer save.Close()
	assert.ErrorIs(t, err, os.ErrPermission)
	require.NoError(t, save.Write([]byte("one\ntwo\nthree\n"), false))
	assert.Equal(t, "one\ntwo\nthree\n", content(t, save.Path()))
}

func TestAFullDiskLeavesTheOldExport(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(dir+"/backup.csv", []byte("old"), 0o640))
	assert.ErrorIs(t, onAFullDisk(t, func() error { return WriteFile(dir+"/backup.csv", make([]byte, 2*diskSize)) }), syscall.EFBIG)
	data, _ := os.ReadFile(dir + "/backup.csv")
	assert.Equal(t, "old", string(data))
	left, _ := os.ReadDir(dir)
	assert.Len(t, left, 1)
}
