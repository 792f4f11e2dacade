package league

import "tichu-bowl/bowling"

// Score is an entry as it counts for its team.
type Score struct {
	Entry
	// Average is the night's, if the bowler has one. Without one, the handicap is a vacancy's.
	Average    int
	HasAverage bool
	// Scratch is the pins so far, or what an absentee or a vacancy is given.
	Scratch, Handicap int
}

// Total is a team's game or, for the series, the sum of its games.
type Total struct {
	// Pins is Scratch with the handicaps.
	Scratch, Pins int
	// Target is the Scratch that wins the points on a bye or against a forfeit.
	Target int
	// Complete is set once every place has its score, and Decided once Won is final.
	Complete, Decided bool
	Won               Points
	// bowled says that someone has, which a team must if it is to beat its Target.
	bowled bool
}

// Side is one team's half of a match.
type Side struct {
	Team    TeamID
	Forfeit bool
	// Unopposed says that the team bowls against its Target.
	Unopposed bool
	// Places has a row for each place of the line-up, with a score for each game.
	Places [][]Score
	// Totals has one for each game, and then the series.
	Totals    []Total
	Won, Lost Points
}

// Series returns the total of all the games.
func (s Side) Series() Total { return s.Totals[len(s.Totals)-1] }

// Match is a pairing's night. On a bye it has one side.
type Match []Side

// Decided reports whether every point has been won or lost.
func (m Match) Decided() bool {
	return m[0].Series().Decided && m[len(m)-1].Series().Decided
}

// SoFar returns a side's sum over some games, from first to last, and the part of a point
// that it would take for them as the scores stand: 1, a half or 0.
func (m Match) SoFar(side, first, last int) (sum Total, share Points) {
	var against Total
	for game := first; game <= last; game++ {
		own := m[side].Totals[game]
		sum.Scratch, sum.Pins, sum.Target = sum.Scratch+own.Scratch, sum.Pins+own.Pins, sum.Target+own.Target
		sum.bowled = sum.bowled || own.bowled
		against.Pins += m[len(m)-1-side].Totals[game].Pins
	}
	share, _ = m[side].share(sum, against)
	return sum, share
}

// Bowls reports whether a bowler has a place in a game of the match, counted from 0.
func (m Match) Bowls(id BowlerID, game int) bool {
	for _, side := range m {
		for _, games := range side.Places {
			if games[game].sharedWith(Entry{Bowler: id}) != Nobody {
				return true
			}
		}
	}
	return false
}

// averages gives a bowler's average for a night, if they have one.
type averages func(BowlerID) (average int, known bool)

func (r Rules) score(e Entry, averageOf averages) Score {
	s, handicap := Score{Entry: e}, r.Format().Handicap
	s.Average, s.HasAverage = averageOf(e.Bowler)
	s.Handicap = handicap(r.Vacancy)
	if s.HasAverage {
		s.Handicap = handicap(s.Average)
	}
	switch {
	case e.Bowler == Nobody, e.State == Absent:
		s.Scratch = r.AbsentScore(s)
	case e.State == Bowled:
		s.Scratch = e.Pins
	default:
		s.Scratch = pinsSoFar(e.Balls)
	}
	return s
}

// pinsSoFar is the score if every other ball missed, so a strike counts before its bonus is known.
func pinsSoFar(game bowling.Game) int {
	for game != (bowling.Game{}) && !game.Finished() {
		game, _ = game.Roll(bowling.Ball{}) // A gutter ball is always allowed.
	}
	return game.Total()
}

// AbsentScore returns what a place scores, before its handicap, if nobody bowls in it.
func (r Rules) AbsentScore(s Score) int {
	if !s.HasAverage {
		return r.Vacancy
	}
	return max(0, s.Average-r.Blind)
}

func (r Rules) side(team TeamID, sheet Sheet, entered bool, averageOf averages) Side {
	side := Side{Team: team, Forfeit: sheet.Forfeit, Places: make([][]Score, 0, r.Lineup), Totals: make([]Total, r.Games+1)}
	for i := range side.Totals {
		side.Totals[i].Complete = entered
	}
	for _, games := range sheet.Places {
		scores := make([]Score, len(games))
		for game, e := range games {
			scores[game] = r.score(e, averageOf)
			r.add(&side.Totals[game], scores[game])
			r.add(&side.Totals[r.Games], scores[game])
		}
		side.Places = append(side.Places, scores)
	}
	return side
}

func (r Rules) add(total *Total, s Score) {
	total.Scratch += s.Scratch
	total.Pins += s.Scratch + s.Handicap
	total.Target += r.AbsentScore(s)
	total.Complete = total.Complete && (s.Bowler == Nobody || s.State != Pending)
	total.bowled = total.bowled || s.State == Bowled
}

// award decides each point for which the scores are in.
func (r Rules) award(match Match) {
	for i := range match {
		side, other := &match[i], &match[len(match)-1-i]
		side.Unopposed = !side.Forfeit && (side == other || other.Forfeit)
		for at := range side.Totals {
			total, stake := &side.Totals[at], r.GamePoints
			if at == r.Games {
				stake = r.SeriesPoints
			}
			var share Points
			share, total.Decided = side.share(*total, other.Totals[at])
			if total.Decided {
				total.Won = share * stake
				side.Won, side.Lost = side.Won+total.Won, side.Lost+stake-total.Won
			}
		}
	}
}

// share returns the part of a point that a side takes, and whether that is settled.
func (s *Side) share(own, other Total) (share Points, decided bool) {
	switch {
	case s.Forfeit:
		return 0, true
	case s.Unopposed && own.bowled && own.Scratch >= own.Target:
		return 1, own.Complete
	case s.Unopposed:
		return 0, own.Complete
	case own.Pins > other.Pins:
		share = 1
	case own.Pins == other.Pins:
		share = 0.5
	}
	return share, own.Complete && other.Complete
}
