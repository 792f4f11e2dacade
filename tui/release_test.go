package tui_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	seasons "tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

// release is a data folder as the binary of that commit left it. It must never be edited.
type release string

const (
	firstRelease release = "c225d88"
	lastRelease  release = "15db714"
)

func (r release) folder() fs.FS { return os.DirFS("testdata/folder-" + string(r)) }

func (r release) launch(t *testing.T) *driver.Driver {
	data := t.TempDir()
	require.NoError(t, os.CopyFS(data, r.folder()))
	return driver.Launch(t, tui.Options{Data: store.Folder(data)})
}

// added returns what follows a released file's content, all of which must still be there.
func (r release) added(d *driver.Driver, name string) string {
	d.T.Helper()
	old, err := fs.ReadFile(r.folder(), name)
	require.NoError(d.T, err)
	added, kept := strings.CutPrefix(driver.ReadFile(d.T, d.Env.Data.Path(name)), string(old))
	require.True(d.T, kept, "%s has been rewritten", name)
	return added
}

func TestTheFirstReleasesTichuGameGoesOn(t *testing.T) {
	t.Parallel()
	d := firstRelease.launch(t).Sees("Continue Tichu 0 : 0 · 준·Alex v Mina·Sora").Open("Continue Tichu").Sees("keyboard to 준")
	d.Press("space", "up", "right", "up", "right", "up", "enter")
	assert.Equal(t, "give 준 2s 4h 5c\n", firstRelease.added(d, "tichu/2026-12-25-173455-5p6g5kcb.tichu"))

	d = d.Restart().Open("Continue Tichu").Sees("keyboard to Mina")
	d.Press("esc").Open("Tichu").Sees("Mina, Alex, 준, Sora").Press("enter").Lacks("NOT SAVED")
	assert.Equal(t, []store.ID{d.Env.Games.Held(store.Tichu).File().ID(), "2026-12-25-173455-5p6g5kcb"}, d.Env.Data.SaveDir(store.Tichu).Unfinished())
}

func TestTheFirstReleasesMatchGoesOnAndJoinsItsHistory(t *testing.T) {
	t.Parallel()
	d := firstRelease.launch(t).History(171, 143, 300, 90).Open("Past matches").Sees("2 saved", "PJS 300, 민수 90")
	d.Press("esc").Open("Continue Bowling").Sees("민수 · frame 1 · ball 2 · 2 pins standing")
	d.Bowl(1, "1").Bowl(18, "4 4").History(171, 143, 300, 90, 90, 81)
	assert.Equal(t, 37, strings.Count(firstRelease.added(d, "bowling/2026-12-25-173153-767j4t2m.bowling"), "\n"))
	assert.Equal(t, 2, strings.Count(firstRelease.added(d, "bowling/history.tsv"), "\n"))
	assert.Empty(t, firstRelease.added(d, "bowling/2026-12-25-173145-ekeqp35i.bowling"))
	assert.Empty(t, d.Env.Data.SaveDir(store.Bowling).Unfinished())
	d.Restart().Open("Bowling statistics").Sees("김민수", "Kate", "PJS")
}

func TestTheFirstReleasesBoardKeepsItsPostsAndTakesItsDraft(t *testing.T) {
	t.Parallel()
	d := firstRelease.launch(t).Open("Q&A").Sees("민수").Press("enter", "enter")
	d.Press("enter").Sees("쓰다 만 답변").Write("!").Press("ctrl+s")

	d = d.Restart().Open("Q&A").Press("enter", "enter")
	d.Sees("May a bomb beat the Dog?", "개 위에 폭탄?", "answer #2 민수", "Never.", "answer #4 민수", "쓰다 만 답변!").Lacks("Only out of turn.")
	d.Press("enter").Write("다른 초안").Press("esc", "esc").Click("deletion history").Sees("answer #3 민수")
	assert.Contains(t, d.BoardFile(), "Only out of turn.")
	d.Restart().Open("Q&A").Press("enter", "enter", "enter").Sees("다른 초안").Lacks("쓰다 만 답변")
}

func TestTheFirstReleasesSettingsSurviveAChange(t *testing.T) {
	t.Parallel()
	d := firstRelease.launch(t).Open("Settings").Sees("◂ fast ▸").Field("ASCII only").Press("right")
	settings, err := d.Env.Data.Settings()
	require.NoError(t, err)
	assert.True(t, settings.ASCII)
	assert.Equal(t, store.Fast, settings.Pace)
	assert.Equal(t, []string{"Mina", "Alex", "준", "Sora"}, settings.TichuNames)
	assert.Equal(t, "house", settings.TichuRules)
	assert.Equal(t, []string{"strong", "strong", "strong"}, settings.Levels)
	assert.Equal(t, []string{"PJS", "민수"}, settings.Bowlers)
	assert.Equal(t, store.MatchSettings{Games: 1, Teams: 1}, settings.Match)
	assert.Equal(t, "민수", settings.Author)
}

