package history

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/locale"
)

// twoSpellings has PJS and KYJ in a match here, and Park Jisung from a sheet.
func twoSpellings(t *testing.T) History {
	h := newHistory(t)
	require.NoError(t, h.Put(
		Entry{ID: "m/PJS/1", Match: "m", Bowler: "PJS", Day: 20260101, Number: 1, Score: 100},
		Entry{ID: "m/KYJ/1", Match: "m", Bowler: "KYJ", Day: 20260101, Number: 1, Score: 90},
		Entry{ID: "a-1", Bowler: "Park Jisung", Day: 20260102, Number: 1, Score: 200}))
	return h
}

func averagesOf(t *testing.T, h History) (all []string) {
	names, err := h.Names()
	require.NoError(t, err)
	for _, s := range Standings(load(t, h), calendar.Range{}) {
		all = append(all, fmt.Sprint(names.Whole(s.Name), " ", s.Average()))
	}
	return all
}

func TestAMergeOutlastsACorrectionAndCanBeUndone(t *testing.T) {
	h := twoSpellings(t)
	merge, err := h.MergeNames(" pjs", "park  JISUNG")
	require.NoError(t, err)
	assert.Equal(t, alias.Merge{Name: "PJS", Into: "Park Jisung"}, merge)
	corrected := load(t, h)[0]
	corrected.Score = 110
	require.NoError(t, h.Put(corrected))
	assert.Equal(t, []string{"Park Jisung (PJS) 155", "KYJ 90"}, averagesOf(t, h))
	require.NoError(t, h.Unmerge("pjs"))
	assert.Equal(t, []string{"Park Jisung 200", "PJS 110", "KYJ 90"}, averagesOf(t, h))
}

func TestRenamesFollowOneAnotherAndCanGoBack(t *testing.T) {
	h := twoSpellings(t)
	for _, step := range []struct{ name, to, want string }{
		{"KYJ", "kim yujin", "kim yujin (KYJ) 90"},
		{"KYJ", "Kim Yujin", "Kim Yujin (KYJ) 90"},
		{"Kim Yujin", "김유진", "김유진 (KYJ, kim yujin) 90"},
		{"김유진", "KYJ", "KYJ (kim yujin, 김유진) 90"},
	} {
		_, err := h.Rename(step.name, step.to)
		require.NoError(t, err)
		assert.Equal(t, step.want, averagesOf(t, h)[2])
	}
}

func TestInitialsStandForTheFirstFullNameThatTheyAreGiven(t *testing.T) {
	h := twoSpellings(t)
	require.NoError(t, h.Link(bowling.Entrant{Initials: "PJS", Name: "Park Jisung"}))
	require.NoError(t, h.Link(bowling.Entrant{Initials: "PJS", Name: "Paul J. Smith"}))
	_, err := h.MergeNames("jp", "PJS")
	require.NoError(t, err)
	assert.Equal(t, []string{"Park Jisung (PJS, JP) 150", "KYJ 90"}, averagesOf(t, h))
}

func TestARefusedRenameOrMergeNamesItsCauseAndChangesNothing(t *testing.T) {
	h := twoSpellings(t)
	_, err := h.Rename("KYJ", "Kim Yujin")
	require.NoError(t, err)
	before := averagesOf(t, h)
	failure := func(_ alias.Merge, err error) error { return err }
	for want, err := range map[string]error{
		"Nobody":                 failure(h.Rename("Nobody", "A")),
		"Anyone":                 failure(h.MergeNames("PJS", "Anyone")),
		"cannot be empty":        failure(h.Rename("PJS", " ")),
		"limit of 40":            failure(h.Rename("PJS", fmt.Sprintf("%041d", 0))),
		"is “PJS” already":       failure(h.Rename("PJS", "PJS")),
		"bowler, park jisung":    failure(h.Rename("PJS", "park jisung")),
		"bowler, Kim Yujin":      failure(h.Rename("PJS", "kyj")),
		"are one bowler already": failure(h.MergeNames("KYJ", "Kim Yujin")),
		"in the same game":       failure(h.MergeNames("PJS", "Kim Yujin")),
		"has not been merged":    h.Unmerge("PJS"),
	} {
		require.Error(t, err, want)
		assert.Contains(t, locale.English.Error(err), want)
	}
	assert.Equal(t, before, averagesOf(t, h))
}

func TestDamagedNamesAreReportedAndNeverOverwritten(t *testing.T) {
	h := twoSpellings(t)
	require.NoError(t, os.WriteFile(h.Folder.Path(h.namesFile().Name), []byte("mine"), 0o600))
	_, err := h.Load()
	assert.Contains(t, locale.English.Error(err), "names.json")
	assert.Error(t, h.Link(bowling.Entrant{Initials: "A", Name: "Ann"}))
	assert.Equal(t, "mine", readFile(t, h.Folder.Path(h.namesFile().Name)))
}
