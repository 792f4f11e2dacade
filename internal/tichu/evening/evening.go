// Package evening is a games night of 4 to 32 people: who sits where in each game, and
// the standings that follow from the tables' score pads. It has no clock and no I/O.
package evening

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// The limits of an evening.
const (
	MostPeople = 32
	MostGames  = 100
	MostRounds = 20
)

const version = 1

// Evening is how an evening is played, who is there, and its games. The scores are on the pads alone.
type Evening struct {
	store.Versioned
	Date time.Time `json:"date"`
	Seed uint64    `json:"seed"`
	// Rules are as tichu.ParseRules reads them. Rounds, if not 0, ends each game in the target's stead.
	Rules  string `json:"rules"`
	Rounds int    `json:"rounds,omitempty"`
	// FixedTeams makes a team of the first two of Here, another of the next two, and so on.
	FixedTeams bool     `json:"fixed_teams,omitempty"`
	Here       []string `json:"here"`
	Games      []Game   `json:"games"`
	// Planned are the games to come, if nobody arrives or leaves.
	Planned  []Game `json:"planned,omitempty"`
	Finished bool   `json:"finished,omitempty"`
}

// Game is the tables that play at one time, and who sits out.
type Game struct {
	Tables []Table  `json:"tables"`
	Out    []string `json:"out,omitempty"`
}

// Table is four people in turn order, and their pad once it has been opened.
type Table struct {
	Players record.Players `json:"players"`
	Pad     store.ID       `json:"pad,omitempty"`
}

// Pads are the tables' score pads.
type Pads map[store.ID]*pad.Pad

// seatings returns each four who have sat at the table together.
func (t Table) seatings(pads Pads) (seatings []record.Players) {
	written := pads[t.Pad]
	if written == nil {
		return []record.Players{t.Players}
	}
	for i := range max(1, len(written.Rounds())) {
		seatings = append(seatings, written.Seated(i))
	}
	return slices.Compact(seatings)
}

// Begun reports whether a round has been scored at any table.
func (g Game) Begun(pads Pads) bool {
	return slices.ContainsFunc(g.Tables, func(t Table) bool { return pads[t.Pad] != nil && len(pads[t.Pad].Written()) > 0 })
}

// Unfinished counts the tables whose game is not over.
func (g Game) Unfinished(pads Pads) (count int) {
	for _, table := range g.Tables {
		if written := pads[table.Pad]; written == nil || written.Outcome() == tichu.Unfinished {
			count++
		}
	}
	return count
}

// CheckPeople refuses people who cannot be seated.
func (e *Evening) CheckPeople(names []string) error {
	switch {
	case len(names) < int(tichu.Seats) || len(names) > MostPeople:
		return message.Err("evening.count", MostPeople, len(names))
	case e.FixedTeams && len(names)%2 != 0:
		return message.Err("evening.odd", names[len(names)-1])
	}
	return record.CheckAnyNames(names)
}

// Attend says who is here from the next game on, or refuses and changes nothing.
func (e *Evening) Attend(names []string) error {
	err := e.CheckPeople(names)
	if err == nil {
		e.Here, e.Planned = slices.Clone(names), nil
	}
	return err
}

// Next seats another game.
func (e *Evening) Next(pads Pads) error {
	if len(e.Games) >= MostGames {
		return message.Err("evening.too-long", MostGames)
	}
	if len(e.Planned) == 0 || e.spoilt(pads) {
		e.Planned = e.plan(pads)
	}
	e.Games, e.Planned, e.Finished = append(slices.Clip(e.Games), e.Planned[0]), e.Planned[1:], false
	return nil
}

// spoilt reports whether a swap in the latest game may have made a pair that the plan has.
func (e *Evening) spoilt(pads Pads) bool {
	return slices.ContainsFunc(e.Latest().Tables, func(t Table) bool {
		return !slices.Equal(t.seatings(pads), []record.Players{t.Players})
	})
}

// Latest returns the game that was seated last.
func (e *Evening) Latest() Game { return e.Games[len(e.Games)-1] }

// NewPad returns the empty pad of a table.
func (e *Evening) NewPad(table Table, now time.Time) *pad.Pad {
	rules, _ := tichu.ParseRules(e.Rules) // Parse has checked them.
	written := pad.New(record.Header{Players: table.Players, Rules: rules, Date: now})
	if e.Rounds > 0 {
		written.LimitTo(e.Rounds)
	}
	return written
}

// Bytes returns the evening's file.
func (e *Evening) Bytes() []byte {
	saved := *e
	saved.Version = version
	data, _ := json.MarshalIndent(saved, "", " ") // Plain data cannot fail.
	return append(data, '\n')
}

// Parse reads an evening's file.
func Parse(data []byte) (*Evening, error) {
	e, err := store.Decode[Evening](data, version)
	if err != nil {
		return nil, err
	}
	if _, err := tichu.ParseRules(e.Rules); err != nil {
		return nil, err
	}
	if len(e.Games) == 0 || len(e.Games) > MostGames || e.Rounds < 0 || e.Rounds > MostRounds ||
		slices.ContainsFunc(slices.Concat(e.Games, e.Planned), Game.damaged) || e.sharesAPad() {
		return nil, message.Err("file.damaged")
	}
	return &e, e.CheckPeople(e.Here)
}

// sharesAPad reports whether two tables have one pad, which would count twice.
func (e *Evening) sharesAPad() bool {
	seen := map[store.ID]bool{}
	for _, game := range slices.Concat(e.Games, e.Planned) {
		for _, table := range game.Tables {
			if table.Pad != "" && seen[table.Pad.Original()] {
				return true
			}
			seen[table.Pad.Original()] = true
		}
	}
	return false
}

func (g Game) damaged() bool {
	names := slices.Clone(g.Out)
	for _, table := range g.Tables {
		names = append(names, table.Players[:]...)
		if strings.ContainsAny(string(table.Pad), `/\`) {
			return true
		}
	}
	return len(g.Tables) == 0 || len(names) > MostPeople || record.CheckAnyNames(names) != nil
}

// Continues reports whether the evening has every game and pad that a copy of it has.
func (e *Evening) Continues(other *Evening) bool {
	kept := func(later, earlier Table) bool {
		return later.Players == earlier.Players && (earlier.Pad == "" || later.Pad == earlier.Pad)
	}
	return len(e.Games) >= len(other.Games) && slices.EqualFunc(e.Games[:len(other.Games)], other.Games, func(a, b Game) bool {
		return slices.EqualFunc(a.Tables, b.Tables, kept)
	})
}

// Unopened reports whether no table has a pad.
func (g Game) Unopened(pads Pads) bool {
	return !slices.ContainsFunc(g.Tables, func(t Table) bool { return pads[t.Pad] != nil })
}

// SamePeople reports whether these are the people who are here, in the same teams if those are fixed.
func (e *Evening) SamePeople(names []string) bool {
	return len(names) == len(e.Here) && !slices.ContainsFunc(names, func(name string) bool {
		at := Index(e.Here, name)
		return at < 0 || e.FixedTeams && Index(names, e.Here[at^1]) != Index(names, name)^1
	})
}
