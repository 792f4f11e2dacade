package importer

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/logtest"
)

const (
	four    = "players Mina Alex Joon Sora;"
	evening = "date 2026-12-25T19:00:00+09:00;"
	rounds  = "round 35;round 50;round double=B;round 70;"
)

var now = time.Date(2026, 12, 26, 10, 0, 0, 0, time.UTC)

func padOf(lines string) Parsed {
	return Read([]byte("tichu-pad 1\n"+strings.ReplaceAll(lines, ";", "\n")), 0)[0]
}

func add(t *testing.T, folder store.Folder, game Parsed) (Result, error) {
	require.NoError(t, game.Err)
	im, err := Open(folder, func() {})
	require.NoError(t, err)
	defer im.Close()
	return im.Add(game, now)
}

func TestAPadCorrectedAtItsSourceIsOneGame(t *testing.T) {
	for name, c := range map[string]struct{ first, corrected, said string }{
		"a round":           {four + evening + "round 35", four + evening + "round 65", "in round 1"},
		"a name":            {four + evening + rounds, "players Mina Alec Joon Sora;" + evening + rounds, "names or rules"},
		"the target":        {four + evening + rounds, four + "rules house target=500;" + evening + rounds, "names or rules"},
		"a round, undated":  {four + rounds, four + strings.Replace(rounds, "50", "55", 1), "in round 2"},
		"a forgotten round": {four + rounds, four + "round 5;" + rounds, "in rounds 1, 2, 3, 4"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := store.Folder(t.TempDir()).SaveDir(store.Pad)
			_, _ = add(t, dir.Folder, padOf(c.first))
			result, err := add(t, dir.Folder, padOf(c.corrected))
			require.NoError(t, err)
			require.Equal(t, Corrected, result.Outcome)
			assert.Contains(t, result.Note.String(), c.said)

			result, _ = add(t, dir.Folder, padOf(c.first))
			assert.Equal(t, Known, result.Outcome, "the old file does not undo the correction")
			ids, _ := dir.List()
			require.Len(t, ids, 1)
			data, _ := dir.Read(ids[0])
			assert.True(t, continues(ParseSave(store.Pad, data), padOf(c.corrected)))
			assert.True(t, continues(ParseSave(store.Pad, dir.Kept(ids[0])[0]), padOf(c.first)))
		})
	}
}

func TestPadsThatOnlyLookAlikeStayApart(t *testing.T) {
	folder := store.Folder(t.TempDir())
	for _, lines := range []string{four + evening + rounds, "players A B C D;" + evening + rounds, four + "round 5;round 10", four + "round 5;round 15"} {
		result, err := add(t, folder, padOf(lines))
		require.NoError(t, err)
		assert.Equal(t, Added, result.Outcome, lines)
	}
	games, _ := folder.SaveDir(store.Pad).Games(Identity(store.Pad))
	assert.Len(t, games, 4)
	_, err := add(t, folder, padOf(four+evening+"round 40"))
	assert.ErrorContains(t, err, "a longer pad", "three rounds are not dropped for a correction")
}

func TestAShortUndatedPadOpensAsANewGame(t *testing.T) {
	folder := store.Folder(t.TempDir())
	for _, old := range []string{four + evening + "round 50;round 30", four + "date 2026-01-01;round 50"} {
		_, _ = add(t, folder, padOf(old))
	}
	adopted, err := Adopt(folder, padOf(four+"round 50"), "", now)
	require.NoError(t, err)
	assert.False(t, adopted.Save.Written())
	require.NoError(t, adopted.Save.Write(adopted.Pad.Bytes(), false))
	adopted.Save.Close()

	later := filepath.Join(t.TempDir(), "next week.pad")
	require.NoError(t, os.WriteFile(later, nil, 0o600))
	require.NoError(t, os.Chtimes(later, time.Time{}, now.AddDate(0, 0, 7)))
	adopted, err = Adopt(folder, padOf(four+"round 50"), later, now.AddDate(0, 0, 7))
	require.NoError(t, err)
	defer adopted.Save.Close()
	assert.False(t, adopted.Save.Written())
}

func TestOneFileCannotGoOnInTwoWindows(t *testing.T) {
	folder := store.Folder(t.TempDir())
	open := func(at time.Time) (Adopted, error) {
		return Adopt(folder, Parsed{Record: logtest.Game(1, 1)}, "", at)
	}
	first, err := open(now)
	require.NoError(t, err)
	_, err = open(now.Add(time.Minute))
	assert.ErrorIs(t, err, store.ErrInUse, "before anything is written")
	require.NoError(t, first.Save.Write(first.Record.Bytes(), false))
	_, err = open(now.Add(time.Minute))
	assert.ErrorIs(t, err, store.ErrInUse)
	first.Save.Close()
	again, err := open(now.Add(time.Hour))
	require.NoError(t, err)
	defer again.Save.Close()
	assert.Equal(t, first.Save.ID(), again.Save.ID())
}

func TestAnotherGameOfTheSameDayIsAddedAndNamedIfItIsAlike(t *testing.T) {
	const day = four + "date 2026-12-01;"
	for first, second := range map[string]string{
		"round 50;round 20;round 35;round 40": "round 50;round 20;round 80;round 40;round 10;round 15",
		"round 50;round 20;round 35":          "round 50;round 25;round 35",
		strings.Repeat("round double=A;", 4):  "round double=A;round double=B;" + strings.Repeat("round double=A;", 3),
	} {
		folder := store.Folder(t.TempDir())
		_, _ = add(t, folder, padOf(day+first))
		result, err := add(t, folder, padOf(day+second))
		require.NoError(t, err)
		require.Equal(t, Added, result.Outcome)
		assert.Contains(t, result.Note.String(), "much like")
		games, _ := folder.SaveDir(store.Pad).Games(Identity(store.Pad))
		assert.Len(t, games, 2)

		adopted, err := Adopt(folder, padOf(day+strings.Split(first, ";")[0]), "", now)
		require.NoError(t, err)
		assert.False(t, adopted.Save.Written(), "a first round opens a new game")
		adopted.Save.Close()
	}
}

func TestPadsThatBeganTogetherAreOneGameIfMostRoundsAgree(t *testing.T) {
	for other, games := range map[string]int{strings.Replace(rounds, "35", "45", 1): 1, "round 5;round 10;round 15": 2} {
		dir := store.Folder(t.TempDir()).SaveDir(store.Pad)
		_, _ = add(t, dir.Folder, padOf(four+evening+rounds))
		require.NoError(t, os.WriteFile(dir.Path("backup"), padOf(four+evening+other).Pad.Bytes(), 0o600))
		found, _ := dir.Games(Identity(store.Pad))
		assert.Len(t, found, games)
		assert.Len(t, dir.Conflicts(found[0]), 2-games)
	}
}

func TestAGameThatIsHereInAnotherFormIsNamed(t *testing.T) {
	folder, renamed := store.Folder(t.TempDir()), logtest.Game(1, 2)
	_, _ = add(t, folder, Parsed{Record: logtest.Game(1, 2)})
	_, _ = add(t, folder, padOf(four+evening+rounds))
	renamed.Players[1] = "Thomas"
	for said, game := range map[string]Parsed{"much like": {Record: renamed}, "start of a longer pad": padOf(four + evening + "round 35")} {
		result, err := add(t, folder, game)
		require.NoError(t, err)
		assert.Contains(t, result.Note.String(), said)
	}
}
