package seat

import (
	"slices"
	"strings"
	"unicode/utf8"

	"tichu-bowl/internal/text"
)

// koreanWords are meant as they stand. The longer come first.
var koreanWords = []string{"봉황", "참새", "마작", "패스", "개", "새", "봉", "용"}

// AsKeys reads a line that was typed with the Korean input method on, where tjq
// arrives as 섭. A word in which that gives anything but cards keeps its syllables,
// so that a refusal quotes what is on the screen.
func AsKeys(line string) string {
	words := strings.Split(strings.TrimSpace(text.Clean(line)), " ")
	for i, word := range words {
		keys := wordAsKeys(word)
		if _, _, err := scan(keys); err != nil {
			keys = strings.Map(text.Qwerty, word)
		}
		words[i] = keys
	}
	return strings.Join(words, " ")
}

func wordAsKeys(word string) string {
	var keys strings.Builder
	for word != "" {
		if at := slices.IndexFunc(koreanWords, func(known string) bool { return strings.HasPrefix(word, known) }); at >= 0 {
			keys.WriteString(koreanWords[at])
			word = word[len(koreanWords[at]):]
			continue
		}
		r, size := utf8.DecodeRuneInString(word)
		keys.WriteString(text.Keys(r))
		word = word[size:]
	}
	return keys.String()
}
