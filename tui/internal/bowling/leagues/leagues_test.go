package leagues_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
	"tichu-bowl/tui/internal/driver"
)

func TestALeaguesSeasonByKeystroke(t *testing.T) {
	t.Parallel()
	d := driver.InLeague(t, locale.English).Sees("Week 1 · 2026-03-14", "1-2 Owls v Hawks to come", "3-4 Crows v bye")
	d.FirstNight().Sees("Owls 2 : 1 Hawks final", "Crows 3 : 0 bye final")

	d.Press("right").Sees("Week 2 · 2026-03-21", "Crows v Owls", "Hawks v bye").Press("enter").Enter("130", "130")
	d.Press("a").Sees("a140 a140").Enter("190").Press("s").Write("Sue Vance").Press("down").Enter("120", "100")
	d.Sees("Bob Kim › Sue Vance", "With handicap 411 393 804", "With handicap 430 430 860")
	d.Press("esc", "2").Sees("1 Crows 6 0 1680", "2 Owls 2 4 1676", "3 Hawks 1 2 857")

	// With 130 in their first game of week 1, the Owls lose it and the series.
	d.Press("1", "left", "enter").Enter("130").Press("esc", "right", "2").Sees("2 Hawks 3 0 857", "3 Owls 0 6 1646")
	d.Press("ctrl+z").Sees("2 Owls 2 4").Press("ctrl+y")

	d = d.Restart().Press("e", "enter").Sees("Week 3").Press("2").Sees("Week 2", "3 Owls 0 6 1646").Press("1").Sees("Week 3")
	d.Press("esc", "esc", "a").Sees("Ann Lee 2 140", "Sue Vance 1 100", "Cy Park 2 147")
	d.Press("enter", "enter", "enter").Sees("This is a league game")
}

func TestALeagueNightOnTheScoreboard(t *testing.T) {
	t.Parallel()
	d := driver.InLeague(t, locale.English).Press("b").Sees("Week 1 · game 1 of 2", "Owls G1 81=", "Hawks G1 81=")
	d.Enter("7", "2").Sees("Owls G1 90▲", "Hawks G1 81 ")
	d.Press("b", "down", "x").Sees("absent", "Owls G1 280▲")
	d.Press("b", "down", "down", "s").Write("SV").Press("down").Write("Sue Vance").Press("down").Enter("120").Enter("x", "9")

	d = d.Restart().Press("e", "enter").Sees("under way").Press("b").Sees("7 2", "Sue V", "김민수 · frame 1 · ball 2")
	d.Enter("/").Bowl(9, "4 4 5 4 3 3").Sees("Owls G1 352✓", "1 pt ")
	d.Press("esc", "enter").Sees("Ann Lee 150 63 81", "Bob Kim 200 18 a190 a190", "Sue Vance 120 90 100")
	d.Press("left").Enter("10").Press("b").Sees("Hawks G1 275")
	d.Press("esc", "pgdown", "b").Sees("vacant", "Crows G1 -110").Press("b", "down").Lacks("bring back")
}

func TestTheGridRefusesWithTheCauseAndLosesNothing(t *testing.T) {
	t.Parallel()
	d := driver.InLeague(t, locale.English).Press("enter").Enter("160", "301").Sees("“301” is not", "160")
	d.Write("15").Press("esc").Sees("lanes 1-2").Lacks("▸ 15")
	d.Paste("150\r\n200\t200\r\n140\t155\r\n200\t200\t7").Sees("The last 1", "Points: 2")
	d.Press("delete").Sees("Points: 1").Press("f").Sees("Hawks: forfeit", "Scratch, over the target +30 +20 +50")
	d.Press("pgdown", "down").Enter("100").Sees("Nobody has this place")
	d.Press("s").Enter("eve ray").Sees("Eve Ray cannot bowl twice").Press("ctrl+u").Enter("Ann Lee", "100").Sees("Ann Lee 150 63 100")
}

func TestEnterSkipsScoresThatAreThere(t *testing.T) {
	t.Parallel()
	d := driver.InLeague(t, locale.English).Press("enter")
	for _, score := range []string{"101", "102", "103", "104"} {
		d.Write(score).Press("down")
	}
	d.Press("esc", "enter").Enter("201", "202", "203", "204").Sees("101 201", "102 202", "103 203", "104 ▸ 204")
}

