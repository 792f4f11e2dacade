// Package report lays out a league's standings, recaps, averages, high scores and
// schedule as tables, and writes those as text, CSV, JSON or a page to print.
package report

import (
	"slices"
	"strconv"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/printed"
	"tichu-bowl/internal/text"
)

// Part is something to report. Its value is its command's name.
type Part string

// The parts. Whole is all that a league sends round after a night.
const (
	Standings Part = "standings"
	Recap     Part = "recap"
	Averages  Part = "averages"
	Highs     Part = "highs"
	Schedule  Part = "schedule"
	Whole     Part = "report"
)

// Title returns the part's heading.
func (p Part) Title() message.Key {
	return map[Part]message.Key{
		Standings: "season.standings", Recap: "season.recap", Averages: "season.averages",
		Highs: "season.highs", Schedule: "season.schedule", Whole: "season.report",
	}[p]
}

// Aligned returns the rows of tables of one kind as lines, with their columns lined up across them all.
func Aligned(tables []printed.Table) [][]string {
	var rows [][]string
	for _, table := range tables {
		for _, row := range table.Rows {
			rows = append(rows, row.Cells)
		}
	}
	lines, aligned := text.Table(rows, tables[0].Labels), make([][]string, len(tables))
	for i, table := range tables {
		aligned[i], lines = lines[:len(table.Rows)], lines[len(table.Rows):]
	}
	return aligned
}

// Words words messages in one language.
type Words interface {
	T(key message.Key, args ...any) string
	Say(message.Message) string
}

// Report is a league as it stands after a week.
type Report struct {
	words  Words
	league *season.League
	// The standings count the weeks from first to week.
	first, week int
	results     league.Results
}

// New works out a league's results up to the end of a week.
func New(words Words, l *season.League, week int) *Report { return NewFrom(words, l, 1, week) }

// NewFrom is New with standings that count only the weeks from first on.
func NewFrom(words Words, l *season.League, first, week int) *Report {
	first = max(1, min(first, week))
	return &Report{words, l, first, week, l.ResultsFrom(first, week)}
}

// Results returns what the report is made from.
func (r *Report) Results() league.Results { return r.results }

// Tables returns a part's tables. Whole has none of its own.
func (r *Report) Tables(part Part) []printed.Table {
	switch {
	case part == Standings && r.singles():
		return []printed.Table{r.ranking()}
	case part == Standings:
		return []printed.Table{r.standings()}
	case part == Recap && r.singles():
		return []printed.Table{r.night()}
	case part == Recap:
		return r.recap()
	case part == Averages:
		return []printed.Table{r.averages()}
	case part == Highs:
		return r.highs()
	case part == Schedule && r.singles():
		return []printed.Table{r.nights()}
	case part == Schedule:
		return r.schedule(1, max(r.league.Weeks, r.league.LastWeek()))
	}
	return nil
}

type section struct {
	part   Part
	title  string
	tables []printed.Table
}

func (r *Report) sections(part Part) []section {
	if part != Whole {
		return []section{{part, r.words.T(part.Title()), r.Tables(part)}}
	}
	var sections []section
	parts := []Part{Standings, Highs, Recap, Averages}
	if r.singles() {
		parts = []Part{Recap, Standings, Highs, Averages}
	}
	for _, part := range parts {
		sections = append(sections, r.sections(part)...)
	}
	if next := r.week + 1; next <= r.league.Weeks && !r.singles() {
		sections = append(sections, section{Schedule, r.words.T("season.next-week"), r.schedule(next, next)})
	}
	return sections
}

// Week names a week, with its date if that is known.
func Week(words Words, l *season.League, week int) string {
	if day := l.Day(week); day != 0 {
		return words.T("season.week", week) + " · " + day.String()
	}
	return words.T("season.week", week)
}

// handicaps reports whether anyone has one. In a scratch league the roster or the secretary may still give some.
func (r *Report) handicaps() bool {
	return r.league.Rules().Percent > 0 || slices.ContainsFunc(r.results.Records, func(record league.Record) bool {
		return record.NextHandicap.Value > 0 || record.Highs.HandicapGame > record.Highs.Game ||
			r.league.OwnFigures(r.week, record.Bowler).Handicap.Value > 0
	})
}

func (r *Report) singles() bool { return r.league.Rules().Singles }

// legend reports whether a part has a recap whose marks need explaining.
func (r *Report) legend(part Part) bool { return (part == Recap || part == Whole) && !r.singles() }

// figure writes a number, or nothing where there is none yet.
func figure(n int, known bool) string {
	if !known {
		return ""
	}
	return strconv.Itoa(n)
}
