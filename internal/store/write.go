package store

import (
	"errors"
	"io"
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
		syncFolder(filepath.Dir(path))
	}
	return err
}

// writeWhole is replace without the sync that makes the new name last.
func writeWhole(path string, content Content) error {
	if err := os.MkdirAll(filepath.Dir(path), folderMode); err != nil {
		return err
	}
	temporary := path + ".tmp"
	err := writeSynced(temporary, os.O_CREATE|os.O_TRUNC, content)
	if err == nil {
		err = rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary)
	}
	return err
}

// syncFolder reports nothing, since not every system can sync a folder.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// extend adds to a file of a known size, wholly or not at all.
func extend(path string, size int64, data []byte) error {
	err := writeSynced(path, os.O_APPEND, contentOf(data))
	if err != nil {
		_ = os.Truncate(path, size)
	}
	return err
}

func writeSynced(path string, flag int, content Content) error {
	file, err := os.OpenFile(path, os.O_WRONLY|flag, fileMode)
	if err != nil {
		return err
	}
	err = content(file)
	if err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}
