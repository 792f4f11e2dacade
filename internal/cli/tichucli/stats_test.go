package tichucli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const samplePad = `tichu-pad 1
players Mina Alex Joon Sora
rules house target=200
date 2026-12-25
round 35
round -10 first=Mina small=Mina large=Alex,Sora
round double=A first=Joon
`

func (s shell) importsPads(t *testing.T, pads ...string) shell {
	for _, pad := range pads {
		path := filepath.Join(t.TempDir(), "game.pad")
		require.NoError(t, os.WriteFile(path, []byte(pad), 0o600))
		require.Zero(t, s.Run("tichu", "import", path).Status)
	}
	return s
}

func TestTichuStats(t *testing.T) {
	s := newShell(t)
	assert.Contains(t, s.Run("tichu", "stats").Err, "No round of Tichu")
	s.importsPads(t, samplePad)

	assert.JSONEq(t, `{"name":"Mina","computer":false,"games":1,"wins":1,"ties":0,"rounds":3,"points_per_round":108.3,
		"small_called":1,"small_made":1,"large_called":0,"large_made":0,"double_wins":1,"rating":1516,
		"partners":[{"name":"Joon","computer":false,"games":1,"wins":1,"ties":0,"rounds":3,"points_per_round":108.3}],
		"opponents":[{"name":"Alex","computer":false,"games":1,"wins":1,"ties":0,"rounds":3,"points_per_round":108.3},
			{"name":"Sora","computer":false,"games":1,"wins":1,"ties":0,"rounds":3,"points_per_round":108.3}]}`,
		s.Run("tichu", "stats", "MINA", "--json").Out)
	assert.Equal(t, 4, strings.Count(s.Run("tichu", "stats", "--json").Out, "\n"))
	assert.Regexp(t, `Alex +1484 +1 +0 +3 +-75 +0/0 +0/1 +0\n(?s).*Joon·Mina +1 +1 +3 +108`, s.Run("tichu", "stats").Out)
	assert.Empty(t, s.Run("tichu", "stats", "--json", "--from", "2026-12-26").Out)

	unknown := s.Run("tichu", "stats", "Kai")
	assert.Equal(t, 1, unknown.Status)
	assert.Contains(t, unknown.Err, "Kai")
}

func TestMergeAndFairTeams(t *testing.T) {
	s := newShell(t).importsPads(t, samplePad, strings.ReplaceAll(samplePad, "Mina", "Minah"))
	assert.Equal(t, "Minah's games now count as Mina's.\n", s.Run("tichu", "merge", "minah", "mina").Out)
	assert.Contains(t, s.Run("tichu", "stats", "Mina", "--json").Out, `"games":2,"wins":2`)
	assert.Regexp(t, `^Mina·Sora v Joon·Alex +50% : 50%\n.*\nMina·Joon v Alex·Sora +59% : 41%\n$`,
		s.Run("tichu", "teams", "Mina,", "Alex,Joon", "Sora").Out)

	require.Zero(t, s.Run("tichu", "merge", "--undo", "Minah").Status)
	assert.Contains(t, s.Run("tichu", "stats", "Mina", "--json").Out, `"games":1,"wins":1`)
	assert.Contains(t, s.Run("tichu", "merge", "Mina").Err, "two names")
	assert.Contains(t, s.Run("tichu", "pad", "--players", "Mina,Alex").Err, "4")
}
