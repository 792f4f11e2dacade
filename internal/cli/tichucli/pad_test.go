package tichucli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// stats.jsonl is what the release 15db714 prints for the twelve pads.
func TestVersionOnePadsGiveTheStandingsThatTheyAlwaysHave(t *testing.T) {
	pads, err := os.ReadFile("testdata/version1/pads.txt")
	require.NoError(t, err)
	released, err := os.ReadFile("testdata/version1/stats.jsonl")
	require.NoError(t, err)
	s := newShell(t).importsPads(t, strings.Split(string(pads), "\n\n")...)
	assert.Equal(t, string(released), s.Run("tichu", "stats", "--json").Out)
}

func TestCheckNamesASwapAndWhoFinished(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.pad")
	require.NoError(t, os.WriteFile(path, []byte("tichu-pad 2\nplayers Mina Jürg Joon Sora\nround 35\nswap Sora \"Mary Ann\"\nround 50\nend\n"), 0o600))
	s := newShell(t)
	assert.Regexp(t, `(?s)round 1.*Mary Ann takes over from Sora\n +round 2.*Jürg·Mary Ann win`, s.Run("tichu", "check", path).Out)
	assert.Contains(t, s.Run("tichu", "check", path, "--json").Out, `"total":[85,115],"winner":"B"`)
}
