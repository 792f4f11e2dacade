// Package scoresheet reads bowling games from spreadsheets as people keep them, and
// writes the history as one. It knows no file format and no screen.
package scoresheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// NameKind is what stands where a bowler's name should.
type NameKind uint8

// The kinds. A Summary is a row of totals, averages, handicaps or points. Either is a
// name that could be such a label, as Tot could, so that only its scores can tell.
const (
	Person NameKind = iota
	Summary
	Vacancy
	Absentee
	Either
)

var (
	// summaryWords make a label of whatever stands beside them, as in "Owls total".
	summaryWords = []string{
		"total", "totals", "subtotal", "subtotals", "handicap", "handicaps", "hdcp", "hdcap", "hcp",
		"average", "averages", "avg", "series", "scratch", "points", "pinfall", "opponent", "opponents", "opposition",
	}
	// Korean runs its words together, so these count at a word's end: 팀합계.
	summaryEndings = []string{"합계", "총점", "총계", "소계", "누계", "평균", "핸디", "핸디캡", "에버", "에버리지", "애버리지", "승점", "총핀"}
	// labelWords could be part of a name, so they count only among themselves.
	labelWords = []string{
		"team", "sum", "tot", "ttl", "pins", "pin", "high", "low", "best", "game", "games", "score", "max", "mean",
		"grand", "won", "lost", "pts", "hc", "hdc", "lane", "lanes", "pair", "opp", "opposing", "vs", "versus", "against",
		"bonus", "rank", "result", "difference", "diff", "margin", "wins", "losses", "strikes", "spares", "splits", "highest", "lowest",
	}
	// koreanLabel is labelWords in Korean, run together: 하이게임.
	koreanLabel = regexp.MustCompile(`^(?:팀|계|합|총합|점수|최고점?|최저점?|하이|로우|게임|시리즈|스코어|상대[편방]?|레인|번호|순위|등수|승패|결과|차이|보너스)+$`)
	// nameWords are labelWords that make a name, alone or together: Max Best.
	nameWords = []string{"max", "won", "low", "best", "pin", "grand"}
	// rareNames are labelWords that are a name only now and then.
	rareNames = []string{"tot", "ttl", "sum", "mean", "high", "lost", "lane", "최고", "하이"}
	// surnames are label words that can follow a given name: Joe Average.
	surnames = []string{"Average", "Series", "Scratch", "Points", "Score", "Game", "Games", "Pins"}
	// koreanName is a family name, and then two syllables.
	koreanName = regexp.MustCompile(`^([^\P{Hangul}팀총]|남궁|선우|제갈|황보|사공|독고|서문) ?\p{Hangul}{2}$`)
)

// KindOfName tells a bowler's name from a label.
func KindOfName(name string) NameKind {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
	kind := kindOfWords(name, words)
	if kind != Summary {
		return kind
	}
	allAmong := func(names []string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(names, word) })
	}
	given, family, _ := strings.Cut(name, " ")
	switch {
	case allAmong(nameWords):
		return Person
	case allAmong(slices.Concat(nameWords, rareNames)),
		koreanName.MatchString(name) && !slices.Contains(summaryEndings, name) && !koreanLabel.MatchString(name):
		return Either
	case slices.Contains(surnames, family) && (given == "Max" || kindOfWords(given, words[:1]) == Person):
		return Either
	}
	return Summary
}

// kindOfWords takes whatever could be a label for one.
func kindOfWords(name string, words []string) NameKind {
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
		case slices.Contains(labelWords, word), koreanLabel.MatchString(word):
			labels++
		}
	}
	if labels > 0 && labels == len(words) {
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
	kind := k.of(cell)
	if kind == Either || slices.ContainsFunc(nameWords, func(word string) bool { return strings.EqualFold(word, cell) }) {
		return Summary
	}
	return kind
}
