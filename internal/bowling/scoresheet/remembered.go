package scoresheet

import (
	"slices"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/store"
)

const (
	layoutsFile    = "bowling/layouts.json"
	layoutsVersion = 1
)

// remembered is the layouts that were chosen on a grid, by kind of sheet, the latest first.
type remembered struct {
	store.Versioned
	Layouts map[string][]Layout `json:"layouts"`
}

// Remember keeps a layout for the sheets with its headings. One that was not chosen on a grid is not kept.
func (k Kind) Remember(f store.Folder, l Layout) error {
	if l.Headings == nil {
		return nil
	}
	return store.Edit(f, layoutsFile, layoutsVersion, func(r *remembered) error {
		layouts := slices.DeleteFunc(r.Layouts[k.name], func(old Layout) bool { return sameHeadings(old.Headings, l.Headings) })
		if r.Layouts == nil {
			r.Layouts = map[string][]Layout{}
		}
		r.Layouts[k.name] = slices.Insert(layouts, 0, l)
		return nil
	})
}

// Recall gives a source that states no columns the layout that is remembered for its headings, and says so.
func (k Kind) Recall(f store.Folder, data []byte, source *Source) ([]message.Message, error) {
	if source.Columns != nil || source.Headings != nil || source.NoHeadings {
		return nil, nil
	}
	r, err := store.Load[remembered](f, layoutsFile, layoutsVersion)
	if len(r.Layouts[k.name]) == 0 {
		return nil, err
	}
	book, err := spreadsheet.Open(data, source.Options)
	if err != nil {
		return nil, err
	}
	for _, s := range book.Sheets {
		tops := map[bool]*top{}
		for _, l := range r.Layouts[k.name] {
			if tops[l.Sideways] == nil {
				tops[l.Sideways] = readTop(s, l.Sideways)
			}
			if _, err := tops[l.Sideways].findHeadings(l); err == nil && len(l.Headings) > 0 && (l.Sideways || !source.Sideways) {
				isSaid := func(name string) bool { _, said := source.says(name); return said }
				l.Bowlers = append(slices.DeleteFunc(l.Bowlers, isSaid), source.Bowlers...)
				l.NotBowlers = append(slices.DeleteFunc(l.NotBowlers, isSaid), source.NotBowlers...)
				source.Layout = l
				return []message.Message{message.New("sheet.remembered")}, nil
			}
		}
	}
	return nil, nil
}
