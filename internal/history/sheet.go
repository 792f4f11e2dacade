package history

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// SheetLimit is the size of the largest CSV file that is read.
const SheetLimit = 64 * text.MiB

const (
	// titleRows is how far down the headings may be.
	titleRows = 50
	// longestName is in columns.
	longestName = 40
)

// sheet is a CSV file being read.
type sheet struct {
	columns
	// source is the text under the headings, which rows reads.
	source string
	rows   *csv.Reader
	// above is how many lines lie before source.
	above int
	dates map[string]calendar.Readings
}

// ReadSheet reads the games of a spreadsheet, or names the first bad row. Now and
// then it reports how far it is, from 0 to 1.
func ReadSheet(data []byte, order calendar.DateOrder, progress func(float64)) ([]Entry, error) {
	s, err := findHeadings(text.Decode(data))
	if err != nil {
		return nil, err
	}
	var dates []rowDate
	entries := make([]Entry, 0, min(strings.Count(s.source, "\n")+1, len(s.source)/16))
	for {
		start := s.rows.InputOffset()
		row, err := s.rows.Read()
		if errors.Is(err, io.EOF) {
			return entries, s.assignDates(entries, dates, order)
		}
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(row, func(cell string) bool { return strings.TrimSpace(cell) != "" }) {
			continue
		}
		line, _ := s.rows.FieldPos(0)
		if s.hasOpenQuote(start) {
			return nil, message.Err("league.row", s.above+line, message.Err("league.open-quote"))
		}
		e, date, err := s.entry(row)
		date.row = s.above + line
		if err != nil {
			return nil, message.Err("league.row", date.row, err)
		}
		entries, dates = append(entries, e), append(dates, date)
		if len(entries)%10_000 == 0 {
			progress(float64(s.rows.InputOffset()) / float64(len(s.source)))
		}
	}
}

// hasOpenQuote reports whether the row just read ran on over other lines because
// of a stray quote. Within one line a stray quote is accepted.
func (s *sheet) hasOpenQuote(start int64) bool {
	written := strings.Trim(s.source[start:s.rows.InputOffset()], "\n")
	if !strings.Contains(written, "\n") {
		return false
	}
	strict := newRows(written, s.rows.Comma)
	strict.LazyQuotes = false
	_, err := strict.Read()
	return err != nil
}

func newRows(source string, separator rune) *csv.Reader {
	rows := csv.NewReader(strings.NewReader(source))
	rows.Comma, rows.FieldsPerRecord, rows.LazyQuotes, rows.ReuseRecord = separator, -1, true, true
	rows.TrimLeadingSpace = separator != '\t'
	return rows
}

// findHeadings finds the row of headings, and by it the separator.
func findHeadings(source string) (*sheet, error) {
	const longestHeadings = 1 << 16
	fewest := []string{"date", "bowler", "score"}
	for above := 1; above <= titleRows && source != ""; above++ {
		var line string
		line, source, _ = strings.Cut(source, "\n")
		for _, separator := range ",;\t|" {
			row, _ := newRows(line[:min(len(line), longestHeadings)], separator).Read()
			c, err := findColumns(row)
			missing := c.missing()
			if len(missing) == 0 {
				return &sheet{c, source, newRows(source, separator), above, map[string]calendar.Readings{}}, err
			}
			if len(missing) < len(fewest) {
				fewest = missing
			}
		}
	}
	return nil, message.Err("league.no-headings", strings.Join(fewest, ", "))
}

func (s *sheet) entry(row []string) (e Entry, date rowDate, err error) {
	f := s.read(row)
	if _, known := s.dates[f.date]; !known {
		s.dates[strings.Clone(f.date)] = calendar.ReadDate(f.date)
	}
	// The copies keep each entry from holding on to its whole row.
	date = rowDate{Readings: s.dates[f.date], written: strings.Clone(f.date)}
	e.Bowler = strings.Clone(strings.Join(strings.Fields(text.Safe(f.bowler)), " "))
	e.Match = strings.Clone(text.Safe(f.match))
	number, numbered := wholeNumber(f.number)
	e.Number = number
	switch {
	case f.date == "":
		return e, date, message.Err("league.no-date")
	case date.Readings == calendar.Readings{}:
		return e, date, message.Err("league.bad-date", text.Excerpt(f.date))
	case e.Bowler == "":
		return e, date, message.Err("league.no-bowler")
	case max(text.Width(e.Bowler), text.Width(e.Match), len(e.Bowler+e.Match)/8) > longestName:
		return e, date, message.Err("league.name-long", longestName)
	case f.number != "" && (!numbered || number < 1):
		return e, date, message.Err("league.bad-number", text.Excerpt(f.number))
	}
	game, err := f.game()
	err = InFrame(err)
	if err == nil && f.frames == "" && s.hasBalls {
		game, err = s.readBalls(row, game)
	}
	if err == nil {
		err = e.setGame(game, f.score)
	}
	return e, date, err
}
