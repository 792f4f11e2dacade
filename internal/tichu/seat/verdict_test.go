package seat

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
)

func TestWhatALineOfCardsMakes(t *testing.T) {
	for _, c := range []struct {
		name, script string
		seat         tichu.Seat
		line, cards  string
		warning      message.Key
		otherReading tichu.Rank
	}{
		{name: "a rank alone", script: onSix, seat: alex, line: "k", cards: "Ks"},
		{name: "the Phoenix at either end", script: onLead, seat: mina, line: "8899 phoenix", cards: "8s 8d 9s 9d phoenix", otherReading: 8},
		{name: "the Phoenix as it is told", script: onLead, seat: mina, line: "8899 phoenix=8", cards: "8s 8d 9s 9d phoenix", otherReading: 9},
		{name: "the Phoenix with one reading", script: onLead, seat: mina, line: "q phoenix", cards: "Qs phoenix"},
		{name: "suits that make a bomb", script: onSix, seat: sora, line: "8c 9c 10c Jc Qc", cards: "8c 9c 10c Jc Qc", warning: "table.is-bomb"},
		{name: "ranks that win only as a bomb", script: onSix, seat: sora, line: "89tjq", cards: "8c 9c 10c Jc Qc", warning: "table.is-bomb"},
	} {
		v := hosted(t, "house", c.script, c.seat)
		verdict := v.Verdict(c.line, v.JudgePlay)
		require.NoError(t, verdict.Refusal, c.name)
		assert.Equal(t, setOf(t, c.cards), verdict.Play.Cards(), c.name)
		assert.Equal(t, c.warning, verdict.Warning.Key, c.name)
		assert.Equal(t, c.otherReading, verdict.OtherReading.PhoenixRank(), c.name)
	}
}

func TestABombThatOtherSuitsWouldMakeAStraightSaysSo(t *testing.T) {
	v := hosted(t, "house", onSix+"pass Alex;pass Joon;play Sora Ac;pass Mina;pass Alex;pass Joon;take Sora", sora)
	verdict := v.Verdict("89tjq", v.JudgePlay)
	assert.Equal(t, tichu.StraightFlush, verdict.Play.Kind())
	assert.EqualValues(t, "table.is-bomb-or", verdict.Warning.Key)
}

func TestAPlayThatMeetsTheWishSaysSo(t *testing.T) {
	v := hosted(t, "house", wishing+"call Mina K", alex)
	assert.Contains(t, v.Verdict("k", v.JudgePlay).Makes.Args, message.Key("table.meets-wish"))
	v = hosted(t, "house", wishing+"call Mina Q", alex)
	assert.NotContains(t, v.Verdict("k", v.JudgePlay).Makes.Args, message.Key("table.meets-wish"))
}

func TestALineThatCannotBePlayedIsRefused(t *testing.T) {
	v := hosted(t, "official", onSix, alex)
	for name, line := range map[string]string{"too low": "5", "another kind": "10 10", "no combination": "k a", "not held": "Qs", "no card": "zz"} {
		verdict := v.Verdict(line, v.JudgePlay)
		assert.Error(t, verdict.Refusal, name)
		assert.Zero(t, verdict.Makes, name)
	}
	_, err := v.JudgeBomb(setOf(t, "Ks"), tichu.NoRank)
	assert.Equal(t, tichu.Refusal{Reason: tichu.NotABomb}, err)
	assert.NoError(t, v.Verdict("7777", v.JudgeBomb).Refusal)
}
