// Package text makes what people type or save safe and uniform: encodings,
// Unicode forms, control characters and display widths. It knows no game.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Clean gives typed text one spelling: Hangul composed, full-width letters and
// digits narrow, and no variation selector or other invisible mark.
func Clean(s string) string {
	if isASCII(s) {
		return s
	}
	// Composing comes last, since an invisible mark may stand within a syllable.
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case unicode.In(r, unicode.Variation_Selector, unicode.Cf):
			return -1
		case unicode.Is(unicode.Zs, r):
			return ' '
		case r == '、':
			return ','
		}
		return r
	}, width.Fold.String(s)))
}

// CleanName is Clean, except that it leaves whole an emoji that joins several.
func CleanName(s string) string {
	const joiner = "\u200d"
	if !strings.Contains(s, joiner) {
		return Clean(s)
	}
	var out strings.Builder
	plainFrom := 0
	for at := 0; at < len(s); {
		grapheme, _ := Grapheme(s[at:])
		first, _ := utf8.DecodeRuneInString(grapheme)
		if unicode.IsSymbol(first) && strings.Contains(strings.TrimRight(grapheme, joiner), joiner) {
			out.WriteString(Clean(s[plainFrom:at]) + grapheme)
			plainFrom = at + len(grapheme)
		}
		at += len(grapheme)
	}
	return out.String() + Clean(s[plainFrom:])
}

// Words cleans typed text and splits it at commas, semicolons and spaces.
func Words(typed string) []string { return AppendWords([]string{}, Clean(typed)) }

// AppendWords is Words for text that is clean already, into a slice that can be reused.
func AppendWords(words []string, clean string) []string {
	start := 0
	for i, r := range clean {
		if r == ',' || r == ';' || (r <= ' ' || r >= utf8.RuneSelf) && unicode.IsSpace(r) {
			if start < i {
				words = append(words, clean[start:i])
			}
			start = i + utf8.RuneLen(r)
		}
	}
	if start < len(clean) {
		words = append(words, clean[start:])
	}
	return words
}

// Compose joins decomposed Hangul and accents, and changes nothing else.
func Compose(s string) string { return norm.NFC.String(s) }

// Safe replaces whatever could command a terminal or reorder a line.
func Safe(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n' || r == '\r':
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			return '?'
		}
		return r
	}, s)
}

// Excerpt is the start of s, short enough to quote in a message.
func Excerpt(s string) string {
	const columns = 24
	return Truncate(Safe(s[:min(len(s), 8*columns)]), columns)
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// Qwerty returns the Latin letter on the key that types a Korean jamo, and any
// other rune unchanged, so that keys work while the input method is on.
func Qwerty(r rune) rune {
	const jamo, keys = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ", "qwertyuiopasdfghjklzxcvbnmQWERTOP"
	if at := strings.IndexRune(jamo, r); at >= 0 {
		return rune(keys[at/len("ㅂ")])
	}
	return r
}

// The keys of a Hangul syllable's three parts, in Unicode's order.
var (
	leadKeys  = strings.Split("r R s e E f a q Q t T d w W c z x v g", " ")
	vowelKeys = strings.Split("k o i O j p u P h hk ho hl y n nj np nl b m ml l", " ")
	tailKeys  = strings.Split(" r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g", " ")
)

// Keys is Qwerty for whole syllables too, which take several keys.
func Keys(r rune) string {
	switch {
	case r == 'ㅄ':
		return "qt"
	case r < '가' || r > '힣':
		return string(Qwerty(r))
	}
	n, tails := int(r-'가'), len(tailKeys)
	return leadKeys[n/tails/len(vowelKeys)] + vowelKeys[n/tails%len(vowelKeys)] + tailKeys[n%tails]
}
