package leagues

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/season"
	"tichu-bowl/internal/season/report"
	"tichu-bowl/internal/sheet"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/kit"
)

// askImport asks for a sheet, and changes the league by it. Undo takes that back.
func (e *editor) askImport(title, note message.Key, apply season.Import) {
	t, file, name, encoding := e.env.T, kit.NewInput(""), kit.NewInput(""), kit.NewInput("")
	rows := []kit.Row{
		{Label: t("season.file"), Note: t(note), Input: file},
		{Label: "--sheet", Note: t("season.sheet-note"), Input: name},
		{Label: "--encoding", Note: t("season.encoding-note"), Input: encoding},
	}
	e.env.Ask(e.page(), t(title), rows, func() (*kit.Input, error) {
		path := file.Path()
		if path == "" {
			return file, message.Err("season.no-file")
		}
		data, err := store.ReadFile(path, sheet.Limit)
		var notes []message.Message
		if err == nil {
			err = e.change(func(l *season.League) (err error) {
				notes, err = apply(l, data, sheet.Options{Sheet: season.Tidy(name.Value()), Encoding: season.Tidy(encoding.Value())})
				return err
			})
		}
		if err == nil {
			e.note = kit.Good.Of(t("season.imported", notes))
		}
		return file, store.In(filepath.Base(path), err)
	})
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
