package leagues_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"tichu-bowl/internal/locale"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

func withBowlerPoints(t *testing.T) *driver.Driver {
	return driver.InLeague(t, locale.English).Press("o").Field("Bowler's points a game").Write("1").Press("down").Enter("1")
}

// withRule sets one of the rules for handicaps, with 1 step, or for absences, with 2.
func withRule(d *driver.Driver, steps int, label, value string) *driver.Driver {
	d.Press("o").Field("Rules for")
	for range steps {
		d.Press("right")
	}
	return d.Field(label).Press("ctrl+u").Enter(value)
}

func TestBowlersPointsStandBesideTheirScores(t *testing.T) {
	t.Parallel()
	// Ann takes a game and the series from Cy, and the other two tie throughout.
	d := withBowlerPoints(t).FirstNight().Sees("Owls 5.5 : 3.5 Hawks")
	d.Press("enter").Sees("160 +1 150 310 +1", "200 +0.5 200 +0.5 400 +0.5", "140 155 +1 295")
	d.Press("b").Sees("✓155", "=200").Lacks("✓150")
}

func TestAnOptionThatIsRefusedComesIntoView(t *testing.T) {
	t.Parallel()
	d := withRule(driver.InLeague(t, locale.English), 2, "Fewest bowlers", "3").Sees("from 0 to 2")
	d.Field("Rules for").Press("right").Lacks("Fewest bowlers").Press("enter").Sees("▸ Fewest bowlers")
	d.Press("backspace").Enter("2").Press("enter", "pgdown").Enter("110").Sees("Crows: forfeit", "a team needs 2 bowlers")
}

func TestHandicapsThatAreLimitedStatedOrSetAreTheScoreboardsToo(t *testing.T) {
	t.Parallel()
	d := withRule(driver.InLeague(t, locale.English), 1, "Highest handicap", "40").Press("b").Sees("+40", "Owls G1 58=").Press("esc")
	d.Press("7", "home", "down", "enter").Field("Fixed handicap").Enter("x").Sees("“x” is not").Press("backspace").Enter("+55")
	d.Sees("Ann Lee AL 150 55").Press("1", "b").Sees("+55", "Owls G1 73▲").Press("esc")
	d.Press("enter", "h").Enter("7").Sees("Ann Lee 150 7", "as set for this night")
	d.Press("down", "h", "down").Enter("210").Sees("Bob Kim 210 9").Press("b").Sees("+7", "Owls G1 16 ")
	// In a scratch league, a stated handicap still counts.
	withRule(d.Press("esc", "esc", "right"), 1, "Handicap percent", "0").Press("b", "k").Sees("+55", "+H")
}

func TestAGameIsForfeitedAlone(t *testing.T) {
	t.Parallel()
	d := driver.InLeague(t, locale.English).FirstNight().Press("enter", "g")
	d.Sees("With handicap forf. 431 431", "Points moved in week 1: Owls v Hawks was 2 : 1, and is now 0 : 3")
	d.Press("g").Sees("is now 2 : 1").Press("f").Sees("Owls: forfeit").Press("g").Sees("With handicap 441 forf. 441")

	// The scoreboard passes over the team in that game, and keeps the mark.
	d.Press("esc", "right", "enter", "g", "b").Sees("Crows G1 forfeit", "Ann Lee · frame 1").Enter("7")
	d.Press("esc").Sees("Game 1 is forfeited: g takes that back").Press("g").Enter("130").Sees("Eve Ray 120 90 130")
}

func TestATeamThatIsAllAbsentForfeitsAndCanComeBack(t *testing.T) {
	t.Parallel()
	d := driver.InLeague(t, locale.English).Press("enter", "a", "a").Sees("Owls: forfeit")
	d.Press("b").Sees("Owls G1 forfeit").Press("b", "b").Sees("Ann Lee · frame 1").Lacks("forfeit").Press("ctrl+z", "esc")
	d.Sees("Owls: forfeit").Press("up", "up", "a").Enter("150", "160").Sees("With handicap 421 431 852")
}

func TestAMakeUpIsOfferedADateThatLeavesLaterWeeksAlone(t *testing.T) {
	t.Parallel()
	d := withRule(driver.InLeague(t, locale.English), 1, "Games for an average", "2")
	d.Press("right", "enter").Enter("130", "130", "160", "160", "200", "200").Press("esc").Sees("Crows 0 : 3 Owls")
	d.Press("left", "enter").Sees("A make-up? Owls, Hawks", "2026-03-21").Press("enter")
	d.Enter("200", "200", "200", "200", "140", "155", "200", "200").Lacks("moved").Press("esc").Sees("2026-03-21")
	d = d.Restart().Press("e", "enter").Sees("Week 3").Press("left").Sees("Crows 0 : 3 Owls")

	// In its own week, Ann's 200s would have cut her handicap from 63 to 18.
	d.Press("left", "d").Field("This match alone").Press("ctrl+u", "enter")
	d.Sees("Points moved in week 2: Crows v Owls was 0 : 3, and is now 3 : 0")
}

