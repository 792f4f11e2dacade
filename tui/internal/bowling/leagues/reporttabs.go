package leagues

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/bowling/season/report"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/printed"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// tables is the tab of one part of the report.
type tables struct {
	*editor
	part   report.Part
	scroll kit.Scroll
	// scrolledTo is the week that the schedule last brought into view.
	scrolledTo int
}

func (t *tables) title() message.Key { return t.part.Title() }

func (t *tables) keys() []kit.Binding {
	write := kit.Press("w").Does("season.write", func() { t.askWrite(t.part) })
	keys := append(t.scroll.Keys(), write)
	if t.part == report.Standings {
		keys = append(kit.Quiet(t.scroll.Keys()), kit.Press("r").Does("league.range", t.askRange), write)
	}
	return keys
}

// askRange asks which weeks the standings count, as for the second half of a season.
func (t *tables) askRange() {
	first, last := kit.NewInput(strconv.Itoa(t.firstWeek)), kit.NewInput(strconv.Itoa(t.week))
	rows := []kit.Row{
		{Label: t.env.T("league.from-week"), Note: t.env.T("league.range-note"), Input: first},
		{Label: t.env.T("league.to-week"), Note: t.env.T("league.range-note"), Input: last},
	}
	t.env.Ask(t.page(), t.env.T("season.standings"), rows, func() (*kit.Input, error) {
		from, err := season.ParseWeek(first.Value())
		if err != nil {
			return first, err
		}
		to, err := season.ParseWeek(last.Value())
		if err != nil {
			return last, err
		}
		if to < from {
			return last, message.Err("league.backwards", from, to)
		}
		t.firstWeek = from
		t.show(to)
		return nil, nil
	})
}

func (t *tables) draw(c kit.Canvas) {
	if t.part == report.Highs && t.LastWeek() == 0 {
		c.Centre(c.H/2-1, kit.Plain.Of(t.env.T("season.no-scores-yet")))
		return
	}
	var blocks [][]kit.Line
	shown := t.report.Tables(t.part)
	for i, rows := range narrowed(shown, c.W-2) {
		blocks = append(blocks, tableLines(shown[i], rows, c.W-2))
	}
	lines, width, tops := sideBySide(blocks, c.W-2)
	if t.part == report.Schedule && t.scrolledTo != t.week {
		t.scrolledTo = t.week
		t.scroll.Show(tops[min(t.week, len(tops))-1])
	}
	t.scroll.Draw(c.Sub((c.W-2-width)/2, 0, width+2, c.H), lines)
}

func tableLines(table printed.Table, rows []string, width int) []kit.Line {
	var lines []kit.Line
	if table.Title != "" {
		lines = append(lines, kit.Line{kit.Accent.Of(text.Truncate(table.Title, width))})
	}
	styles := map[printed.RowKind]kit.Style{printed.Heading: kit.Blue.Strong(), printed.Detail: kit.Muted, printed.Sum: kit.Bold}
	for i, row := range rows {
		lines = append(lines, kit.Line{styles[table.Rows[i].Kind].Of(row)})
	}
	if table.Note != "" {
		lines = slices.Concat(lines, []kit.Line{nil}, kit.Lines(kit.Accent, table.Note, width))
	}
	return lines
}

// narrowed is report.Aligned, with the longest names shortened until the figures fit.
func narrowed(tables []printed.Table, width int) [][]string {
	const longestName, shortestName = 30, 6
	aligned := report.Aligned(tables)
	tooWide := func(line string) bool { return text.Width(line) > width }
	for name := longestName; name >= shortestName && slices.ContainsFunc(slices.Concat(aligned...), tooWide); name -= 2 {
		for _, table := range tables {
			for _, row := range table.Rows {
				for i := range min(table.Labels, len(row.Cells)) {
					row.Cells[i] = text.Truncate(row.Cells[i], name)
				}
			}
		}
		aligned = report.Aligned(tables)
	}
	return aligned
}

// sideBySide lays blocks out in as many columns as fit, and returns the width that they take and the first line of each.
func sideBySide(blocks [][]kit.Line, width int) (lines []kit.Line, taken int, tops []int) {
	const gap = 4
	widest := 0
	for _, line := range slices.Concat(blocks...) {
		widest = max(widest, line.Width())
	}
	across := max(1, min(len(blocks), (width+gap)/(widest+gap)))
	if len(blocks) > across && across > 2 {
		across -= across % 2 // High games and series go in pairs.
	}
	for band := range slices.Chunk(blocks, across) {
		top := len(lines)
		for column, block := range band {
			tops = append(tops, top)
			for y, line := range block {
				if top+y == len(lines) {
					lines = append(lines, nil)
				}
				indent := strings.Repeat(" ", column*(widest+gap)-lines[top+y].Width())
				lines[top+y] = slices.Concat(lines[top+y], kit.Line{kit.Plain.Of(indent)}, line)
			}
		}
		lines = append(lines, nil)
	}
	return lines[:max(0, len(lines)-1)], min(width, across*(widest+gap)-gap), tops
}
