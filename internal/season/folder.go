package season

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/history"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
)

// ErrInUse says that another window has the league open.
var ErrInUse = message.Err("season.in-use")

// Folder is the leagues of a data folder.
type Folder struct{ Data store.Folder }

// Listed is a league of the folder, or why it cannot be read.
type Listed struct {
	ID store.ID
	// Name is the ID, if the league's own cannot be read.
	Name string
	Err  error
}

func (f Folder) dir() store.SaveDir { return f.Data.SaveDir(store.League) }

// List names the leagues, the newest first. It reads only their first lines.
func (f Folder) List() ([]Listed, error) {
	ids, err := f.dir().List()
	slices.SortFunc(ids, func(a, b store.ID) int { return cmp.Compare(b, a) })
	listed := make([]Listed, len(ids))
	for i, id := range ids {
		name, err := f.name(id)
		listed[i] = Listed{id, cmp.Or(name, text.Safe(string(id))), store.In(f.dir().Path(id), err)}
	}
	return listed, err
}

func (f Folder) name(id store.ID) (string, error) {
	data, err := f.dir().Read(id)
	if err != nil {
		return "", err
	}
	source, err := text.Decode(data)
	if err != nil {
		return "", err
	}
	first, _, _ := strings.Cut(strings.TrimSpace(source), "\n")
	l, err := parseHeader(first)
	if err != nil {
		return "", message.Err("file.line", 1, err)
	}
	return l.Name, nil
}

// Find returns the league of a name, in any letter case.
func (f Folder) Find(name string) (store.ID, error) {
	listed, err := f.List()
	var names []string
	for _, l := range listed {
		if strings.EqualFold(l.Name, alias.Tidy(name)) {
			return l.ID, nil
		}
		names, err = append(names, l.Name), cmp.Or(err, l.Err)
	}
	switch {
	case err != nil:
		return "", err
	case len(names) == 0:
		return "", message.Err("season.no-leagues")
	}
	return "", message.Err("season.unknown-league", text.Excerpt(name), strings.Join(names, ", "))
}

// CheckFree refuses a name that a league other than own has.
func (f Folder) CheckFree(name string, own store.ID) error {
	if id, err := f.Find(name); err == nil && id != own {
		return message.Err("season.league-exists", text.Excerpt(name))
	}
	return nil
}

// Read returns a league to look at, even while a window has it open.
func (f Folder) Read(id store.ID) (*League, error) {
	data, err := f.dir().Read(id)
	var l *League
	if err == nil {
		l, err = Parse(data)
	}
	return l, store.In(f.dir().Path(id), err)
}

// Open claims a league, to change it.
func (f Folder) Open(id store.ID) (*Saved, error) {
	file, data, err := f.dir().Open(id)
	if errors.Is(err, store.ErrInUse) {
		return nil, ErrInUse
	} else if err != nil {
		return nil, err
	}
	l, err := Parse(data)
	if err != nil {
		file.Close()
		return nil, store.In(file.Path(), err)
	}
	return f.saved(l, file), nil
}

// Create gives a new league a file, which its first Write fills.
func (f Folder) Create(l *League, now time.Time) (*Saved, error) {
	return f.saved(l, f.dir().New(now)), f.CheckFree(l.Name, "")
}

func (f Folder) saved(l *League, file *store.Save) *Saved {
	return &Saved{League: *l, File: file, history: history.History{Folder: f.Data}}
}

// KeepCopy saves an earlier state of a league beside its file, in place of any before, and returns where.
func (f Folder) KeepCopy(id store.ID, earlier *League) (path string, err error) {
	name := f.dir().Companion(id)
	return f.Data.Path(name), f.Data.Change(name, func([]byte) ([]byte, error) { return earlier.Bytes(), nil })
}

// Delete removes a league that no window has open, and its games from the history.
func (f Folder) Delete(id store.ID) error {
	if err := f.dir().Delete(id); errors.Is(err, store.ErrInUse) {
		return ErrInUse
	} else if err != nil {
		return err
	}
	stored := history.History{Folder: f.Data}
	known, err := readHistory(stored, id)
	if err != nil {
		return err
	}
	return known.update(stored, nil)
}
