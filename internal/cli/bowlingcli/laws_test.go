package bowlingcli_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/match"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/store"
)

// mustWrite is a match's writer that allows no failure.
type mustWrite struct{ *testing.T }

func (w mustWrite) Save(_ string, write func() error) { require.NoError(w, write()) }
func (mustWrite) Forget(string)                       {}

// alley is a data folder, and the distinct games that it should count.
type alley struct {
	shell
	t      *testing.T
	random *rand.Rand
	// nights has each version of a week's scores, the present one last.
	nights   map[int][][3]int
	inLeague map[int]bool
	matches  map[time.Time]int
}

func (a *alley) sheet(week int, scores [3]int) string {
	return fmt.Sprintf("week,date,team,bowler,game 1,game 2,game 3\n%d,2026-01-%02d,Owls,Ann,%d,%d,%d\n",
		week, 7*week-1, scores[0], scores[1], scores[2])
}

// bowlNight enters a week in the league or as a sheet, perhaps corrected, perhaps again.
func (a *alley) bowlNight() {
	week, toLeague := 1+a.random.IntN(3), a.random.IntN(2) == 0
	if a.nights[week] == nil {
		a.nights[week] = [][3]int{{100 + week, 110 + week, 120 + week}}
	}
	scores := a.nights[week][len(a.nights[week])-1]
	if toLeague == a.inLeague[week] && a.random.IntN(2) == 0 {
		scores[a.random.IntN(3)] = a.random.IntN(301)
		if !toLeague {
			a.nights[week] = nil // The league will never have had the earlier version.
		}
		a.nights[week] = append(a.nights[week], scores)
	}
	switch {
	case toLeague:
		a.does(a.t, a.sheet(week, scores), "league import Tue - --replace")
		a.inLeague[week] = true
	default:
		a.does(a.t, a.sheet(week, a.nights[week][a.random.IntN(len(a.nights[week]))]), "import - --replace")
	}
}

// bowlMatch starts a match, or opens any of a match's files as the menu does, and sets its total.
func (a *alley) bowlMatch() {
	dir := a.Data.SaveDir(store.Bowling)
	archive := match.Archive{History: season.Folder{Data: a.Data}.History(), Writer: mustWrite{a.t}}
	var saved *match.Saved
	if ids, _ := dir.List(); len(ids) == 0 || a.random.IntN(4) == 0 {
		began := time.Date(2026, 2, 1+len(a.matches), 19, 0, 0, 1, time.UTC)
		match, _ := bowling.NewMatch(bowling.Standard, "CY")
		saved = archive.Start(dir.New(began), began, match)
	} else {
		id, err := dir.Gather(match.Identity(), ids[a.random.IntN(len(ids))])
		require.NoError(a.t, err)
		file, data, err := dir.Open(id)
		require.NoError(a.t, err)
		saved, _, err = archive.Resume(file, data)
		require.NoError(a.t, err)
		saved.ReadHistory()()
	}
	defer saved.Abandon()
	a.matches[saved.Date()] = a.random.IntN(301)
	require.NoError(a.t, saved.Do(match.Step{Totals: []match.Total{{Pins: a.matches[saved.Date()]}}}))
}

func (a *alley) copyFile() {
	dir := a.Data.SaveDir([]store.Kind{store.League, store.Bowling}[a.random.IntN(2)])
	if ids, _ := dir.List(); len(ids) > 0 {
		name := append(copyNames[:5:5], fmt.Sprintf("%%.0sother%d", a.random.Int()))[a.random.IntN(6)]
		copyBeside(a.t, dir.Path(ids[a.random.IntN(len(ids))]), name)
	}
}

func (a *alley) importExport() {
	if len(a.nights)+len(a.matches) > 0 {
		require.Contains(a.t, a.does(a.t, a.does(a.t, "", "export").Out, "import -").Out, "Added 0")
	}
}

func (a *alley) check() {
	var want []string
	leaguePins := 0
	for week, versions := range a.nights {
		for _, pins := range versions[len(versions)-1] {
			want = append(want, fmt.Sprint("Ann ", pins))
			if a.inLeague[week] {
				leaguePins += pins
			}
		}
	}
	for _, pins := range a.matches {
		want = append(want, fmt.Sprint("CY ", pins))
	}
	require.Equal(a.t, slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(a.counted(a.t))))
	folder := season.Folder{Data: a.Data}
	listed, err := folder.List()
	require.NoError(a.t, err)
	require.Len(a.t, listed, 1)
	require.Empty(a.t, listed[0].Conflicts)
	l, err := folder.Read(listed[0].ID)
	require.NoError(a.t, err)
	require.Equal(a.t, leaguePins, l.Results(3).Records[0].Pins)
}

func TestBowlingCountsTheDistinctGamesWhateverIsCopiedOrCorrected(t *testing.T) {
	for seed := range uint64(12) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			a := &alley{withTuesday(t), t, rand.New(rand.NewPCG(seed, 18)), map[int][][3]int{}, map[int]bool{}, map[time.Time]int{}}
			steps := []func(){a.bowlNight, a.bowlNight, a.bowlMatch, a.copyFile, a.importExport}
			for range 40 {
				steps[a.random.IntN(len(steps))]()
				a.check()
			}
		})
	}
}