func TestOneTeamBowlsAhead(t *testing.T) {
	t.Parallel()
	d := driver.InLeague(t, locale.English).Press("d").Field("This match alone").Write("2026-03-10").Press("down", "left", "enter")
	d.Sees("2026-03-10").Press("d").Sees("◂ Hawks ▸", "2026-03-10").Press("enter", "d").Sees("◂ Hawks ▸", "2026-03-10")
}

func TestAPositionRoundAHolidayAndAHalf(t *testing.T) {
	t.Parallel()
	d := driver.InLeague(t, locale.English).FirstNight().Press("right", "right").Lacks("Crows v Owls")
	d.Press("p", "down", "right", "enter").Sees("position round", "Crows v Owls", "Hawks v bye")
	d.Press("left", "d", "down", "right", "enter").Sees("Week 2 · 2026-03-28", "after 1 week off")
	d.Press("enter").Enter("130", "130", "160", "160", "200", "200").Press("esc", "2").Sees("1 Owls 5 1")
	d.Press("r", "backspace").Enter("3").Sees("Week 2 is before week 3").Press("up", "backspace").Enter("2").Sees("1 Owls 3 0 882", "Crows 0 3 860")
	d.Press("1").Sees("1 Owls 3 0 882", "Only weeks 2 to 2 count")
	d.Restart().Press("e", "enter").Sees("Week 3 · 2026-04-04", "position round", "Owls v Crows")
}

func TestALeagueOf48Teams(t *testing.T) {
	t.Parallel()
	var teams []string
	for team := range 48 {
		teams = append(teams, fmt.Sprint("T", team+1))
	}
	d := driver.Launch(t, tui.Options{Lang: locale.English}).Press("e", "enter").Write("Big").Press("down").Paste(strings.Join(teams, ","))
	d.Press("enter", "1", "end").Sees("▸ 47-48 T47 v T48")
}

func TestTwoNightsOfAClubWithoutTeams(t *testing.T) {
	t.Parallel()
	d := driver.AtClub(t, locale.English).Sees("Nobody has come yet").FirstClubNight()
	d.Sees("Ann Lee 155 10 150 160 310 330", "Sue 150 30 140 ▸ 160 300 360").Lacks("lanes", "absent", "forfeit")
	d.Press("a").Field("Ann Lee").Press("right", "enter").Sees("Ann Lee has scores").Press("esc", "esc")
	d.Sees("1 Sue", "2 김민수", "3 Ann Lee").Lacks("Team", "Schedule", "Lanes")

	// A new fixed handicap leaves the first night as it was. Ann then bowls one game, on the scoreboard.
	d.Press("right", "5", "home", "enter", "down", "ctrl+u").Write("20").Sees("from week 2 on").Press("enter", "1")
	d.Press("b").Enter("ann lee").Sees("+20", "Ann Lee · frame 1").Bowl(12, "x").Press("esc")
	d = d.Restart().Press("e", "enter").Sees("Week 2").Press("enter", "s").Sees("300 ▸ - 300 320").Press("esc", "2")
	d.Sees("1 Ann Lee", "216.", "2 Sue", "180.", "3 김민수", "175.").Lacks("missing")
	d.Press("esc", "esc", "a").Sees("Ann Lee 3 203")
}

func TestUndoEmptiesAClubsGrid(t *testing.T) {
	t.Parallel()
	d := driver.AtClub(t, locale.English).Press("enter").Enter("Sue").Sees("Bowlers: 1").Press("ctrl+z").Sees("Nobody has come yet")
	d.Press("down", "s", "1", "enter").Enter("Tom", "99").Sees("Tom", "99").Lacks("Sue")
}

func TestAMakeUpOnTheDayThatEveryWeekWasEnteredStillFollowsThem(t *testing.T) {
	t.Parallel()
	d := withRule(driver.InLeague(t, locale.English).Press("o", "down", "ctrl+u", "enter"), 1, "Games for an average", "2")
	d.Press("right", "enter").Enter("130", "130", "160", "160", "200", "200").Press("esc", "left", "enter", "enter")
	d.Enter("200", "200").Press("esc", "right").Sees("Crows 0 : 3 Owls")
}

func TestAnyKeysLeaveALeagueThatOpens(t *testing.T) {
	t.Parallel()
	keys := strings.Fields("enter enter enter enter 1 1 5 a s v g f h b d p r x down down up left right space pgdown delete ctrl+z ctrl+z ctrl+y esc esc")
	random := rand.New(rand.NewPCG(21, 1))
	for _, d := range []*driver.Driver{withBowlerPoints(t), driver.AtClub(t, locale.English)} {
		for range 1500 {
			// The tabs are the last screen of the league.
			if key := keys[random.IntN(len(keys))]; key != "esc" || !d.Shows("High scores") {
				d.Press(key)
			}
		}
		d.Restart().Press("e", "enter").Sees("High scores")
	}
}
