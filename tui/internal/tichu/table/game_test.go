package table_test

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/driver"
)

// lookRound gives everyone the first look after the exchange.
func lookRound(d *driver.Driver) *driver.Driver {
	return d.Press("space", "n", "space", "n", "space", "n", "space", "n")
}

// typist plays one round of a record through the screens.
type typist struct {
	*driver.Driver
	players   record.Players
	outOfTurn int
	// done is how many of the round's actions come before the present one.
	done int
}

// madeForThem reports whether the table has made the present action by itself.
func (p *typist) madeForThem(a tichu.Action) bool {
	made := driver.Parse(p.T, p.Saved(store.Tichu)).Latest().Actions
	return len(made) > p.done && slices.Contains(made[p.done:], a)
}

// words is what a player types for an action: its line without verb and name.
func (p *typist) words(a tichu.Action) string {
	return strings.Join(strings.Fields(p.players.Line(a))[2:], " ")
}

// open plays up to the first card, in whatever order the table asks.
func (p *typist) open(actions []tichu.Action, rules tichu.Rules) {
	awaitedDoes := func(verbs ...tichu.Verb) tichu.Action {
		at := slices.IndexFunc(actions, func(a tichu.Action) bool {
			return slices.Contains(verbs, a.Verb) && p.players[a.Seat] == p.Awaited()
		})
		require.GreaterOrEqual(p.T, at, 0, p.Screen())
		return actions[at]
	}
	for range tichu.Seats {
		p.Press("space", p.words(awaitedDoes(tichu.CallLarge, tichu.DeclineLarge))[:1])
	}
	for range tichu.Seats {
		p.Enter(" " + p.words(awaitedDoes(tichu.Give)))
	}
	for _, a := range actions {
		if a.Verb == tichu.CallSmall {
			p.act(a)
		}
	}
	if lookRound(p.Driver); !rules.SmallBeforeOwnPlay && p.Shows("Last chance") {
		p.Enter("x")
	}
}

func (p *typist) act(a tichu.Action) {
	name := p.players[a.Seat]
	switch a.Verb {
	case tichu.CallSmall:
		p.Press("ctrl+t").Enter(name)
	case tichu.Pass:
		if !p.madeForThem(a) {
			require.Equal(p.T, name, p.Awaited(), p.Screen())
			p.Press("space", "p", "enter")
		}
	case tichu.Play:
		if p.Awaited() != name {
			p.outOfTurn++
			p.Press("b").Enter(name)
		}
		p.Press("space").Enter(p.words(a))
	case tichu.Wish:
		p.Enter(p.words(a))
	default:
		if p.Shows("take the trick") {
			p.Press("enter")
		}
		if a.Verb == tichu.GiveDragon {
			p.Enter(p.players[a.To])
		}
	}
}

// playByKeys plays every round of a record. The program shuffles for itself, so
// each round starts from the save so far with the record's next deal added.
func playByKeys(t *testing.T, source string) (d *driver.Driver, bombsOutOfTurn int) {
	game := driver.Parse(t, source)
	saved, p := string(record.New(game.Header).Bytes()), typist{players: game.Players}
	for i, round := range game.Rounds() {
		deal := string(game.At(i, 0).Bytes())
		p.Driver = driver.Continuing(t, saved+deal[strings.LastIndex(deal, "round\n"):])
		first := slices.IndexFunc(round.Actions, func(a tichu.Action) bool { return a.Verb == tichu.Play })
		p.open(round.Actions[:first], game.Rules)
		for at, a := range round.Actions[first:] {
			p.done = first + at
			p.act(a)
		}
		saved = p.Saved(store.Tichu)
	}
	return p.Driver, p.outOfTurn
}

func seesSheet(d *driver.Driver, scores []tichu.Score, total tichu.Score) {
	d.T.Helper()
	assert.Equal(d.T, scores, driver.Parse(d.T, d.Saved(store.Tichu)).Scores())
	for i, score := range scores {
		d.Sees(fmt.Sprintf("round %d %d %d", i+1, score[0], score[1]))
	}
	d.Sees(fmt.Sprintf("Total %d %d", total[0], total[1]), "rematch")
}

func TestARealGameByKeystroke(t *testing.T) {
	t.Parallel()
	const folder, name = "../../../../../shared/data/tichu/real", "game-01.tichu"
	answers, err := os.ReadFile(filepath.Join(folder, "expected.json"))
	if err != nil {
		t.Skip("the records of real games are not part of the repository:", err)
	}
	var expected map[string]struct {
		Scores []tichu.Score
		Total  tichu.Score
	}
	require.NoError(t, json.Unmarshal(answers, &expected))
	d, _ := playByKeys(t, driver.ReadFile(t, filepath.Join(folder, name)))
	seesSheet(d.Sees("North·South win"), expected[name].Scores, expected[name].Total)
}

func TestAHouseGameByKeystrokeEndsInADrawAndARematch(t *testing.T) {
	t.Parallel()
	d, _ := playByKeys(t, driver.DrawnGame)
	seesSheet(d.Press("enter").Sees("A tie"), []tichu.Score{{30, 70}, {70, 30}}, tichu.Score{100, 100})
	d.Press("r").Sees("round 1", "A Mina·Joon 0", "Hand the keyboard to Mina(A)")
	d.Press("esc").Open("Past games").Sees("2 saved", "100 : 100 · A tie", "unfinished 0 : 0")
}

func TestAGameWithABombOutOfTurnByKeystroke(t *testing.T) {
	t.Parallel()
	d, bombsOutOfTurn := playByKeys(t, driver.ReadFile(t, "testdata/bomb-out-of-turn.tichu"))
	assert.Equal(t, 1, bombsOutOfTurn)
	seesSheet(d, []tichu.Score{{40, 60}, {50, 50}, {35, 65}}, tichu.Score{125, 175})
}
