package calendar

import "strings"

// Text is String for a day that may be none.
func (d Day) Text() string {
	if d == 0 {
		return ""
	}
	return d.String()
}

// ParseOptional is ParseDay for a date that may be left empty.
func ParseOptional(typed string) (Day, error) {
	if strings.TrimSpace(typed) == "" {
		return 0, nil
	}
	return ParseDay(typed)
}
