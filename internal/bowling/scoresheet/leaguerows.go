package scoresheet

import (
	"cmp"
	"slices"
	"strconv"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

// leagueReader gathers a row for each bowler's night, or each place on a roster.
type leagueReader struct {
	kind    Kind
	layout  Layout
	columns *columns
	// missing is what the best row so far lacks to be the headings.
	missing []string
	rows    []LeagueRow
	// In a sheet with a row for each game, places finds the bowler's night, and
	// above is the week, date, team and bowler that an empty cell repeats.
	places map[[4]string]int
	above  [4]string
}

func (r *leagueReader) take(row spreadsheet.Row) error {
	if c := r.columns; c != nil && c.stated {
		if row.Number <= c.row || c.row > 0 && sameHeadings(row.Cells, c.written[:min(len(c.written), len(row.Cells))]) && len(row.Cells) > 1 {
			return nil
		}
		return r.add(row)
	}
	if r.columns != nil && r.columns.hasScore(row) {
		return r.add(row) // It is no row of headings, and trying it as one is slow.
	}
	c, twice := r.kind.leagueColumns(row)
	switch lacks := r.kind.missing(c); {
	case len(lacks) == 0 && twice != nowhere:
		return unclear("season.heading-twice", c.title(twice))
	case len(lacks) == 0 && len(c.games) == 0 && slices.Contains(r.kind.Roles, gameRole):
		return unclear("season.no-game-column")
	case len(lacks) == 0:
		r.columns = c
	case r.columns != nil:
		return r.add(row)
	case len(lacks) < len(r.missing):
		r.missing = lacks
	}
	return nil
}

// hasScore reports whether a game's cell has a number that is too high for a game's heading.
func (c *columns) hasScore(row spreadsheet.Row) bool {
	return slices.ContainsFunc(c.games, func(game gameColumn) bool {
		pins, _ := strconv.Atoi(row.Cell(game.at))
		return pins > bowling.MaxGames && pins <= bowling.PerfectGame
	})
}

// add takes each of a row's bowlers.
func (r *leagueReader) add(row spreadsheet.Row) error {
	c := r.columns
	for owner := range max(1, len(c.names)) {
		read := c.leagueRow(row)
		if c.sideBySide {
			read.Bowler = c.ownerOf(row, gameColumn{owner: owner + 1})
		}
		kind, said := r.layout.says(read.Bowler)
		if kind != Person {
			continue
		}
		read.IsBowler = said
		for _, game := range c.games {
			if !c.sideBySide || game.owner == owner+1 {
				read.setGame(cmp.Or(game.number, len(read.Games)+1), row.Cell(game.at))
			}
		}
		if number := c.cell(row, numberField); number == "" || len(read.Games) != 1 {
			r.rows = append(r.rows, read)
		} else if err := r.addGame(read, number); err != nil {
			return err
		}
	}
	return nil
}

func (r *LeagueRow) setGame(number int, cell string) {
	r.Games = append(r.Games, make([]string, max(0, number-len(r.Games)))...)
	r.Games[number-1] = cell
}

// addGame puts a row that has one game with the others of its bowler's night.
func (r *leagueReader) addGame(read LeagueRow, written string) error {
	const mostGames = 99
	number := gameNumberIn(written)
	if number < 1 && KindOfName(written) != Person {
		return nil
	} else if number < 1 || number > mostGames {
		return message.Err("sheet.bad-number", text.Excerpt(written))
	}
	for i, cell := range []string{read.Week, read.Date, read.Team, read.Bowler} {
		r.above[i] = cmp.Or(cell, r.above[i])
	}
	score := read.Games[0]
	at, known := r.places[r.above]
	if !known || number <= len(r.rows[at].Games) && r.rows[at].Games[number-1] != "" {
		read.Games, read.Bowler = nil, r.above[3]
		at, r.places[r.above], r.rows = len(r.rows), len(r.rows), append(r.rows, read)
	}
	r.rows[at].setGame(number, score)
	return nil
}
