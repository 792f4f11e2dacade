package history

import (
	"cmp"
	"slices"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/message"
)

// Names are the bowlers' merged names. A rename is a merge into a name that nobody has.
type Names struct{ alias.Merges }

// ParseName reads a typed full name, which may be empty.
func ParseName(typed string) (string, error) {
	name := alias.Tidy(typed)
	if tooLong(name) {
		return "", message.Err("history.name-long", longestName)
	}
	return name, nil
}

// Whole writes a bowler's name with their others: "Park Jisung (PJS)".
func (n Names) Whole(bowler string) string {
	if others := n.Others(bowler); others != nil {
		return bowler + " (" + strings.Join(others, ", ") + ")"
	}
	return bowler
}

// With returns the names once an entrant's initials stand for their full name.
// Initials that stand for someone already go on doing so.
func (n Names) With(e bowling.Entrant) Names {
	if e.Name == "" || n.Same(e.Initials, e.Name) || !strings.EqualFold(n.Of(e.Initials), e.Initials) {
		return n
	}
	return n.plus(e.Initials, n.Of(e.Name))
}

func (n Names) plus(name, into string) Names {
	return Names{append(slices.Clone(n.Merges), alias.Merge{Name: name, Into: into})}
}

// apply gives the games their bowlers' present names, and returns the warnings of keepApart.
func (n Names) apply(entries []Entry) []error {
	if len(n.Merges) == 0 {
		return nil
	}
	present, merged := map[string]string{}, map[string]bool{}
	for i := range entries {
		e := &entries[i]
		name, known := present[e.Bowler]
		if !known {
			name = n.Of(e.Bowler)
			present[e.Bowler] = name
			if name != e.Bowler {
				merged[strings.ToUpper(name)] = true
			}
		}
		if name != e.Bowler {
			e.enteredAs, e.Bowler = e.Bowler, name
		}
	}
	return keepApart(entries, merged)
}

// keepApart undoes a merge for a game that was bowled under two of a bowler's names,
// since those were two people. It warns once of each name.
func keepApart(entries []Entry, merged map[string]bool) (warnings []error) {
	type line struct {
		sharedGame
		bowler string
	}
	lines, warned := map[line]*Entry{}, map[string]bool{}
	for i := range entries {
		e := &entries[i]
		game, known := e.sharedGame()
		if !known || !merged[strings.ToUpper(e.Bowler)] {
			continue
		}
		at := line{game, strings.ToUpper(e.Bowler)}
		other := lines[at]
		if other == nil || strings.EqualFold(other.entered(), e.entered()) {
			lines[at] = e
			continue
		}
		if strings.EqualFold(e.entered(), e.Bowler) {
			lines[at], e, other = e, other, e
		}
		e.Bowler = e.entered()
		if !warned[e.Bowler] {
			warned[e.Bowler] = true
			warnings = append(warnings, message.Err("history.kept-apart", e.Bowler, other.entered(), e.Day))
		}
	}
	return warnings
}

func (e Entry) entered() string { return cmp.Or(e.enteredAs, e.Bowler) }

func (h History) namesFile() alias.File {
	return alias.File{Folder: h.Folder, Name: "bowling/names.json"}
}

// Names returns the merges that have been made.
func (h History) Names() (Names, error) {
	merges, err := h.namesFile().Load()
	return Names{merges}, err
}

func (h History) editNames(edit func(Names) (Names, error)) error {
	return h.namesFile().Edit(func(merges alias.Merges) (alias.Merges, error) {
		names, err := edit(Names{merges})
		return names.Merges, err
	})
}

// Link saves what Names.With makes of an entrant.
func (h History) Link(e bowling.Entrant) error {
	return h.editNames(func(names Names) (Names, error) { return names.With(e), nil })
}

// Unmerge gives a name that was merged or renamed its games back.
func (h History) Unmerge(name string) error { return h.namesFile().Unmerge(name) }
