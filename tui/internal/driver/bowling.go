package driver

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui"
)

// AtLanes starts a match through its set-up.
func AtLanes(t testing.TB, count, initials string) *Driver {
	t.Helper()
	return Launch(t, tui.Options{}).Open("Bowling").Enter(count, initials)
}

// Bowl enters balls that are parted by spaces, so many times over.
func (d *Driver) Bowl(times int, balls string) *Driver {
	for ball := range strings.FieldsSeq(strings.Repeat(balls+" ", times)) {
		d.Burst(ball).Press("enter")
	}
	return d
}

// History checks the scores that the history holds.
func (d *Driver) History(want ...int) *Driver {
	d.T.Helper()
	entries, err := history.History{Folder: d.Env.Data}.Load()
	require.NoError(d.T, err)
	var scores []int
	for _, e := range entries {
		scores = append(scores, e.Score)
	}
	require.Equal(d.T, want, scores, d.Screen())
	return d
}

// LeagueNight is two games between AL, with a handicap of 48, and BO, with none.
func LeagueNight(t testing.TB) tui.Start {
	match, err := bowling.NewSeries(bowling.Format{Games: 2, Basis: 200, Percent: 90},
		bowling.Entrant{Initials: "AL", Team: 1, Average: 146}, bowling.Entrant{Initials: "BO", Team: 2, Average: 210})
	require.NoError(t, err)
	return tui.Bowling(&match)
}

// FolderWith has a history of some rows of a sheet.
func FolderWith(t testing.TB, rows string) store.Folder {
	t.Helper()
	stored := history.History{Folder: store.Folder(t.TempDir())}
	reading, err := scoresheet.Read([]byte("date,name,score,frames,leaves\n"+rows), scoresheet.Options{})
	require.NoError(t, err)
	_, err = stored.Import(reading.Games, history.Policy{})
	require.NoError(t, err)
	return stored.Folder
}

// SplitGame ends a row of such a sheet.
const SplitGame = ",180,X X X 72 S8/ F9 X 7/ 9- XX8,6:7-10\n"

// ClubFolder has three games of two bowlers.
func ClubFolder(t testing.TB) store.Folder {
	return FolderWith(t, "2026-01-05,Ann,140\n2026-01-05,김유진,120\n2026-02-02,Ann"+SplitGame)
}

// SeasonSheet is one bowler's 24 games, which slowly get better.
func SeasonSheet(t testing.TB) store.Folder {
	var rows strings.Builder
	for day := 1; day < 24; day++ {
		fmt.Fprintf(&rows, "2026-01-%02d,Ann,%d\n", day, 110+2*day+day*day*7%53)
	}
	return FolderWith(t, rows.String()+"2026-02-02,Ann"+SplitGame)
}

// AtStatistics opens the bowling statistics of a folder.
func AtStatistics(t testing.TB, data store.Folder) *Driver {
	return Launch(t, tui.Options{Data: data}).Open("Bowling statistics")
}

// InLeague sets up three teams of two, for two games a night. The Crows have a vacancy.
// The handicaps are 63 for an average of 150, 18 for 200 and 90 for 120.
func InLeague(t testing.TB, lang locale.Lang) *Driver {
	d := Launch(t, tui.Options{Lang: lang}).Press("e", "enter").Write("Tuesday").Press("down").Write("Owls, Hawks, Crows")
	d.Press("down", "down", "down", "down", "down", "backspace", "2", "down", "backspace", "2", "enter")
	for _, team := range [][]string{{"Ann Lee", "150", "Bob Kim", "200"}, {"Cy Park", "150", "김민수", "200"}, {"Eve Ray", "120"}} {
		for i := 0; i < len(team); i += 2 {
			d.Press("a").Paste(team[i]).Press("down").Enter(team[i+1])
		}
		d.Press("down")
	}
	return d.Press("1")
}

// FirstNight gives the Owls 2 points to the Hawks' 1, and the Crows 3 on their bye.
func (d *Driver) FirstNight() *Driver {
	return d.Press("enter").Enter("160", "150", "200", "200", "140", "155", "200", "200").Press("pgdown").Enter("110", "110").Press("esc")
}

// NightSheet has three games that count.
const NightSheet = `Date,Name,Game 1,Game 2,Series
2026-01-05,Ann Lee,150,160,310
,김유진,120,a110,230
,Team total,270,270,540
`

// SheetFile saves a sheet, and returns its path.
func SheetFile(t testing.TB, content string) string {
	path := filepath.Join(t.TempDir(), "my night.csv")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// AtImport opens the form that imports a sheet.
func AtImport(t testing.TB, lang locale.Lang) *Driver {
	return Launch(t, tui.Options{Lang: lang}).Press("i")
}

// Preview names a sheet in that form.
func (d *Driver) Preview(path string) *Driver { return d.Paste(path).Press("enter") }

// AtClub starts a club's regular night of two games. Ann has a fixed handicap of 10, and 김민수 of 0.
func AtClub(t testing.TB, lang locale.Lang) *Driver {
	d := Launch(t, tui.Options{Lang: lang}).Press("e", "enter").Write("Friday").Press("up", "right")
	d.Press("down", "down", "down", "down", "down", "backspace", "2", "enter", "5")
	return d.Press("a").Write("Ann Lee").Press("down").Enter("10").Press("a").Paste("김민수").Press("down").Enter("0").Press("1")
}

// FirstClubNight brings both members and Sue, who is new, with 30. They total 330, 350 and 360.
func (d *Driver) FirstClubNight() *Driver {
	d.Press("enter").Write("Sue").Press("down").Write("30").Press("down", "right", "down", "right", "enter")
	return d.Enter("150", "160", "170", "180", "140", "160")
}
