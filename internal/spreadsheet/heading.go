package spreadsheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"tichu-bowl/internal/text"
)

// Heading gives a heading one spelling: its letters and digits, in lower case.
func Heading(cell string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text.Clean(cell))
}

// gameHeading is compiled on first use, to keep it out of the program's start.
var gameHeading = sync.OnceValue(func() *regexp.Regexp {
	const (
		game    = `(?:game|gm|g|게임|경기)`
		scratch = `(?:scratch|scr|score|pins|점수|스코어|스크래치)`
		number  = `(\d\d?|one|two|three|four|five|six)`
		ordinal = `(\d\d?|first|second|third|fourth|fifth|sixth)(?:st|nd|rd|th)?`
	)
	return regexp.MustCompile(`^(?:` + scratch + `?` + game + scratch + `?(?:no|num|number)?` + number +
		`|` + scratch + number +
		`|제?` + ordinal + `(?:(?:번째|차)?` + game + `|차전?)` +
		`|(1)st|(2)nd|(3)rd|([4-6])th)` + scratch + `*$`)
})

// GameNumber reads the heading of one game's column: Game 1, G1, 1st game, 1게임.
func GameNumber(cell string) (int, bool) {
	found := gameHeading().FindStringSubmatch(Heading(cell))
	if found == nil {
		return 0, false
	}
	written := strings.Join(found[1:], "")
	if len(written) == 2 && !strings.Contains(text.Clean(cell), written) {
		return 0, false // Game 1-3 is not game 13.
	}
	number, _ := strconv.Atoi(written)
	number = max(number,
		1+slices.Index([]string{"one", "two", "three", "four", "five", "six"}, written),
		1+slices.Index([]string{"first", "second", "third", "fourth", "fifth", "sixth"}, written))
	return number, number > 0
}
