package match

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// version 2 added full names, absences, substitutes and totals. A match that
// has none of them is still written as version 1.
const version = 2

// header is the first line of a saved match. Each further line is a Step.
type header struct {
	Version int       `json:"version"`
	Date    time.Time `json:"date"`
	Bowlers []string  `json:"bowlers"`
	// A match of one standard game without teams or handicaps has none of the rest.
	Teams    []int    `json:"teams,omitempty"`
	Averages []int    `json:"averages,omitempty"`
	Games    int      `json:"games,omitempty"`
	Scoring  string   `json:"scoring,omitempty"`
	Basis    int      `json:"basis,omitempty"`
	Percent  int      `json:"percent,omitempty"`
	Names    []string `json:"names,omitempty"`
}

func headerOf(date time.Time, match bowling.Match) header {
	format := match.Format()
	h := header{Version: 1, Date: date, Basis: format.Basis, Percent: format.Percent}
	if format.Games > 1 {
		h.Games = format.Games
	}
	if format.Scoring != bowling.Standard {
		h.Scoring = history.ScoringNames()[format.Scoring]
	}
	inTeams := len(match.TeamStandings()) > 0
	named := slices.ContainsFunc(match.Bowlers(), func(b bowling.Bowler) bool { return b.Name != "" })
	for _, bowler := range match.Bowlers() {
		h.Bowlers = append(h.Bowlers, bowler.Initials)
		if inTeams {
			h.Teams = append(h.Teams, bowler.Team)
		}
		if format.Percent > 0 {
			h.Averages = append(h.Averages, bowler.Average)
		}
		if named {
			h.Version, h.Names = 2, append(h.Names, bowler.Name)
		}
	}
	return h
}

func (h header) match() (bowling.Match, error) {
	scoring, err := history.ParseScoring(h.Scoring)
	if err != nil {
		return bowling.Match{}, err
	}
	entrants := make([]bowling.Entrant, len(h.Bowlers))
	for i, initials := range h.Bowlers {
		entrants[i].Initials = initials
		if i < len(h.Teams) {
			entrants[i].Team = h.Teams[i]
		}
		if i < len(h.Averages) {
			entrants[i].Average = h.Averages[i]
		}
		if i < len(h.Names) {
			entrants[i].Name = text.Safe(h.Names[i])
		}
	}
	format := bowling.Format{Scoring: scoring, Games: cmp.Or(h.Games, 1), Basis: h.Basis, Percent: h.Percent}
	return bowling.NewSeries(format, entrants...)
}

// Bytes returns the saved form. A step adds a line to its end, and may raise its version.
func (k *Keeper) Bytes() []byte {
	var out bytes.Buffer
	lines := json.NewEncoder(&out)
	header := headerOf(k.date, k.matches[0])
	for _, step := range k.steps {
		header.Version = max(header.Version, step.version())
	}
	_ = lines.Encode(header) // Plain data into memory cannot fail.
	for _, step := range k.steps {
		_ = lines.Encode(step)
	}
	return out.Bytes()
}

// Parse reads a saved match, and reports whether its last line was cut off
// and left out. An error names its line.
func Parse(data []byte) (keeper *Keeper, cut bool, err error) {
	source, err := text.DecodeSave(data)
	if err != nil {
		return nil, false, err
	}
	number := 0
	for line := range strings.Lines(source) {
		number++
		switch {
		case strings.TrimSpace(line) == "":
		case keeper == nil:
			keeper, err = parseHeader(line)
		case !strings.HasSuffix(line, "\n") && !json.Valid([]byte(line)):
			cut = true
		default:
			err = keeper.readStep(line)
		}
		if err != nil {
			return nil, false, message.Err("file.line", number, err)
		}
	}
	if keeper == nil {
		return nil, false, message.Err("file.line", 1, message.Err("file.damaged"))
	}
	return keeper, cut, nil
}

func parseHeader(line string) (*Keeper, error) {
	var h header
	err := json.Unmarshal([]byte(line), &h)
	switch {
	case h.Version > version:
		return nil, message.Err("file.newer", h.Version)
	case err != nil || h.Version < 1:
		return nil, message.Err("file.damaged")
	}
	match, err := h.match()
	return New(h.Date, match, func() {}), err
}

func (k *Keeper) readStep(line string) error {
	var step Step
	// A misspelt field would silently change a score.
	decoder := json.NewDecoder(strings.NewReader(line))
	decoder.DisallowUnknownFields()
	if decoder.Decode(&step) != nil || !json.Valid([]byte(line)) {
		return message.Err("file.damaged")
	}
	return k.Do(step)
}
