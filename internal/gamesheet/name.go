// Package gamesheet reads bowling games from spreadsheets as people keep them, and
// writes the history as one. It knows no file format and no screen.
package gamesheet

import (
	"slices"
	"strings"
	"unicode"
)

// NameKind is what stands where a bowler's name should.
type NameKind uint8

// The kinds. A Summary is a row of totals, averages, handicaps or points.
const (
	Person NameKind = iota
	Summary
	Vacancy
	Absentee
)

var (
	// summaryWords make a label of whatever stands beside them, as in "Owls total".
	summaryWords = []string{
		"total", "totals", "subtotal", "subtotals", "handicap", "handicaps", "hdcp", "hdcap", "hcp",
		"average", "averages", "avg", "series", "scratch", "points", "pinfall",
	}
	// Korean runs its words together, so these count at a word's end: 팀합계.
	summaryEndings = []string{"합계", "총점", "총계", "소계", "누계", "평균", "핸디", "핸디캡", "에버", "에버리지", "애버리지", "승점", "총핀"}
	// labelWords could be part of a name, so they count only among themselves.
	labelWords = []string{
		"team", "sum", "tot", "ttl", "pins", "pin", "high", "low", "best", "game", "games", "score", "max", "mean",
		"grand", "won", "lost", "pts", "hc", "hdc", "팀", "계", "합", "총합", "점수", "최고", "최저", "하이", "게임",
	}
	// aloneAName are labelWords that are names when they stand alone.
	aloneAName = []string{"max", "won", "low", "best", "pin", "grand"}
)

// KindOfName tells a bowler's name from a label.
func KindOfName(name string) NameKind {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
	labels := 0
	for _, word := range words {
		hasEnding := func(ending string) bool { return strings.HasSuffix(word, ending) }
		switch {
		case slices.Contains(summaryWords, word), slices.ContainsFunc(summaryEndings, hasEnding):
			return Summary
		case slices.Contains(vacantWords, word):
			return Vacancy
		case word == "blind" && len(words) > 1 && !strings.ContainsAny(name, "([-/:") && words[1] != "score":
			// It is also a surname.
		case slices.Contains(absentWords, word):
			return Absentee
		case slices.Contains(labelWords, word):
			labels++
		}
	}
	if labels > 0 && labels == len(words) && (labels > 1 || !slices.Contains(aloneAName, words[0])) {
		return Summary
	}
	return Person
}

// nameKinds saves looking again at the cells that repeat.
type nameKinds map[string]NameKind

func (k nameKinds) of(cell string) NameKind {
	const mostKept, longest = 20_000, 200
	if len(cell) > longest || !strings.ContainsFunc(cell, unicode.IsLetter) {
		return Person
	}
	kind, known := k[cell]
	if !known {
		if len(k) == mostKept {
			clear(k)
		}
		kind = KindOfName(cell)
		k[strings.Clone(cell)] = kind
	}
	return kind
}

// ofLabel is for a cell outside the names' column, where Max is nobody.
func (k nameKinds) ofLabel(cell string) NameKind {
	if slices.ContainsFunc(aloneAName, func(word string) bool { return strings.EqualFold(word, cell) }) {
		return Summary
	}
	return k.of(cell)
}
