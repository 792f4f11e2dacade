package scoresheet

import (
	"slices"

	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

// assign makes the columns those of some roles, one for each column from the left.
// Of what was guessed, it keeps the fields that have no role, and each game's date and number.
func (c *columns) assign(k Kind, given []Role) error {
	guessed, hasBalls := c.games, c.hasBalls
	c.games, c.names, c.hasBalls, c.problem, c.doubted = nil, nil, false, nil, false
	for _, role := range k.Roles {
		if f := roles[role].field; f != nowhere {
			c.fields[f] = nowhere
		}
	}
	for at, role := range given {
		if role != "" {
			c.release(at)
		}
		switch f := roles[role].field; {
		case role == "":
		case role == gameRole, role == personRole:
			c.addGame(at, role == personRole, guessed)
		case role == bowlerRole:
			c.names = append(c.names, at)
		case role == framesRole && hasBalls && ballHeading.MatchString(headingOf(c.written[at])):
			c.hasBalls = true
		case c.fields[f] != nowhere:
			return unclear("sheet.role-twice", role.Label())
		default:
			c.fields[f] = at
		}
	}
	if !c.hasBalls {
		c.findBalls(nil)
	}
	if !c.hasFrames() {
		c.fields[scoringField], c.fields[leavesField] = nowhere, nowhere
	} else if len(c.games) == 0 {
		c.games = []gameColumn{{at: nowhere}}
	}
	return c.shareGames()
}

// release takes a column from any field that it was guessed for.
func (c *columns) release(at int) {
	for f := range c.fields {
		if c.fields[f] == at {
			c.fields[f] = nowhere
		}
	}
}

func (c *columns) addGame(at int, isPerson bool, guessed []gameColumn) {
	game := gameColumn{at: at, owner: len(c.names), date: c.year.dateIn(c.written[at])}
	if i := slices.IndexFunc(guessed, func(g gameColumn) bool { return g.at == at }); i >= 0 {
		game.number, game.date = guessed[i].number, guessed[i].date
	}
	if game.date == "" {
		game.date = c.datesAbove[at]
	}
	if last := len(c.games) - 1; game.date == "" && last >= 0 && c.written[at] == "" {
		game.date = c.games[last].date // Its heading is merged with that one's.
	}
	if isPerson {
		game.person, game.owner = alias.Tidy(c.written[at]), 0
		if game.person == "" || c.row == 0 {
			c.problem = unclear("sheet.no-person", Letter(at))
		}
	}
	c.games = append(c.games, game)
}

// shareGames gives each game to its bowler, and numbers those that a bowler has on one day.
func (c *columns) shareGames() error {
	type outing struct {
		owner        int
		person, date string
	}
	outings := map[outing][]*gameColumn{}
	persons := slices.ContainsFunc(c.games, func(g gameColumn) bool { return g.person != "" })
	c.sideBySide = persons || len(c.names) > 1
	if len(c.names) > 0 && !c.sideBySide {
		c.fields[bowlerField] = c.names[0]
	}
	for i := range c.games {
		game := &c.games[i]
		if c.fields[dateField] != nowhere {
			game.date = ""
		}
		if !c.sideBySide {
			game.owner = 0
		} else if game.owner == 0 && game.person == "" {
			return unclear("sheet.whose-game", Letter(game.at))
		}
		key := outing{game.owner, game.person, game.date}
		outings[key] = append(outings[key], game)
	}
	for _, games := range outings {
		slices.SortStableFunc(games, func(a, b *gameColumn) int { return c.namedAs[a.at] - c.namedAs[b.at] })
		numberGames(games, c.sideBySide || c.fields[numberField] != nowhere)
	}
	c.sortGames()
	return nil
}

// numberGames counts them in their order, unless the headings give each game a number of its own.
// A lone game may be numbered by its row instead: Score 2 is that of Player 2.
func numberGames(games []*gameColumn, byRow bool) {
	numbers := map[int]bool{0: true}
	for _, game := range games {
		numbers[game.number] = true
	}
	for i, game := range games {
		if len(games) == 1 && byRow {
			game.number = 0
		} else if len(games) > 1 && len(numbers) <= len(games) {
			game.number = i + 1
		}
	}
}

// roles is the reverse of assign.
func (c *columns) roles(k Kind, width int) []Role {
	given := make([]Role, max(width, len(c.written)))
	give := func(role Role, columns ...int) {
		for _, at := range columns {
			if at != nowhere {
				given[at] = role
			}
		}
	}
	for _, role := range k.Roles {
		f := roles[role].field
		if f != nowhere && (c.fields[bowlerField] == nowhere || f != firstNameField && f != lastNameField) {
			give(role, c.fields[f])
		}
	}
	give(bowlerRole, c.names...)
	for _, game := range c.games {
		if give(gameRole, game.at); game.person != "" {
			give(personRole, game.at)
		}
	}
	for i := 0; c.hasBalls && i < len(c.balls); i++ {
		give(framesRole, c.balls[i][:]...)
	}
	return given
}

// ownerOf returns whose game a column has in a row, where bowlers stand side by side.
func (c *columns) ownerOf(row spreadsheet.Row, game gameColumn) string {
	if game.owner == 0 {
		return game.person
	}
	return alias.Tidy(row.Cell(c.names[game.owner-1]))
}

// title names a column in a message: by its heading, or else its letter.
func (c *columns) title(at int) string {
	if at < len(c.written) && c.written[at] != "" {
		return text.Excerpt(c.written[at])
	}
	return Letter(at)
}
