package history

import (
	"slices"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
)

const (
	namesFile    = "bowling/names.json"
	namesVersion = 1
)

// Merge counts the games of one name as another's. A rename is a merge into a
// name that nobody has. The games themselves keep their names, so it can be undone.
type Merge struct {
	Name string `json:"name"`
	Into string `json:"into"`
}

// Names are the merges, in the order in which they were made.
type Names []Merge

type namesDocument struct {
	store.Versioned
	Merges Names `json:"merges"`
}

// ParseName reads a typed full name, which may be empty.
func ParseName(typed string) (string, error) {
	name := tidyName(typed)
	if tooLong(name) {
		return "", message.Err("league.name-long", longestName)
	}
	return name, nil
}

func tidyName(name string) string {
	return strings.Join(strings.Fields(text.Safe(text.CleanName(name))), " ")
}

// Of returns the name under which a name's games count.
func (n Names) Of(name string) string {
	name = tidyName(name)
	for _, merge := range n {
		if strings.EqualFold(merge.Name, name) && merge.Into != "" {
			name = tidyName(merge.Into)
		}
	}
	return name
}

// Same says whether two names are one bowler's.
func (n Names) Same(a, b string) bool { return strings.EqualFold(n.Of(a), n.Of(b)) }

// Others returns the other names that count as a bowler's, the earliest first.
func (n Names) Others(bowler string) []string {
	var others []string
	for _, merge := range n {
		name := tidyName(merge.Name)
		listed := slices.ContainsFunc(others, func(other string) bool { return strings.EqualFold(other, name) })
		if !listed && !strings.EqualFold(name, bowler) && n.Same(name, bowler) {
			others = append(others, name)
		}
	}
	return others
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
	return append(slices.Clone(n), Merge{e.Initials, n.Of(e.Name)})
}

// apply gives the games their bowlers' present names.
func (n Names) apply(entries []Entry) {
	if len(n) == 0 {
		return
	}
	present := map[string]string{}
	for i := range entries {
		e := &entries[i]
		name, known := present[e.Bowler]
		if !known {
			name = n.Of(e.Bowler)
			present[e.Bowler] = name
		}
		if name != e.Bowler {
			e.enteredAs, e.Bowler = e.Bowler, name
		}
	}
}

// Names returns the merges that have been made.
func (h History) Names() (Names, error) {
	document, err := store.Load[namesDocument](h.Folder, namesFile, namesVersion)
	return document.Merges, err
}

func (h History) editNames(edit func(Names) (Names, error)) error {
	return store.Edit(h.Folder, namesFile, namesVersion, func(document *namesDocument) (err error) {
		document.Merges, err = edit(document.Merges)
		return err
	})
}

// Link saves what Names.With makes of an entrant.
func (h History) Link(e bowling.Entrant) error {
	return h.editNames(func(names Names) (Names, error) { return names.With(e), nil })
}

// Unmerge gives a name that was merged or renamed its games back.
func (h History) Unmerge(name string) error {
	return h.editNames(func(names Names) (Names, error) {
		kept := slices.DeleteFunc(slices.Clone(names), func(m Merge) bool { return strings.EqualFold(m.Name, tidyName(name)) })
		if len(kept) == len(names) {
			return nil, message.Err("stats.not-merged", text.Excerpt(name))
		}
		return kept, nil
	})
}
