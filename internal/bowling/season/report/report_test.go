package report

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/locale"
)

// BenchmarkScale has a season of 40 teams and 50 weeks, and two with a tenth of its games.
func BenchmarkScale(b *testing.B) {
	for _, size := range []struct{ teams, weeks int }{{4, 50}, {40, 5}, {40, 50}} {
		var roster, nights strings.Builder
		roster.WriteString("team,bowler,average\n")
		nights.WriteString("week,team,bowler,g1,g2,g3\n")
		for i := range size.teams * 4 {
			fmt.Fprintf(&roster, "Team %d,Bowler %d,150\n", i/4, i)
			for week := 1; week <= size.weeks; week++ {
				fmt.Fprintf(&nights, "%d,Team %d,Bowler %d,%d,%d,%d\n", week, i/4, i, 100+week, 100+i, 100+i*week%120)
			}
		}
		empty, err := season.FromTeams("Large", league.DefaultRules(), []string{"Team 0", "Team 1"})
		require.NoError(b, err)
		_, err = empty.ImportRoster([]byte(roster.String()), season.Options{})
		require.NoError(b, err)
		var l season.League
		name := fmt.Sprint(size.teams, " teams ", size.weeks, " weeks")
		enter := func() {
			l = *empty
			_, err := l.ImportNights([]byte(nights.String()), season.Options{})
			require.NoError(b, err)
		}
		enter()
		b.Run("import "+name, func(b *testing.B) {
			for b.Loop() {
				enter()
			}
		})
		b.Run("report "+name, func(b *testing.B) {
			for b.Loop() {
				New(locale.English, &l, size.weeks).Bytes(Whole, Page)
			}
		})
	}
}
