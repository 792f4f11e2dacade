package gamesheet

import (
	"slices"

	"tichu-bowl/internal/sheet"
)

// columnSums adds up each game's column over the rows since the last total, to
// know a row of totals that has no label.
type columnSums struct {
	pins []int
	rows int
}

func (s *columnSums) add(scores []Score) {
	if s.rows == 0 {
		s.pins = append(s.pins[:0], make([]int, len(scores))...)
	}
	for i, score := range scores {
		s.pins[i] += score.Pins
	}
	s.rows++
}

// matches reports whether a row has the sums, or the averages, of two rows or more.
func (s *columnSums) matches(row sheet.Row, games []gameColumn) (sums, averages bool) {
	sums, averages = s.rows > 1, s.rows > 1
	for i, game := range games {
		pins, _ := sheet.WholeNumber(row.Cell(game.at))
		sums = sums && pins == s.pins[i]
		averages = averages && (pins == s.pins[i]/s.rows || pins == (s.pins[i]+s.rows/2)/s.rows)
	}
	return sums, averages
}

// sumsItsNeighbours reports whether a score is the sum of the cells beside it, as
// a series is of games under unknown headings, or a total of a score and a handicap.
func sumsItsNeighbours(row sheet.Row, at, score int) bool {
	// A frame has at most 30 pins, and frames do add up to a game.
	const mostGames, mostInAFrame = 6, 30
	return slices.ContainsFunc([]int{-1, 1}, func(step int) bool {
		sum, largest := 0, 0
		for distance := 1; distance <= mostGames; distance++ {
			cell := row.Cell(at + step*distance)
			pins, isNumber := sheet.WholeNumber(cell)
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
