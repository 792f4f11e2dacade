package tui

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
)

// released is a data folder as the binary of c225d88 left it. It must never be edited.
var released = os.DirFS("testdata/folder-c225d88")

func inReleasedFolder(t *testing.T) *driver {
	data := t.TempDir()
	require.NoError(t, os.CopyFS(data, released))
	return launch(t, Options{Data: store.Folder(data)})
}

// added returns what follows a released file's content, all of which must still be there.
func (d *driver) added(name string) string {
	d.t.Helper()
	old, err := fs.ReadFile(released, name)
	require.NoError(d.t, err)
	added, kept := strings.CutPrefix(readFile(d.t, d.env.Data.Path(name)), string(old))
	require.True(d.t, kept, "%s has been rewritten", name)
	return added
}

func TestTheLastReleasesTichuGameGoesOn(t *testing.T) {
	d := inReleasedFolder(t).sees("Continue Tichu 0 : 0 · 준·Alex v Mina·Sora").open("Continue Tichu").sees("keyboard to 준")
	d.press("space", "up", "right", "up", "right", "up", "enter")
	assert.Equal(t, "give 준 2s 4h 5c\n", d.added("tichu/2026-12-25-173455-5p6g5kcb.tichu"))

	d = d.restart().open("Continue Tichu").sees("keyboard to Mina")
	d.press("esc").open("Tichu").sees("Mina, Alex, 준, Sora").press("enter").lacks("NOT SAVED")
	assert.Equal(t, []store.ID{d.env.Games.Held(store.Tichu).File().ID(), "2026-12-25-173455-5p6g5kcb"}, d.env.Data.SaveDir(store.Tichu).Unfinished())
}

func TestTheLastReleasesMatchGoesOnAndJoinsItsHistory(t *testing.T) {
	d := inReleasedFolder(t).history(171, 143, 300, 90).open("Past matches").sees("2 saved", "PJS 300, 민수 90")
	d.press("esc").open("Continue Bowling").sees("민수 · frame 1 · ball 2 · 2 pins standing")
	d.bowl(1, "1").bowl(18, "4 4").history(171, 143, 300, 90, 90, 81)
	assert.Equal(t, 37, strings.Count(d.added("bowling/2026-12-25-173153-767j4t2m.bowling"), "\n"))
	assert.Equal(t, 2, strings.Count(d.added("bowling/history.tsv"), "\n"))
	assert.Empty(t, d.added("bowling/2026-12-25-173145-ekeqp35i.bowling"))
	assert.Empty(t, d.env.Data.SaveDir(store.Bowling).Unfinished())
	d.restart().open("Bowling statistics").sees("김민수", "Kate", "PJS")
}

func TestTheLastReleasesBoardKeepsItsPostsAndTakesItsDraft(t *testing.T) {
	d := inReleasedFolder(t).open("Q&A").sees("민수").press("enter", "enter")
	d.press("enter").sees("쓰다 만 답변").write("!").press("ctrl+s")

	d = d.restart().open("Q&A").press("enter", "enter")
	d.sees("May a bomb beat the Dog?", "개 위에 폭탄?", "answer #2 민수", "Never.", "answer #4 민수", "쓰다 만 답변!").lacks("Only out of turn.")
	d.press("enter").write("다른 초안").press("esc", "esc").click("deletion history").sees("answer #3 민수")
	assert.Contains(t, d.boardFile(), "Only out of turn.")
	d.restart().open("Q&A").press("enter", "enter", "enter").sees("다른 초안").lacks("쓰다 만 답변")
}

func TestTheLastReleasesSettingsSurviveAChange(t *testing.T) {
	d := inReleasedFolder(t).open("Settings").sees("◂ fast ▸").field("ASCII only").press("right")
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
