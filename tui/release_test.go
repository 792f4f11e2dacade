package tui

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	seasons "tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/store"
)

// release is a data folder as the binary of that commit left it. It must never be edited.
type release string

const (
	firstRelease release = "c225d88"
	lastRelease  release = "15db714"
)

func (r release) folder() fs.FS { return os.DirFS("testdata/folder-" + string(r)) }

func (r release) launch(t *testing.T) *driver {
	data := t.TempDir()
	require.NoError(t, os.CopyFS(data, r.folder()))
	return launch(t, Options{Data: store.Folder(data)})
}

// added returns what follows a released file's content, all of which must still be there.
func (r release) added(d *driver, name string) string {
	d.t.Helper()
	old, err := fs.ReadFile(r.folder(), name)
	require.NoError(d.t, err)
	added, kept := strings.CutPrefix(readFile(d.t, d.env.Data.Path(name)), string(old))
	require.True(d.t, kept, "%s has been rewritten", name)
	return added
}

func TestTheFirstReleasesTichuGameGoesOn(t *testing.T) {
	d := firstRelease.launch(t).sees("Continue Tichu 0 : 0 · 준·Alex v Mina·Sora").open("Continue Tichu").sees("keyboard to 준")
	d.press("space", "up", "right", "up", "right", "up", "enter")
	assert.Equal(t, "give 준 2s 4h 5c\n", firstRelease.added(d, "tichu/2026-12-25-173455-5p6g5kcb.tichu"))

	d = d.restart().open("Continue Tichu").sees("keyboard to Mina")
	d.press("esc").open("Tichu").sees("Mina, Alex, 준, Sora").press("enter").lacks("NOT SAVED")
	assert.Equal(t, []store.ID{d.env.Games.Held(store.Tichu).File().ID(), "2026-12-25-173455-5p6g5kcb"}, d.env.Data.SaveDir(store.Tichu).Unfinished())
}

func TestTheFirstReleasesMatchGoesOnAndJoinsItsHistory(t *testing.T) {
	d := firstRelease.launch(t).history(171, 143, 300, 90).open("Past matches").sees("2 saved", "PJS 300, 민수 90")
	d.press("esc").open("Continue Bowling").sees("민수 · frame 1 · ball 2 · 2 pins standing")
	d.bowl(1, "1").bowl(18, "4 4").history(171, 143, 300, 90, 90, 81)
	assert.Equal(t, 37, strings.Count(firstRelease.added(d, "bowling/2026-12-25-173153-767j4t2m.bowling"), "\n"))
	assert.Equal(t, 2, strings.Count(firstRelease.added(d, "bowling/history.tsv"), "\n"))
	assert.Empty(t, firstRelease.added(d, "bowling/2026-12-25-173145-ekeqp35i.bowling"))
	assert.Empty(t, d.env.Data.SaveDir(store.Bowling).Unfinished())
	d.restart().open("Bowling statistics").sees("김민수", "Kate", "PJS")
}

func TestTheFirstReleasesBoardKeepsItsPostsAndTakesItsDraft(t *testing.T) {
	d := firstRelease.launch(t).open("Q&A").sees("민수").press("enter", "enter")
	d.press("enter").sees("쓰다 만 답변").write("!").press("ctrl+s")

	d = d.restart().open("Q&A").press("enter", "enter")
	d.sees("May a bomb beat the Dog?", "개 위에 폭탄?", "answer #2 민수", "Never.", "answer #4 민수", "쓰다 만 답변!").lacks("Only out of turn.")
	d.press("enter").write("다른 초안").press("esc", "esc").click("deletion history").sees("answer #3 민수")
	assert.Contains(t, d.boardFile(), "Only out of turn.")
	d.restart().open("Q&A").press("enter", "enter", "enter").sees("다른 초안").lacks("쓰다 만 답변")
}

