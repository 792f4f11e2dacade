package store

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// replace writes a file so that a crash leaves the old one or the new one. The
// caller holds the file's lock, which also guards the temporary name.
func replace(path string, data []byte) error { return replaceWith(path, contentOf(data)) }

// Content writes a file that may be too large to hold in memory.
type Content func(io.Writer) error

func contentOf(data []byte) Content {
	return func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	}
}

func replaceWith(path string, content Content) error {
	err := writeWhole(path, content)
	if err == nil {
		syncFolder(filepath.Dir(target(path)))
	}
	return err
}

// writeWhole is replace without the sync that makes the new name last.
func writeWhole(path string, content Content) error {
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	return writeBeside(target(path), ".tmp", fileMode, content)
}

// WriteFile writes a file outside the data folder, such as an export. If that fails,
// the old file stands.
func WriteFile(path string, data []byte) error {
	const usualMode = 0o666
	old, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		defer func() { _ = old.Close() }()
		if info, err := old.Stat(); err == nil && !info.Mode().IsRegular() {
			return contentOf(data)(old) // A pipe or a device cannot be replaced.
		}
		_ = old.Close()
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	path = target(path)
	defer syncFolder(filepath.Dir(path))
	return writeBeside(path, "."+rand.Text()[:8]+".tmp", usualMode, contentOf(data))
}

// writeBeside writes a temporary file and renames it. A file that was there keeps its mode.
func writeBeside(path, suffix string, mode fs.FileMode, content Content) error {
	temporary := path + suffix
	err := writeSynced(temporary, os.O_CREATE|os.O_TRUNC, mode, content)
	if old, statErr := os.Stat(path); err == nil && statErr == nil {
		_ = os.Chmod(temporary, old.Mode().Perm()) // Not every disk has modes.
	}
	if err == nil {
		err = rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary)
	}
	return err
}

// target follows symbolic links, even to a file that is not there yet, since a rename
// would replace the link itself.
func target(path string) string {
	const mostLinks = 40
	for range mostLinks {
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && !filepath.IsAbs(next) {
			next = filepath.Join(dir, next)
		}
		path = next
	}
	return path
}

// makeFolder syncs the parent of each folder that it makes, or a power cut could lose
// the folder with all that was synced inside it.
func makeFolder(dir string) error {
	parent := filepath.Dir(dir)
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || parent == dir {
		return os.MkdirAll(dir, folderMode)
	}
	if err := makeFolder(parent); err != nil {
		return err
	}
	defer syncFolder(parent)
	return os.MkdirAll(dir, folderMode)
}

// syncFolder reports nothing, since not every system can sync a folder. Tests watch it.
var syncFolder = func(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// extend adds to a file of a known size, wholly or not at all.
func extend(path string, size int64, data []byte) error {
	err := writeSynced(path, os.O_APPEND, fileMode, contentOf(data))
	if err != nil {
		_ = os.Truncate(path, size)
	}
	return err
}

func writeSynced(path string, flag int, mode fs.FileMode, content Content) error {
	file, err := os.OpenFile(path, os.O_WRONLY|flag, mode)
	if err != nil {
		return err
	}
	err = content(file)
	if err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}
