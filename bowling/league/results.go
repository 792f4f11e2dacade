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
}

// Average returns the league average, which is 0 without a game.
func (r Record) Average() int { return bowling.Average(r.Pins, r.Games) }

// Results is how a season stands after a week.
type Results struct {
	// Matches are that week's, in the order of their lanes.
	Matches []Match
	// Standings go by points won, then by pins with handicap.
	Standings []Standing
	// Records has one for each bowler, in the order of their IDs.
	Records []Record
	// Open has the weeks that have begun, and in which some points are still to be decided.
	Open []int
}

// Results works out the season from its first night to the end of a week.
func (s *Season) Results(week int) Results {
	var r Results
	for _, team := range s.Teams() {
		r.Standings = append(r.Standings, Standing{Team: team})
	}
	for _, id := range s.Bowlers() {
		r.Records = append(r.Records, Record{Bowler: id})
	}
	s.carryAverages(r.Records)
	for at := 1; at <= min(week, MaxWeeks); at++ {
		if at < week && len(s.night(at).sheets) == 0 {
			continue
		}
		r.Matches = s.matches(at, r.Records)
		if len(s.night(at).sheets) > 0 && slices.ContainsFunc(r.Matches, func(m Match) bool { return !m.Decided() }) {
			r.Open = append(r.Open, at)
		}
		for _, match := range r.Matches {
			for _, side := range match {
				r.Standings[side.Team-1].count(side)
				countOwnGames(r.Records, side)
			}
		}
		s.carryAverages(r.Records)
	}
	slices.SortStableFunc(r.Standings, func(a, b Standing) int { return cmp.Or(cmp.Compare(b.Won, a.Won), b.Pins-a.Pins) })
	return r
}

// carryAverages sets each bowler's average for the next night: the league's once it
// is established, and until then the entering one.
func (s *Season) carryAverages(records []Record) {
	for i := range records {
		record := &records[i]
		if record.Games >= max(1, s.rules.Establish) {
			record.Next, record.HasNext = record.Average(), true
		} else {
			record.Next, record.HasNext = s.bowlers[i].Entering, s.bowlers[i].Entering > 0
		}
	}
}

func (s *Season) matches(week int, before []Record) []Match {
	tonight := make([]Record, len(before))
	for _, sheet := range s.night(week).sheets {
		for _, games := range sheet.Places {
			for _, e := range games {
				if e.Own() {
					tonight[e.Bowler-1].Games++
					tonight[e.Bowler-1].Pins += e.Pins
				}
			}
		}
	}
	averageOf := func(id BowlerID) (int, bool) {
		switch {
		case id == Nobody:
			return 0, false
		case before[id-1].HasNext:
			return before[id-1].Next, true
		}
		return tonight[id-1].Average(), tonight[id-1].Games > 0
	}
	var matches []Match
	for _, pairing := range s.Pairings(week) {
		var match Match
		for _, team := range pairing {
			if sheet, entered := s.night(week).sheets[team]; entered {
				match = append(match, s.rules.side(team, sheet, true, averageOf))
			} else if team != NoTeam {
				match = append(match, s.rules.side(team, s.Sheet(week, team), false, averageOf))
			}
		}
		s.rules.award(match)
		matches = append(matches, match)
	}
	return matches
}

func (st *Standing) count(side Side) {
	st.Won, st.Lost = st.Won+side.Won, st.Lost+side.Lost
	if side.Forfeit {
		return
	}
	for _, game := range side.Totals[:len(side.Totals)-1] {
		if game.Complete {
			st.Scratch, st.Pins = st.Scratch+game.Scratch, st.Pins+game.Pins
			st.Highs.noteGame(game.Scratch, game.Pins)
		}
	}
	if series := side.Series(); series.Complete {
		st.Highs.noteSeries(series.Scratch, series.Pins)
	}
}

func countOwnGames(records []Record, side Side) {
	type series struct{ games, pins int }
	bowled := map[BowlerID]series{}
	for _, games := range side.Places {
		for _, score := range games {
			if !score.Own() {
				continue
			}
			record, own := &records[score.Bowler-1], bowled[score.Bowler]
			record.Games, record.Pins = record.Games+1, record.Pins+score.Pins
			record.Highs.noteGame(score.Pins, score.Pins+score.Handicap)
			own = series{own.games + 1, own.pins + score.Pins}
			bowled[score.Bowler] = own
			if own.games == len(games) {
				record.Highs.noteSeries(own.pins, own.pins+own.games*score.Handicap)
			}
		}
	}
}
