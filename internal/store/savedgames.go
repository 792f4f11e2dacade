package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tichu-bowl/internal/text"
)

// Kind is a kind of saved game: the name of its folder and its files' extension.
type Kind string

// The kinds.
const (
	Tichu   Kind = "tichu"
	Pad     Kind = "pad"
	Evening Kind = "evening"
	Bowling Kind = "bowling"
	League  Kind = "league"
)

// ID names a saved game. IDs sort by the time at which their games began.
type ID string

func newID(began time.Time, suffix string) ID { return ID(began.Format("2006-01-02-150405-") + suffix) }

// Suffix returns what tells the game from others that began in the same second.
func (id ID) Suffix() string { return string(id[strings.LastIndexByte(string(id), '-')+1:]) }

const (
	largestSave, largestLeague = 8 * text.MiB, 64 * text.MiB

	recentVersion = 1
	recentKept    = 20
)

// SaveDir is the saved games of one kind.
type SaveDir struct {
	Folder Folder
	Kind   Kind
}

// SaveDir returns the saved games of a kind.
func (f Folder) SaveDir(kind Kind) SaveDir { return SaveDir{f, kind} }

func (s SaveDir) name(id ID) string { return string(s.Kind) + "/" + string(id) + "." + string(s.Kind) }

// Path returns where a game is saved.
func (s SaveDir) Path(id ID) string { return s.Folder.Path(s.name(id)) }

// Companion names the file of the data folder that holds what else is kept about a
// game, and goes when the game does.
func (s SaveDir) Companion(id ID) string { return string(s.Kind) + "/" + string(id) + ".json" }

// List returns the saved games, in no order, without reading any. It passes over hidden
// files, such as the "._" ones that macOS leaves on other systems' disks.
func (s SaveDir) List() ([]ID, error) {
	entries, err := os.ReadDir(s.Folder.Path(string(s.Kind)))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var ids []ID
	for _, entry := range entries {
		if id, ok := strings.CutSuffix(entry.Name(), "."+string(s.Kind)); ok && !strings.HasPrefix(id, ".") {
			ids = append(ids, ID(id))
		}
	}
	return ids, err
}

// Find returns the saved game that a path leads to, if it is one.
func (s SaveDir) Find(path string) (ID, bool) {
	id := ID(strings.TrimSuffix(filepath.Base(target(path)), "."+string(s.Kind)))
	given, givenErr := os.Stat(path)
	own, ownErr := os.Stat(s.Path(id))
	return id, givenErr == nil && ownErr == nil && os.SameFile(given, own)
}

// Read returns a saved game without claiming it.
func (s SaveDir) Read(id ID) ([]byte, error) { return ReadFile(s.Path(id), s.limit()) }

func (s SaveDir) limit() int {
	if s.Kind == League {
		return largestLeague
	}
	return largestSave
}

// Delete moves a saved game to the kept versions, unless a window has it open.
func (s SaveDir) Delete(id ID) error {
	lock, err := s.Folder.claim(s.name(id))
	if err != nil {
		return err
	}
	// A rename needs no room on the disk, and takes a file that is too large to read.
	err = s.Folder.moveAside(s.name(id))
	_ = lock.Unlock()
	if err == nil {
		_ = os.Remove(lock.Path())
		_ = os.Remove(s.Folder.Path(s.Companion(id)))
		s.noteRecent(id, false)
	}
	return err
}

// recent lists unfinished games, the last played first, so that the menu need
// not look through the dir. It is only a short cut: losing it loses no game.
type recent struct {
	Versioned
	Games []ID `json:"games"`
}

func (s SaveDir) recentFile() string { return string(s.Kind) + "/unfinished.json" }

// Unfinished returns the latest unfinished games, the last played first. If their
// list cannot be read it returns the newest games, finished or not.
func (s SaveDir) Unfinished() []ID {
	list, err := Load[recent](s.Folder, s.recentFile(), recentVersion)
	if err != nil {
		ids, _ := s.List()
		slices.Sort(ids)
		slices.Reverse(ids)
		return ids[:min(len(ids), recentKept)]
	}
	return slices.DeleteFunc(list.Games, func(id ID) bool { return strings.ContainsAny(string(id), `/\`) })
}

func (s SaveDir) noteRecent(id ID, unfinished bool) bool {
	return Edit(s.Folder, s.recentFile(), recentVersion, func(list *recent) error {
		list.Games = slices.DeleteFunc(list.Games, func(other ID) bool { return other == id })
		if unfinished {
			list.Games = slices.Insert(list.Games[:min(len(list.Games), recentKept-1)], 0, id)
		}
		return nil
	}) == nil
}
