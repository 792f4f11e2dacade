package leagues

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/bowling/season/report"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/kit"
)

func (e *editor) askNights() {
	t, options := e.env.T, season.Options{KeepOthers: true, HowToReplace: "season.replace-by-choice"}
	e.askImport("season.import-title", e.byFormat("season.import-note", "season.club-import-note"), scoresheet.Nights, &options, (*season.League).ImportNights, func() kit.Row {
		return kit.Toggle(t(e.byFormat("season.other-teams", "season.other-bowlers")), t(e.byFormat("season.other-teams-note", "season.other-bowlers-note")), &options.KeepOthers, t("season.lose-scores"), t("season.keep-scores"))
	}, func() kit.Row {
		return kit.Toggle(t("season.doubtful"), t("season.doubtful-note"), &options.Replace, t("season.is-refused"), t("season.is-entered"))
	})
}

func (e *editor) askRoster() {
	e.askImport("season.roster-title", e.byFormat("season.roster-import-note", "season.club-roster-note"), scoresheet.Roster, &season.Options{}, (*season.League).ImportRoster)
}

func (e *editor) byFormat(teams, singles message.Key) message.Key {
	if e.singles() {
		return singles
	}
	return teams
}

// askImport asks for a sheet, and changes the league by it. Undo takes that back.
func (e *editor) askImport(title, note message.Key, kind scoresheet.Kind, options *season.Options, apply season.Import, more ...func() kit.Row) {
	t, file, name, encoding := e.env.T, kit.NewInput(""), kit.NewInput(""), kit.NewInput("")
	var reader sheetReader
	rows := func() []kit.Row {
		rows := []kit.Row{{Label: t("season.file"), Note: t(note), Input: file}}
		for _, row := range more {
			rows = append(rows, row())
		}
		return append(rows,
			kit.Toggle(t("sheetimport.columns"), t("sheetimport.columns-note"), &reader.check, t("sheetimport.if-unclear"), t("sheetimport.show-first")),
			kit.Row{Label: t("season.sheet"), Note: t("season.sheet-note"), Input: name},
			kit.Row{Label: t("season.encoding"), Note: t("season.encoding-note"), Input: encoding})
	}
	var chosenEncoding string
	e.env.AskChanging(e.page(), t(title), rows, func() (*kit.Input, error) {
		options.Sheet, options.Encoding = alias.Tidy(name.Value()), cmp.Or(alias.Tidy(encoding.Value()), chosenEncoding)
		path := file.Path()
		if path == "" {
			return file, message.Err("season.no-file")
		}
		data, err := store.ReadFile(path, spreadsheet.Limit)
		var notes, recalled []message.Message
		stated, before := *options, e.League
		if err == nil {
			stated.Source, recalled, err = reader.source(e.env, season.SheetFor(e.Rules(), kind), data, options.Source, tryOn(before, apply, data, stated))
		}
		if err == nil {
			err = e.change(func(l *season.League) (err error) {
				notes, err = e.importInto(l, apply, data, stated)
				return err
			})
		}
		if err == nil {
			e.note = kit.Good.Of(t("season.imported", append(notes, recalled...)))
		} else if options.Encoding == "" {
			e.env.ChooseEncoding(kit.OfferFor(data), &chosenEncoding)
		}
		return file, store.In(filepath.Base(path), err)
	})
}

// tryOn imports a sheet into copies of a league.
func tryOn(l season.League, apply season.Import, data []byte, options season.Options) readBy {
	return func(source scoresheet.Source) ([]message.Message, error) {
		trial, options := l, options
		options.Source = source
		return apply(&trial, data, options)
	}
}

// importInto changes a copy of the open league by a sheet, and keeps what that replaces.
// The counts and the copies come first, since a long note is cut short.
func (e *editor) importInto(l *season.League, apply season.Import, data []byte, options season.Options) ([]message.Message, error) {
	notes, err := apply(l, data, options)
	if err != nil {
		return nil, err
	}
	var copies []message.Message
	replaced, kept, err := e.env.folder().KeepReplaced(e.File.ID(), &e.League, l)
	if err != nil {
		return nil, err
	} else if kept != "" {
		copies = append(copies, message.New("season.copy-in", len(replaced), filepath.Base(kept)))
	}
	displaced, kept, err := e.KeepDisplaced(e.League, *l, calendar.DayOf(e.env.Now()))
	if kept != "" {
		copies = append(copies, message.New("season.displaced-in", len(displaced), filepath.Base(kept)))
	}
	return slices.Concat(copies, displaced, notes, replaced), err
}

// askWrite writes the whole report, or one part of it, to a file.
func (e *editor) askWrite(shown report.Part) {
	t, alone := e.env.T, false
	file, confirmed := kit.NewInput(fmt.Sprintf("%s-%d.%s", fileName(e.Name), e.week, report.Page)), ""
	rows := func() []kit.Row {
		return []kit.Row{
			{Label: t("season.file"), Note: t("season.write-note"), Input: file},
			kit.Toggle(t("season.contents"), t("season.contents-note"), &alone, t(report.Whole.Title()), t(shown.Title())),
		}
	}
	e.env.AskChanging(e.page(), t("season.write-title"), rows, func() (*kit.Input, error) {
		path, err := filepath.Abs(file.Path())
		if err != nil {
			return file, err
		}
		if info, err := os.Stat(path); err == nil && !info.IsDir() && confirmed != path {
			confirmed = path
			return file, message.Err("season.overwrite", filepath.Base(path))
		}
		part := report.Whole
		if alone {
			part = shown
		}
		if err := e.report.WriteFile(part, path); err != nil {
			return file, err
		}
		e.note = kit.Good.Of(t("season.written", path))
		return nil, nil
	})
}

// fileName keeps the letters and digits of a name, which every system allows.
func fileName(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(append(words, "week"), "-")
}
