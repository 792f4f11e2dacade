package bot_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// BenchmarkAgreement reports how often a level plays the ranks that people
// played, at the turns where they had a choice.
func BenchmarkAgreement(b *testing.B) {
	paths, _ := filepath.Glob("../../../../shared/data/tichu/real/*.tichu")
	if len(paths) == 0 {
		b.Skip("the games that people played are not beside the project")
	}
	for _, level := range record.Levels() {
		b.Run(string(level), func(b *testing.B) {
			var turns, same int
			for b.Loop() {
				turns, same = 0, 0
				for _, path := range paths {
					eachChoice(b, path, func(v bot.View, made tichu.Action) {
						turns++
						if bot.WouldPlay(level, v, made.Cards) {
							same++
						}
					})
				}
			}
			b.ReportMetric(float64(turns), "turns")
			b.ReportMetric(100*float64(same)/float64(turns), "%same")
		})
	}
}

func eachChoice(b *testing.B, path string, see func(bot.View, tichu.Action)) {
	data, err := os.ReadFile(path)
	require.NoError(b, err)
	game, err := record.Parse(data)
	require.NoError(b, err)
	for _, round := range game.Rounds() {
		r, err := bot.Follow(game.Rules, round.Deal, nil)
		require.NoError(b, err)
		for _, a := range round.Actions {
			if r.Phase() == tichu.Playing && r.Turn() == a.Seat && a.Verb != tichu.CallSmall && hasChoice(&r.Round) {
				see(r.View(a.Seat), a)
			}
			require.NoError(b, r.Apply(a))
		}
	}
}

func hasChoice(r *tichu.Round) bool {
	plays := len(r.AppendPlays(nil, r.Turn(), r.Hand(r.Turn())))
	return plays > 1 || plays == 1 && r.MayPass(r.Turn(), r.Hand(r.Turn()))
}
