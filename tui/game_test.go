package tui

import (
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
)

// typist plays one round of a record through the screens.
type typist struct {
	*driver
	players   record.Players
	outOfTurn int
	// done is how many of the round's actions come before the present one.
	done int
}

// madeForThem reports whether the table has made the present action by itself.
func (p *typist) madeForThem(a tichu.Action) bool {
	made := parse(p.t, p.saved(store.Tichu)).Latest().Actions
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
			return slices.Contains(verbs, a.Verb) && p.players[a.Seat] == p.awaited()
		})
		require.GreaterOrEqual(p.t, at, 0, p.screen())
		return actions[at]
	}
	for range tichu.Seats {
		p.press("space", p.words(awaitedDoes(tichu.CallLarge, tichu.DeclineLarge))[:1])
	}
	for range tichu.Seats {
		p.enter(" " + p.words(awaitedDoes(tichu.Give)))
	}
	for _, a := range actions {
		if a.Verb == tichu.CallSmall {
			p.act(a)
		}
	}
	if p.lookRound(); !rules.SmallBeforeOwnPlay && p.shows("Last chance") {
		p.enter("x")
	}
}

func (p *typist) act(a tichu.Action) {
	name := p.players[a.Seat]
	switch a.Verb {
	case tichu.CallSmall:
		p.press("ctrl+t").enter(name)
	case tichu.Pass:
		if !p.madeForThem(a) {
			require.Equal(p.t, name, p.awaited(), p.screen())
			p.press("space", "p", "enter")
		}
	case tichu.Play:
		if p.awaited() != name {
			p.outOfTurn++
			p.press("b").enter(name)
		}
		p.press("space").enter(p.words(a))
	case tichu.Wish:
		p.enter(p.words(a))
	default:
		if p.shows("take the trick") {
			p.press("enter")
		}
		if a.Verb == tichu.GiveDragon {
			p.enter(p.players[a.To])
		}
	}
}

// playByKeys plays every round of a record. The program shuffles for itself, so
// each round starts from the save so far with the record's next deal added.
func playByKeys(t *testing.T, source string) (d *driver, bombsOutOfTurn int) {
	game := parse(t, source)
	saved, p := string(record.New(game.Header).Bytes()), typist{players: game.Players}
	for i, round := range game.Rounds() {
		deal := string(game.At(i, 0).Bytes())
		p.driver = continuing(t, saved+deal[strings.LastIndex(deal, "round\n"):])
		first := slices.IndexFunc(round.Actions, func(a tichu.Action) bool { return a.Verb == tichu.Play })
		p.open(round.Actions[:first], game.Rules)
		for at, a := range round.Actions[first:] {
			p.done = first + at
			p.act(a)
		}
		saved = p.saved(store.Tichu)
	}
	return p.driver, p.outOfTurn
}

func (d *driver) seesSheet(scores []tichu.Score, total tichu.Score) {
	d.t.Helper()
	assert.Equal(d.t, scores, parse(d.t, d.saved(store.Tichu)).Scores())
	for i, score := range scores {
		d.sees(fmt.Sprintf("round %d %d %d", i+1, score[0], score[1]))
	}
	d.sees(fmt.Sprintf("Total %d %d", total[0], total[1]), "rematch")
}

func TestARealGameByKeystroke(t *testing.T) {
	t.Parallel()
	const folder, name = "../../shared/data/tichu/real", "game-01.tichu"
	answers, err := os.ReadFile(filepath.Join(folder, "expected.json"))
	if err != nil {
		t.Skip("the records of real games are not part of the repository:", err)
	}
	var expected map[string]struct {
		Scores []tichu.Score
		Total  tichu.Score
	}
	require.NoError(t, json.Unmarshal(answers, &expected))
	d, _ := playByKeys(t, readFile(t, filepath.Join(folder, name)))
	d.sees("North·South win").seesSheet(expected[name].Scores, expected[name].Total)
}

func TestAHouseGameByKeystrokeEndsInADrawAndARematch(t *testing.T) {
	t.Parallel()
	d, _ := playByKeys(t, drawnGame(t))
	d.press("enter").sees("A tie").seesSheet([]tichu.Score{{30, 70}, {70, 30}}, tichu.Score{100, 100})
	d.press("r").sees("round 1", "A Mina·Joon 0", "Hand the keyboard to Mina(A)")
	d.press("esc").open("Past games").sees("2 saved", "100 : 100 · A tie", "unfinished 0 : 0")
}

func TestAGameWithABombOutOfTurnByKeystroke(t *testing.T) {
	t.Parallel()
	d, bombsOutOfTurn := playByKeys(t, readFile(t, "testdata/bomb-out-of-turn.tichu"))
	assert.Equal(t, 1, bombsOutOfTurn)
	d.seesSheet([]tichu.Score{{40, 60}, {50, 50}, {35, 65}}, tichu.Score{125, 175})
}

func TestABowlingMatchOfThreeByKeystroke(t *testing.T) {
	d := atLanes(t, "3", "pjs, 김유진, AL")
	for range 9 {
		d.enter("x", "9", "/", "f", "7")
	}
	d.sees("frame 10 · ball 1 · 10 pins standing").enter("x", "X", "10", "9", "1", "9", "-", "8")
	d.sees("★ PJS wins ★", "300│300", "190│190", "71│ 71")
	d.press("ctrl+z").sees("AL · frame 10 · ball 2").press("ctrl+y").sees("PJS wins")
	d.restart().lacks("Continue Bowling").open("Past matches").sees("PJS 300, 김유진 190, AL 71").
		press("enter", "r").sees("PJS · frame 1 · ball 1")
}

func TestTheBoardScrollsToWhoeverIsUp(t *testing.T) {
	d := atLanes(t, "8", "A B C D E F G H").sees("▸A").lacks("│ H")
	d.enter("x", "x", "x", "x", "x", "x", "x").sees("▸H").lacks("│ A")
}
