// Package club derives a Tichu club's standings from its saved games: nothing is
// stored but the names that were merged. It knows no screens.
package club

import (
	"time"

	"tichu-bowl/internal/tichu/bsw"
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
	// FromLog says that the game was played on a site, where anyone may sit down.
	FromLog bool `json:",omitzero"`
}

// ScoredRound is a finished round.
type ScoredRound struct {
	tichu.Tally
	StandIns [tichu.Seats]bool `json:",omitzero"`
	// Swapped has everyone's name, in a round before which a seat changed hands.
	Swapped *record.Players `json:",omitzero"`
}

// summarise sums up a game that was played at the table, or with real cards.
func summarise(played importer.Parsed) Summary {
	header := played.Header()
	game := Summary{
		Date: header.Date, Names: header.Players, Computers: header.Computers,
		Outcome: played.Sheet().Outcome(), Unrated: header.TakenBack,
	}
	if played.Pad != nil {
		for i, tally := range played.Pad.Rounds() {
			round := ScoredRound{Tally: tally}
			if seated := played.Pad.Seated(i); seated != played.Pad.Seated(i-1) {
				round.Swapped = new(seated)
			}
			game.Rounds = append(game.Rounds, round)
		}
		return game
	}
	game.FromLog = bsw.Made(played.Record)
	for _, round := range played.Record.Rounds() {
		if round.Tally != nil {
			game.Rounds = append(game.Rounds, ScoredRound{Tally: *round.Tally, StandIns: round.StandIns})
		}
	}
	return game
}

// lineUp is a run of rounds that the same four played.
type lineUp struct {
	names  record.Players
	rounds []ScoredRound
	// players is set once the names have been looked up.
	players [tichu.Seats]*Player
}

func (g *Summary) lineUps() []lineUp {
	var all []lineUp
	names, from := record.Players(g.Names), 0
	for i, round := range g.Rounds {
		if round.Swapped == nil {
			continue
		}
		if i > from {
			all = append(all, lineUp{names: names, rounds: g.Rounds[from:i]})
		}
		names, from = *round.Swapped, i
	}
	return append(all, lineUp{names: names, rounds: g.Rounds[from:]})
}

// played returns a seat's rounds and points, over the rounds that it and another played themselves.
func (l *lineUp) played(seat, other tichu.Seat) (r Results) {
	for _, round := range l.rounds {
		if !round.StandIns[seat] && !round.StandIns[other] {
			r.Rounds++
			r.Points += round.Score()[seat.Team()]
		}
	}
	return r
}

// share is someone's part in one game, which may have been on both teams.
type share struct {
	byTeam [2]Results
	latest tichu.Team
}

// results counts the game once, for the team where they played more rounds or else the later ones.
func (s share) results(outcome tichu.Outcome) Results {
	r, team := s.byTeam[tichu.TeamA], s.latest
	r.add(s.byTeam[tichu.TeamB])
	if s.byTeam[team.Other()].Rounds > s.byTeam[team].Rounds {
		team = team.Other()
	}
	if r.Rounds > 0 {
		r.add(gameResult(outcome, team))
	}
	return r
}

func gameResult(outcome tichu.Outcome, team tichu.Team) Results {
	switch {
	case outcome == tichu.Unfinished:
		return Results{}
	case outcome == tichu.Drawn:
		return Results{Games: 1, Ties: 1}
	case outcome.WonBy(team):
		return Results{Games: 1, Wins: 1}
	}
	return Results{Games: 1}
}
