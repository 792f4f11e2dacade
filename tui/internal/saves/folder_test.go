package saves_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

func TestAMatchWhoseFolderIsRemovedIsLockedAndOfferedAgain(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{Start: driver.LeagueNight(t)}).Bowl(20, "4 4").History(80, 80)
	require.NoError(t, os.RemoveAll(string(d.Env.Data)))
	d.Press("enter").Bowl(1, "7").Lacks("NOT SAVED").History(80, 80)
	d.SecondWindow().Open("Continue Bowling").Sees("open in another window")
	d.Restart().Open("Continue Bowling").Sees("3 pins standing")
}

func TestATableWhoseFolderIsRemovedIsLockedAndOfferedAgain(t *testing.T) {
	t.Parallel()
	d := driver.AtTable(t, "house", driver.OnSix)
	require.NoError(t, os.RemoveAll(string(d.Env.Data)))
	d.Press("space").Enter("Ks").Lacks("NOT SAVED")
	d.SecondWindow().Open("Continue Tichu").Sees("open in another window")
	d.Restart().Open("Continue Tichu").Sees("keyboard to Joon")
}

func TestAMatchFinishedInAnotherWindowKeepsItsBallsAndItsHistory(t *testing.T) {
	t.Parallel()
	first := driver.AtLanes(t, "1", "AB").Bowl(19, "4")
	require.NoError(t, os.RemoveAll(first.Env.Data.Path("locks")))
	second := first.SecondWindow().Open("Continue Bowling").Bowl(1, "5").History(81)
	theirs := second.Saved(store.Bowling)
	second.Exit()
	first.Bowl(1, "1").Sees("NOT SAVED", "has changed the file").History(81)
	assert.Equal(t, theirs, first.Saved(store.Bowling))
}

// inEverySaving runs a test for each way in which an editor may save a file again.
func inEverySaving(t *testing.T, test func(t *testing.T, resave func(path string))) {
	for name, to := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 BOM": unicode.UTF8BOM,
		"UTF-16LE BOM": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE BOM": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for ends, newline := range map[string]string{"LF": "\n", "CRLF": "\r\n", "CR": "\r"} {
			for last, trimmed := range map[string]string{"ended": "", "unended": "\n"} {
				t.Run(name+" "+ends+" "+last, func(t *testing.T) {
					test(t, func(path string) {
						source := strings.TrimSuffix(driver.ReadFile(t, path), trimmed)
						saved, err := to.NewEncoder().String(strings.ReplaceAll(source, "\n", newline))
						require.NoError(t, err)
						require.NoError(t, os.WriteFile(path, []byte(saved), 0o600))
					})
				})
			}
		}
	}
}

func TestAHistoryTakesGamesHoweverItWasSaved(t *testing.T) {
	t.Parallel()
	inEverySaving(t, func(t *testing.T, resave func(string)) {
		for _, added := range [][]string{{"지영", "AB"}, {"AB", "지영"}} {
			stored := history.History{Folder: store.Folder(t.TempDir())}
			// The one Korean name is far from both ends of the file.
			want := strings.Fields(strings.Repeat("Al ", 200) + "김민수" + strings.Repeat(" Al", 200))
			var games []history.Entry
			for i, name := range append(want, added...) {
				games = append(games, history.Entry{ID: string(rune('A'+i%26)) + strings.Repeat("x", i/26), Day: 20260314, Bowler: name, Number: 1})
			}
			require.NoError(t, stored.Put(games[:len(want)]...))
			resave(stored.Folder.Path("bowling/history.tsv"))
			for _, game := range games[len(want):] {
				require.NoError(t, stored.Put(game))
			}
			loaded, err := stored.Load()
			require.NoError(t, err)
			require.Equal(t, games, loaded)
		}
	})
}

func TestSavedGamesGoOnHoweverTheyWereSaved(t *testing.T) {
	t.Parallel()
	inEverySaving(t, func(t *testing.T, resave func(string)) {
		d := driver.Continuing(t, strings.ReplaceAll(driver.RecordOf("house", driver.OnSix+"pass Alex;"), "Sora", "김민수"))
		d.Press("esc").Open("Bowling").Enter("1", "김민수", "x").Exit()
		for _, kind := range []store.Kind{store.Tichu, store.Bowling} {
			dir := d.Env.Data.SaveDir(kind)
			resave(dir.Path(dir.Unfinished()[0]))
		}
		d = d.SecondWindow().Open("Continue Tichu").Press("space").Enter("p")
		d.Press("esc").Open("Continue Bowling").Enter("7")
		d = d.Restart().Open("Continue Bowling").Sees("김민수 · frame 2 · ball 2")
		d.Press("esc").Open("Continue Tichu").Sees("keyboard to 김민수")
	})
}
