package season

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/parallel"
	"tichu-bowl/internal/text"
)

// version is the latest. A league that uses nothing new is written as version 1, which earlier releases open.
const version = 2

var errDamaged = message.Err("file.damaged")

// header is the first line of a league's file.
type header struct {
	Version   int      `json:"version"`
	ID        string   `json:"id,omitempty"`
	Name      string   `json:"name"`
	Rules     string   `json:"rules"`
	Start     string   `json:"start,omitempty"`
	Weeks     int      `json:"weeks"`
	FirstLane int      `json:"first_lane"`
	Teams     []string `json:"teams,omitempty"`
	Former    []score  `json:"former,omitempty"`
}

// line is any later line: a bowler, a week, a team's night, or the end. The end makes
// each save replace the file whole, and shows when a copy was cut short.
type line struct {
	Name     string `json:"name,omitempty"`
	Initials string `json:"initials,omitempty"`
	Entering int    `json:"entering,omitempty"`
	Handicap *int   `json:"handicap,omitempty"`

	Week     int              `json:"week,omitempty"`
	Date     string           `json:"date,omitempty"`
	Pairings []league.Pairing `json:"pairings,omitempty"`
	weekExtras

	Team     league.TeamID `json:"team,omitempty"`
	Forfeit  bool          `json:"forfeit,omitempty"`
	Forfeits []int         `json:"forfeited_games,omitempty"`
	Places   [][]entry     `json:"places,omitempty"`

	End bool `json:"end,omitempty"`
}

type entry struct {
	Bowler   league.BowlerID `json:"bowler,omitempty"`
	Pins     *int            `json:"pins,omitempty"`
	Absent   bool            `json:"absent,omitempty"`
	Finisher league.BowlerID `json:"finisher,omitempty"`
	Frames   string          `json:"frames,omitempty"`
	Leaves   string          `json:"leaves,omitempty"`
}

func (l *League) header() header {
	h := header{Name: l.Name, Rules: l.Rules().String(), Start: l.Start().Text(), Weeks: l.Weeks, FirstLane: l.FirstLane}
	for _, team := range l.Teams() {
		if !l.Rules().Singles {
			h.Teams = append(h.Teams, l.TeamName(team))
		}
	}
	return h
}

func (l *League) bytes(past leaguePast) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	h, lines := l.header(), l.lines()
	h.Version, h.ID, h.Former = l.versionFor(lines), past.id, past.former
	// Plain data into memory cannot fail.
	_ = encoder.Encode(h)
	for i := range lines {
		_ = encoder.Encode(&lines[i])
	}
	return out.Bytes()
}

func (l *League) lines() (lines []line) {
	for _, id := range l.Bowlers() {
		b := l.Bowler(id)
		lines = append(lines, line{Name: b.Name, Initials: b.Initials, Entering: b.Entering, Handicap: stored(b.Handicap), Team: b.Team})
	}
	for week := 1; week <= league.MaxWeeks; week++ {
		saved := line{Week: week, Date: dateOf(l.OwnDay(week)).Text(), weekExtras: l.extras(week)}
		if l.Fixed(week) {
			saved.Pairings = l.Pairings(week)
		}
		if l.Fixed(week) || saved.Date != "" || saved.used() {
			lines = append(lines, saved)
		}
		for _, team := range l.Teams() {
			if l.Entered(week, team) {
				lines = append(lines, nightLine(week, team, l.Sheet(week, team)))
			}
		}
	}
	return append(lines, line{End: true})
}

// versionFor returns the earliest version that can hold the league.
func (l *League) versionFor(lines []line) int {
	const firstVersionTeams = 24
	r := l.Rules()
	newOptions := r.Singles || r.BowlerPoints+r.BowlerSeriesPoints > 0 || r.MaxHandicap.Set || r.Minimum.Set
	if newOptions || len(l.Teams()) > firstVersionTeams ||
		slices.ContainsFunc(lines, func(saved line) bool { return saved.Handicap != nil || saved.Forfeits != nil || saved.used() }) {
		return version
	}
	return 1
}

func nightLine(week int, team league.TeamID, sheet league.Sheet) line {
	saved := line{Week: week, Team: team, Forfeit: sheet.Forfeit}
	for game := range bowling.MaxGames {
		if sheet.Forfeits.Has(game) {
			saved.Forfeits = append(saved.Forfeits, game+1)
		}
	}
	for _, games := range sheet.Places {
		entries := make([]entry, len(games))
		for i := range games {
			e := &games[i]
			entries[i] = entry{Bowler: e.Bowler, Absent: e.State == league.Absent, Finisher: e.Finisher}
			if e.Balls != (bowling.Game{}) {
				balls := history.BallsOf(e.Balls)
				entries[i].Frames, entries[i].Leaves = balls.Frames, balls.Leaves
			}
			if e.State == league.Bowled {
				entries[i].Pins = &e.Pins
			}
		}
		saved.Places = append(saved.Places, entries)
	}
	return saved
}

