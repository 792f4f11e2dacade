package history

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/korean"

	"tichu-bowl/internal/store"
)

var extraGame = Entry{ID: "extra", Day: 20270101, Bowler: "Z", Number: 1, Score: 77}

func newHistory(t testing.TB) History { return History{Folder: store.Folder(t.TempDir())} }

// checkGame runs 30 57 76 85 95 104 124 143 152 180.
const checkGame = "X X X 72 S8/ F9 X 7/ 9- XX8"

// entriesOf reads lines of a history, with commas for tabs and without IDs.
func entriesOf(t testing.TB, lines string) (entries []Entry) {
	t.Helper()
	for line := range strings.SplitSeq(strings.TrimSpace(lines), "\n") {
		e, err := parseLine("\t"+strings.ReplaceAll(line, ",", "\t"), knownDays{})
		require.NoError(t, err, line)
		entries = append(entries, e)
	}
	return entries
}

func (h History) importGames(entries ...Entry) error {
	var batch Batch
	for i, e := range entries {
		if err := batch.Add(e, i+1); err != nil {
			return err
		}
	}
	_, err := h.Import(&batch, Policy{})
	return err
}

func (h History) overwrite(t testing.TB, content string) History {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(h.Folder.Path(historyFile)), 0o700))
	require.NoError(t, os.WriteFile(h.Folder.Path(historyFile), []byte(content), 0o600))
	return h
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func load(t testing.TB, h History) []Entry {
	t.Helper()
	entries, err := h.Load()
	require.NoError(t, err)
	return entries
}

func scores(t testing.TB, h History) (all []int) {
	t.Helper()
	for _, e := range load(t, h) {
		all = append(all, e.Score)
	}
	return all
}

func TestAVersion1HistoryOpens(t *testing.T) {
	entries := load(t, newHistory(t).overwrite(t, readFile(t, "testdata/history-1.tsv")))
	for i := range entries {
		entries[i].ID = ""
	}
	assert.Equal(t, entriesOf(t, `
2024-02-06,김유진,1,150,,standard,,
2025-01-01,민수,2,300,X X X X X X X X X XXX,no-tap,,
2026-12-25,PJS,1,180,`+checkGame+`,standard,6:7-10,m`), entries)
}

func TestAHistoryCutInItsLastLineKeepsTheRestAndGoesOn(t *testing.T) {
	kept, h := readFile(t, "testdata/history-1.tsv"), newHistory(t)
	last := strings.Index(kept, "d-1")
	cuts := map[string][]int{
		kept[:last] + strings.Repeat("\x00", 9000): {150, 180}, kept[:len(kept)-1]: {150, 300, 180},
	}
	for end := last; end < len(kept)-1; end++ {
		cuts[kept[:end]] = []int{150, 180}
	}
	for cut, want := range cuts {
		assert.Equal(t, want, scores(t, h.overwrite(t, cut)))
		require.NoError(t, h.Put(extraGame))
		assert.Equal(t, append(want, 77), scores(t, h))
		require.NoError(t, h.overwrite(t, cut).importGames(extraGame))
		assert.Equal(t, append(want, 77), scores(t, h))
	}
}

func TestADamagedOrNewerHistoryIsNamedAndNeverOverwritten(t *testing.T) {
	kept := readFile(t, "testdata/history-1.tsv")
	for name, c := range map[string]struct {
		from, to, want string
		takesGames     bool
	}{
		"newer":          {"history\t1", "history\t2", "It is of version 2", false},
		"another file":   {"tichu-bowl", "my", "line 1: It is damaged", false},
		"a lost field":   {"\t140", "", "line 3: It is damaged", true},
		"a changed ball": {"72", "71", "line 2: The score says 180", true},
	} {
		bad := strings.Replace(kept, c.from, c.to, 1)
		h := newHistory(t).overwrite(t, bad)
		_, err := h.Load()
		assert.ErrorContains(t, err, "history.tsv: "+c.want, name)
		assert.ErrorContains(t, h.importGames(extraGame), c.want, name)
		assert.Equal(t, c.takesGames, h.Put(extraGame) == nil, name)
		added, intact := strings.CutPrefix(readFile(t, h.Folder.Path(historyFile)), bad)
		assert.True(t, intact, name)
		assert.Equal(t, c.takesGames, added != "", name)
	}
}

func TestWindowsThatWriteAtOnceLoseNoGame(t *testing.T) {
	h := newHistory(t)
	var windows sync.WaitGroup
	for i := range 20 {
		e := Entry{ID: strconv.Itoa(i), Day: 20240206, Bowler: "A", Number: 1 + i, Score: i}
		windows.Go(func() {
			if i%2 == 0 {
				assert.NoError(t, h.Put(e))
			} else {
				assert.NoError(t, h.importGames(e))
			}
		})
	}
	windows.Wait()
	assert.Len(t, load(t, h), 20)
}

func FuzzParseHistory(f *testing.F) {
	f.Add([]byte(readFile(f, "testdata/history-1.tsv")))
	f.Fuzz(func(t *testing.T, data []byte) {
		entries, err := parseHistory(data)
		if err != nil {
			require.NotRegexp(t, `\p{Cc}`, err.Error())
			return
		}
		for _, e := range entries {
			require.NotRegexp(t, `\p{Cc}`, e.Bowler)
			if !e.Deleted() {
				again, err := parseLine(strings.TrimSuffix(string(appendEntry(nil, e.ID, e.fields())), "\n"), knownDays{})
				require.NoError(t, err)
				require.Equal(t, e, again)
			}
		}
	})
}

func TestAHistoryWhoseRowsASpreadsheetPaddedReadsAndTakesGames(t *testing.T) {
	padding := strings.Repeat("\t", 7) + "\r\n"
	game := "\t2026-03-14\tAl\t1\t90\t\tstandard\t\t\r\n"
	h := newHistory(t).overwrite(t, historyMagic+"\t1"+padding+"a"+game+"b"+game+"a\tdeleted"+padding)
	require.NoError(t, h.Put(extraGame))
	assert.Equal(t, []int{90, 77}, scores(t, h))
}

func TestAHistoryOfAByteOrderMarkAloneTakesGames(t *testing.T) {
	for _, mark := range []string{"\uFEFF", "\xff\xfe"} {
		h := newHistory(t).overwrite(t, mark)
		require.NoError(t, h.Put(extraGame))
		assert.Equal(t, []int{77}, scores(t, h))
	}
}

func TestAHistoryThatAnotherProgramSavedTakesAnImport(t *testing.T) {
	kept := readFile(t, "testdata/history-1.tsv")
	inCP949, err := korean.EUCKR.NewEncoder().String(kept)
	require.NoError(t, err)
	refused := newHistory(t).overwrite(t, inCP949)
	require.ErrorContains(t, refused.importGames(extraGame), "line 3")
	assert.Equal(t, inCP949, readFile(t, refused.Folder.Path(historyFile)))
	for _, saved := range []string{"\uFEFF" + kept, strings.ReplaceAll(kept, "\n", "\r")} {
		h := newHistory(t).overwrite(t, saved)
		before := load(t, h)
		require.NoError(t, h.importGames(append(before, extraGame)...))
		assert.Equal(t, []int{150, 300, 180, 77}, scores(t, h))
		assert.Equal(t, before, load(t, h)[:3])
	}
}