func TestTheLastReleasesTichuGamesGoOn(t *testing.T) {
	t.Parallel()
	d := lastRelease.launch(t)
	everySaveOpens(d)
	d.Open("Past games").Sees("5 saved").Press("down", "enter").Sees("keyboard to Alex").Press("space", "n")
	assert.Equal(t, "large Alex no\n", lastRelease.added(d, "tichu/2026-12-30-024622-aqts7yfw.tichu"))
	d.Restart().Open("Continue Tichu").Sees("keyboard to 준")
}

func TestTheLastReleasesHostedGameGoesOn(t *testing.T) {
	t.Parallel()
	const game = "tichu/2026-12-30-024622-7lrca6bt"
	d := lastRelease.launch(t)
	// The port that it had may be busy here.
	table := d.Env.Data.Path(game + ".json")
	require.NoError(t, os.WriteFile(table, []byte(strings.Replace(driver.ReadFile(t, table), ":24817", ":0", 1)), 0o600))
	d = d.Restart().Open("Continue hosting").Sees("Mina", "Ruby").Press("up", "right", "up", "right", "up", "enter")
	assert.Contains(t, lastRelease.added(d, game+".tichu"), "give Mina")
	assert.Contains(t, driver.ReadFile(t, table), `"owls"`)
}

func TestTheLastReleasesPadGoesOn(t *testing.T) {
	t.Parallel()
	d := lastRelease.launch(t).Open("Continue Score pad").Sees("round 2").Enter("80")
	assert.Contains(t, driver.ReadFile(t, d.Env.Data.Path("pad/2026-12-30-024709-7ng4upkt.pad")), "date 2026-12-30T02:47:09Z\nround 35\nround 80\n")
	d.Restart().Sees("115 : 85").Open("Standings").Sees("Joon", "1516")
}

func TestTheLastReleasesMatchGoesOnAndJoinsItsHistory(t *testing.T) {
	t.Parallel()
	d := lastRelease.launch(t).Open("Past matches").Sees("2 saved", "PJS 300")
	d.Press("esc").Open("Continue Bowling").Sees("frame 1 · ball 2 · 3 pins standing").Bowl(1, "1").Bowl(9, "4 4")
	assert.Equal(t, 19, strings.Count(lastRelease.added(d, "bowling/2026-12-30-024708-io2jtkkf.bowling"), "\n"))
	assert.Empty(t, lastRelease.added(d, "bowling/2026-12-30-024622-7b63rtgm.bowling"))
	games, err := seasons.Folder{Data: d.Env.Data}.History().Load()
	require.NoError(t, err)
	var scores []int
	for _, game := range games {
		scores = append(scores, game.Score)
	}
	assert.ElementsMatch(t, []int{300, 90, 171, 143, 151, 162, 180, 170, 155, 130, 149, 140, 141, 190, 175, 80}, scores)
	d.Restart().Open("Bowling statistics").Sees("김민수", "Kate", "PJS", "Ann Lee")
}

func TestTheLastReleasesLeagueTakesMoreScores(t *testing.T) {
	t.Parallel()
	d := lastRelease.launch(t).Press("e").Sees("Tuesday").Press("enter").Sees("Week 2 · 2026-12-08")
	d.Press("enter").Sees("140", "175").Enter("201", "202", "203", "204").Press("esc").Sees("final")
	d.Restart().Press("e", "enter").Sees("Week 3")
	d.Restart().Open("Bowling statistics").Sees("Dee", "204", "202")
}

func TestTheLastReleasesBoardAndSettingsTakeAChange(t *testing.T) {
	t.Parallel()
	d := lastRelease.launch(t).Open("Q&A").Sees("민수").Press("enter", "enter", "enter").Sees("쓰다 만 답변").Press("ctrl+s")
	d = d.Restart().Open("Q&A").Press("enter", "enter").Sees("May a bomb beat the Dog?", "answer #2 민수", "쓰다 만 답변")
	d = d.Restart().Open("Settings").Field("ASCII only").Press("right")
	settings, err := d.Env.Data.Settings()
	require.NoError(t, err)
	assert.True(t, settings.ASCII)
	assert.Equal(t, []string{"Mina", "Alex", "준", "Sora"}, settings.TichuNames)
	assert.Equal(t, "민수", settings.Author)
}
