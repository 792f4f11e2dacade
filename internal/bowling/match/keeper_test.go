package match

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/message"
)

var date = time.Date(2026, 3, 14, 19, 0, 0, 0, time.UTC)

const (
	eighty = "44 44 44 44 44 44 44 44 44 44"
	ninety = "9- 9- 9- 9- 9- 9- 9- 9- 9- 9-"
)

func series(t *testing.T, games int, names ...string) bowling.Match {
	var entrants []bowling.Entrant
	for _, name := range names {
		entrants = append(entrants, bowling.Entrant{Initials: name})
	}
	match, err := bowling.NewSeries(bowling.Format{Games: games}, entrants...)
	require.NoError(t, err)
	return match
}

func gameOf(t *testing.T, marks string) bowling.Game {
	game, err := bowling.ParseGame(marks, bowling.Standard)
	require.NoError(t, err)
	return game
}

func bowl(t *testing.T, k *Keeper, marks string) {
	for _, ball := range gameOf(t, marks).Balls() {
		require.NoError(t, k.Do(Roll(ball)))
	}
}

func unsaved(match bowling.Match) *Keeper { return New(date, match, func() {}) }

func TestEveryChangeIsSavedAndNothingElse(t *testing.T) {
	saves := 0
	k := New(date, series(t, 1, "A"), func() { saves++ })
	k.Undo()
	k.Redo()
	require.Error(t, k.Do(Roll(bowling.Ball{Pins: 11})))
	assert.Zero(t, saves)
	bowl(t, k, "7")
	k.Undo()
	k.Redo()
	assert.Equal(t, 3, saves)
	assert.Equal(t, "7", k.Match().Bowlers()[0].Game.String())
}

func TestALateBowlerBetweenGamesStartsTheNextUnlessRefused(t *testing.T) {
	k := unsaved(series(t, 2, "A"))
	bowl(t, k, eighty)
	require.Error(t, k.Join(bowling.Entrant{Initials: "A"}))
	assert.Zero(t, k.Match().GamesDone())
	require.NoError(t, k.Join(bowling.Entrant{Initials: "B"}))
	require.NoError(t, k.Join(bowling.Entrant{Initials: "C"}))
	assert.Equal(t, 1, k.Match().GamesDone())
	assert.Len(t, k.Match().Bowlers(), 3)
}

func TestARematchHasTheBowlersAndFormatAndNoBalls(t *testing.T) {
	k := unsaved(series(t, 3, "A"))
	bowl(t, k, "X 7")
	require.NoError(t, k.Join(bowling.Entrant{Initials: "B"}))
	again, err := k.Rematch()
	require.NoError(t, err)
	assert.Equal(t, series(t, 3, "A", "B"), again)
}

func TestHighlights(t *testing.T) {
	for marks, want := range map[string]message.Message{
		"":             {},
		"X":            {},
		"8/":           {},
		"X X 7":        {},
		"X 7/ X X":     message.New("lanes.double"),
		"X X X":        message.New("lanes.turkey"),
		"X X X X X":    message.New("lanes.in-a-row", 5),
		"S8/":          message.New("lanes.split-made"),
		"XXXXXXXXXXXX": message.New("lanes.perfect"),
	} {
		k := unsaved(series(t, 1, "A"))
		bowl(t, k, marks)
		got, found := k.Highlight(k.Match().Bowlers()[0])
		assert.Equal(t, want, got, marks)
		assert.Equal(t, want.Key != "", found, marks)
	}
}
