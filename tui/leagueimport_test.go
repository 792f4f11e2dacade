package tui

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
)

func TestAnImportOnScreenAsksBeforeAnotherNightAndNamesWhatItReplaces(t *testing.T) {
	sheet := func(row string) string {
		path := filepath.Join(t.TempDir(), "nights.csv")
		require.NoError(t, os.WriteFile(path, []byte("week,date,team,bowler,g1,g2\n"+row), 0o600))
		return path
	}
	d := inLeague(t, locale.English).press("i").paste(sheet("1,2027-01-05,Crows,Eve Ray,110,109")).press("enter")
	d.press("i").paste(sheet("1,2027-01-12,Crows,Eve Ray,150,151")).press("enter").sees("is entered for 2027-01-05")
	d.field("Another date").press("right", "enter").sees("Eve Ray:", "is kept in")
}