func TestALeaguesRostersPairingsAndOptionsChange(t *testing.T) {
	t.Parallel()
	d := driver.InLeague(t, locale.English).Press("p", "right", "enter").Sees("Owls v Crows", "Hawks v bye").Press("ctrl+z").FirstNight()
	d.Press("d", "ctrl+u").Enter("2026-03-15").Sees("Week 1 · 2026-03-15")
	d.Press("o").Field("Line-up").Press("backspace").Enter("3").Sees("cannot change").Press("esc")
	d.Press("o").Field("Points a game").Enter(",5").Sees("Owls 2.5 : 1.5 Hawks")
	d.Press("7", "home", "down", "x").Sees("Ann Lee is in a night's line-up")
	d.Press("enter").Field("Team").Press("right", "right", "enter", "1", "right", "enter").Sees("Eve Ray", "Ann Lee")
	d.Press("esc", "esc", "delete", "y", "y").Sees("Press Enter to set one up").Press("esc", "a").Lacks("Ann Lee")
}

func TestALeagueReadsAndWritesFiles(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	nights, page := filepath.Join(dir, "nights.csv"), filepath.Join(dir, "page.html")
	require.NoError(t, os.WriteFile(nights, []byte("week,team,bowler,g1,g2\n1,Crows,Eve Ray,110,109"), 0o600))
	d := driver.InLeague(t, locale.English).Press("i").Enter("absent.csv").Sees("no such file")
	d.Press("ctrl+u").Paste("'"+nights+"' ").Press("enter").Sees("Week 1: entered 1 team", "Crows 1 : 2 bye")
	d.Press("2").Sees("missing from week 1").Press("w", "ctrl+u").Paste(page).Press("enter").Sees("Written to")
	assert.Contains(t, driver.ReadFile(t, page), "<td>Eve Ray</td>")
	d.Press("w", "ctrl+u").Paste(nights).Press("enter").Sees("is there already")
	assert.Contains(t, driver.ReadFile(t, nights), "110,109")
}

func TestALeagueIsOpenInOneWindow(t *testing.T) {
	t.Parallel()
	d := driver.InLeague(t, locale.English)
	other := d.SecondWindow().Press("e", "enter").Sees("another window")
	d.Press("esc")
	other.Press("enter").Sees("Tonight")
}

func TestSeasonScreens(t *testing.T) {
	t.Parallel()
	for name, show := range map[string]func(*testing.T) *driver.Driver{
		"tonight-en": func(t *testing.T) *driver.Driver { return driver.InLeague(t, locale.English).FirstNight() },
		"grid-ko": func(t *testing.T) *driver.Driver {
			return driver.InLeague(t, locale.Korean).FirstNight().Press("enter", "down", "a")
		},
		"board-en": func(t *testing.T) *driver.Driver {
			return driver.InLeague(t, locale.English).Press("b").Enter("7", "2")
		},
		"recap-en": func(t *testing.T) *driver.Driver {
			return driver.InLeague(t, locale.English).FirstNight().Press("3").Resize(120, 40)
		},
		"points-en":    func(t *testing.T) *driver.Driver { return withBowlerPoints(t).FirstNight().Press("enter") },
		"options-ko":   func(t *testing.T) *driver.Driver { return driver.InLeague(t, locale.Korean).Press("o") },
		"club-grid-en": func(t *testing.T) *driver.Driver { return driver.AtClub(t, locale.English).FirstClubNight() },
		"club-night-ko": func(t *testing.T) *driver.Driver {
			return driver.AtClub(t, locale.Korean).FirstClubNight().Press("esc")
		},
		"highs-ko": func(t *testing.T) *driver.Driver { return driver.InLeague(t, locale.Korean).FirstNight().Press("5") },
	} {
		t.Run(name, func(t *testing.T) { golden.RequireEqual(t, show(t).Frame+"\n") })
	}
}

func TestALeaguesDifferingCopyIsNamedOnEveryScreen(t *testing.T) {
	t.Parallel()
	d := driver.InLeague(t, locale.English).FirstNight().Restart()
	files, _ := filepath.Glob(d.Env.Data.Path("league/*.league"))
	data, err := os.ReadFile(files[0])
	require.NoError(t, err)
	differing := strings.Replace(string(data), `"pins":160`, `"pins":161`, 1)
	require.NoError(t, os.WriteFile(d.Env.Data.Path("league/backup.league"), []byte(differing), 0o600))
	d.Press("e").Sees("that is wrong").Press("enter").Sees("that is wrong")
	d.Press("esc", "esc", "a").Sees("Ann Lee 2 155", "that is wrong")
}

func TestUndoCannotTakeBackANameThatAnotherLeagueNowHas(t *testing.T) {
	t.Parallel()
	d := driver.InLeague(t, locale.English).Press("o").Enter(" Late").Sees("Tuesday Late")
	d.SecondWindow().Press("e", "n").Write("Tuesday").Press("down").Enter("A, B")
	d.Press("ctrl+z").Sees("already a league", "Tuesday Late")
}
