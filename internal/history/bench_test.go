package history

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/calendar"
)

// longSheet has the games of 50 bowlers, out of order by date.
func longSheet(b *testing.B, games int) string {
	game, err := bowling.ParseGame(checkGame, bowling.Standard)
	require.NoError(b, err)
	entries := make([]Entry, games)
	for i := range entries {
		entries[i] = Entry{
			Day: calendar.DayOf(time.Date(2000+i/150%25, time.Month(1+i/150%12), 1+i/150%28, 0, 0, 0, 0, time.UTC)), Bowler: fmt.Sprint("Bowler ", i%50),
			Number: 1 + i/50%3, Score: 180, Game: game,
		}
	}
	return exported(b, entries)
}

func BenchmarkImport(b *testing.B) {
	for _, games := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(games, " games"), func(b *testing.B) {
			sheet := longSheet(b, games)
			b.ReportAllocs()
			for b.Loop() {
				historyOf(b, sheet)
			}
		})
	}
}

func BenchmarkStatisticsOf100000Games(b *testing.B) {
	h := historyOf(b, longSheet(b, 100_000))
	b.ReportAllocs()
	for b.Loop() {
		require.Len(b, Standings(load(b, h), calendar.Range{}), 50)
	}
}
