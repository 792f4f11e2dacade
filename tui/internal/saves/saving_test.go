package saves_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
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
	t.Parallel()
	d := driver.AtTable(t, "house", driver.OnSix)
	mend := obstruct(t, filepath.Dir(d.Env.Games.Held(store.Tichu).File().Path()))
	d.Press("space").Enter("Ks").Sees("NOT SAVED", "A file stands where a folder should be.")
	d.Press("space").Enter("p").Press("esc").Sees("NOT SAVED").Open("Continue Tichu").Sees("keyboard to Sora")
	mend()
	d.Step().Lacks("NOT SAVED").LastSaved("play Mina 6s;play Alex Ks;pass Joon")
	assert.Empty(t, d.Pending, "nothing runs while the program waits for a key")
}

func TestAMatchThatWasNeverSavedCatchesUp(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	d := driver.Launch(t, tui.Options{Data: store.Folder(data)}).Open("Bowling").Hold()
	mend := obstruct(t, data)
	d.Enter("1", "AB", "x", "7").Sees("NOT SAVED")
	assert.Len(t, d.Pending, 1, "one retry serves every failed write")
	mend()
	d.Release().Lacks("NOT SAVED").Restart().Open("Continue Bowling").Sees("frame 2 · ball 2")
}

func TestOneGameCannotBeContinuedOrDeletedInTwoWindows(t *testing.T) {
	t.Parallel()
	first := driver.AtTable(t, "house", driver.OnSix)
	second := first.SecondWindow().Open("Continue Tichu").Sees("open in another window")
	second.Open("Past games").Press("delete", "y", "y").Sees("open in another window", "1 saved")
	first.Press("space").Enter("p").Exit()
	second.Press("enter").Sees("keyboard to Joon")
}

func TestTwoWindowsKeepEachOthersData(t *testing.T) {
	t.Parallel()
	first := driver.Launch(t, tui.Options{})
	second := first.SecondWindow()
	first.Open("Tichu").Enter("a b c d")
	second.Open("Bowling").Enter("1", "AB", "x").Press("esc").Open("Tichu").Enter("e f g h")
	third := first.SecondWindow().Open("Past games").Sees("2 saved").Press("esc").Open("Past matches").Sees("1 saved")
	third.Press("esc").Open("Bowling").Sees("> AB")
	first.Press("space", "y").Lacks("NOT SAVED")
	assert.NotContains(t, second.Saved(store.Tichu), "large")
}
