package tichucli_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/cli/tichucli"
)

func TestTheArenaReportsTheSameMatchForTheSameSeed(t *testing.T) {
	sh := newShell(t)
	match := func(seed string) (result tichucli.ArenaResult) {
		got := sh.Run("tichu", "arena", "normal", "Random", "--deals", "40", "--seed", seed, "--rules", "official",
			"--json")
		require.NoError(t, json.Unmarshal([]byte(got.Out), &result))
		assert.Contains(t, got.Err, "deal 1 of 40")
		assert.Positive(t, result.RoundsPerSecond)
		result.RoundsPerSecond = 0
		return result
	}
	first := match("1")
	assert.Equal(t, first, match("1"))
	assert.NotEqual(t, first.Margin, match("2").Margin)
	assert.Greater(t, first.Margin, first.CI95)
	assert.Zero(t, first.Teams[1].SmallCalled+first.Teams[1].LargeCalled)
	assert.Contains(t, sh.Run("tichu", "arena", "easy", "easy", "--deals", "1").Out, "easy over easy: +0.0 ± 0.0")
}

func TestTheArenaRefusesWrongUsage(t *testing.T) {
	for _, line := range []string{"easy", "easy expert", "easy easy --deals 0", "easy easy --effort lots"} {
		assert.Equal(t, 2, newShell(t).Run(strings.Fields("tichu arena "+line)...).Status, line)
	}
}
