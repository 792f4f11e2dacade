package bowling

import (
	"strings"
	"unicode/utf8"
)

// MaxInitials is the most letters that a bowler's initials may have.
const MaxInitials = 3

// ParseInitials reads one to three English letters or whole Hangul syllables.
// It returns them in capitals, so that initials that are alike are equal.
func ParseInitials(text string) (string, error) {
	text = strings.TrimSpace(text)
	switch {
	case text == "":
		return "", Refusal{Reason: NoInitials}
	case strings.TrimLeftFunc(text, isLetter) != "":
		return "", Refusal{Reason: NotLetters, Text: text}
	case utf8.RuneCountInString(text) > MaxInitials:
		return "", Refusal{Reason: InitialsTooLong, Text: text, Limit: MaxInitials}
	}
	return strings.ToUpper(text), nil
}

func isLetter(r rune) bool {
	return r >= 'A' && r <= 'Z' || r >= 'a' && r <= 'z' || r >= '가' && r <= '힣'
}
