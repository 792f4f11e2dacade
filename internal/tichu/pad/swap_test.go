package pad

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

const swapped = `tichu-pad 2
players Jürg "Mary Ann" Jo- 12
rules house
round 35 first=Jo- small="Mary Ann",12
swap 12 "Νίκος Β"
round double=B first="Νίκος Β" large="Νίκος Β"
end
# total 35 : 265
`

func TestVersionTwoIsReadAndWrittenBack(t *testing.T) {
	for _, written := range []string{
		swapped,
		strings.NewReplacer(`"Mary Ann"`, "“Mary  Ann”", "=", " = ", "end", "END", "\n", "\r\n").Replace(swapped),
		strings.Replace(swapped, "pad 2", "pad 1", 1),
	} {
		p := parse(t, written)
		assert.Equal(t, swapped, string(p.Bytes()))
		assert.Equal(t, tichu.WonByB, p.Outcome())
		assert.Equal(t, record.Players{"Jürg", "Mary Ann", "Jo-", "12"}, p.Seated(0))
		assert.Equal(t, "Νίκος Β", p.Latest()[3])
	}
	assert.Equal(t, tichu.Drawn, parse(t, header+"round 50\nend").Outcome())
}

func TestVersionTwoIsWrittenOnlyWhenUsed(t *testing.T) {
	for source, first := range map[string]string{
		strings.Replace(sample, "pad 1", "pad 2", 1): "tichu-pad 1",
		sample + "swap Sora Kate\nswap Kate Sora":    "tichu-pad 1",
		sample + "swap Sora Kate":                    "tichu-pad 2",
		sample + "end":                               "tichu-pad 2",
		strings.ReplaceAll(sample, "Joon", "Guest2"): "tichu-pad 2",
	} {
		assert.Equal(t, first, string(parse(t, source).Bytes()[:len(first)]), source)
	}
}

func TestAWrongSwapOrEndIsRefused(t *testing.T) {
	for source, cause := range map[string]string{
		sample + "swap Kate Sora":                     "Kate",
		sample + "swap Sora mina":                     "at the table already",
		sample + "swap Sora Mary Ann":                 "must have the form",
		sample + `swap Sora "Mary Ann`:                "not closed",
		sample + "swap Sora K@te":                     "@",
		sample + "swap Sora Kate\nround 5 small=Sora": "Sora",
		sample + "end\nround 5":                       "over",
		sample + "end\nswap Sora Kate":                "over",
		sample + "end now":                            "must have the form",
		"tichu-pad 2\nend":                            "players",
		"tichu-pad 2\nplayers Mary Ann B C D":         "double quotes",
		"tichu-pad 3\n":                               "newer",
	} {
		_, err := Parse([]byte(source))
		assert.ErrorContains(t, err, cause, source)
	}
}

// The model is a plain list of who sat in each round, which no change to other rounds may touch.
func TestRoundsKeepTheirPlayersThroughEveryChange(t *testing.T) {
	names := rapid.SampledFrom([]string{"Mina", "Sora", "Kate", "Mary Ann", "7"})
	rapid.Check(t, func(rt *rapid.T) {
		p := parse(t, header)
		sat := []record.Players{p.Players}
		for range 20 {
			at, seat := rapid.IntRange(0, len(sat)-1).Draw(rt, "round"), tichu.Seat(rapid.IntRange(0, 3).Draw(rt, "seat"))
			switch change := rapid.IntRange(0, 5).Draw(rt, "change"); {
			case change < 2:
				round := tichu.Tally{Points: 50, First: seat}
				round.Calls[seat] = tichu.Large
				require.NoError(rt, p.Insert(at, round))
				sat = slices.Insert(sat, at, sat[at])
			case change == 2 && at < len(sat)-1:
				p.Remove(at)
				sat = slices.Delete(sat, at, at+1)
			case change == 3:
				p.SetDate(p.Date.Add(24 * time.Hour))
			case change == 4:
				if name := names.Draw(rt, "name"); p.Swap(len(sat)-1, seat, name) == nil {
					sat[len(sat)-1][seat] = name
				}
			}
			again := parse(t, string(p.Bytes()))
			require.Equal(rt, p.Written(), again.Written())
			require.True(rt, p.Begun().Equal(again.Begun()))
			require.True(rt, again.Continues(p) && p.Continues(again), "%s", p.Bytes())
			for i, seated := range sat {
				require.Equal(rt, seated, again.Seated(i))
			}
		}
	})
}

func TestRemovingAGuestsOnlyRoundLeavesNoSwap(t *testing.T) {
	p := parse(t, header+"swap Sora Kate\nround 50\nswap Kate Sora\n")
	p.Remove(0)
	assert.NotContains(t, string(p.Bytes()), "swap")
}
