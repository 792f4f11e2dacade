package report

import (
	"encoding/json"

	"tichu-bowl/bowling/league"
)

type highsJSON struct {
	Game           int `json:"high_game"`
	Series         int `json:"high_series"`
	HandicapGame   int `json:"high_handicap_game"`
	HandicapSeries int `json:"high_handicap_series"`
}

type standingJSON struct {
	Team    string        `json:"team"`
	Won     league.Points `json:"won"`
	Lost    league.Points `json:"lost"`
	Pins    int           `json:"pins"`
	Scratch int           `json:"scratch"`
	Place   int           `json:"place"`
	highsJSON
}

type averageJSON struct {
	Bowler   string `json:"bowler"`
	Team     string `json:"team"`
	Games    int    `json:"games"`
	Pins     int    `json:"pins"`
	Average  *int   `json:"average"`
	Handicap *int   `json:"handicap"`
	highsJSON
}

type pairingJSON struct {
	Week          int    `json:"week"`
	Date          string `json:"date,omitempty"`
	Lanes         string `json:"lanes"`
	Team          string `json:"team"`
	Opponent      string `json:"opponent"`
	PositionRound bool   `json:"position_round,omitempty"`
	Holidays      int    `json:"holidays,omitempty"`
}

type sideJSON struct {
	pairingJSON
	Forfeit bool          `json:"forfeit"`
	Won     league.Points `json:"won"`
	Lost    league.Points `json:"lost"`
	Games   []totalJSON   `json:"games"`
	Series  totalJSON     `json:"series"`
	Bowlers []stintJSON   `json:"bowlers"`
}

type totalJSON struct {
	Scratch    *int           `json:"scratch"`
	Pins       *int           `json:"pins"`
	Target     *int           `json:"target,omitempty"`
	Won        *league.Points `json:"won"`
	BowlersWon *league.Points `json:"bowlers_won,omitempty"`
	Forfeit    bool           `json:"forfeit,omitempty"`
}

type stintJSON struct {
	Bowler   string         `json:"bowler"`
	Average  *int           `json:"average"`
	Handicap int            `json:"handicap"`
	Games    []*scoreJSON   `json:"games"`
	Won      *league.Points `json:"won,omitempty"`
}

type scoreJSON struct {
	Score    int            `json:"score"`
	Absent   bool           `json:"absent,omitempty"`
	Vacant   bool           `json:"vacant,omitempty"`
	Finisher string         `json:"finisher,omitempty"`
	Won      *league.Points `json:"won,omitempty"`
}

type wholeJSON struct {
	League    string            `json:"league"`
	Week      int               `json:"week"`
	FromWeek  int               `json:"from_week,omitempty"`
	Standings []json.RawMessage `json:"standings"`
	Recap     []json.RawMessage `json:"recap"`
	Averages  []json.RawMessage `json:"averages"`
	Highs     []json.RawMessage `json:"highs"`
}

// objects is one JSON object for each line of output.
type objects []json.RawMessage

func add[T standingJSON | averageJSON | pairingJSON | sideJSON | rankJSON | nightJSON | high | wholeJSON](to *objects, list ...T) {
	for _, object := range list {
		line, _ := json.Marshal(object) // printed.Plain data cannot fail.
		*to = append(*to, line)
	}
}

// orNull is null for what is not known.
func orNull[T int | league.Points](value T, known bool) *T {
	if !known {
		return nil
	}
	return &value
}

// JSON returns a part as objects, none of which depends on the language.
func (r *Report) JSON(part Part) []json.RawMessage {
	out := objects{}
	switch {
	case part == Standings && r.singles():
		add(&out, r.rankingJSON()...)
	case part == Recap && r.singles():
		add(&out, r.nightJSON()...)
	case part == Standings:
		for _, st := range r.results.Standings {
			add(&out, standingJSON{r.league.TeamName(st.Team), st.Won, st.Lost, st.Pins, st.Scratch, r.place(st), highsJSON(st.Highs)})
		}
	case part == Averages:
		for _, record := range r.byAverage() {
			add(&out, r.averageJSON(record))
		}
	case part == Highs:
		for _, c := range r.categories() {
			add(&out, append(r.bowlerHighs(c), r.teamHighs(c)...)...)
		}
	case part == Recap:
		for i, match := range r.results.Matches {
			add(&out, r.sidesJSON(i, match)...)
		}
	case part == Schedule:
		for week := 1; week <= max(r.league.Weeks, r.league.LastWeek()); week++ {
			for i, pairing := range r.league.Pairings(week) {
				add(&out, r.pairingJSON(week, i, pairing))
			}
		}
	case part == Whole:
		whole := wholeJSON{r.league.Name, r.week, 0, r.JSON(Standings), r.JSON(Recap), r.JSON(Averages), r.JSON(Highs)}
		if r.first > 1 {
			whole.FromWeek = r.first
		}
		add(&out, whole)
	}
	return out
}

func (r *Report) averageJSON(record league.Record) averageJSON {
	bowler, handicap := r.league.Bowler(record.Bowler), record.NextHandicap
	return averageJSON{
		bowler.Name, r.league.TeamName(bowler.Team), record.Games, record.Pins,
		orNull(record.Average(), record.Games > 0), orNull(handicap.Value, handicap.Set), highsJSON(record.Highs),
	}
}

func (r *Report) pairingJSON(week, lanes int, p league.Pairing) pairingJSON {
	return pairingJSON{
		week, r.league.MatchDay(week, p[0]).Text(), r.league.Lanes(lanes), r.league.TeamName(p[0]), r.league.TeamName(p[1]),
		r.league.PositionRound(week), r.league.Holidays(week),
	}
}

func (r *Report) sidesJSON(lanes int, match league.Match) []sideJSON {
	var sides []sideJSON
	for i, side := range match {
		out := sideJSON{pairingJSON: r.pairingJSON(r.week, lanes, pairingOf(match, i)), Forfeit: side.Forfeit, Won: side.Won, Lost: side.Lost}
		for at, t := range side.Totals {
			bowlers := bowlersTotal(side, at)
			out.Games = append(out.Games, totalJSON{
				orNull(t.Scratch, t.Complete), orNull(t.Pins, t.Complete), orNull(t.Target, t.Unopposed), orNull(t.Won, t.Decided),
				orNull(bowlers.Won, bowlers.Decided), t.Forfeit,
			})
		}
		last := len(out.Games) - 1
		out.Games, out.Series = out.Games[:last], out.Games[last]
		for _, s := range stints(side) {
			out.Bowlers = append(out.Bowlers, r.stintJSON(s))
		}
		sides = append(sides, out)
	}
	return sides
}

func (r *Report) stintJSON(s stint) stintJSON {
	out := stintJSON{
		r.league.Bowler(s.first.Bowler).Name, orNull(s.first.Average, s.first.HasAverage), s.first.Handicap, make([]*scoreJSON, len(s.games)),
		orNull(s.won()),
	}
	for i, score := range s.games {
		if score != nil && Mark(*score) != "" {
			out.Games[i] = &scoreJSON{score.Scratch, score.State == league.Absent, score.Bowler == league.Nobody, r.league.Bowler(score.Finisher).Name, nil}
			if s.totals != nil {
				out.Games[i].Won = orNull(s.totals[i].Won, s.totals[i].Decided)
			}
		}
	}
	return out
}
