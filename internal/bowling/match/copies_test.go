package match

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/store"
)

func total(pins int) Step { return Step{Totals: []Total{{Pins: pins}}} }

func (f fixture) bowled(pins int) *Saved {
	match, _ := bowling.NewMatch(bowling.Standard, "A")
	m := f.start(match)
	require.NoError(f.t, m.Do(total(pins)))
	return m
}

func (f fixture) openCopy(m *Saved, id store.ID) *Saved {
	dir := f.History.Folder.SaveDir(store.Bowling)
	require.NoError(f.t, os.WriteFile(dir.Path(id), m.Bytes(), 0o600))
	file, _, err := dir.Open(id)
	require.NoError(f.t, err)
	return f.reopen(&Saved{file: file})
}

func TestAResumedCopyOfAMatchAddsNoGame(t *testing.T) {
	for _, name := range []func(store.ID) store.ID{
		func(id store.ID) store.ID { return id + " (1)" }, func(store.ID) store.ID { return "backup" },
	} {
		for _, moved := range []bool{false, true} {
			f := newFixture(t)
			m := f.bowled(151)
			if moved {
				require.NoError(t, os.Remove(m.File().Path()))
			}
			require.NoError(t, f.openCopy(m, name(m.File().ID())).Do(total(251)))
			assert.Equal(t, []int{251}, f.scores())
		}
	}
}

func TestADifferingCopyOfAMatchIsNamedAndChangesNoGame(t *testing.T) {
	f := newFixture(t)
	m := f.bowled(151)
	copied := f.openCopy(m, "backup")
	require.NoError(t, copied.Do(total(100)))
	require.NoError(t, m.Do(total(251)))
	require.NoError(t, f.reopen(copied).Do(total(101)))
	entries, warnings, err := f.History.Read()
	require.NoError(t, err)
	require.Len(t, warnings, 1)
	require.ErrorContains(t, warnings[0], "backup.bowling")
	require.Len(t, entries, 1)
	assert.Equal(t, 251, entries[0].Score)
}

func TestRowsThatWereEnteredFromACopyOfAMatchCountOnce(t *testing.T) {
	f := newFixture(t)
	m := f.bowled(151)
	f.openCopy(m, "backup")
	require.NoError(t, f.History.Put(append(m.Entries("backup"), m.Entries(m.File().ID()+" 2")...)...))
	assert.Equal(t, []int{151}, f.scores())
}

func TestAMatchThatChangesOnDiskIsKeptAside(t *testing.T) {
	f := newFixture(t)
	m := f.bowled(151)
	theirs := string(m.Bytes()) + `{"totals":[{"game":0,"bowler":0,"pins":99}]}` + "\n"
	require.NoError(t, os.WriteFile(m.File().Path(), []byte(theirs), 0o600))
	require.NoError(t, m.Do(total(251)))
	kept, err := os.ReadFile(m.File().KeptAside())
	require.NoError(t, err)
	assert.Equal(t, theirs, string(kept))
	assert.Equal(t, []int{251}, f.scores())
}
