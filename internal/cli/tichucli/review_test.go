package tichucli_test

import (
	"context"
	"encoding/json"
	"io"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/cli/clitest"
	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/cli/tichucli"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/tichu/bot/coach"
	"tichu-bowl/internal/tichu/logtest"
	"tichu-bowl/tichu"
)

func (s shell) reviews(input string, flags ...string) outcome {
	return s.Pipe(input, append([]string{"tichu", "review", "-", "--effort", "100"}, flags...)...)
}

func TestReviewPrintsEachCostlyDecisionAndASummary(t *testing.T) {
	sh := newShell(t)
	got := sh.reviews(clitest.ReadFile(t, sampleLog))
	assert.Equal(t, 0, got.Status)
	assert.Contains(t, got.Err, "Reviewing round 1 of 1")
	assert.Regexp(t, `^Round 1, from 0 : 0\n(  \S+, move \d+: about \d+ points lost\n`+
		`    Hand .+\n    Table .+\n    Cards +mina7 \d.+\n    Chose .+\n    Better .+\n    Why .+\.\n)+\n`+
		`Summary of 1 round.*\n +Decisions.*\n  mina7 .*\n  Al-ex .*\n  Jörg .*\n  Sora .*\n$`, got.Out)
}

func TestReviewAsJSONIsOfOneSeatAndTheSameInAnyLanguageAndOnAnyCores(t *testing.T) {
	sh, game := newShell(t), logtest.Game(1, 2)
	game.MarkStandIn(1)
	got := sh.reviews(string(game.Bytes()), "--json", "--seat", "alex")
	var result tichucli.ReviewedGame
	require.NoError(t, json.Unmarshal([]byte(got.Out), &result))
	assert.True(t, result.Complete)
	require.Len(t, result.Players, 1)
	assert.Equal(t, 1, result.Players[0].Rounds)
	require.NotEmpty(t, result.Mistakes)
	for _, m := range result.Mistakes {
		assert.Equal(t, "Alex", m.Player)
		assert.Equal(t, m.Round == 2, m.StandIn)
		assert.NotEmpty(t, m.Why)
		if m.Made != "" {
			assert.Equal(t, game.Players.Line(game.Rounds()[m.Round-1].Actions[m.Move]), m.Made)
		}
		assert.True(t, m.Made != "" || m.Kind == "small" || m.Kind == "bomb", m)
		better := string(game.At(m.Round-1, m.Move).Bytes()) + m.Better
		assert.Zero(t, sh.Pipe(better, "tichu", "check", "-").Status, "%s is legal", m.Better)
	}

	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	assert.Equal(t, got.Out, sh.reviews(string(game.Bytes()), "--json", "--seat", "alex", "--lang", "ko").Out)
}

func TestReviewSaysWhyItCannot(t *testing.T) {
	sh := newShell(t)
	for input, want := range map[string]string{
		padStart + "round 35":                           "It is a score pad",
		string(logtest.Game(1, 0).Bytes()):              "nothing to review",
		string(logtest.Game(1, 1).Bytes()):              "Nobody at this table is called “Kate”",
		clitest.ReadFile(t, sampleLog) + "(0)mina7 x\n": "is no line of",
	} {
		got := sh.reviews(input, "--seat", "Kate")
		assert.Equal(t, 1, got.Status)
		assert.Contains(t, got.Err, want)
		assert.Regexp(t, `^\{"file":"-","ok":false,.*`+want, sh.reviews(input, "--seat", "Kate", "--json").Out)
	}
}

// interrupter cancels a review as soon as it prints anything.
type interrupter struct {
	strings.Builder
	cancel func()
}

func (i *interrupter) Write(data []byte) (int, error) {
	i.cancel()
	return i.Builder.Write(data)
}

func TestAnInterruptedReviewSumsUpTheRoundsThatAreDone(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	out := &interrupter{cancel: cancel}
	p := &console.Program{Lang: locale.English, Out: out, ErrOut: io.Discard}
	err := tichucli.ReviewGame(ctx, p, "-", logtest.Game(1, 3), coach.ReviewOptions{Seats: []tichu.Seat{0}, Effort: 100}, false)
	assert.EqualError(t, err, "Interrupted after 1 of 3 rounds.")
	assert.Contains(t, out.String(), "Summary of 1 round.")
	assert.NotContains(t, out.String(), "Round 2")
}

// BenchmarkReview reviews all four seats of a real game of ten rounds.
func BenchmarkReview(b *testing.B) {
	sh, path := newShell(b), filepath.Join(clitest.Corpus(b, "tichu/logs"), "ten-games.tch")
	for b.Loop() {
		require.Contains(b, sh.Run("tichu", "review", path, "--game", "1").Out, "Summary of 10 rounds")
	}
}
