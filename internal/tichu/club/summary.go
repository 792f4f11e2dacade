// Package club derives a Tichu club's standings from its saved games: nothing is
// stored but the names that were merged. It knows no screens.
package club

import (
	"time"

	"tichu-bowl/internal/tichu/importer"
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

// summarise sums up a game that was played at the table, or with real cards.
func summarise(played importer.Parsed) Summary {
	header := played.Header()
	game := Summary{
		Date: header.Date, Names: header.Players, Computers: header.Computers,
		Outcome: played.Sheet().Outcome(), Unrated: header.TakenBack,
	}
	if played.Pad != nil {
		for _, tally := range played.Pad.Rounds() {
			game.Rounds = append(game.Rounds, ScoredRound{Tally: tally})
		}
		return game
	}
	for _, round := range played.Record.Rounds() {
		if round.Tally != nil {
			game.Rounds = append(game.Rounds, ScoredRound{*round.Tally, round.StandIns})
		}
	}
	return game
}

// wonBy is the outcome in which each team wins.
var wonBy = [...]tichu.Outcome{tichu.TeamA: tichu.WonByA, tichu.TeamB: tichu.WonByB}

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
	if g.Outcome == wonBy[seat.Team()] {
		r.Wins = 1
	} else if g.Outcome == tichu.Drawn {
		r.Ties = 1
	}
	return r
}
