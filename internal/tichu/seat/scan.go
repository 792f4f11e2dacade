package seat

import (
	"regexp"
	"strings"

	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
)

// longestSpelling is the bytes of the longest way to write one card.
const longestSpelling = len("10♠\uFE0F")

// item is one card of a line: either that very card or, with a rank, any of its suits.
type item struct {
	card tichu.Card
	rank tichu.Rank
}

func (i item) String() string {
	if i.rank != tichu.NoRank {
		return i.rank.String()
	}
	return i.card.String()
}

var spacedEquals = regexp.MustCompile(`\s*=\s*`)

// scan splits a line into its cards. It reads on past a word that is none, and
// returns the first error.
func scan(line string) (items []item, phoenix tichu.Rank, err error) {
	for _, word := range text.Words(spacedEquals.ReplaceAllString(line, "=")) {
		more, stated, wordErr := scanWord(word)
		if stated != tichu.NoRank {
			phoenix = stated
		}
		if err == nil {
			err = wordErr
		}
		items = append(items, more...)
	}
	return items, phoenix, err
}

func scanWord(word string) (items []item, phoenix tichu.Rank, err error) {
	for rest := word; rest != ""; {
		next, size := leadingItem(rest)
		if size == 0 {
			return items, phoenix, tichu.Refusal{Reason: tichu.NotACard, Text: word}
		}
		items, rest = append(items, next), rest[size:]
		if stated, isStated := strings.CutPrefix(rest, "="); isStated && next == (item{card: tichu.Phoenix}) {
			if phoenix, size = leadingRank(stated); size == 0 {
				return items, phoenix, tichu.Refusal{Reason: tichu.NotARank, Text: stated}
			}
			rest = stated[size:]
		}
	}
	return items, phoenix, nil
}

// leadingItem reads the item that s starts with. Its size is 0 if there is none.
func leadingItem(s string) (next item, size int) {
	card, cardSize := leadingCard(s)
	rank, rankSize := leadingRank(s)
	if rankSize == 0 {
		return item{card: card}, cardSize
	}
	// In "7dog" the d is not the seven's suit.
	after, afterSize := leadingCard(s[rankSize:])
	if cardSize <= rankSize || afterSize > 0 && after.Special() {
		return item{rank: rank}, rankSize
	}
	return item{card: card}, cardSize
}

func leadingCard(s string) (tichu.Card, int) {
	for size := min(len(s), longestSpelling); size > 0; size-- {
		if card, err := tichu.ParseCard(s[:size]); err == nil {
			return card, size
		}
	}
	return 0, 0
}

func leadingRank(s string) (tichu.Rank, int) {
	for size := min(len(s), len("10")); size > 0; size-- {
		if rank, err := tichu.ParseRank(s[:size]); err == nil {
			return rank, size
		}
	}
	return tichu.NoRank, 0
}
