package league

import (
	"slices"

	"tichu-bowl/bowling"
)

// Score is an entry as it counts for its team.
type Score struct {
	Entry
	// Average is the night's, if the bowler has one. Without one, the handicap is a vacancy's.
	Average    int
	HasAverage bool
	// Scratch is the pins so far, or what an absentee or a vacancy is given.
	Scratch, Handicap int
}

// Total is what a point is played for: a team's or a place's game or, for the series, the sum of its games.
type Total struct {
	// Pins is Scratch with the handicaps.
	Scratch, Pins int
	// Target is the Scratch that wins the points on a bye or against a forfeit.
	Target int
	// Complete is set once every place has its score, and Decided once Won is final.
	Complete, Decided bool
	Won               Points
	// Forfeit says that it cannot win: the team has forfeited, or nobody has bowled in the place.
	// Unopposed says that it is bowled against its Target.
	Forfeit, Unopposed bool
	// bowled says that someone has, which a team must if it is to beat its Target.
	bowled bool
}

// Side is one team's half of a match.
type Side struct {
	Team TeamID
	// Forfeit says that the team has forfeited every game.
	Forfeit bool
	// Unopposed says that the team bowls against its Target all night.
	Unopposed bool
	// Places has a row for each place of the line-up, with a score for each game.
	Places [][]Score
	// Totals has one for each game, and then the series.
	Totals []Total
	// PlaceTotals has the same for each place, where the bowlers play for points.
	PlaceTotals [][]Total
	// Won and Lost include the bowlers' points.
	Won, Lost Points
}

// Series returns the total of all the games.
func (s Side) Series() Total { return s.Totals[len(s.Totals)-1] }

// Match is a pairing's night. On a bye it has one side.
type Match []Side

// Decided reports whether every point has been won or lost.
func (m Match) Decided() bool {
	undecided := func(totals []Total) bool {
		return slices.ContainsFunc(totals, func(t Total) bool { return !t.Decided })
	}
	return !slices.ContainsFunc(m, func(side Side) bool {
		return undecided(side.Totals) || slices.ContainsFunc(side.PlaceTotals, undecided)
	})
}

