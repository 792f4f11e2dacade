package history

import (
	"bytes"
	"fmt"
	"strings"

	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
)

// MatchIdentity tells the copies of a saved match: they began at one moment, with the same bowlers.
func MatchIdentity() store.Identity {
	return store.Identity{Key: matchKeyOf, Continues: matchContinues}
}

func matchKeyOf(start []byte) string {
	first, _, _ := bytes.Cut(start, []byte("\n"))
	line, err := text.DecodeSave(first)
	if err != nil {
		return ""
	}
	log, err := parseMatchHeader(strings.TrimSpace(line))
	if err != nil || log.Date.IsZero() {
		return ""
	}
	return fmt.Sprint(log.Date.UnixNano(), headerOf(log.Date, log.Match()).Bowlers)
}

func matchContinues(later, earlier []byte) bool {
	a, _, laterErr := ParseMatchLog(later)
	b, _, earlierErr := ParseMatchLog(earlier)
	if laterErr != nil || earlierErr != nil || len(a.steps) < len(b.steps) {
		return false
	}
	a.steps = a.steps[:len(b.steps)]
	return bytes.Equal(a.Bytes(), b.Bytes())
}
