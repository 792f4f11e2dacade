package tui

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
)

// obstruct puts a file in a folder's place, which stops even root from saving.
func obstruct(t *testing.T, folder string) (mend func()) {
	require.NoError(t, os.Rename(folder, folder+".away"))
	require.NoError(t, os.WriteFile(folder, nil, 0o600))
	return func() {
		require.NoError(t, os.Remove(folder))
		require.NoError(t, os.Rename(folder+".away", folder))
	}
}

func TestPlayGoesOnUnderAWarningAndSavingCatchesUp(t *testing.T) {
	d := atTable(t, "house", onSix)
	mend := obstruct(t, filepath.Dir(d.env.Games.Held(store.Tichu).File().Path()))
	d.press("space").enter("Ks").sees("NOT SAVED", "A file stands where a folder should be.")
	d.press("space").enter("p").press("esc").sees("NOT SAVED").open("Continue Tichu").sees("keyboard to Sora")
	mend()
	d.step().lacks("NOT SAVED").lastSaved("play Mina 6s;play Alex Ks;pass Joon")
	assert.Empty(t, d.pending, "nothing runs while the program waits for a key")
}

func TestAMatchThatWasNeverSavedCatchesUp(t *testing.T) {
	data := t.TempDir()
	d := launch(t, Options{Data: store.Folder(data)}).hold()
	mend := obstruct(t, data)
	d.open("Bowling").enter("1", "AB", "x", "7").sees("NOT SAVED")
	assert.Len(t, d.pending, 1, "one retry serves every failed write")
	mend()
	d.release().lacks("NOT SAVED").restart().open("Continue Bowling").sees("frame 2 · ball 2")
}

func TestOneGameCannotBeContinuedOrDeletedInTwoWindows(t *testing.T) {
	first := atTable(t, "house", onSix)
	second := first.secondWindow().open("Continue Tichu").sees("open in another window")
	second.open("Past games").press("delete", "y", "y").sees("open in another window", "1 saved")
	first.press("space").enter("p").exit()
	second.press("enter").sees("keyboard to Joon")
}

func TestTwoWindowsKeepEachOthersData(t *testing.T) {
	first := launch(t, Options{})
	second := first.secondWindow()
	first.open("Tichu").enter("a b c d")
	second.open("Bowling").enter("1", "AB", "x").press("esc").open("Tichu").enter("e f g h")
	third := first.secondWindow().open("Past games").sees("2 saved").press("esc").open("Past matches").sees("1 saved")
	third.press("esc").open("Bowling").sees("> AB")
	first.press("space", "y").lacks("NOT SAVED")
	assert.NotContains(t, second.saved(store.Tichu), "large")
}
