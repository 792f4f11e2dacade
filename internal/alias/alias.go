// Package alias keeps the names that count as other names, for Tichu's players and for
// bowlers alike. Games keep the names that they were entered under, so a merge can be undone.
package alias

import (
	"slices"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
)

const version = 1

// Tidy gives a typed name one spelling, with nothing in it that could command a terminal.
func Tidy(name string) string {
	return strings.Join(strings.Fields(text.Safe(text.CleanName(name))), " ")
}

// Merge counts the games of one name as another's.
type Merge struct {
	Name string `json:"name"`
	Into string `json:"into"`
}

// Merges are in the order in which they were made. A name that was merged is not
// merged into afterwards, so one pass follows any chain.
type Merges []Merge

// Of returns the name under which a name's games count.
func (m Merges) Of(name string) string {
	name = Tidy(name)
	for _, merge := range m {
		if strings.EqualFold(merge.Name, name) && merge.Into != "" {
			name = Tidy(merge.Into)
		}
	}
	return name
}

// Same says whether two names are one person's.
func (m Merges) Same(a, b string) bool { return strings.EqualFold(m.Of(a), m.Of(b)) }

// Others returns the other names that count as a person's, the earliest first.
func (m Merges) Others(person string) []string {
	var others []string
	for _, merge := range m {
		name := Tidy(merge.Name)
		listed := slices.ContainsFunc(others, func(other string) bool { return strings.EqualFold(other, name) })
		if !listed && !strings.EqualFold(name, person) && m.Same(name, person) {
			others = append(others, name)
		}
	}
	return others
}

// File is where merges are kept.
type File struct {
	Folder store.Folder
	Name   string
}

type document struct {
	store.Versioned
	Merges Merges `json:"merges"`
}

// Load returns the merges that have been made.
func (f File) Load() (Merges, error) {
	saved, err := store.Load[document](f.Folder, f.Name, version)
	return saved.Merges, err
}

// Edit changes the merges while no other window can.
func (f File) Edit(edit func(Merges) (Merges, error)) error {
	return store.Edit(f.Folder, f.Name, version, func(saved *document) (err error) {
		saved.Merges, err = edit(saved.Merges)
		return err
	})
}

// Unmerge gives a name that was merged its games back.
func (f File) Unmerge(name string) error {
	return f.Edit(func(merges Merges) (Merges, error) {
		kept := slices.DeleteFunc(slices.Clone(merges), func(m Merge) bool { return strings.EqualFold(m.Name, Tidy(name)) })
		if len(kept) == len(merges) {
			return nil, message.Err("stats.not-merged", text.Excerpt(name))
		}
		return kept, nil
	})
}
