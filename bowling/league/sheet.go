package league

import (
	"slices"

	"tichu-bowl/bowling"
)

// State is what has become of one game in one place of a line-up.
type State uint8

// The states. A place that Nobody fills is a vacancy, whatever its state.
const (
	Pending State = iota
	Bowled
	Absent
)

// Entry is one game in one place of a line-up.
type Entry struct {
	// Bowler started the game, or would have.
	Bowler BowlerID
	State  State
	// Pins is the score of a game that is Bowled.
	Pins int
	// Balls are those rolled so far, where a scoreboard kept them.
	Balls bowling.Game
	// Finisher took over in the middle of the game, which then counts in no average.
	Finisher BowlerID
}

// Own reports whether the game is finished, and its bowler's alone.
func (e Entry) Own() bool { return e.Bowler != Nobody && e.State == Bowled && e.Finisher == Nobody }

// Sheet is one team's night.
type Sheet struct {
	// Places has a row for each place of the line-up, with an entry for each game.
	Places [][]Entry
	// Forfeit marks the whole night as forfeited, and Forfeits single games.
	Forfeit  bool
	Forfeits Games
}

// Games is a set of a night's games, which count from 0.
type Games uint16

// Has reports whether a game is in the set.
func (g Games) Has(game int) bool { return g>>game&1 != 0 }

// With returns the set with a game in it, or without.
func (g Games) With(game int, in bool) Games {
	if in {
		return g | 1<<game
	}
	return g &^ (1 << game)
}

func (sh Sheet) clone() Sheet {
	sh.Places = slices.Clone(sh.Places)
	for i, games := range sh.Places {
		sh.Places[i] = slices.Clone(games)
	}
	return sh
}

func (sh Sheet) has(match func(Entry) bool) bool {
	return slices.ContainsFunc(sh.Places, func(games []Entry) bool { return slices.ContainsFunc(games, match) })
}

// SetPins gives a game its score, in place of any balls. Places and games count from 0.
func (sh Sheet) SetPins(place, game, pins int) {
	e := &sh.Places[place][game]
	if e.State != Bowled || e.Pins != pins {
		e.State, e.Pins, e.Balls = Bowled, pins, bowling.Game{}
	}
}

// SetAbsent marks a game's bowler absent, from it and from their later games that have not begun.
func (sh Sheet) SetAbsent(place, game int) {
	sh.replace(place, game, Entry{Bowler: sh.Places[place][game].Bowler, State: Absent})
}

// SetVacant is SetAbsent for a place that nobody has.
func (sh Sheet) SetVacant(place, game int) { sh.replace(place, game, Entry{}) }

func (sh Sheet) replace(place, game int, with Entry) {
	games := sh.Places[place][game:]
	notBegun := Entry{Bowler: games[0].Bowler}
	if with.Bowler == Nobody {
		with = Entry{}
	}
	for i, e := range games {
		if i == 0 || e == notBegun {
			games[i] = with
		}
	}
}

// Substitute gives a bowler a place from a game on, for as long as its present bowler had
// it, with any scores. One who takes over in the middle only finishes the first of those games.
func (sh Sheet) Substitute(place, game int, bowler BowlerID, inTheMiddle bool) {
	games := sh.Places[place][game:]
	replaced := games[0].Bowler
	for i := 0; i < len(games) && games[i].Bowler == replaced; i++ {
		e := &games[i]
		if e.State == Absent {
			*e = Entry{Bowler: replaced}
		}
		if i == 0 && inTheMiddle && replaced != Nobody {
			e.Finisher = bowler
		} else {
			e.Bowler, e.Finisher = bowler, Nobody
		}
	}
}
