package table_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/driver"
)

// keyCounter drives a round of four people, and counts the keys of the shortest way.
// It tries each way to a play on the screen, and then plays the record's own suits.
type keyCounter struct {
	*driver.Driver
	players record.Players
	// mustShow leaves out the hands of those who pass, of whom couldPlay had a play.
	keys, mustShow, couldPlay int
}

func (k *keyCounter) count(keys ...string) {
	k.keys += len(keys)
	k.Press(keys...)
}

func (k *keyCounter) show() {
	k.mustShow++
	k.count("space")
}

func shortestName(card tichu.Card, suited bool) string {
	name := strings.NewReplacer("10", "t", "phoenix", "ph", "dragon", "dr").Replace(card.String())
	if suited || card.Special() {
		return name
	}
	return name[:1]
}

// typedLines are ways to type cards, the shortest first.
func typedLines(cards []tichu.Card, phoenix tichu.Rank) (lines []string) {
	for suited := range 1 << min(len(cards), 3) {
		var line, stated string
		for i, card := range cards {
			name := shortestName(card, suited>>i&1 != 0 || suited == 7)
			line, stated = line+name, stated+name
			if card == tichu.Phoenix && phoenix != tichu.NoRank {
				stated += "=" + phoenix.String()
			}
		}
		lines = append(lines, line, stated)
	}
	slices.SortStableFunc(lines, func(a, b string) int { return len(a) - len(b) })
	return lines
}

var typedLine = regexp.MustCompile(`(?m)^ > (.*?)(  |$)`)

func ranksOf(cards tichu.CardSet) (ranks string) {
	for card := range cards.All() {
		ranks += shortestName(card, false)
	}
	return ranks
}

// fewestKeys is the cost of putting cards on the line, by typing or with Tab.
func (k *keyCounter) fewestKeys(cards []tichu.Card, phoenix tichu.Rank, shown string) int {
	fewest := 100
	for _, line := range typedLines(cards, phoenix) {
		if k.Press("ctrl+u").Paste(line).Shows(shown) {
			fewest = len(line)
			break
		}
	}
	for _, key := range []string{"tab", "shift+tab"} {
		k.Press("ctrl+u")
		for presses := 1; presses < fewest && strings.HasPrefix(shown, "✓"); presses++ {
			offered, _, _ := tichu.ParseCards(typedLine.FindStringSubmatch(k.Press(key).Screen())[1])
			if ranksOf(tichu.SetOf(offered...)) == ranksOf(tichu.SetOf(cards...)) && k.Shows(shown) {
				fewest = presses
			}
		}
	}
	require.Less(k.T, fewest, 100, k.Screen())
	k.Press("ctrl+u")
	return fewest
}

func (k *keyCounter) finish(a tichu.Action) {
	k.Paste(strings.Join(strings.Fields(k.players.Line(a))[2:], " "))
	k.count("enter")
}

func (k *keyCounter) open(actions []tichu.Action) {
	awaitedDoes := func(verbs ...tichu.Verb) tichu.Action {
		name := k.Awaited()
		k.show()
		return actions[slices.IndexFunc(actions, func(a tichu.Action) bool { return slices.Contains(verbs, a.Verb) && k.players[a.Seat] == name })]
	}
	for range tichu.Seats {
		k.count(strings.Fields(k.players.Line(awaitedDoes(tichu.CallLarge, tichu.DeclineLarge)))[2][:1])
	}
	for range tichu.Seats {
		a, shown := awaitedDoes(tichu.Give), ""
		for i, to := range a.Seat.Others() {
			shown += k.players[to] + " ← " + locale.English.Word(a.Gifts[i]) + " "
		}
		k.keys += k.fewestKeys(a.Gifts[:], tichu.NoRank, shown)
		k.finish(a)
	}
	for range tichu.Seats {
		k.show()
		k.count("n")
	}
}

func (k *keyCounter) play(a tichu.Action, view tichu.View) {
	name := k.players[a.Seat]
	leads := view.Top().Kind() == tichu.NoKind
	if k.Awaited() != name && !leads {
		k.Press("b").Enter(name)
		k.keys += len("b1")
	}
	k.show()
	play, err := view.Judge(a.Cards, a.Rank)
	require.NoError(k.T, err)
	k.keys += k.fewestKeys(slices.Collect(a.Cards.All()), a.Rank, "✓ "+locale.English.Word(play))
	k.finish(a)
}

func (k *keyCounter) act(a tichu.Action, view tichu.View) {
	switch a.Verb {
	case tichu.Play:
		k.play(a, view)
	case tichu.Pass:
		if k.Awaited() == k.players[a.Seat] {
			k.couldPlay += min(1, len(view.AppendPlays(nil, a.Seat, view.Hand)))
			k.count("p", "enter")
		}
	case tichu.Wish:
		k.keys++
		k.finish(a)
	case tichu.Take:
		if !k.Shows("leads next") {
			k.count("enter")
		}
	case tichu.GiveDragon:
		if k.Shows("take the trick") {
			k.count("enter")
		}
		k.Enter(k.players[a.To])
		k.keys++
	}
}

// BenchmarkKeysARound counts keys and hands shown in games that people played.
func BenchmarkKeysARound(b *testing.B) {
	paths, _ := filepath.Glob("../../../../../shared/data/tichu/real/*.tichu")
	if len(paths) == 0 {
		b.Skip("the records of real games are not part of the repository")
	}
	for _, skipping := range []bool{false, true} {
		name := "default"
		if skipping {
			name = "skipping"
		}
		b.Run(name, func(b *testing.B) {
			k, rounds := keyCounter{}, 0.0
			for _, path := range paths {
				game := driver.Parse(b, driver.ReadFile(b, path))
				game.Skipping, k.players = skipping, game.Players
				for i := range game.Scores() {
					k.round(b, game, i)
					rounds++
				}
			}
			b.ReportMetric(rounds, "rounds")
			b.ReportMetric(float64(k.keys)/rounds, "keys/round")
			b.ReportMetric(float64(k.mustShow)/rounds, "shown/round")
			b.ReportMetric(float64(k.mustShow+k.couldPlay)/rounds, "shown-if-able/round")
		})
	}
}

func (k *keyCounter) round(b *testing.B, game *record.Game, i int) {
	round := game.Rounds()[i]
	k.Driver = driver.Continuing(b, string(game.At(i, 0).Bytes()))
	k.open(round.Actions)
	state, _ := tichu.NewRound(game.Rules, round.Deal)
	for _, a := range round.Actions {
		if a.Verb == tichu.CallSmall && state.Phase() >= tichu.Exchanging {
			k.Press("ctrl+t").Enter(k.players[a.Seat])
			k.keys += 2
		}
		k.act(a, state.View(a.Seat))
		require.NoError(b, state.Apply(a))
	}
	k.keys++ // The next round.
	require.Equal(b, game.Scores()[i], driver.Parse(b, k.Saved(store.Tichu)).Scores()[i], k.Screen())
	k.Exit()
}
