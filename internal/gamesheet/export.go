package gamesheet

import (
	"iter"

	"tichu-bowl/internal/history"
	"tichu-bowl/internal/sheet"
)

// Export returns games as rows that Read takes back whole.
func Export(entries []history.Entry) iter.Seq[[]sheet.Cell] {
	return func(yield func([]sheet.Cell) bool) {
		if !yield(sheet.Texts("date", "bowler", "game", "score", "frames", "scoring", "leaves", "match")) {
			return
		}
		for _, e := range entries {
			balls := e.Balls()
			if !yield([]sheet.Cell{
				sheet.Date(e.Day), sheet.Text(e.Bowler), sheet.Number(e.Number), sheet.Number(e.Score),
				sheet.Notation(balls.Frames), sheet.Text(balls.Scoring), sheet.Text(balls.Leaves), sheet.Text(e.Match),
			}) {
				return
			}
		}
	}
}