// parse reads a league's file. An error names its line.
func parse(data []byte) (l *League, past leaguePast, err error) {
	decoded, err := text.Decode(data)
	if err != nil {
		return nil, past, err
	}
	sources := slices.Collect(strings.Lines(decoded))
	lines, ended := decodeLines(sources), false
	for i, source := range sources {
		switch {
		case strings.TrimSpace(source) == "":
		case l == nil:
			l, past, err = parseHeader(source)
		case ended || lines[i] == nil:
			err = errDamaged
		default:
			ended, err = l.read(*lines[i])
		}
		if err != nil {
			return nil, past, message.Err("file.line", i+1, err)
		}
	}
	if !ended {
		return nil, past, message.Err("file.line", len(sources)+1, message.Err("season.cut-short"))
	}
	return l, past, nil
}

func parseHeader(source string) (*League, leaguePast, error) {
	var h header
	if err := json.Unmarshal([]byte(source), &h); err != nil && h.Version <= version {
		return nil, leaguePast{}, errDamaged
	}
	l, err := h.league()
	return l, leaguePast{h.ID, h.Former}, err
}

func (h header) league() (*League, error) {
	switch {
	case h.Version > version:
		return nil, message.Err("file.newer", h.Version)
	case h.Version < 1, CheckWeek(h.Weeks) != nil, h.FirstLane < 1, h.FirstLane > LastLane:
		return nil, errDamaged
	}
	rules, err := league.ParseRules(h.Rules)
	if err != nil {
		return nil, err
	}
	l, err := FromTeams(h.Name, rules, h.Teams)
	if err != nil {
		return nil, err
	}
	l.Weeks, l.FirstLane = h.Weeks, h.FirstLane
	start, err := calendar.ParseOptional(h.Start)
	l.SetStart(start)
	return l, err
}

// decodeLines decodes on every core, since that is most of opening a league. A damaged line gives nil.
func decodeLines(sources []string) []*line {
	lines := make([]*line, len(sources))
	parallel.Each(len(sources), func(i int) {
		// A misspelt field would silently change a score.
		decoder := json.NewDecoder(strings.NewReader(sources[i]))
		decoder.DisallowUnknownFields()
		if decoder.Decode(&lines[i]) != nil || strings.TrimSpace(sources[i][decoder.InputOffset():]) != "" {
			lines[i] = nil
		}
	})
	return lines
}

func (l *League) read(saved line) (ended bool, err error) {
	switch {
	case saved.End:
		return true, nil
	case saved.Name != "":
		_, err = l.Put(league.Nobody, league.Bowler{
			Name: saved.Name, Initials: saved.Initials, Entering: saved.Entering, Team: saved.Team, Handicap: optional(saved.Handicap),
		})
	case saved.Places != nil, saved.Team != league.NoTeam:
		err = l.readSheet(saved)
	default:
		err = l.readWeek(saved)
	}
	return false, err
}

func (l *League) readWeek(saved line) (err error) {
	if err := CheckWeek(saved.Week); err != nil {
		return err
	}
	day, err := calendar.ParseOptional(saved.Date)
	l.SetDay(saved.Week, day)
	err = cmp.Or(err, l.setExtras(saved.Week, saved.weekExtras))
	if err != nil || saved.Pairings == nil {
		return err
	}
	return l.RestorePairings(saved.Week, saved.Pairings)
}

func (l *League) readSheet(saved line) (err error) {
	sheet := league.Sheet{Forfeit: saved.Forfeit}
	for _, game := range saved.Forfeits {
		if game < 1 || game > bowling.MaxGames {
			return errDamaged
		}
		sheet.Forfeits = sheet.Forfeits.With(game-1, true)
	}
	for _, entries := range saved.Places {
		games := make([]league.Entry, len(entries))
		for i, e := range entries {
			games[i] = league.Entry{Bowler: e.Bowler, Finisher: e.Finisher}
			if e.Absent {
				games[i].State = league.Absent
			} else if e.Pins != nil {
				games[i].State, games[i].Pins = league.Bowled, *e.Pins
			}
			if e.Frames != "" {
				games[i].Balls, err = history.Balls{Frames: e.Frames, Leaves: e.Leaves}.Game()
			}
			if err != nil {
				return err
			}
		}
		sheet.Places = append(sheet.Places, games)
	}
	return l.Enter(saved.Week, saved.Team, sheet)
}
