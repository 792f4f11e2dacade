package match

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/locale"
)

func keptMatch(t testing.TB) (*Keeper, []byte) {
	t.Helper()
	data, err := os.ReadFile("testdata/version-1.bowling")
	require.NoError(t, err)
	keeper, cut, err := Parse(data)
	require.NoError(t, err)
	require.False(t, cut)
	return keeper, data
}

func TestAVersion1MatchOpensAndIsWrittenBackUnchanged(t *testing.T) {
	keeper, data := keptMatch(t)
	bowlers := keeper.Match().Bowlers()
	assert.Equal(t, "민수", bowlers[1].Initials)
	assert.Equal(t, []int{19, 28}, bowlers[0].Game.Totals())
	assert.Equal(t, []int{7}, bowlers[1].Game.Totals())
	assert.Equal(t, string(data), string(keeper.Bytes()))
}

func TestUndoAndRedoRetraceTheStepsUntilANewBall(t *testing.T) {
	keeper, data := keptMatch(t)
	assert.False(t, keeper.Redo())
	for range 5 {
		require.True(t, keeper.Undo())
	}
	assert.False(t, keeper.Undo())
	for range 5 {
		require.True(t, keeper.Redo())
	}
	assert.Equal(t, data, keeper.Bytes())

	keeper.Undo()
	require.NoError(t, keeper.Do(Roll(bowling.Ball{Pins: 2})))
	assert.False(t, keeper.Redo())
}

func TestARefusedBallChangesNothing(t *testing.T) {
	keeper, data := keptMatch(t)
	assert.ErrorAs(t, keeper.Do(Roll(bowling.Ball{Pins: 11})), new(bowling.Refusal))
	assert.Equal(t, data, keeper.Bytes())
}

func TestAMatchCutAtAnyByteKeepsEveryWholeBall(t *testing.T) {
	_, data := keptMatch(t)
	for end := bytes.IndexByte(data, '\n'); end < len(data); end++ {
		keeper, cut, err := Parse(data[:end])
		require.NoError(t, err)
		assert.Equal(t, data[:bytes.LastIndexByte(data[:end+1], '\n')+1], keeper.Bytes())
		assert.Equal(t, data[end] != '\n' && data[end-1] != '\n', cut)
	}
}

func TestADamagedMatchIsRefusedWithItsLine(t *testing.T) {
	const header = `{"version":1,"bowlers":["A"]}` + "\n"
	for name, c := range map[string]struct{ source, want string }{
		"empty":              {"", "line 1: It is damaged"},
		"no version":         {`{"bowlers":["A"]}`, "line 1: It is damaged"},
		"newer":              {`{"version":3,"bowlers":{}}`, "line 1: It is of version 3"},
		"no bowlers":         {`{"version":1}`, "line 1: Type each bowler"},
		"a broken line":      {header + "{\"roll\n{}", "line 2: It is damaged"},
		"a misspelt field":   {header + `{"roll":{"pin":3}}`, "line 2: It is damaged"},
		"two steps on one":   {header + `{"roll":{"pins":3}}{"roll":{"pins":3}}` + "\n", "line 2: It is damaged"},
		"a step of nothing":  {header + "\n{}", "line 3: It is damaged"},
		"an impossible ball": {header + `{"roll":{"pins":11}}`, "line 2: Only 10 pins"},
	} {
		_, _, err := Parse([]byte(c.source))
		require.Error(t, err, name)
		assert.Contains(t, locale.English.Error(err), c.want, name)
	}
}

func FuzzParse(f *testing.F) {
	_, data := keptMatch(f)
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		keeper, _, err := Parse(data)
		if err != nil {
			require.NotRegexp(t, `\p{Cc}`, err.Error())
			return
		}
		again, cut, err := Parse(keeper.Bytes())
		require.NoError(t, err)
		require.False(t, cut)
		require.Equal(t, keeper.Match(), again.Match())
	})
}

func TestAVersion2MatchGivesTheHistoryOnlyGamesThatOneBowlerBowled(t *testing.T) {
	kept := readFile(t, "testdata/version-2.bowling")
	keeper, _, err := Parse([]byte(kept))
	require.NoError(t, err)
	var games []string
	for _, e := range keeper.Entries("m") {
		games = append(games, fmt.Sprint(e.ID, " ", e.Bowler, " ", e.Score))
	}
	assert.Equal(t, []string{"m/민수/2 김민수 120", "m/B/2 B 190", "m/C/1 C 170"}, games)
	assert.Equal(t, 150+48+120+90, keeper.Match().Standings()[0].Total)
	assert.Equal(t, kept, string(keeper.Bytes()))
}

func TestAVersion1MatchBecomesVersion2WithItsFirstNewStep(t *testing.T) {
	keeper, data := keptMatch(t)
	require.NoError(t, keeper.Do(Absent(1, 120)))
	want := strings.Replace(string(data), `"version":1`, `"version":2`, 1) + `{"absent":{"bowler":1,"pins":120}}` + "\n"
	assert.Equal(t, want, string(keeper.Bytes()))
	keeper.Undo()
	assert.Equal(t, data, keeper.Bytes())
}

func TestAVersion1ReturnStillReopensTheGameThatWasThenBowled(t *testing.T) {
	strikes := strings.Repeat(`{"roll":{"pins":10}}`+"\n", 12)
	saved := `{"version":1,"bowlers":["A","B"]}` + "\n" + `{"withdraw":1}` + "\n" + strikes + `{"return":1}` + "\n" + strikes
	keeper, _, err := Parse([]byte(saved))
	require.NoError(t, err)
	assert.Equal(t, []int{0, 1}, keeper.Match().Winners())
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}
