package tui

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
)

func TestAMatchWhoseFolderIsRemovedIsLockedAndOfferedAgain(t *testing.T) {
	d := launch(t, Options{Start: leagueNight(t)}).bowl(20, "4 4").history(80, 80)
	require.NoError(t, os.RemoveAll(string(d.env.Data)))
	d.press("enter").bowl(1, "7").lacks("NOT SAVED").history(80, 80)
	d.secondWindow().open("Continue Bowling").sees("open in another window")
	d.restart().open("Continue Bowling").sees("3 pins standing")
}

func TestATableWhoseFolderIsRemovedIsLockedAndOfferedAgain(t *testing.T) {
	d := atTable(t, "house", onSix)
	require.NoError(t, os.RemoveAll(string(d.env.Data)))
	d.press("space").enter("Ks").lacks("NOT SAVED")
	d.secondWindow().open("Continue Tichu").sees("open in another window")
	d.restart().open("Continue Tichu").sees("keyboard to Joon")
}

func TestAMatchFinishedInAnotherWindowKeepsItsBallsAndItsHistory(t *testing.T) {
	first := atLanes(t, "1", "AB").bowl(19, "4")
	require.NoError(t, os.RemoveAll(first.env.Data.Path("locks")))
	second := first.secondWindow().open("Continue Bowling").bowl(1, "5").history(81)
	theirs := second.saved(store.Bowling)
	second.exit()
	first.bowl(1, "1").sees("NOT SAVED", "has changed the file").history(81)
	assert.Equal(t, theirs, first.saved(store.Bowling))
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
						source := strings.TrimSuffix(readFile(t, path), trimmed)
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
	inEverySaving(t, func(t *testing.T, resave func(string)) {
		d := continuing(t, strings.ReplaceAll(recordOf("house", onSix+"pass Alex;"), "Sora", "김민수"))
		d.press("esc").open("Bowling").enter("1", "김민수", "x").exit()
		for _, kind := range []store.Kind{store.Tichu, store.Bowling} {
			dir := d.env.Data.SaveDir(kind)
			resave(dir.Path(dir.Unfinished()[0]))
		}
		d = d.secondWindow().open("Continue Tichu").press("space").enter("p")
		d.press("esc").open("Continue Bowling").enter("7")
		d = d.restart().open("Continue Bowling").sees("김민수 · frame 2 · ball 2")
		d.press("esc").open("Continue Tichu").sees("keyboard to 김민수")
	})
}
