package tichucli

import (
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/internal/tichu/review"
	"tichu-bowl/tichu"
)

type reviewedGame struct {
	File     string           `json:"file"`
	OK       bool             `json:"ok"`
	Rounds   int              `json:"rounds"`
	Complete bool             `json:"complete"`
	Mistakes []reviewedMove   `json:"mistakes"`
	Players  []reviewedPlayer `json:"players"`
}

type reviewedMove struct {
	Round     int              `json:"round"`
	Move      int              `json:"move"`
	Player    string           `json:"player"`
	StandIn   bool             `json:"stand_in,omitempty"`
	Kind      string           `json:"kind"`
	Hand      string           `json:"hand"`
	Table     string           `json:"table"`
	CardsLeft [tichu.Seats]int `json:"cards_left"`
	Made      string           `json:"made"`
	Better    string           `json:"better"`
	Points    int              `json:"points"`
}

type reviewedPlayer struct {
	Name      string  `json:"name"`
	Rounds    int     `json:"rounds"`
	Decisions int     `json:"decisions"`
	Mistakes  int     `json:"mistakes"`
	Points    int     `json:"points"`
	Calls     int     `json:"call_points"`
	Exchange  int     `json:"exchange_points"`
	Plays     int     `json:"play_points"`
	PerRound  float64 `json:"points_per_round"`
}

func reviewResult(path string, game *record.Game, done []review.Judged, seats []tichu.Seat) reviewedGame {
	result := reviewedGame{
		File: path, OK: true, Rounds: len(done), Complete: len(done) == len(game.Rounds()), Mistakes: []reviewedMove{},
	}
	for _, round := range done {
		for _, m := range round.Mistakes() {
			result.Mistakes = append(result.Mistakes, moveResult(game, m))
		}
	}
	for _, seat := range seats {
		s := review.Summarise(done, seat)
		result.Players = append(result.Players, reviewedPlayer{
			Name: game.FullNames()[seat], Rounds: s.Rounds, Decisions: s.Decisions, Mistakes: s.Mistakes,
			Points: s.Points(), Calls: s.Calls, Exchange: s.Exchange, Plays: s.Plays, PerRound: tenths(s.PerRound()),
		})
	}
	return result
}

func moveResult(game *record.Game, m review.Mistake) reviewedMove {
	line := func(a tichu.Action) string {
		if m.Call == tichu.Small && a.Verb != tichu.CallSmall {
			return "" // Not calling leaves no line in a record.
		}
		return game.Players.Line(a)
	}
	move := reviewedMove{
		Round: m.Round + 1, Move: m.Step, Player: game.FullNames()[m.Made.Seat], StandIn: m.StandIn, Kind: decisionKind(m),
		Hand: tichu.FormatCards(m.Hand, tichu.NoRank), Table: m.Table.Top().String(),
		Made: line(m.Made), Better: line(m.Better), Points: m.Points,
	}
	for seat := range tichu.Seats {
		move.CardsLeft[seat] = m.Table.Left(seat)
	}
	return move
}

func decisionKind(m review.Mistake) string {
	switch {
	case m.Call == tichu.Large:
		return "large"
	case m.Call == tichu.Small:
		return "small"
	case m.Made.Verb == tichu.Give:
		return "give"
	}
	return "play"
}
