package tui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
)

// inLeague sets up three teams of two, for two games a night. The Crows have a vacancy.
// The handicaps are 63 for an average of 150, 18 for 200 and 90 for 120.
func inLeague(t testing.TB, lang locale.Lang) *driver {
	d := launch(t, Options{Lang: lang}).press("e", "enter").write("Tuesday").press("down").write("Owls, Hawks, Crows")
	d.press("down", "down", "down", "down", "down", "backspace", "2", "down", "backspace", "2", "enter")
	for _, team := range [][]string{{"Ann Lee", "150", "Bob Kim", "200"}, {"Cy Park", "150", "김민수", "200"}, {"Eve Ray", "120"}} {
		for i := 0; i < len(team); i += 2 {
			d.press("a").paste(team[i]).press("down").enter(team[i+1])
		}
		d.press("down")
	}
	return d.press("1")
}

// firstNight gives the Owls 2 points to the Hawks' 1, and the Crows 3 on their bye.
func (d *driver) firstNight() *driver {
	return d.press("enter").enter("160", "150", "200", "200", "140", "155", "200", "200").press("pgdown").enter("110", "110").press("esc")
}

func TestALeaguesSeasonByKeystroke(t *testing.T) {
	d := inLeague(t, locale.English).sees("Week 1 · 2026-03-14", "1-2 Owls v Hawks to come", "3-4 Crows v bye")
	d.firstNight().sees("Owls 2 : 1 Hawks final", "Crows 3 : 0 bye final")

	d.press("right").sees("Week 2 · 2026-03-21", "Crows v Owls", "Hawks v bye").press("enter").enter("130", "130")
	d.press("a").sees("a140 a140").enter("190").press("s").write("Sue Vance").press("down").enter("120", "100")
	d.sees("Bob Kim › Sue Vance", "With handicap 411 393 804", "With handicap 430 430 860")
	d.press("esc", "2").sees("1 Crows 6 0 1680", "2 Owls 2 4 1676", "3 Hawks 1 2 857")

	// With 130 in their first game of week 1, the Owls lose it and the series.
	d.press("1", "left", "enter").enter("130").press("esc", "right", "2").sees("2 Hawks 3 0 857", "3 Owls 0 6 1646")
	d.press("ctrl+z").sees("2 Owls 2 4").press("ctrl+y")

	d = d.restart().press("e", "enter").sees("Week 3").press("2").sees("Week 2", "3 Owls 0 6 1646").press("1").sees("Week 3")
	d.press("esc", "esc", "a").sees("Ann Lee 2 140", "Sue Vance 1 100", "Cy Park 2 147")
	d.press("enter", "enter", "enter").sees("This is a league game")
}

func TestALeagueNightOnTheScoreboard(t *testing.T) {
	d := inLeague(t, locale.English).press("b").sees("Week 1 · game 1 of 2", "Owls G1 81=", "Hawks G1 81=")
	d.enter("7", "2").sees("Owls G1 90▲", "Hawks G1 81 ")
	d.press("b", "down", "x").sees("absent", "Owls G1 280▲")
	d.press("b", "down", "down", "s").write("SV").press("down").write("Sue Vance").press("down").enter("120").enter("x", "9")

	d = d.restart().press("e", "enter").sees("under way").press("b").sees("7 2", "SV", "김민수 · frame 1 · ball 2")
	d.enter("/").bowl(9, "4 4 5 4 3 3").sees("Owls G1 352✓", "1 pt ")
	d.press("esc", "enter").sees("Ann Lee 150 63 81", "Bob Kim 200 18 a190 a190", "Sue Vance 120 90 100")
	d.press("left").enter("10").press("b").sees("Hawks G1 275")
	d.press("esc", "pgdown", "b").sees("vacant", "Crows G1 -110").press("b", "down").lacks("bring back")
}

func TestTheGridRefusesWithTheCauseAndLosesNothing(t *testing.T) {
	d := inLeague(t, locale.English).press("enter").enter("160", "301").sees("“301” is not", "160")
	d.write("15").press("esc").sees("lanes 1-2").lacks("▸ 15")
	d.paste("150\r\n200\t200\r\n140\t155\r\n200\t200\t7").sees("The last 1", "Points: 2")
	d.press("delete").sees("Points: 1").press("f").sees("Hawks: forfeit", "Scratch, over the target +30 +20 +50")
	d.press("pgdown", "down").enter("100").sees("Nobody has this place")
	d.press("s").enter("eve ray").sees("Eve Ray cannot bowl twice").press("ctrl+u").enter("Ann Lee", "100").sees("Ann Lee 150 63 100")
}

