package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"
)

// keptFolder holds the versions of files that were replaced. Nothing in it counts.
const keptFolder = "kept"

// Keep stores a version of a file that is about to be replaced, and returns where.
// It never overwrites another version.
func (f Folder) Keep(name string, data []byte) (kept string, err error) {
	err = f.Locked(keptFolder, func() error {
		for number := 1; ; number++ {
			kept = f.keptPath(name, number)
			old, err := ReadFile(kept, largestFile)
			if errors.Is(err, fs.ErrNotExist) {
				return replace(kept, data)
			} else if err != nil || bytes.Equal(old, data) {
				return err
			}
		}
	})
	return kept, In(kept, err)
}

// moveAside is Keep for a file that is to go.
func (f Folder) moveAside(name string) error {
	return f.Locked(keptFolder, func() error {
		if err := makeFolder(f.Path(keptFolder)); err != nil {
			return err
		}
		for number := 1; ; number++ {
			if _, err := os.Lstat(f.keptPath(name, number)); err != nil {
				return rename(f.Path(name), f.keptPath(name, number))
			}
		}
	})
}

func (f Folder) keptPath(name string, number int) string {
	extension := path.Ext(name)
	return f.Path(fmt.Sprintf("%s/%s-%d%s", keptFolder, strings.TrimSuffix(path.Base(name), extension), number, extension))
}

// Keep is Folder.Keep for a version of a saved game.
func (s SaveDir) Keep(id ID, data []byte) (string, error) { return s.Folder.Keep(s.name(id), data) }

// Kept returns the versions of a game that Keep has stored, the earliest first.
func (s SaveDir) Kept(id ID) (versions [][]byte) {
	for {
		data, err := ReadFile(s.Folder.keptPath(s.name(id), len(versions)+1), s.limit())
		if err != nil {
			return versions
		}
		versions = append(versions, data)
	}
}
