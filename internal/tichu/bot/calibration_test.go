package bot_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/arena"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// calls is the calls whose stated chance fell in one tenth.
type calls struct{ count, stated, made float64 }

// callRegardless plays a round among Normal players in which one seat calls whatever it holds,
// unless its partner has or its tenth has had enough calls. It counts the call in its tenth.
func callRegardless(b *testing.B, deal uint64, call tichu.Call, enough float64, tenths *[10]calls) {
	caller, chance, skipped := tichu.Seat(deal%4), 0.0, false
	r, err := arena.Play(tichu.House(), tichu.Shuffle(rand.NewPCG(deal, 2305)), func(r *bot.Round, seat tichu.Seat) (tichu.Action, bool) {
		a, due := tichu.Action{Verb: tichu.CallSmall, Seat: seat}, policy.MayConsiderSmall(&r.Table, seat)
		if call == tichu.Large {
			a.Verb, due = tichu.CallLarge, r.Phase() == tichu.Deciding && r.Call(seat.Partner()) == tichu.NoCall
		}
		if seat == caller && due && !skipped {
			chance = bot.Player{}.Chance(r.View(seat))
			if skipped = tenths[int(10*chance)].count >= enough; !skipped {
				return a, true
			}
		}
		if skipped || r.Played() != 0 && chance == 0 || policy.AnyoneOut(&r.Table) {
			return bot.Player{Level: record.Random}.Act(b.Context(), r.View(seat)) // The rest counts for nothing.
		}
		return bot.Player{Level: record.Normal}.Act(b.Context(), r.View(seat))
	})
	require.NoError(b, err)
	if tenth := &tenths[int(10*chance)]; chance > 0 && !skipped {
		tenth.count, tenth.stated = tenth.count+1, tenth.stated+chance
		if r.Place(caller) == 1 {
			tenth.made++
		}
	}
}

// BenchmarkStatedChances sets the chance that the coach states for a call against how often it is made.
func BenchmarkStatedChances(b *testing.B) {
	const deals, enough, tooFew = 150_000, 1000, 300
	for name, call := range map[string]tichu.Call{"grand": tichu.Large, "small": tichu.Small} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				var tenths [10]calls
				for deal := range uint64(deals) {
					callRegardless(b, deal, call, enough, &tenths)
				}
				worst, report := 0.0, ""
				for _, tenth := range slices.DeleteFunc(tenths[:], func(tenth calls) bool { return tenth.count == 0 }) {
					if tenth.count >= tooFew {
						worst = max(worst, 100*math.Abs(tenth.stated-tenth.made)/tenth.count)
					}
					report += fmt.Sprintf("%.0f calls: stated %.1f%%, made %.1f%%; ", tenth.count, 100*tenth.stated/tenth.count, 100*tenth.made/tenth.count)
				}
				b.Log(report)
				b.ReportMetric(worst, "points-off")
				assert.Less(b, worst, 5.0)
			}
		})
	}
}
