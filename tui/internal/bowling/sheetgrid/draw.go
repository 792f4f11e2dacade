package sheetgrid

import (
	"strconv"

	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

const (
	// margin has the cursor's mark and the row's number.
	margin      = 5
	widestCell  = 16
	gap         = 2
	borderRows  = 2
	leastResult = 10
)

// Draw draws the grid with the keys of the roles under it, and returns the room that is left.
func (g *Grid) Draw(c kit.Canvas) kit.Canvas {
	legend := g.legend(c.W - 4)
	if g.problem != nil {
		legend = kit.Lines(kit.Bad, g.env.Error(g.problem), c.W-4)
	}
	rows := min(len(g.survey.Rows), c.H-max(leastResult, c.H/2)-len(legend)-borderRows-1)
	height := rows + borderRows + 1
	g.top = max(0, min(max(g.top, g.row-rows+1), g.row, len(g.survey.Rows)-rows))
	panel := c.Sub(0, 0, c.W, height).Panel(g.env.T("sheetimport.grid"))
	g.drawColumns(panel, rows)
	for y := range rows {
		number := text.PadLeft(strconv.Itoa(g.survey.Rows[g.top+y].Number), margin-2)
		panel.Text(1, y+1, kit.Muted.Of(number))
	}
	panel.Text(0, g.row-g.top+1, kit.Accent.Of("▸"))
	if g.top+rows < len(g.survey.Rows) {
		panel.Right(rows, kit.Muted.Of("▼"))
	}
	c.Rows(2, height, legend)
	return c.Sub(0, height+len(legend), c.W, c.H-height-len(legend))
}

// legend names the key of each role.
func (g *Grid) legend(width int) []kit.Line {
	lines := []kit.Line{nil}
	add := func(key string, role scoresheet.Role) {
		item := kit.Line{kit.Bold.Of(key), kit.Muted.Of(" " + g.env.T(role.Label()))}
		if lines[len(lines)-1].Width()+item.Width() > width {
			lines = append(lines, nil)
		}
		lines[len(lines)-1] = append(append(lines[len(lines)-1], item...), kit.Plain.Of("  "))
	}
	for i, role := range g.kind.Roles {
		add(strconv.Itoa((i+1)%10), role)
	}
	add("del", "")
	return lines
}

// heading is a column's letter and role.
func (g *Grid) heading(at int) string {
	if role := g.survey.Roles[at]; role != "" {
		return scoresheet.Letter(at) + " " + g.env.T(role.Label())
	}
	return scoresheet.Letter(at) + " -"
}

func (g *Grid) width(at int) int {
	width := text.Width(g.heading(at))
	for _, row := range g.survey.Rows[max(0, g.survey.Headings):] {
		width = max(width, text.Width(text.Truncate(text.Safe(row.Cell(at)), widestCell)))
	}
	return width
}

// scrollTo returns the first column to draw, so that the cursor's fits in some room.
func (g *Grid) scrollTo(room int) int {
	left := g.column
	for room -= g.width(left); left > g.left && room >= g.width(left-1)+gap; left-- {
		room -= g.width(left-1) + gap
	}
	return left
}

func (g *Grid) drawColumns(c kit.Canvas, rows int) {
	s, end := g.survey, c.W-gap
	if g.left = g.scrollTo(end - margin); g.left > 0 {
		c.Text(margin-gap, 0, kit.Muted.Of("◂"))
	}
	passed := make([]bool, rows)
	for y := range passed {
		name, isBowler := s.Name(g.top + y)
		passed[y] = g.top+y < s.Headings || name != "" && !isBowler
	}
	for at, x := g.left, margin; at < len(s.Roles); at++ {
		width := g.width(at)
		if x+width > end {
			c.Right(0, kit.Muted.Of("▸"))
			return
		}
		style := kit.Good
		if at == g.column {
			style = kit.Selected
		} else if s.Roles[at] == "" {
			style = kit.Muted
		}
		c.Text(x, 0, style.Of(text.Pad(g.heading(at), width)))
		c.Sub(x, 0, width, 1).OnClick(func() { g.column = at })
		for y := range rows {
			g.drawCell(c.Sub(x, y+1, width, 1), g.top+y, at, passed[y])
		}
		x += width + gap
	}
}

func (g *Grid) drawCell(c kit.Canvas, row, at int, passed bool) {
	style := kit.Plain
	if row == g.survey.Headings {
		style = kit.Bold
	} else if passed || g.survey.Roles[at] == "" {
		style = kit.Muted
	}
	c.Text(0, 0, style.Of(text.Truncate(text.Safe(g.survey.Rows[row].Cell(at)), c.W)))
	c.OnClick(func() { g.row, g.column = row, at })
}

// ScrollKeys returns the keys that scroll the result, since the arrows are the grid's.
func ScrollKeys(scroll *kit.Scroll) []kit.Binding { return scroll.Keys()[1:] }
