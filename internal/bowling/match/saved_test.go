package match

import (
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
)

// failures is a Writer that keeps the error of each name whose last write failed.
type failures map[string]error

func (f failures) Save(name string, write func() error) {
	f.Forget(name)
	if err := write(); err != nil {
		f[name] = err
	}
}

func (f failures) Forget(name string) { delete(f, name) }

type fixture struct {
	Archive
	t      *testing.T
	failed failures
}

func newFixture(t *testing.T) fixture {
	failed := failures{}
	return fixture{Archive{History(store.Folder(t.TempDir())), failed}, t, failed}
}

func (f fixture) start(match bowling.Match) *Saved {
	m := f.Start(f.History.Folder.SaveDir(store.Bowling).New(date), date, match)
	f.t.Cleanup(m.Abandon)
	return m
}

func (f fixture) reopen(m *Saved) *Saved {
	m.Close()
	file, data, err := f.History.Folder.SaveDir(store.Bowling).Open(m.File().ID())
	require.NoError(f.t, err)
	again, cut, err := f.Resume(file, data)
	require.NoError(f.t, err)
	require.False(f.t, cut)
	f.t.Cleanup(again.Abandon)
	again.ReadHistory()()
	return again
}

func (f fixture) overwriteHistory(content string) {
	require.NoError(f.t, os.WriteFile(f.History.Folder.Path("bowling/history.tsv"), []byte(content), 0o600))
}

func (f fixture) games() []history.Entry {
	entries, err := f.History.Load()
	require.NoError(f.t, err)
	return entries
}

func (f fixture) scores() (scores []int) {
	for _, e := range f.games() {
		scores = append(scores, e.Score)
	}
	return scores
}

// nearlyOver is a match in which B has withdrawn after a frame, and A has one ball to go for 80.
func (f fixture) nearlyOver() *Saved {
	m := f.start(series(f.t, 1, "A", "B"))
	bowl(f.t, m.Keeper, "44 44")
	require.NoError(f.t, m.Do(Step{Withdraw: new(1)}))
	bowl(f.t, m.Keeper, "44 44 44 44 44 44 44 44 4")
	return m
}

func TestTheHistoryFollowsAMatchThroughUndoAndCorrection(t *testing.T) {
	f := newFixture(t)
	m := f.nearlyOver()
	assert.Empty(t, f.scores())
	bowl(t, m.Keeper, "4")
	assert.Equal(t, []int{80}, f.scores())
	require.NoError(t, m.Do(Correct(bowling.Place{}, []bowling.Ball{{Pins: 10}})))
	assert.Equal(t, []int{90}, f.scores())
	m.Undo()
	assert.Equal(t, []int{80}, f.scores())
	m.Undo()
	assert.Empty(t, f.scores())
	m.Redo()
	assert.Equal(t, []int{80}, f.scores())
	assert.Empty(t, f.failed)
}

func TestAGameThatTheHistoryRefusedJoinsItLaterButADeletedOneDoesNot(t *testing.T) {
	f := newFixture(t)
	m := f.nearlyOver()
	f.overwriteHistory("not a history\n")
	bowl(t, m.Keeper, "4")
	require.ErrorContains(t, f.failed[m.File().Path()], "damaged")
	f.overwriteHistory("")
	m = f.reopen(m)
	assert.True(t, m.Match().Finished(), "the match itself was saved")
	assert.Equal(t, []int{80}, f.scores())
	kept, err := f.DeleteGame(f.games()[0])
	require.NoError(t, err)
	assert.FileExists(t, kept)
	f.reopen(m)
	assert.Empty(t, f.scores())
}

func TestTheFileAndTheHistoryAgreeWithTheMatchAfterAnySteps(t *testing.T) {
	f, random := newFixture(t), rand.New(rand.NewPCG(1, 2))
	m := f.start(series(t, 3, "A", "B"))
	for range 400 {
		ball := bowling.Ball{Pins: random.IntN(11)}
		_, playing := m.Match().Up()
		// Many of these are refused, and must then change nothing.
		switch choice := random.IntN(10); {
		case choice == 0:
			m.Undo()
		case choice == 1:
			m.Redo()
		case choice == 2:
			at := bowling.Place{Bowler: random.IntN(2), Frame: random.IntN(10)}
			_ = m.Do(Correct(at, []bowling.Ball{ball}))
		case playing:
			_ = m.Do(Roll(ball))
		default:
			_ = m.Do(Step{NextGame: true})
		}
		require.ElementsMatch(t, m.Entries(m.File().ID()), f.games())
	}
	assert.Len(t, f.games(), 6)
	assert.Equal(t, m.Match(), f.reopen(m).Match())
}

func TestAPersonalBestBeatsAGameOfTheHistoryOnceThatIsRead(t *testing.T) {
	f := newFixture(t)
	bowl(t, f.start(series(t, 1, "A")).Keeper, eighty)
	m := f.start(series(t, 1, "A"))
	bowl(t, m.Keeper, ninety)
	_, found := m.Highlight(m.Match().Bowlers()[0])
	assert.False(t, found)
	m.ReadHistory()()
	got, _ := m.Highlight(m.Match().Bowlers()[0])
	assert.Equal(t, message.New("lanes.personal-best", 90), got)
}

func TestAGameOfTheHistoryIsCorrectedInPlace(t *testing.T) {
	f := newFixture(t)
	require.NoError(t, f.History.Put(history.Entry{ID: "x", Day: 20260105, Bowler: "Ann Lee", Number: 2, Score: 80, Game: gameOf(t, eighty)}))
	k := f.OpenGame(f.games()[0])
	require.NoError(t, k.Do(Correct(bowling.Place{}, []bowling.Ball{{Pins: 10}})))
	assert.Equal(t, []int{90}, f.scores())
	assert.Equal(t, "Ann Lee", f.games()[0].Bowler)
	k.Undo()
	assert.Equal(t, []int{80}, f.scores())
}
