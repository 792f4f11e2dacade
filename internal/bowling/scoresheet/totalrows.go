package scoresheet

import (
	"slices"

	"tichu-bowl/internal/spreadsheet"
)

// columnSums adds up each game's column over the rows since the last total, to
// know a row of totals that has no label.
type columnSums struct {
	pins, highs []int
	rows        int
}

func (s *columnSums) add(scores []Score) {
	if s.rows == 0 {
		s.pins = append(s.pins[:0], make([]int, len(scores))...)
		s.highs = append(s.highs[:0], s.pins...)
	}
	for i, score := range scores {
		s.pins[i] += score.Pins
		s.highs[i] = max(s.highs[i], score.Pins)
	}
	s.rows++
}

// matches reports whether a row has the sums, or the averages, of two rows or more.
func (s *columnSums) matches(row spreadsheet.Row, games []gameColumn) (sums, averages bool) {
	sums, averages = s.rows > 1, s.rows > 1
	for i, game := range games {
		pins, _ := spreadsheet.WholeNumber(row.Cell(game.at))
		sums = sums && pins == s.pins[i]
		averages = averages && (pins == s.pins[i]/s.rows || pins == (s.pins[i]+s.rows/2)/s.rows)
	}
	return sums, averages
}

// summedUpBy reports whether a row has what no bowler's would: the sums, averages or best
// of the rows above, a number too high for a game, or only ones as low as points or lanes.
func (s *columnSums) summedUpBy(name string, row spreadsheet.Row, games []gameColumn) bool {
	const mostPoints, lastLane = 10, 80
	most := mostPoints
	if spreadsheet.Heading(name) == "lane" {
		most = lastLane
	}
	sums, averages := s.matches(row, games)
	highs, varied, largest := s.rows > 1, false, 0
	for i, game := range games {
		pins, _ := spreadsheet.WholeNumber(row.Cell(game.at))
		largest = max(largest, pins)
		highs = highs && pins == s.highs[i]
		varied = varied || s.rows > 1 && s.highs[i]*s.rows != s.pins[i]
		if score, err := ReadScore(row.Cell(game.at)); err != nil || score.Kind == Absent {
			return err != nil // A formula or a fraction is no game, and no label is absent.
		}
	}
	return largest > 0 && (sums || varied && (averages || highs) || largest <= most)
}

// SumsUp reports whether a row whose name is Either is a label. above has the scores
// of each row before it, for each of a night's games.
func (r LeagueRow) SumsUp(games int, above [][]Score) bool {
	var sums columnSums
	for _, scores := range above {
		sums.add(scores)
	}
	columns := make([]gameColumn, games)
	for i := range columns {
		columns[i].at = i
	}
	return sums.summedUpBy(r.Bowler, spreadsheet.Row{Cells: r.Games}, columns)
}

// sumsItsNeighbours reports whether a score is the sum of the cells beside it, as
// a series is of games under unknown headings, or a total of a score and a handicap.
func sumsItsNeighbours(row spreadsheet.Row, at, score int) bool {
	// A frame has at most 30 pins, and frames do add up to a game.
	const mostGames, mostInAFrame = 6, 30
	return slices.ContainsFunc([]int{-1, 1}, func(step int) bool {
		sum, largest := 0, 0
		for distance := 1; distance <= mostGames; distance++ {
			cell := row.Cell(at + step*distance)
			pins, isNumber := spreadsheet.WholeNumber(cell)
			if !isNumber && cell != "" {
				break
			}
			sum, largest = sum+pins, max(largest, pins)
			if sum == score && largest < score && largest > mostInAFrame {
				return true
			}
		}
		return false
	})
}
