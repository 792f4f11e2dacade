package season

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
)

// errInUse says that another window has the league open.
var errInUse = message.Err("season.in-use")

// Folder is the leagues of a data folder.
type Folder struct{ Data store.Folder }

// Listed is a league of the folder, or why it cannot be read.
type Listed struct {
	ID store.ID
	// Name is the ID, if the league's own cannot be read.
	Name string
	Err  error
	// Conflicts name the copies of its file that differ from it.
	Conflicts []error
}

func (f Folder) dir() store.SaveDir { return f.Data.SaveDir(store.League) }

// List names the leagues, the newest first, and each once however many copies its file has.
func (f Folder) List() ([]Listed, error) {
	leagues, err := f.dir().Games(identity())
	slices.SortFunc(leagues, func(a, b store.Copies) int { return cmp.Compare(b.ID.Original(), a.ID.Original()) })
	listed := make([]Listed, len(leagues))
	for i, l := range leagues {
		name, err := f.name(l.ID)
		listed[i] = Listed{l.ID, cmp.Or(name, text.Safe(string(l.ID))), store.In(f.dir().Path(l.ID), err), f.dir().Conflicts(l)}
	}
	return listed, err
}

// copies returns the files of the league that a file holds.
func (f Folder) copies(id store.ID) store.Copies {
	leagues, _ := f.dir().Games(identity()) // List reports it.
	for _, l := range leagues {
		if slices.Contains(l.Files(), id) {
			return l
		}
	}
	return store.Copies{ID: id}
}

// Conflicts names the copies of a league's file that differ from the one that counts.
func (f Folder) Conflicts(id store.ID) []error { return f.dir().Conflicts(f.copies(id)) }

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
	l, _, err := parseHeader(first)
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
	if id, err := f.Find(name); err == nil && !slices.Contains(f.copies(id).Files(), own) {
		return message.Err("season.league-exists", text.Excerpt(name))
	}
	return nil
}

// Read returns a league to look at, even while a window has it open.
func (f Folder) Read(id store.ID) (*League, error) {
	l, _, err := f.read(id)
	return l, err
}

func (f Folder) read(id store.ID) (l *League, past leaguePast, err error) {
	data, err := f.dir().Read(id)
	if err == nil {
		l, past, err = parse(data)
	}
	return l, past, store.In(f.dir().Path(id), err)
}

// Open claims a league, to change it. The earlier copies of its file are put aside first.
func (f Folder) Open(id store.ID) (*Saved, error) {
	id, err := f.dir().Gather(identity(), id)
	if errors.Is(err, store.ErrInUse) {
		return nil, errInUse
	}
	// Copies that cannot be moved, as in a read-only folder, must not keep the league shut.
	file, data, err := f.dir().Open(id)
	if err != nil {
		return nil, inUse(err)
	}
	l, past, err := parse(data)
	if err != nil {
		file.Close()
		return nil, store.In(file.Path(), err)
	}
	return &Saved{League: *l, File: file, folder: f, written: *l, past: past}, nil
}

func inUse(err error) error {
	if errors.Is(err, store.ErrInUse) {
		return errInUse
	}
	return err
}

// Create gives a new league a file, which its first Write fills.
func (f Folder) Create(l *League, now time.Time) (*Saved, error) {
	file := f.dir().New(now)
	return &Saved{League: *l, File: file, folder: f, past: leaguePast{id: string(file.ID())}}, f.CheckFree(l.Name, "")
}

// KeepCopy saves an earlier state of a league among the kept files, and returns where.
func (f Folder) KeepCopy(id store.ID, earlier *League) (path string, err error) {
	_, past, _ := f.read(id) // The scores are worth keeping without it.
	return f.dir().Keep(id, earlier.bytes(past))
}

// Delete moves a league that no window has open to the kept files, with its copies, and
// returns where the league went.
func (f Folder) Delete(id store.ID) (kept string, err error) {
	files := f.copies(id).Files()
	for _, id := range slices.Backward(files) {
		file, data, err := f.dir().Open(id)
		if err != nil {
			return "", inUse(err)
		}
		file.Abandon()
		if kept, err = f.dir().Keep(id, data); err != nil {
			return "", err
		}
	}
	err = f.History().ForgetLeague(files)
	for i := 0; err == nil && i < len(files); i++ {
		err = f.dir().Delete(files[i])
	}
	return kept, inUse(err)
}
