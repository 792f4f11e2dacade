package host

import (
	"crypto/rand"
	"crypto/subtle"
	"math/big"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

const (
	// Each syllable is one of 60, so a table's code is one of 13 million.
	tableSyllables, personalSyllables = 4, 6
	longestCode                       = 32
)

// newCode returns syllables that sound alike in English and in Korean: "bako-timu".
func newCode(syllables int) string {
	pick := func(letters string) byte {
		at, _ := rand.Int(rand.Reader, big.NewInt(int64(len(letters)))) // The system's source does not fail.
		return letters[at.Int64()]
	}
	var code []byte
	for i := range syllables {
		if i > 0 && i%2 == 0 {
			code = append(code, '-')
		}
		code = append(code, pick("bdghjkmnprst"), pick("aeiou"))
	}
	return string(code)
}

// ParseCode checks a code of the host's own choosing.
func ParseCode(typed string) (string, error) {
	code := strings.TrimSpace(typed)
	foreign := strings.ContainsFunc(strings.ToLower(code), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9') && r != '-' && r != '_'
	})
	if foreign || code == "" || code[0] == '-' || len(code) > longestCode {
		return "", message.Err("host.bad-code", text.Excerpt(typed), longestCode)
	}
	return code, nil
}

// sameCode is blind to letter case and hyphens.
func sameCode(typed, code string) bool {
	plain := func(s string) []byte { return []byte(strings.ReplaceAll(strings.ToLower(s), "-", "")) }
	return code != "" && subtle.ConstantTimeCompare(plain(typed), plain(code)) == 1
}
