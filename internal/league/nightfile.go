package league

import (
	"bytes"
	"encoding/json"
	"strings"
	"time"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/text"
)

const nightVersion = 1

// nightHeader is the first line of a saved match. Each further line is a Step.
type nightHeader struct {
	Version int       `json:"version"`
	Date    time.Time `json:"date"`
	Bowlers []string  `json:"bowlers"`
}

// Bytes returns the saved form. Each step only adds a line to its end.
func (n *Night) Bytes() []byte {
	header := nightHeader{Version: nightVersion, Date: n.Date}
	for _, bowler := range n.matches[0].Bowlers() {
		header.Bowlers = append(header.Bowlers, bowler.Initials)
	}
	var out bytes.Buffer
	lines := json.NewEncoder(&out)
	_ = lines.Encode(header) // Plain data into memory cannot fail.
	for _, step := range n.steps {
		_ = lines.Encode(step)
	}
	return out.Bytes()
}

// ParseNight reads a saved match, and reports whether its last line was cut off
// and left out. An error names its line.
func ParseNight(data []byte) (night *Night, cut bool, err error) {
	number := 0
	for line := range strings.Lines(text.Decode(data)) {
		number++
		switch {
		case strings.TrimSpace(line) == "":
		case night == nil:
			night, err = parseNightHeader(line)
		case !strings.HasSuffix(line, "\n") && !json.Valid([]byte(line)):
			cut = true
		default:
			err = night.readStep(line)
		}
		if err != nil {
			return nil, false, locale.Err("file.line", number, err)
		}
	}
	if night == nil {
		return nil, false, locale.Err("file.line", 1, locale.Err("file.damaged"))
	}
	return night, cut, nil
}

func parseNightHeader(line string) (*Night, error) {
	var header nightHeader
	err := json.Unmarshal([]byte(line), &header)
	switch {
	case header.Version > nightVersion:
		return nil, locale.Err("file.newer", header.Version)
	case err != nil || header.Version < 1:
		return nil, locale.Err("file.damaged")
	}
	match, err := bowling.NewMatch(bowling.Standard, header.Bowlers...)
	return NewNight(header.Date, match), err
}

func (n *Night) readStep(line string) error {
	var step Step
	// A misspelt field would silently change a score.
	decoder := json.NewDecoder(strings.NewReader(line))
	decoder.DisallowUnknownFields()
	if decoder.Decode(&step) != nil || !json.Valid([]byte(line)) {
		return locale.Err("file.damaged")
	}
	return n.Do(step)
}
