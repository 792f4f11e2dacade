package lanes

import (
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/locale"
	"tichu-bowl/tui/internal/kit"
)

func gameOf(t *testing.T, marks string) bowling.Game {
	game, err := bowling.ParseGame(marks, bowling.Standard)
	require.NoError(t, err)
	return game
}

func typed(letters string) tea.KeyMsg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(letters)} }

// promptOutput is what a prompt has sent through its context.
type promptOutput struct {
	balls   []bowling.Ball
	message string
}

func (o *promptOutput) context(game bowling.Game) promptContext {
	return promptContext{
		env:   &kit.Env{Lang: locale.English},
		game:  func() bowling.Game { return game },
		enter: func(ball bowling.Ball) { o.balls = append(o.balls, ball) },
		say:   func(message kit.Span) { o.message = message.Text },
	}
}

func TestTypingReplacesARefusedBall(t *testing.T) {
	var out promptOutput
	p := newBallPrompt(out.context(gameOf(t, "7")))
	p.edit(typed("4"))
	assert.True(t, p.midWord())
	p.submit()
	assert.Contains(t, out.message, "Only 3 pins")
	assert.False(t, p.midWord())
	p.edit(typed("/"))
	p.submit()
	assert.Equal(t, promptOutput{balls: []bowling.Ball{{Pins: 3}}}, out)
}

func TestThePinDeckEntersThePinsThatFell(t *testing.T) {
	sevenTen, err := bowling.ParseLeave("7-10")
	require.NoError(t, err)
	afterSplit, err := gameOf(t, "").Roll(bowling.Ball{Pins: 8, Leave: sevenTen})
	require.NoError(t, err)
	for name, c := range map[string]struct {
		game    bowling.Game
		keys    string
		want    []bowling.Ball
		refused bool
	}{
		"nothing marked is a strike": {gameOf(t, ""), "", []bowling.Ball{{Pins: 10}}, false},
		"0 is the ten pin":           {gameOf(t, ""), "70", []bowling.Ball{{Pins: 8, Leave: sevenTen}}, false},
		"marking twice unmarks":      {gameOf(t, "7"), "55", []bowling.Ball{{Pins: 3}}, false},
		"a fallen pin stays down":    {afterSplit, "1", []bowling.Ball{{Pins: 2}}, true},
		"more marked than stood":     {gameOf(t, "9"), "12", nil, true},
	} {
		var out promptOutput
		deck := &pinDeck{promptContext: out.context(c.game)}
		for _, key := range c.keys {
			require.True(t, kit.Dispatch(deck.keys(), typed(string(key))), name)
		}
		deck.submit()
		assert.Equal(t, c.want, out.balls, name)
		assert.Equal(t, c.refused, out.message != "", name)
	}
}
