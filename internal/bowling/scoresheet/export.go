package scoresheet

import (
	"iter"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/spreadsheet"
)

// Export returns games as rows that Read takes back whole.
func Export(entries []history.Entry) iter.Seq[[]spreadsheet.Cell] {
	return func(yield func([]spreadsheet.Cell) bool) {
		if !yield(spreadsheet.Texts("date", "bowler", "game", "score", "frames", "scoring", "leaves", "match")) {
			return
		}
		for _, e := range entries {
			balls := history.BallsOf(e.Game)
			if !yield([]spreadsheet.Cell{
				spreadsheet.Date(e.Day), spreadsheet.Text(e.Bowler), spreadsheet.Number(e.Number), spreadsheet.Number(e.Score),
				spreadsheet.Notation(balls.Frames), spreadsheet.Text(balls.Scoring), spreadsheet.Text(balls.Leaves), spreadsheet.Text(e.Match),
			}) {
				return
			}
		}
	}
}
