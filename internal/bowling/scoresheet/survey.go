package scoresheet

import (
	"slices"
	"strings"
	"unicode"

	"tichu-bowl/internal/spreadsheet"
)

// Survey is the first rows of a sheet, and what they are taken for. A person changes
// it until the games are right.
type Survey struct {
	Rows []spreadsheet.Row
	// Headings is the index of their row, or -1.
	Headings int
	// Roles has one for each column.
	Roles []Role

	kind   Kind
	top    *top
	layout Layout
}

// Survey looks at the sheet that would be read, or else at the first that has rows. It returns nil for none.
func (k Kind) Survey(data []byte, source Source) *Survey {
	book, err := spreadsheet.Open(data, source.Options)
	if err != nil {
		return nil
	}
	var t *top
	var c *columns
	if k.fields == nil {
		t, c, _ = chooseSheet(book.Sheets, source.Layout, "")
	}
	for i := 0; i < len(book.Sheets) && (t == nil || len(t.rows) == 0); i++ {
		t = readTop(book.Sheets[i], source.Sideways)
	}
	if t == nil || len(t.rows) == 0 {
		return nil
	}
	if c == nil && source.Columns != nil {
		c, _ = k.stated(t, source.Layout)
	}
	s := &Survey{kind: k, layout: source.Layout}
	s.show(t, c)
	return s
}

// show takes up a sheet's top, with its columns if they are known.
func (s *Survey) show(t *top, c *columns) {
	if c == nil {
		c = s.kind.likeliestHeadings(t)
	}
	// A total that may be a sum is no game until someone says so.
	if !c.stated && len(c.games) == 1 && (c.doubted || slices.ContainsFunc(t.under(c.row), c.sumsBeside)) {
		c.games = nil
	}
	s.top, s.Rows, s.Roles, s.layout.Sideways = t, t.rows, c.roles(s.kind, t.width), t.sideways
	s.Headings = slices.IndexFunc(t.rows, func(row spreadsheet.Row) bool { return row.Number == c.row })
}

func (c *columns) sumsBeside(row spreadsheet.Row) bool {
	pins, _ := spreadsheet.WholeNumber(row.Cell(c.games[0].at))
	return !c.hasFrames() && c.games[0].at == c.fields[totalField] && sumsItsNeighbours(row, c.games[0].at, pins)
}

// Turn puts the sheet on its side, or back, and guesses again.
func (s *Survey) Turn() error {
	t := readTop(s.top.sheet, !s.top.sideways)
	if len(t.rows) == 0 {
		return t.err
	}
	var c *columns
	if s.kind.fields == nil {
		c = t.firstHeadings("")
	}
	s.show(t, c)
	return nil
}

// likeliestHeadings takes the first row that is more than a title for them, unless it has scores.
func (k Kind) likeliestHeadings(t *top) *columns {
	i := slices.IndexFunc(t.rows, func(row spreadsheet.Row) bool { return 2*len(row.Cells) > t.width })
	best := k.headingsAt(t, i, "")
	for i := range t.rows {
		if c := k.headingsAt(t, i, ""); k.fields != nil && c.known > max(1, best.known) {
			best = c
		}
	}
	if best.known < 2 && slices.ContainsFunc(best.written, func(cell string) bool { return len(cell) > 1 && isNumber(cell) }) {
		return k.headingsAt(t, -1, "")
	}
	return best
}

// Layout returns all that the survey says.
func (s *Survey) Layout() Layout {
	l := s.layout
	l.Columns, l.Headings, l.NoHeadings = []Column{}, s.top.row(s.Headings).Cells, s.Headings < 0
	for at, role := range s.Roles {
		if role != "" {
			l.Columns = append(l.Columns, Column{role, Letter(at)})
		}
	}
	return l
}

// Name returns what a row under the headings is called, and whether it is taken for a bowler's.
func (s *Survey) Name(i int) (name string, isBowler bool) {
	c := s.kind.headingsAt(s.top, -1, "")
	c.written = make([]string, len(s.Roles))
	if _ = c.assign(s.kind, s.Roles); i <= s.Headings {
		return "", false
	}
	if name = c.label(s.Rows[i]); !strings.ContainsFunc(name, unicode.IsLetter) || c.sideBySide && c.names != nil {
		return "", false
	}
	if kind, said := s.layout.says(name); said {
		return name, kind == Person
	}
	kind := KindOfName(name)
	if kind != Either {
		return name, kind != Summary
	}
	var sums columnSums
	for _, row := range s.Rows[s.Headings+1 : i] {
		if KindOfName(c.label(row)) == Person {
			sums.add(c.scoresIn(row))
		}
	}
	return name, !sums.summedUpBy(name, s.Rows[i], c.games)
}

func (c *columns) scoresIn(row spreadsheet.Row) (scores []Score) {
	for _, game := range c.games {
		score, _ := ReadScore(row.Cell(game.at)) // The reading reports it.
		scores = append(scores, score)
	}
	return scores
}

// SayBowler settles whether the rows with a name are a bowler's.
func (s *Survey) SayBowler(name string, isBowler bool) {
	l := &s.layout
	l.Bowlers = slices.DeleteFunc(slices.Clone(l.Bowlers), sameName(name))
	l.NotBowlers = slices.DeleteFunc(slices.Clone(l.NotBowlers), sameName(name))
	if isBowler {
		l.Bowlers = append(l.Bowlers, name)
	} else {
		l.NotBowlers = append(l.NotBowlers, name)
	}
}