func TestTheFirstReleasesSettingsSurviveAChange(t *testing.T) {
	d := firstRelease.launch(t).open("Settings").sees("◂ fast ▸").field("ASCII only").press("right")
	settings, err := d.env.Data.Settings()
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
	d := lastRelease.launch(t)
	d.everySaveOpens()
	d.open("Past games").sees("5 saved").press("down", "enter").sees("keyboard to Alex").press("space", "n")
	assert.Equal(t, "large Alex no\n", lastRelease.added(d, "tichu/2026-12-30-024622-aqts7yfw.tichu"))
	d.restart().open("Continue Tichu").sees("keyboard to 준")
}

func TestTheLastReleasesHostedGameGoesOn(t *testing.T) {
	const game = "tichu/2026-12-30-024622-7lrca6bt"
	d := lastRelease.launch(t)
	// The port that it had may be busy here.
	table := d.env.Data.Path(game + ".json")
	require.NoError(t, os.WriteFile(table, []byte(strings.Replace(readFile(t, table), ":24817", ":0", 1)), 0o600))
	d = d.restart().open("Continue hosting").sees("Mina", "Ruby").press("up", "right", "up", "right", "up", "enter")
	assert.Contains(t, lastRelease.added(d, game+".tichu"), "give Mina")
	assert.Contains(t, readFile(t, table), `"owls"`)
}

func TestTheLastReleasesPadGoesOn(t *testing.T) {
	d := lastRelease.launch(t).open("Continue Score pad").sees("round 2").enter("80")
	assert.Contains(t, readFile(t, d.env.Data.Path("pad/2026-12-30-024709-7ng4upkt.pad")), "date 2026-12-30T02:47:09Z\nround 35\nround 80\n")
	d.restart().sees("115 : 85").open("Standings").sees("Joon", "1516")
}

func TestTheLastReleasesMatchGoesOnAndJoinsItsHistory(t *testing.T) {
	d := lastRelease.launch(t).open("Past matches").sees("2 saved", "PJS 300")
	d.press("esc").open("Continue Bowling").sees("frame 1 · ball 2 · 3 pins standing").bowl(1, "1").bowl(9, "4 4")
	assert.Equal(t, 19, strings.Count(lastRelease.added(d, "bowling/2026-12-30-024708-io2jtkkf.bowling"), "\n"))
	assert.Empty(t, lastRelease.added(d, "bowling/2026-12-30-024622-7b63rtgm.bowling"))
	games, err := seasons.Folder{Data: d.env.Data}.History().Load()
	require.NoError(t, err)
	var scores []int
	for _, game := range games {
		scores = append(scores, game.Score)
	}
	assert.ElementsMatch(t, []int{300, 90, 171, 143, 151, 162, 180, 170, 155, 130, 149, 140, 141, 190, 175, 80}, scores)
	d.restart().open("Bowling statistics").sees("김민수", "Kate", "PJS", "Ann Lee")
}

func TestTheLastReleasesLeagueTakesMoreScores(t *testing.T) {
	d := lastRelease.launch(t).press("e").sees("Tuesday").press("enter").sees("Week 2 · 2026-12-08")
	d.press("enter").sees("140", "175").enter("201", "202", "203", "204").press("esc").sees("final")
	d.restart().press("e", "enter").sees("Week 3")
	d.restart().open("Bowling statistics").sees("Dee", "204", "202")
}

func TestTheLastReleasesBoardAndSettingsTakeAChange(t *testing.T) {
	d := lastRelease.launch(t).open("Q&A").sees("민수").press("enter", "enter", "enter").sees("쓰다 만 답변").press("ctrl+s")
	d = d.restart().open("Q&A").press("enter", "enter").sees("May a bomb beat the Dog?", "answer #2 민수", "쓰다 만 답변")
	d = d.restart().open("Settings").field("ASCII only").press("right")
	settings, err := d.env.Data.Settings()
	require.NoError(t, err)
	assert.True(t, settings.ASCII)
	assert.Equal(t, []string{"Mina", "Alex", "준", "Sora"}, settings.TichuNames)
	assert.Equal(t, "민수", settings.Author)
}