func TestEnterSkipsScoresThatAreThere(t *testing.T) {
	d := inLeague(t, locale.English).press("enter")
	for _, score := range []string{"101", "102", "103", "104"} {
		d.write(score).press("down")
	}
	d.press("esc", "enter").enter("201", "202", "203", "204").sees("101 201", "102 202", "103 203", "104 ▸ 204")
}

func TestALeaguesRostersPairingsAndOptionsChange(t *testing.T) {
	d := inLeague(t, locale.English).press("p", "right", "enter").sees("Owls v Crows", "Hawks v bye").press("ctrl+z").firstNight()
	d.press("d", "ctrl+u").enter("2026-03-15").sees("Week 1 · 2026-03-15")
	d.press("o").field("Line-up").press("backspace").enter("3").sees("cannot change").press("esc")
	d.press("o").field("Points a game").enter(",5").sees("Owls 2.5 : 1.5 Hawks")
	d.press("7", "home", "down", "x").sees("Ann Lee is in a night's line-up")
	d.press("enter").field("Team").press("right", "right", "enter", "1", "right", "enter").sees("Eve Ray", "Ann Lee")
	d.press("esc", "esc", "delete", "y", "y").sees("Press Enter to set one up").press("esc", "a").lacks("Ann Lee")
}

func TestALeagueReadsAndWritesFiles(t *testing.T) {
	dir := t.TempDir()
	nights, page := filepath.Join(dir, "nights.csv"), filepath.Join(dir, "page.html")
	require.NoError(t, os.WriteFile(nights, []byte("week,team,bowler,g1,g2\n1,Crows,Eve Ray,110,109"), 0o600))
	d := inLeague(t, locale.English).press("i").enter("absent.csv").sees("no such file")
	d.press("ctrl+u").paste("'"+nights+"' ").press("enter").sees("Week 1: entered 1 team", "Crows 1 : 2 bye")
	d.press("2").sees("missing from week 1").press("w", "ctrl+u").paste(page).press("enter").sees("Written to")
	assert.Contains(t, readFile(t, page), "<td>Eve Ray</td>")
	d.press("w", "ctrl+u").paste(nights).press("enter").sees("is there already")
	assert.Contains(t, readFile(t, nights), "110,109")
}

func TestALeagueIsOpenInOneWindow(t *testing.T) {
	d := inLeague(t, locale.English)
	other := d.secondWindow().press("e", "enter").sees("another window")
	d.press("esc")
	other.press("enter").sees("Tonight")
}

func TestSeasonScreens(t *testing.T) {
	for name, show := range map[string]func(*testing.T) *driver{
		"tonight-en": func(t *testing.T) *driver { return inLeague(t, locale.English).firstNight() },
		"grid-ko":    func(t *testing.T) *driver { return inLeague(t, locale.Korean).firstNight().press("enter", "down", "a") },
		"board-en":   func(t *testing.T) *driver { return inLeague(t, locale.English).press("b").enter("7", "2") },
		"recap-en":   func(t *testing.T) *driver { return inLeague(t, locale.English).firstNight().press("3").resize(120, 40) },
		"highs-ko":   func(t *testing.T) *driver { return inLeague(t, locale.Korean).firstNight().press("5") },
	} {
		t.Run(name, func(t *testing.T) { golden.RequireEqual(t, show(t).frame+"\n") })
	}
}

func TestALeaguesDifferingCopyIsNamedOnEveryScreen(t *testing.T) {
	d := inLeague(t, locale.English).firstNight().restart()
	files, _ := filepath.Glob(d.env.Data.Path("league/*.league"))
	data, err := os.ReadFile(files[0])
	require.NoError(t, err)
	differing := strings.Replace(string(data), `"pins":160`, `"pins":161`, 1)
	require.NoError(t, os.WriteFile(d.env.Data.Path("league/backup.league"), []byte(differing), 0o600))
	d.press("e").sees("that is wrong").press("enter").sees("that is wrong")
	d.press("esc", "esc", "a").sees("Ann Lee 2 155", "that is wrong")
}

func TestUndoCannotTakeBackANameThatAnotherLeagueNowHas(t *testing.T) {
	d := inLeague(t, locale.English).press("o").enter(" Late").sees("Tuesday Late")
	d.secondWindow().press("e", "n").write("Tuesday").press("down").enter("A, B")
	d.press("ctrl+z").sees("already a league", "Tuesday Late")
}