// SoFar returns a side's sum over some games, from first to last, and the part of a point
// that it would take for them as the scores stand: 1, a half or 0.
func (m Match) SoFar(side, first, last int) (sum Total, share Points) {
	sum, against := series(m[side].Totals[first:last+1]), series(m[len(m)-1-side].Totals[first:last+1])
	sum.Unopposed = !sum.Forfeit && (len(m) == 1 || against.Forfeit)
	share, _ = sum.share(against)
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

func (r Rules) score(e Entry, figuresOf func(BowlerID) Figures) Score {
	var figures Figures
	if e.Bowler != Nobody {
		figures = figuresOf(e.Bowler)
	}
	s := Score{Entry: e, Average: figures.Average.Value, HasAverage: figures.Average.Set, Handicap: figures.Handicap.Or(r.Handicap(r.Vacancy))}
	switch away := e.Bowler == Nobody || e.State == Absent; {
	case away && r.Singles:
		s.Handicap = 0
	case away && !s.HasAverage:
		s.Scratch, s.Handicap = r.Vacancy, r.Handicap(r.Vacancy)
	case away:
		s.Scratch = r.AbsentScore(s)
	case e.State == Bowled:
		s.Scratch = e.Pins
	default:
		s.Scratch = pinsSoFar(e.Balls)
	}
	return s
}

func (r Rules) side(team TeamID, sheet Sheet, entered bool, figuresOf func(BowlerID) Figures) Side {
	side := Side{Team: team, Places: make([][]Score, len(sheet.Places)), Totals: make([]Total, r.Games, r.Games+1)}
	for place, games := range sheet.Places {
		side.Places[place] = make([]Score, len(games))
		for game, e := range games {
			side.Places[place][game] = r.score(e, figuresOf)
		}
	}
	for game := range side.Totals {
		total, present := Total{Complete: entered}, 0
		for _, games := range side.Places {
			own := r.total(games[game], entered)
			total.add(own)
			if !own.Forfeit {
				present++
			}
		}
		side.Totals[game] = total.forfeited(!r.Singles && entered && (sheet.Forfeit || sheet.Forfeits.Has(game) || present < r.FewestBowlers()))
	}
	side.Totals = append(side.Totals, series(side.Totals))
	side.Forfeit = side.Series().Forfeit
	if r.BowlerPoints+r.BowlerSeriesPoints > 0 {
		side.PlaceTotals = r.placeTotals(side, entered)
	}
	return side
}

func (r Rules) placeTotals(side Side, entered bool) [][]Total {
	all := make([][]Total, len(side.Places))
	for place, games := range side.Places {
		for game, score := range games {
			all[place] = append(all[place], r.total(score, entered).forfeited(side.Totals[game].Forfeit))
		}
		all[place] = append(all[place], series(all[place]))
	}
	return all
}

// total is one place's game.
func (r Rules) total(s Score, entered bool) Total {
	away := entered && (s.Bowler == Nobody || s.State == Absent)
	return Total{
		Scratch: s.Scratch, Pins: s.Scratch + s.Handicap, Target: r.AbsentScore(s),
		Complete: away || entered && s.State == Bowled, Forfeit: away, bowled: s.State == Bowled,
	}
}

func (t *Total) add(part Total) {
	t.Scratch, t.Pins, t.Target = t.Scratch+part.Scratch, t.Pins+part.Pins, t.Target+part.Target
	t.Complete, t.bowled = t.Complete && part.Complete, t.bowled || part.bowled
}

// forfeited takes the pins from a game that is.
func (t Total) forfeited(is bool) Total {
	if is {
		return Total{Target: t.Target, Complete: true, Forfeit: true}
	}
	return t
}

// series sums up games. It is forfeited only if they all are.
func series(games []Total) Total {
	sum := Total{Complete: true, Forfeit: true}
	for _, game := range games {
		sum.add(game)
		sum.Forfeit = sum.Forfeit && game.Forfeit
	}
	return sum
}

// award decides each point for which the scores are in.
func (r Rules) award(match Match) {
	if r.Singles {
		r = Rules{} // There are no points to win.
	}
	for i := range match {
		side, other := &match[i], &match[len(match)-1-i]
		side.contest(side.Totals, other.Totals, len(match) == 1, r.GamePoints, r.SeriesPoints)
		for place, totals := range side.PlaceTotals {
			side.contest(totals, other.PlaceTotals[place], len(match) == 1, r.BowlerPoints, r.BowlerSeriesPoints)
		}
		side.Unopposed = side.Series().Unopposed
	}
}

// contest plays some games and their series against others.
func (s *Side) contest(own, other []Total, bye bool, gamePoints, seriesPoints Points) {
	for at := range own {
		total, stake := &own[at], gamePoints
		if at == len(own)-1 {
			stake = seriesPoints
		}
		total.Unopposed = !total.Forfeit && (bye || other[at].Forfeit)
		var share Points
		if share, total.Decided = total.share(other[at]); total.Decided {
			total.Won = share * stake
			s.Won, s.Lost = s.Won+total.Won, s.Lost+stake-total.Won
		}
	}
}

// share returns the part of a point that a total takes, and whether that is settled.
func (t Total) share(other Total) (share Points, decided bool) {
	switch {
	case t.Forfeit:
		return 0, true
	case t.Unopposed && t.bowled && t.Scratch >= t.Target:
		return 1, t.Complete
	case t.Unopposed:
		return 0, t.Complete
	case t.Pins > other.Pins:
		share = 1
	case t.Pins == other.Pins:
		share = 0.5
	}
	return share, t.Complete && other.Complete
}
