package evenings

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/evening"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/tichu/scorepad"
)

// screen is an open evening.
type screen struct {
	env       Env
	evening   *evening.Evening
	file      *store.Save
	pads      evening.Pads
	standings []*evening.Standing
	// copied has the file that counts for each pad that has copies.
	copied map[store.ID]store.ID
	// shown is the game whose tables are listed, from 0.
	shown  int
	tables kit.List
	scroll kit.Scroll
	// pad is the table that is open over this screen, or nil.
	pad     kit.Screen
	problem error
	note    kit.Span
}

// Wake takes in what was scored meanwhile.
func (s *screen) Wake() {
	scorepad.Lend(s.pad, nil)
	s.pad, s.problem = nil, s.read()
}

func (s *screen) game() evening.Game { return s.evening.Games[s.shown] }

// does makes a key's action of something that can fail.
func (s *screen) does(do func() error) func() {
	return func() {
		s.note = kit.Span{}
		s.problem = do()
	}
}

func (s *screen) commands() kit.Commands {
	return kit.Commands{
		kit.Press("n").Command("evening.next", s.does(s.askNext)),
		kit.Press("w").Command("evening.who", func() { s.env.Open(s.env.newPeople(s.evening, s.attend)) }),
		kit.Press("x").Command("evening.page", s.askPage),
		kit.Press("f").Command("evening.finish", s.finish),
	}
}

func (s *screen) Page() kit.Page {
	s.tables.Resize(len(s.game().Tables))
	open := s.does(s.openTable)
	keys := []kit.Binding{
		kit.Enter.Does("evening.open", open),
		kit.UpDown.Steps("key.choose", s.tables.Move),
		kit.Digits(s.tables.Count).Steps("evening.open", func(number int) {
			s.tables.At = number - 1
			open()
		}).Quiet(),
		kit.LeftRight.Steps("evening.other-game", func(step int) {
			s.shown, s.note, s.problem = max(0, min(s.shown+step, len(s.evening.Games)-1)), kit.Span{}, s.read()
		}),
	}
	return kit.Page{
		Title: s.env.T("evening.title"), Detail: s.env.T("evening.people", len(s.evening.Here)) + " · " + s.evening.Format(s.env.Lang),
		Status: kit.Line{kit.Muted.Of(s.evening.Date.Format(time.DateOnly))}, Help: "evening",
		Keys: slices.Concat(keys, kit.Quiet(s.scroll.Keys()), kit.Quiet(s.commands().Keys())),
	}
}

// openTable opens the chosen table's pad, and starts it if there is none.
func (s *screen) openTable() error {
	table, pads := &s.game().Tables[s.tables.At], scorepad.Env(s.env)
	var opened kit.Screen
	err := fs.ErrNotExist
	if table.Pad != "" {
		opened, err = s.resumePad(*table)
	}
	if errors.Is(err, fs.ErrNotExist) {
		// The evening is saved first, so that a kill cannot leave a pad that no table has.
		file := s.env.Data.SaveDir(store.Pad).New(s.env.Now())
		table.Pad = file.ID()
		s.save()
		opened, err = pads.Adopt(s.evening.NewPad(*table, s.env.Now()), file, ""), nil
	}
	if err != nil {
		return err
	}
	part := &scorepad.Part{Title: s.env.T("evening.game", s.shown+1) + " · " + s.env.T("evening.table", s.tables.At+1)}
	if len(s.game().Tables) > 1 {
		part.Commands = kit.Commands{kit.Press("n").Command("evening.next-table", s.nextTable)}
	}
	part.Back = kit.Enter.Command("evening.back", s.env.Back)
	s.pad = opened
	scorepad.Lend(opened, part)
	s.env.Open(opened)
	return nil
}

func (s *screen) nextTable() {
	s.env.Back()
	s.tables.At = kit.Cycle(s.tables.At, 1, len(s.game().Tables))
	s.does(s.openTable)()
}

func (s *screen) askNext() error {
	if err := s.readWhole(); err != nil {
		return err
	}
	latest := s.evening.Latest()
	s.shown = len(s.evening.Games) - 1
	switch unfinished := latest.Unfinished(s.pads); {
	case !latest.Begun(s.pads):
		return message.Err("evening.not-begun", len(s.evening.Games))
	case unfinished > 0:
		s.env.Confirm(s.env.T("evening.title"), s.env.T("evening.ask-next", unfinished), s.does(s.next))
		return nil
	}
	return s.next()
}

func (s *screen) next() error {
	if err := s.evening.Next(s.pads); err != nil {
		return err
	}
	s.shown, s.tables.At = len(s.evening.Games)-1, 0
	s.save()
	return nil
}

// attend says who is here. A game in which nothing is scored yet is seated again.
func (s *screen) attend(names []string) error {
	if err := cmp.Or(s.evening.CheckPeople(names), s.readWhole()); err != nil {
		return err
	}
	if s.note = (kit.Span{}); !s.evening.SamePeople(names) {
		if err := s.reseat(names); err != nil {
			return err
		}
	}
	s.env.Back()
	return nil
}

func (s *screen) reseat(names []string) error {
	latest := s.evening.Latest()
	if latest.Begun(s.pads) {
		err := s.evening.Attend(names)
		s.note = kit.Good.Of(s.env.T("evening.from-next"))
		s.save()
		return err
	}
	for _, table := range latest.Tables {
		if s.pads[table.Pad] != nil {
			s.env.Games.CloseGame(store.Pad, s.fileOf(table))
			if err := s.env.Data.SaveDir(store.Pad).Delete(s.fileOf(table)); err != nil {
				return err
			}
		}
	}
	s.evening.Games = s.evening.Games[:len(s.evening.Games)-1]
	s.note = kit.Good.Of(s.env.T("evening.reseated"))
	return cmp.Or(s.evening.Attend(names), s.next())
}

// finish takes the evening off the menu. It stays among the past games, where it can go on.
func (s *screen) finish() {
	s.env.Confirm(s.env.T("evening.title"), s.env.T("evening.ask-finish"), func() {
		if games := s.evening.Games; s.readWhole() == nil && len(games) > 1 && s.evening.Latest().Unopened(s.pads) {
			s.evening.Games, s.evening.Planned, s.shown = games[:len(games)-1], nil, len(games)-2
		}
		s.evening.Finished, s.note = true, kit.Good.Of(s.env.T("evening.finished"))
		s.save()
	})
}

func (s *screen) askPage() {
	t, confirmed := s.env.T, ""
	file := kit.NewInput("tichu-" + s.evening.Date.Format(time.DateOnly) + ".html")
	rows := []kit.Row{{Label: t("evening.file"), Note: t("evening.file-note"), Input: file}}
	s.env.Ask(kit.Page{Title: t("evening.title"), Help: "evening"}, t("evening.page-title"), rows, func() (*kit.Input, error) {
		path, err := filepath.Abs(file.Path())
		if err = cmp.Or(err, s.read()); err != nil {
			return file, err
		}
		if !slices.Contains([]string{".html", ".htm"}, strings.ToLower(filepath.Ext(path))) {
			return file, message.Err("evening.not-html")
		}
		if _, err := os.Stat(path); err == nil && confirmed != path {
			confirmed = path
			return file, message.Err("season.overwrite", filepath.Base(path))
		}
		if err := store.WriteFile(path, s.evening.Page(s.env.Lang, s.pads)); err != nil {
			return file, store.In(path, err)
		}
		s.note = kit.Good.Of(t("season.written", path))
		return nil, nil
	})
}
