// Package club derives a Tichu club's standings from its saved games: nothing is
// stored but the names that were merged. It knows no screens.
package club

import (
	"time"

	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// Summary is what the standings need of a record or a pad.
type Summary struct {
	Date      time.Time
	Names     [tichu.Seats]string
	Computers record.Computers
	Rounds    []ScoredRound
	Outcome   tichu.Outcome
	// Unrated says that a move was taken back after computer players had answered it.
	Unrated bool
}

// ScoredRound is a finished round.
type ScoredRound struct {
	tichu.Tally
	StandIns [tichu.Seats]bool `json:",omitzero"`
}

func newGame(header *record.Header, outcome tichu.Outcome) Summary {
	return Summary{
		Date: header.Date, Names: header.FullNames(), Computers: header.Computers,
		Outcome: outcome, Unrated: header.TakenBack,
	}
}

// FromRecord sums up a game that was played at the table.
func FromRecord(played *record.Game) Summary {
	game := newGame(&played.Header, played.Outcome())
	for _, round := range played.Rounds() {
		if round.Tally != nil {
			game.Rounds = append(game.Rounds, ScoredRound{*round.Tally, round.StandIns})
		}
	}
	return game
}

// FromPad sums up a game that was played with real cards.
func FromPad(written *pad.Pad) Summary {
	game := newGame(&written.Header, written.Outcome())
	for _, tally := range written.Rounds() {
		game.Rounds = append(game.Rounds, ScoredRound{Tally: tally})
	}
	return game
}

// won reports whether a seat's team won the game.
func (g *Summary) won(seat tichu.Seat) bool {
	if seat.Team() == tichu.TeamA {
		return g.Outcome == tichu.WonByA
	}
	return g.Outcome == tichu.WonByB
}

// record returns a seat's results, over the rounds that it and the others all played themselves.
func (g *Summary) record(seat tichu.Seat, others ...tichu.Seat) Results {
	var r Results
	for _, round := range g.Rounds {
		stoodIn := round.StandIns[seat]
		for _, other := range others {
			stoodIn = stoodIn || round.StandIns[other]
		}
		if !stoodIn {
			r.Rounds++
			r.Points += round.Score()[seat.Team()]
		}
	}
	if r.Rounds == 0 || g.Outcome == tichu.Unfinished {
		return r
	}
	r.Games = 1
	if g.won(seat) {
		r.Wins = 1
	} else if g.Outcome == tichu.Drawn {
		r.Ties = 1
	}
	return r
}
