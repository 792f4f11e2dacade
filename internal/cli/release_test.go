package cli_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/cli/clitest"
)

// The binary of 15db714 wrote this folder, and printed these figures for it.
const (
	releasedFolder  = "../../tui/testdata/folder-15db714"
	releasedFigures = "../../tui/testdata/printed-15db714/"
)

func inReleasedFolder(t *testing.T) clitest.Shell {
	s := clitest.NewShell(t)
	require.NoError(t, os.CopyFS(os.Getenv("TICHU_BOWL_DATA"), os.DirFS(releasedFolder)))
	return s
}

func TestTheLastReleasesFolderGivesTheFiguresThatItPrinted(t *testing.T) {
	s := inReleasedFolder(t)
	for file, command := range map[string]string{
		"club.json": "tichu stats", "bowlers.json": "bowling stats", "league.json": "bowling league report Tuesday",
	} {
		got := s.Run(strings.Fields(command + " --json")...)
		require.Empty(t, got.Err, command)
		printed, lines := strings.Split(clitest.ReadFile(t, releasedFigures+file), "\n"), strings.Split(got.Out, "\n")
		require.Len(t, lines, len(printed), command)
		for i, line := range printed[:len(printed)-1] {
			var was, is map[string]json.RawMessage
			require.NoError(t, json.Unmarshal([]byte(line), &was))
			require.NoError(t, json.Unmarshal([]byte(lines[i]), &is))
			assert.Subset(t, is, was, command)
		}
	}
	assert.ElementsMatch(t, strings.Split(clitest.ReadFile(t, releasedFigures+"history.csv"), "\n"), strings.Split(s.Run("bowling", "export").Out, "\n"))
}

func TestTheLastReleasesNamesTakeAnotherMerge(t *testing.T) {
	s := inReleasedFolder(t)
	require.Zero(t, s.Run("bowling", "merge", "Kate", "김민수").Status)
	assert.Contains(t, s.Run("bowling", "stats", "김민수", "--json").Out, `"games":5,`)
	require.Zero(t, s.Run("tichu", "merge", "Joon", "준").Status)
	assert.Regexp(t, `{"name":"준","computer":false,"games":2,`, s.Run("tichu", "stats", "--json").Out)
	assert.NotContains(t, s.Run("tichu", "stats", "--json").Out, `"Al"`)
}

func TestTheLastReleasesKeptLeagueCanBeBroughtBack(t *testing.T) {
	s, league := inReleasedFolder(t), os.Getenv("TICHU_BOWL_DATA")+"/league/2026-12-30-024711-qckfr64o"
	require.NoError(t, os.Rename(league+".json", league+".league"))
	assert.Regexp(t, `김민수 .* 100 +100 +200`, s.Run("bowling", "league", "recap", "Tuesday", "2").Out)
}
