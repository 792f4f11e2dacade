package history

import (
	"strconv"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// longestName is in columns.
const longestName = 40

// These keep any import under 300 MB.
const (
	mostGames = 8_000_000
	// mostDetailed is for games with more to them than a score.
	mostDetailed = 2_000_000
	mostBowlers  = 200_000
)

// Batch holds games on their way into the history, in 20 bytes each and their balls.
type Batch struct {
	games chunks[batchGame]
	// details ends at the last game that has any.
	details chunks[string]
	// spellings has each name as it was written.
	spellings  []string
	bySpelling map[string]int32
}

type batchGame struct {
	day                          calendar.Day
	row, spelling, number, score int32
}

// chunks is a list that grows without being copied.
type chunks[T any] struct {
	pieces [][]T
	length int32
}

const chunkLength = 1 << 12

func (c *chunks[T]) add(item T) {
	if c.length%chunkLength == 0 {
		c.pieces = append(c.pieces, make([]T, chunkLength))
	}
	*c.at(c.length) = item
	c.length++
}

func (c *chunks[T]) at(i int32) *T { return &c.pieces[i/chunkLength][i%chunkLength] }

// Add takes the game of a sheet's row. Its Number is 0 if the sheet gives none.
func (b *Batch) Add(e Entry, row int) error {
	if b.games.length == mostGames {
		return message.Err("sheet.many-games", mostGames)
	}
	spelling, err := b.addSpelling(e.Bowler)
	if err != nil {
		return err
	}
	if details := e.details(); details != "" {
		if tooLong(e.Match) {
			return message.Err("history.name-long", longestName)
		}
		if b.games.length >= mostDetailed {
			return message.Err("sheet.many-detailed", mostDetailed)
		}
		for b.details.length < b.games.length {
			b.details.add("")
		}
		b.details.add(details)
	}
	b.games.add(batchGame{e.Day, int32(row), spelling, int32(e.Number), int32(e.Score)})
	return nil
}

func tooLong(name string) bool { return max(text.Width(name), len(name)/8) > longestName }

func (b *Batch) addSpelling(name string) (int32, error) {
	spelling, known := b.bySpelling[name]
	switch {
	case known:
		return spelling, nil
	case tooLong(name):
		return 0, message.Err("history.name-long", longestName)
	case len(b.spellings) == mostBowlers:
		return 0, message.Err("sheet.many-bowlers", mostBowlers)
	case b.bySpelling == nil:
		b.bySpelling = map[string]int32{}
	}
	// The copy keeps the name from holding on to its whole row.
	name, spelling = strings.Clone(name), int32(len(b.spellings))
	b.spellings, b.bySpelling[name] = append(b.spellings, name), spelling
	return spelling, nil
}

// Has reports whether a name, so written, has a game in the batch.
func (b *Batch) Has(name string) bool {
	_, known := b.bySpelling[name]
	return known
}

// Len counts the games.
func (b *Batch) Len() int { return int(b.games.length) }

// Bowlers returns each bowler's name as it was first written.
func (b *Batch) Bowlers() []string {
	var names []string
	for spelling, bowler := range newBowlerIndex(b, Names{}).ofSpelling {
		if int(bowler) == spelling {
			names = append(names, b.spellings[spelling])
		}
	}
	return names
}

// bowlerIndex gives all the names of one bowler a number: that of the batch's first.
type bowlerIndex struct {
	names      Names
	ofSpelling []int32
	ofKey      map[string]int32
}

func newBowlerIndex(b *Batch, names Names) bowlerIndex {
	index := bowlerIndex{names: names, ofKey: map[string]int32{}}
	for spelling, name := range b.spellings {
		key := index.key(name)
		if _, known := index.ofKey[key]; !known {
			index.ofKey[key] = int32(spelling)
		}
		index.ofSpelling = append(index.ofSpelling, index.ofKey[key])
	}
	return index
}

// key has no emoji joiners, since older histories were imported without them.
func (x bowlerIndex) key(name string) string { return strings.ToUpper(text.Clean(x.names.Of(name))) }

// details is the last four fields between tabs, or nothing for a score alone.
func (e Entry) details() string {
	if e.Match == "" && e.Game == bowling.NewGame(bowling.Standard) {
		return ""
	}
	balls := BallsOf(e.Game)
	return balls.Frames + "\t" + balls.Scoring + "\t" + balls.Leaves + "\t" + e.Match
}

func (b *Batch) detailsAt(i int32) string {
	if i >= b.details.length {
		return ""
	}
	return *b.details.at(i)
}

// fields leaves out the date and the number, which the caller has cheaper.
func (b *Batch) fields(i int32) fields {
	game := b.games.at(i)
	f := fields{bowler: b.spellings[game.spelling], score: strconv.Itoa(int(game.score))}
	f.Scoring = scoringNames[bowling.Standard]
	if details := b.detailsAt(i); details != "" {
		cutFields(details, &f.Frames, &f.Scoring, &f.Leaves, &f.match)
	}
	return f
}
