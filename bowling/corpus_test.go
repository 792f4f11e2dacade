package bowling

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func readCorpus(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", "..", "shared", "data", "bowling", name))
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("%s is third-party data kept outside the repository, and is absent", name)
	}
	require.NoError(t, err)
	return data
}

func TestGamesThatPeopleTypedAreFinishedAndReadBack(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(string(readCorpus(t, "typed.txt"))), "\n")
	require.Len(t, lines, 353)
	bare := strings.NewReplacer(",", "", " ", "")
	for _, line := range lines {
		g := played(t, line, Standard)
		assert.True(t, g.Finished(), line)
		assert.Equal(t, bare.Replace(line), bare.Replace(g.String()))
	}
}

func TestExercismCases(t *testing.T) {
	var suite struct {
		Cases []struct {
			Description, Property string
			Input                 struct {
				PreviousRolls []int
				Roll          int
			}
			Expected any
		}
	}
	require.NoError(t, json.Unmarshal(readCorpus(t, "exercism.json"), &suite))
	require.NotEmpty(t, suite.Cases)
	for _, c := range suite.Cases {
		t.Run(c.Description, func(t *testing.T) {
			var g Game
			var err error
			for _, pins := range c.Input.PreviousRolls {
				g, err = g.Roll(Ball{Pins: pins})
				require.NoError(t, err)
			}
			if c.Property == "roll" {
				_, err = g.Roll(Ball{Pins: c.Input.Roll})
				assert.ErrorAs(t, err, new(Refusal))
				return
			}
			// The suite expects an error for the score of an unfinished game.
			score, finished := c.Expected.(float64)
			assert.Equal(t, finished, g.Finished())
			if finished {
				assert.Equal(t, int(score), g.Total())
			}
		})
	}
}
