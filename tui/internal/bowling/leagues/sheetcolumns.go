package leagues

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/bowling/sheetgrid"
	"tichu-bowl/tui/internal/kit"
)

// sheetReader reads a form's sheet, by way of its grid where that is needed or asked for.
type sheetReader struct {
	// check asks for the grid of a sheet that could be guessed.
	check bool
	// chosen is set while the grid confirms the form again.
	chosen *scoresheet.Source
}

// readBy reads a sheet in a way, and says what that does. It changes nothing that lasts.
type readBy func(scoresheet.Source) ([]message.Message, error)

// source settles how to read a sheet. If it opens the grid, it returns an error, which
// keeps the form open. The notes say that a layout was remembered.
func (r *sheetReader) source(env Env, kind scoresheet.Kind, data []byte, source scoresheet.Source, try readBy) (scoresheet.Source, []message.Message, error) {
	if r.chosen != nil {
		return *r.chosen, nil, kind.Remember(env.Data, r.chosen.Layout)
	}
	recalled, err := kind.Recall(env.Data, data, &source)
	if err != nil {
		return source, nil, err
	}
	if _, err = try(source); !r.check && scoresheet.Unclear(err) == nil {
		return source, recalled, err
	}
	survey := kind.Survey(data, source)
	if survey == nil {
		return source, nil, err
	}
	s := &columnsScreen{env: env, reader: r, asker: env.Top().Page()}
	s.grid = sheetgrid.New(env.Env, kind, survey, source, func(source scoresheet.Source) func() {
		notes, err := try(source)
		rows := rowsOf(kind, data, source)
		return func() { s.notes, s.refusal, s.rows = slices.Concat(recalled, notes), err, rows; recalled = nil }
	})
	s.grid.Read()
	env.Open(s)
	return source, nil, message.Err("sheetimport.not-yet")
}

// rowsOf writes the first rows of a sheet as they are read, in columns that line up.
func rowsOf(kind scoresheet.Kind, data []byte, source scoresheet.Source) []string {
	const mostShown, widest = 200, 20
	var table [][]string
	widths := map[int]int{}
	// Whatever is wrong with the sheet, trying it has said.
	_ = kind.Read(data, source, func(row scoresheet.LeagueRow) error {
		if len(table) < mostShown {
			table = append(table, append([]string{row.Week, row.Date, row.Team, row.Bowler, row.Average, row.Handicap}, row.Games...))
		}
		return nil
	})
	for _, cells := range table {
		for i, cell := range cells {
			cells[i] = text.Truncate(text.Safe(cell), widest)
			widths[i] = max(widths[i], text.Width(cells[i]))
		}
	}
	rows := make([]string, len(table))
	for y, cells := range table {
		for i, cell := range cells {
			if widths[i] > 0 {
				rows[y] += text.Pad(cell, widths[i]+2)
			}
		}
	}
	return rows
}

// columnsScreen is a league's sheet as a grid, over what importing it would do.
type columnsScreen struct {
	env     Env
	reader  *sheetReader
	asker   kit.Page
	grid    *sheetgrid.Grid
	notes   []message.Message
	rows    []string
	refusal error
	scroll  kit.Scroll
}

// accept confirms again the form that asked, and that alone: the next file may be another.
func (s *columnsScreen) accept() {
	s.reader.chosen = &s.grid.Source
	s.env.Back()
	kit.Dispatch(s.env.Top().Page().Keys, tea.KeyMsg{Type: tea.KeyEnter})
	s.reader.chosen = nil
}

func (s *columnsScreen) Page() kit.Page {
	var keys []kit.Binding
	switch {
	case s.grid.Reading(), scoresheet.Unclear(s.refusal) != nil:
	case s.refusal != nil:
		keys = append(keys, kit.Enter.Does("sheetimport.settle", s.accept))
	default:
		keys = append(keys, kit.Enter.Does("sheetimport.commit", s.accept))
	}
	keys = slices.Concat(keys, s.grid.Keys(), sheetgrid.ScrollKeys(&s.scroll))
	return kit.Page{Title: s.asker.Title, Detail: s.asker.Detail, Help: "import", Keys: keys}
}

func (s *columnsScreen) Draw(c kit.Canvas) {
	c = s.grid.Draw(c.Middle(max(78, min(c.W-2, 110)), c.H)).Panel(s.env.T("sheetimport.previewing"))
	var lines []kit.Line
	if s.refusal != nil {
		lines = kit.Lines(kit.Bad, s.env.Error(sheetgrid.Refusal(s.refusal)), c.W-2)
	}
	for i := 0; s.refusal == nil && i < len(s.notes); i++ {
		lines = append(lines, kit.Lines(kit.Muted, s.env.Say(s.notes[i]), c.W-2)...)
	}
	for _, row := range s.rows {
		lines = append(lines, kit.Line{kit.Plain.Of(row)})
	}
	s.scroll.Draw(c, lines)
}
