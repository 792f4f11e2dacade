package scoresheet

import (
	"slices"
	"strconv"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

// headingsAt reads a row of the top as a kind's headings. Above the first row there are none.
func (k Kind) headingsAt(t *top, i int, named string) *columns {
	if k.fields != nil {
		c, _ := k.leagueColumns(t.row(i))
		return c
	}
	c := findColumns(t.row(i), t.row(i-1), named, yearAbove(t.rows[:max(0, i)]))
	if named == "" && i >= 0 {
		c.findSideBySide(t.rows[i+1:])
	}
	return c
}

// stated returns the columns that a layout describes. With an error, it may still return some.
func (k Kind) stated(t *top, l Layout) (*columns, error) {
	i, err := t.findHeadings(l)
	if err != nil {
		return nil, err
	}
	c := k.headingsAt(t, i, "")
	if l.Columns == nil {
		return c, nil
	}
	c.written = append(c.written, make([]string, max(0, t.width-len(c.written)))...)
	given, err := c.locate(l)
	if err != nil {
		return nil, err
	}
	if l.Headings == nil && !l.NoHeadings {
		// Leaving these out by oversight would store an absentee's score, or lose an average.
		for at, role := range c.roles(k, 0) {
			if given[at] == "" && !slices.Contains(given, role) && slices.Contains([]Role{"absent", "average", "handicap", "initials"}, role) {
				given[at] = role
			}
		}
	}
	c.stated = true
	if err = c.assign(k, given); err == nil && slices.Contains(k.Roles, gameRole) && len(c.games) == 0 {
		err = unclear("sheet.no-game-role")
	}
	return c, err
}

// locate returns the role that a layout gives each column. Columns with one heading are taken from the left.
func (c *columns) locate(l Layout) ([]Role, error) {
	given := make([]Role, len(c.written))
	c.namedAs = map[int]int{}
	for n, column := range l.Columns {
		var headed []int
		for at, cell := range c.written {
			if l.Headings == nil && sameHeading(cell, column.Name) {
				headed = append(headed, at)
			}
		}
		namedAgain := slices.ContainsFunc(l.Columns[n+1:], func(later Column) bool { return sameHeading(later.Name, column.Name) })
		if len(headed) == 0 {
			headed = []int{atLetter(column.Name, len(given))}
		}
		if headed[0] == nowhere && l.Headings != nil {
			continue // This week's sheet has nothing in it.
		} else if headed[0] == nowhere {
			return nil, message.Err("sheet.no-such-column", text.Excerpt(column.Name))
		}
		free := slices.DeleteFunc(headed, func(at int) bool { return given[at] != "" })
		if len(free) == 0 {
			return nil, message.Err("sheet.named-twice", text.Excerpt(column.Name))
		} else if len(free) > 1 && !namedAgain {
			return nil, message.Err("sheet.use-letters", text.Excerpt(column.Name))
		}
		given[free[0]], c.namedAs[free[0]] = column.Role, n
	}
	return given, nil
}

// findHeadings returns which row of the top has a layout's headings, or -1 if the layout has none.
func (t *top) findHeadings(l Layout) (int, error) {
	if l.NoHeadings {
		return -1, nil
	}
	if l.Headings != nil {
		if i := slices.IndexFunc(t.rows, func(row spreadsheet.Row) bool { return sameHeadings(row.Cells, l.Headings) }); i >= 0 {
			return i, nil
		}
		return 0, unclear("sheet.no-headings")
	}
	var lettered, games []int
	var named []string
	for _, column := range l.Columns {
		if at := atLetter(column.Name, t.width); at == nowhere {
			named = append(named, column.Name)
		} else if lettered = append(lettered, at); column.Role == gameRole || column.Role == personRole {
			games = append(games, at)
		}
	}
	if len(named) > 0 {
		return t.findNamed(named)
	}
	return t.findLettered(lettered, games)
}

func sameHeadings(a, b []string) bool {
	return slices.EqualFunc(a, b, func(a, b string) bool { return spreadsheet.Heading(a) == spreadsheet.Heading(b) })
}

// findNamed finds the first row with all of some headings, of which it may have some from the row above.
func (t *top) findNamed(named []string) (int, error) {
	fewest := named
	for i, row := range t.rows {
		c := &columns{written: slices.Clone(row.Cells)}
		c.inherit(t.row(i-1), func(cell string) bool { return cell != "" })
		missing := slices.DeleteFunc(slices.Clone(named), func(name string) bool {
			return slices.ContainsFunc(c.written, func(cell string) bool { return sameHeading(cell, name) })
		})
		if len(missing) == 0 {
			return i, nil
		} else if len(missing) < len(fewest) {
			fewest = missing
		}
	}
	return 0, message.Err("sheet.no-such-column", text.Excerpt(fewest[0]))
}

// findLettered finds the first row that fills most of some columns, and refuses one with scores.
func (t *top) findLettered(columns, games []int) (int, error) {
	for i, row := range t.rows {
		filled := slices.DeleteFunc(slices.Clone(columns), func(at int) bool { return row.Cell(at) == "" })
		headsGames := func(at int) bool { return isHeading(t.row(i + 1).Cell(at)) }
		switch {
		case !countsFromOne(row, games) && slices.ContainsFunc(games, func(at int) bool { return isNumber(row.Cell(at)) }):
			return 0, spreadsheet.InRow(row.Number, message.Err("sheet.scores-for-headings"))
		case 2*len(filled) > len(columns) && (len(games) == 0 || !headsGames(games[0])):
			return i, nil
		}
	}
	return 0, unclear("sheet.no-headings")
}

func isNumber(cell string) bool {
	_, is := spreadsheet.WholeNumber(cell)
	return is
}

func countsFromOne(row spreadsheet.Row, columns []int) bool {
	for i, at := range columns {
		if row.Cell(at) != strconv.Itoa(i+1) {
			return false
		}
	}
	return len(columns) > 1
}
