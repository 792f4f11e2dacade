package league

import (
	"cmp"
	"slices"

	"tichu-bowl/bowling"
)

// Highs are the best game and the best whole series, scratch and with handicap. Zero is none.
type Highs struct{ Game, Series, HandicapGame, HandicapSeries int }

func (h *Highs) noteGame(scratch, withHandicap int) {
	h.Game, h.HandicapGame = max(h.Game, scratch), max(h.HandicapGame, withHandicap)
}

func (h *Highs) noteSeries(scratch, withHandicap int) {
	h.Series, h.HandicapSeries = max(h.Series, scratch), max(h.HandicapSeries, withHandicap)
}

// Standing is a team's season so far.
type Standing struct {
	Team      TeamID
	Won, Lost Points
	// Pins is Scratch with the handicaps.
	Scratch, Pins int
	Highs         Highs
}

// Record is a bowler's own league games so far.
type Record struct {
	Bowler      BowlerID
	Games, Pins int
	Highs       Highs
	// Next is the average that they take into the next night, if HasNext.
	Next    int
	HasNext bool
	// NextHandicap goes with it, or is the one that the roster states.
	NextHandicap Optional
}

// Average returns the league average, which is 0 without a game.
func (r Record) Average() int { return bowling.Average(r.Pins, r.Games) }

// Results is how a season stands after a week.
type Results struct {
	// Matches are that week's, in the order of their lanes.
	Matches []Match
	// Weeks has the matches of every week so far, from the first. An earlier one that has not begun has none.
	Weeks [][]Match
	// In singles, Night ranks that week by pins with handicap, and Ranking the season by their mean a game.
	Night, Ranking []Rank
	// Standings go by points won, then by pins with handicap.
	Standings []Standing
	// Records has one for each bowler, in the order of their IDs.
	Records []Record
	// Open has the weeks that have begun, and in which some points are still to be decided.
	Open []int
}

// Results works out the season from its first night to the end of a week.
func (s *Season) Results(week int) Results { return s.ResultsFrom(1, week) }

// ResultsFrom is Results with standings and a ranking that count only the weeks from first
// on, as for the second half of a season. Averages run through the whole season.
func (s *Season) ResultsFrom(first, week int) Results {
	var r Results
	for _, team := range s.Teams() {
		r.Standings = append(r.Standings, Standing{Team: team})
	}
	for _, id := range s.Bowlers() {
		r.Records = append(r.Records, Record{Bowler: id})
	}
	week = max(0, min(week, MaxWeeks))
	sides, taken := s.sides(week)
	for at := 1; at <= week; at++ {
		begun := len(s.night(at).sheets) > 0
		if r.Matches = nil; begun || at == week {
			r.Matches = s.matches(at, sides)
		}
		r.Weeks = append(r.Weeks, r.Matches)
		if begun && slices.ContainsFunc(r.Matches, func(m Match) bool { return !m.Decided() }) {
			r.Open = append(r.Open, at)
		}
		for _, side := range slices.Concat(r.Matches...) {
			if countOwnGames(r.Records, side); at >= first {
				r.Standings[side.Team-1].count(side)
			}
		}
	}
	for i := range r.Records {
		record := &r.Records[i]
		next := s.figures(week+1, record.Bowler, s.carried(record.Bowler, taken[record.Bowler]))
		record.Next, record.HasNext, record.NextHandicap = next.Average.Value, next.Average.Set, next.Handicap
	}
	slices.SortStableFunc(r.Standings, func(a, b Standing) int { return cmp.Or(cmp.Compare(b.Won, a.Won), b.Pins-a.Pins) })
	if s.rules.Singles {
		r.rank(first)
	}
	return r
}

func (s *Season) matches(week int, sides map[outing]Side) (matches []Match) {
	for _, pairing := range s.Pairings(week) {
		match := Match{sides[outing{week, pairing[0]}]}
		if !pairing.Bye() {
			match = append(match, sides[outing{week, pairing[1]}])
		}
		s.rules.award(match)
		matches = append(matches, match)
	}
	return matches
}

func (st *Standing) count(side Side) {
	st.Won, st.Lost = st.Won+side.Won, st.Lost+side.Lost
	whole := true
	for _, game := range side.Totals[:len(side.Totals)-1] {
		if whole = whole && !game.Forfeit; game.Complete {
			st.Scratch, st.Pins = st.Scratch+game.Scratch, st.Pins+game.Pins
			st.Highs.noteGame(game.Scratch, game.Pins)
		}
	}
	if series := side.Series(); series.Complete && whole {
		st.Highs.noteSeries(series.Scratch, series.Pins)
	}
}

func countOwnGames(records []Record, side Side) {
	bowled := map[BowlerID]pinfall{}
	for _, games := range side.Places {
		for _, score := range games {
			if !score.Own() {
				continue
			}
			record, own := &records[score.Bowler-1], bowled[score.Bowler]
			record.Games, record.Pins = record.Games+1, record.Pins+score.Pins
			record.Highs.noteGame(score.Pins, score.Pins+score.Handicap)
			own = pinfall{own.games + 1, own.pins + score.Pins}
			bowled[score.Bowler] = own
			if own.games == len(games) {
				record.Highs.noteSeries(own.pins, own.pins+own.games*score.Handicap)
			}
		}
	}
}
