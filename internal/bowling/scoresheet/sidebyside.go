package scoresheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tichu-bowl/internal/spreadsheet"
)

// findSideBySide looks for a table that has several bowlers in each row.
func (c *columns) findSideBySide(under []spreadsheet.Row) {
	given := c.namePairs()
	if given == nil {
		given = c.namesAcross(under)
	}
	if given != nil {
		c.known += 2
		if err := c.assign(Games, given); err != nil {
			c.problem = err
		}
	}
}

// numbered is what tells one pair from the next in Player 1, Score B and Home score.
var numbered = regexp.MustCompile(`(?i)^(?:home|away|p\d)[ _]|(?:[ _#]*\d|[ _][a-z])$`)

// namePairs returns the roles of Player 1, Score 1, Player 2, Score 2.
func (c *columns) namePairs() []Role {
	given := c.roles(Games, 0)
	var names, games []int
	bare := func(at int) string { return numbered.ReplaceAllString(c.written[at], "") }
	isScore := func(at int) bool {
		own := strings.TrimPrefix(bare(at), c.written[names[len(names)-1]]) // Player 1 Score
		return given[at] == gameRole && !heads(own, totalField) || headsScores(own) || sameHeading(own, "pins") && games[len(games)-1] == 0
	}
	for at := range c.written {
		switch {
		case heads(bare(at), bowlerField) && (names == nil || sameHeading(bare(at), bare(names[0]))):
			given[at], names, games = bowlerRole, append(names, at), append(games, 0)
		case given[at] == bowlerRole:
			given[at] = ""
		case names != nil && isScore(at):
			given[at] = gameRole
			games[len(games)-1]++
		case given[at] == gameRole:
			given[at] = ""
		}
	}
	if len(names) < 2 {
		return nil
	}
	// A scratch score beside a score would be one game twice, and each name may have its own date.
	date := c.fields[dateField]
	twice := games[0] > 1 && slices.ContainsFunc(c.written[names[0]:names[1]], func(cell string) bool { return headsScores(numbered.ReplaceAllString(cell, "")) }) ||
		date != nowhere && slices.Contains(c.written[date+1:], c.written[date])
	if games[0] == 0 || slices.Min(games) != slices.Max(games) || twice {
		c.problem = unclear("sheet.several-names", c.title(names[0]), c.title(names[1]))
		return nil
	}
	return given
}

// notNames head columns of scores that are all one bowler's.
var notNames = strings.Fields(`first second third fourth one two three four home away morning afternoon evening practice
	tournament open goal target actual expected net gross raw result left right me us them singles doubles 오전 오후 연습 대회 목표 결과`)

// namesAcross returns the roles of Date, Mira, Otto, where each unknown heading could
// be a name and has only scores under it.
func (c *columns) namesAcross(under []spreadsheet.Row) []Role {
	if len(under) == 0 || c.hasBowler() || c.hasFrames() || c.fields[scoreField] != nowhere ||
		slices.ContainsFunc(c.games, func(g gameColumn) bool { return g.number > 0 }) {
		return nil
	}
	given := c.roles(Games, 0)
	var firstWords []string
	for at, cell := range c.written {
		_, isGame := gameInHeading(under[0].Cell(at))
		word, _, _ := strings.Cut(strings.ToLower(cell), " ")
		switch {
		case given[at] == gameRole:
			given[at] = ""
		case given[at] != "":
		case isGame:
			given[at] = "number"
		case at == 0 && c.year.dateIn(under[0].Cell(at)) != "":
			given[at] = "date"
		case isHeading(cell) || isBeside(cell) || KindOfName(cell) == Summary:
		case cell == "" || strings.ContainsFunc(cell, unicode.IsDigit) || slices.Contains(notNames, word) ||
			slices.Contains(firstWords, word) || !holdsScores(under, at):
			return nil
		default:
			given[at], firstWords = personRole, append(firstWords, word)
		}
	}
	if len(firstWords) < 2 || !slices.Contains(given, "date") && !slices.Contains(given, "number") {
		return nil
	}
	return given
}

// holdsScores is true of a column that has a game or else nothing bowled: no text, and no count of strikes.
func holdsScores(rows []spreadsheet.Row, at int) bool {
	const leastScore = 40
	unused := true
	for _, row := range rows {
		score, err := ReadScore(row.Cell(at))
		if score.Pins >= leastScore {
			return true
		}
		unused = unused && err == nil && score.Kind != Bowled
	}
	return unused
}
