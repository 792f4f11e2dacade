package bowling

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Nine frames, to go before a tenth.
const (
	nineGutters = "-- -- -- -- -- -- -- -- -- "
	nineStrikes = "X X X X X X X X X "
)

func played(t testing.TB, text string, scoring Scoring) Game {
	t.Helper()
	g, err := ParseGame(text, scoring)
	require.NoError(t, err, text)
	return g
}

func TestTheTenthFrame(t *testing.T) {
	for _, c := range []struct {
		name, typed, marks string
		standing           int
	}{
		{"a miss ends the game", "72", "72", 0},
		{"a spare earns a fresh rack", "91", "9/", 10},
		{"a strike earns a fresh rack", "X", "X", 10},
		{"a rack that is not cleared stays", "X7", "X7", 3},
		{"the bonus balls can make a spare", "X73", "X7/", 0},
		{"the bonus balls can miss", "X72", "X72", 0},
		{"ten after a strike and a gutter is a spare", "X-X", "X-/", 0},
		{"ten after a strike and a foul is a spare", "XFX", "XF/", 0},
		{"ten after a spare is a strike", "9/X", "9/X", 0},
		{"a gutter and two tens are a spare and a strike", "-XX", "-/X", 0},
		{"a bonus ball can leave a split", "XX(8)", "XXS8", 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := played(t, nineGutters+c.typed, Standard)
			assert.Equal(t, nineGutters+c.marks, g.String())
			assert.Equal(t, c.standing, g.Standing())
			assert.Equal(t, c.standing == 0, g.Finished())
		})
	}
}

func TestARefusedBallChangesNothing(t *testing.T) {
	for _, c := range []struct {
		name, before string
		ball         Ball
		want         Refusal
	}{
		{"below zero", "", Ball{Pins: -1}, Refusal{Reason: BelowZero, Frame: 1}},
		{"more than a rack", "X", Ball{Pins: 256}, Refusal{Reason: TooManyPins, Frame: 2, Standing: 10}},
		{"more than stand", "7", Ball{Pins: 4}, Refusal{Reason: TooManyPins, Frame: 1, Standing: 3}},
		{"more than stand for a bonus", nineGutters + "X7", Ball{Pins: 5},
			Refusal{Reason: TooManyPins, Frame: 10, Standing: 3}},
		{"after the end", nineGutters + "72", Ball{}, Refusal{Reason: GameOver}},
		{"a split of one pin", "", Ball{Pins: 9, Split: true}, Refusal{Reason: BadSplit, Frame: 1}},
		{"a split with the head pin up", "", Ball{Split: true}, Refusal{Reason: BadSplit, Frame: 1}},
		{"a split on a second ball", "-", Ball{Pins: 8, Split: true}, Refusal{Reason: BadSplit, Frame: 1}},
		{"a split on a foul", "", Ball{Pins: 8, Foul: true, Split: true}, Refusal{Reason: BadSplit, Frame: 1}},
		{"a split that the leave denies", "", Ball{Pins: 8, Split: true, Leave: pin6 | pin10},
			Refusal{Reason: BadSplit, Frame: 1}},
		{"a leave that the count denies", "", Ball{Pins: 7, Leave: pin7},
			Refusal{Reason: BadLeave, Frame: 1, Standing: 10}},
		{"an eleventh pin", "", Ball{Pins: 9, Leave: pin7 | pin10<<1},
			Refusal{Reason: BadLeave, Frame: 1, Standing: 10}},
	} {
		t.Run(c.name, func(t *testing.T) {
			before := played(t, c.before, Standard)
			after, err := before.Roll(c.ball)
			assert.Equal(t, c.want, err)
			assert.Equal(t, before, after)
		})
	}
}

func TestRollRecordsWhatCounts(t *testing.T) {
	for _, c := range []struct {
		name         string
		scoring      Scoring
		rolled, want Ball
	}{
		{"a foul has no pins", Standard, Ball{Pins: 7, Foul: true}, Ball{Foul: true}},
		{"a no-tap strike has ten", NoTap, Ball{Pins: 9, Leave: pin10}, Ball{Pins: 10}},
		{"a split leave is marked", Standard, Ball{Pins: 8, Leave: pin7 | pin10},
			Ball{Pins: 8, Split: true, Leave: pin7 | pin10}},
		{"another leave is not", Standard, Ball{Pins: 8, Leave: pin2 | pin8}, Ball{Pins: 8, Leave: pin2 | pin8}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g, err := NewGame(c.scoring).Roll(c.rolled)
			require.NoError(t, err)
			assert.Equal(t, []Ball{c.want}, g.Balls())
		})
	}
}

func TestASecondBallLeavesOnlyPinsThatStood(t *testing.T) {
	g, err := Game{}.Roll(Ball{Pins: 7, Leave: pin3 | pin6 | pin10})
	require.NoError(t, err)

	_, err = g.Roll(Ball{Pins: 2, Leave: pin7})
	assert.Equal(t, Refusal{Reason: BadLeave, Frame: 1, Standing: 3}, err)

	g, err = g.Roll(Ball{Pins: 1, Leave: pin3 | pin10})
	require.NoError(t, err)
	assert.Equal(t, "71", g.String(), "only a first ball leaves a split")
}

func TestAfterAFoulTheRackIsFullButNotFresh(t *testing.T) {
	g := played(t, "F", Standard)
	assert.Equal(t, 10, g.Standing())
	assert.False(t, g.FreshRack())
	assert.True(t, played(t, "F/", Standard).FreshRack())
	assert.False(t, played(t, strings.Repeat("X", 12), Standard).FreshRack())
}

func TestFramesHoldBallsMarksAndKnownTotals(t *testing.T) {
	assert.Equal(t, [GameFrames]Frame{
		{Balls: []Ball{{Pins: 10}}, Marks: []Mark{Strike}, Total: 20, Scored: true},
		{Balls: []Ball{{Pins: 8, Split: true}, {Pins: 2}}, Marks: []Mark{'8', Spare}, Total: 30, Scored: true},
		{Balls: []Ball{{Foul: true}}, Marks: []Mark{Foul}},
	}, played(t, "X S8/ F", Standard).Frames())
}
