package history

import (
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// ParseName reads a typed full name, which may be empty.
func ParseName(typed string) (string, error) {
	name := strings.Join(strings.Fields(text.Safe(text.Clean(typed))), " ")
	if max(text.Width(name), len(name)/8) > longestName {
		return "", message.Err("league.name-long", longestName)
	}
	return name, nil
}
