package history

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/calendar"
)

// manyGames has the games of 50 bowlers, out of order by date.
func manyGames(b *testing.B, games int) []Entry {
	game, err := bowling.ParseGame(checkGame, bowling.Standard)
	require.NoError(b, err)
	entries := make([]Entry, games)
	for i := range entries {
		entries[i] = Entry{
			Day: calendar.DayOf(time.Date(2000+i/150%25, time.Month(1+i/150%12), 1+i/150%28, 0, 0, 0, 0, time.UTC)), Bowler: fmt.Sprint("Bowler ", i%50),
			Number: 1 + i/50%3, Score: 180, Game: game,
		}
	}
	return entries
}

func BenchmarkStatisticsOf100000Games(b *testing.B) {
	h := newHistory(b)
	require.NoError(b, h.importGames(manyGames(b, 100_000)...))
	b.ReportAllocs()
	for b.Loop() {
		require.Len(b, Standings(load(b, h), calendar.Range{}), 50)
	}
}
