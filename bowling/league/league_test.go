package league_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tichu-bowl/bowling"
	"tichu-bowl/bowling/league"
)

// The expected figures in this file were worked out from the rules, as their comments show.

const owls, hawks, crows league.TeamID = 1, 2, 3

type season struct {
	league.Season
	t require.TestingT
}

// newSeason takes each team as its roster: "Ann=150 Bob", where 150 is an entering average.
func newSeason(t require.TestingT, spec string, rosters ...string) *season {
	rules, err := league.ParseRules(spec)
	require.NoError(t, err)
	var teams []string
	for i := range rosters {
		teams = append(teams, fmt.Sprint("Team ", i+1))
	}
	s := &season{t: t}
	s.Season, err = league.NewSeason(rules, teams...)
	require.NoError(t, err)
	for i, roster := range rosters {
		for member := range strings.FieldsSeq(roster) {
			s.add(league.TeamID(i+1), member)
		}
	}
	return s
}

func (s *season) add(team league.TeamID, member string) {
	name, average, _ := strings.Cut(member, "=")
	entering, _ := strconv.Atoi(average)
	_, err := s.PutBowler(league.Nobody, league.Bowler{Name: name, Initials: name, Entering: entering, Team: team})
	require.NoError(s.t, err)
}

// enter takes each place as its games: a score, "a" for absent, "v" for a vacancy or "."
// for one to come. "Sue:150" is a substitute's game, and "150>Sue" one that Sue finished.
func (s *season) enter(week int, team league.TeamID, places ...string) *season {
	sheet := s.Sheet(week, team)
	for place, games := range places {
		for game, cell := range strings.Fields(games) {
			e := league.Entry{Bowler: sheet.Places[place][game].Bowler}
			if name, rest, found := strings.Cut(cell, ":"); found {
				e.Bowler, cell = s.FindBowler(name), rest
			}
			cell, finisher, _ := strings.Cut(cell, ">")
			e.Finisher = s.FindBowler(finisher)
			switch cell {
			case "a":
				e.State = league.Absent
			case "v":
				e = league.Entry{}
			case ".":
			default:
				e.State = league.Bowled
				e.Pins, _ = strconv.Atoi(cell)
			}
			sheet.Places[place][game] = e
		}
	}
	require.NoError(s.t, s.Enter(week, team, sheet))
	return s
}

func (s *season) side(week int, team league.TeamID) league.Side {
	sides := slices.Concat(s.Results(week).Matches...)
	return sides[slices.IndexFunc(sides, func(side league.Side) bool { return side.Team == team })]
}

// games writes each of a place's games as scratch+handicap.
func (s *season) games(week int, team league.TeamID, place int) string {
	var games []string
	for _, score := range s.side(week, team).Places[place] {
		games = append(games, fmt.Sprint(score.Scratch, "+", score.Handicap))
	}
	return strings.Join(games, " ")
}

func (s *season) record(week int, name string) league.Record {
	return s.Results(week).Records[s.FindBowler(name)-1]
}

func (s *season) table(week int) (rows []string) {
	for _, st := range s.Results(week).Standings {
		rows = append(rows, fmt.Sprint(st.Team, ": ", st.Won, "-", st.Lost, " ", st.Pins))
	}
	return rows
}

func TestEveryTeamMeetsEveryOtherOnceAndThenAgain(t *testing.T) {
	for teams := 2; teams <= 48; teams++ {
		s, weeks := newSeason(t, "", make([]string, teams)...), teams-1+teams%2
		for cycle := range 2 {
			met := map[league.Pairing]int{}
			for week := 1; week <= weeks; week++ {
				var bowling []league.TeamID
				for _, p := range s.Pairings(cycle*weeks + week) {
					met[league.Pairing{max(p[0], p[1]), min(p[0], p[1])}]++
					bowling = append(bowling, p[:]...)
				}
				require.Subset(t, bowling, s.Teams())
				require.Len(t, bowling, teams+teams%2)
			}
			// With an odd number, each team also meets NoTeam once.
			require.Len(t, met, teams*(teams-1)/2+teams*(teams%2), "%d teams", teams)
		}
	}
	assert.Equal(t, []league.Pairing{{1, 2}, {3, 4}, {5, 0}}, newSeason(t, "", make([]string, 5)...).Pairings(1))
}

func TestTeamsAndBowlersAreNamedAndCounted(t *testing.T) {
	refused := func(reason league.Reason, err error) {
		t.Helper()
		var refusal league.Refusal
		require.ErrorAs(t, err, &refusal)
		assert.Equal(t, reason, refusal.Reason)
	}
	_, err := league.NewSeason(league.DefaultRules(), "Alone")
	refused(league.TeamCount, err)
	_, err = league.NewSeason(league.DefaultRules(), "Night Owls", " night  OWLS")
	refused(league.NameTaken, err)
	_, err = newSeason(t, "", make([]string, 48)...).PutTeam(league.NoTeam, "One more")
	refused(league.TeamCount, err)

	s := newSeason(t, "lineup=2", "Ann Bob", "Cat Dan")
	_, err = s.PutBowler(league.Nobody, league.Bowler{Name: "ANN", Initials: "A"})
	refused(league.NameTaken, err)
	_, err = s.PutBowler(league.Nobody, league.Bowler{Name: "Ann Lee", Initials: "ann"})
	assert.Equal(t, bowling.Refusal{Reason: bowling.InitialsTaken, Text: "ANN"}, err)

	s.enter(1, hawks, "100 100 100")
	refused(league.HasBowled, s.RemoveBowler(s.FindBowler("Cat")))
	refused(league.SeasonBegun, s.RemoveTeam(owls))
	refused(league.ShapeFixed, s.SetRules(league.DefaultRules()))
	twice := s.Sheet(1, hawks)
	twice.Places[1][2].Bowler = s.FindBowler("Cat")
	refused(league.InTwoPlaces, s.Enter(1, hawks, twice))
	refused(league.NoSuchWeek, s.Enter(0, hawks, twice))
	refused(league.PairedTwice, s.SetPairings(2, league.Pairing{owls, owls}))

	require.NoError(t, s.RemoveBowler(s.FindBowler("Ann")))
	assert.Equal(t, 300, s.record(1, "Cat").Pins, "her games stay hers")
}

func TestABowlerIsFoundByTheirPresentName(t *testing.T) {
	s := newSeason(t, "", "Ann Bob Cat", "")
	kept := s.Season
	_, err := s.PutBowler(2, league.Bowler{Name: "Νίκος Öz", Initials: "NO"})
	require.NoError(t, err)
	require.NoError(t, s.RemoveBowler(1))
	assert.Equal(t, []league.BowlerID{0, 0, 1, 2}, []league.BowlerID{s.FindBowler("Ann"), s.FindBowler("Bob"), s.FindBowler(" ΝΊΚΟΣ  öZ"), s.FindBowler("cat")})
	assert.Equal(t, league.BowlerID(2), kept.FindBowler("Bob"), "a copy is left alone")
}

func TestPairingsCanBeOverridden(t *testing.T) {
	s := newSeason(t, "", make([]string, 7)...)
	require.NoError(t, s.SetPairings(1, league.Pairing{3, 7}))
	assert.Equal(t, []league.Pairing{{1, 2}, {3, 7}, {5, 6}, {4, 0}}, s.Pairings(1))
	require.NoError(t, s.SetPairings(1, league.Pairing{1, 0}))
	assert.Equal(t, []league.Pairing{{2, 4}, {3, 7}, {5, 6}, {1, 0}}, s.Pairings(1))
}

func TestATeamThatJoinsLaterIsInNoEarlierWeek(t *testing.T) {
	s := newSeason(t, "lineup=1,games=1", "Ann", "Bob").enter(1, owls, "100").enter(1, hawks, "100")
	_, err := s.PutTeam(league.NoTeam, "Crows")
	require.NoError(t, err)
	assert.Equal(t, []league.Pairing{{owls, hawks}}, s.Pairings(1))
	s.enter(2, owls, "100").enter(2, crows, "v")
	assert.Equal(t, []int{2}, s.Results(2).Open, "the Hawks have not bowled their bye")
}

func TestAGameInPlayCountsItsPinsSoFar(t *testing.T) {
	s := newSeason(t, "lineup=1,games=1,percent=0", "Ann", "Bob")
	sheet := s.Sheet(1, owls)
	sheet.Places[0][0].Balls, _ = bowling.ParseGame("X X 4", bowling.Standard)
	require.NoError(t, s.Enter(1, owls, sheet))
	sum, share := s.Results(1).Matches[0].SoFar(0, 0, 0)
	assert.Equal(t, 24+14+4, sum.Pins)
	assert.Equal(t, league.Points(1), share)
}

func TestARosterChangeLeavesEarlierNightsAlone(t *testing.T) {
	s := newSeason(t, "lineup=2", "Ann=150 Bob=150 Eve=150", "Cat=150 Dan=150").enter(1, owls, "Bob:100 Bob:100 Bob:100", "Ann:90 Ann:90 Ann:90")
	before := s.table(1)
	_, err := s.PutBowler(s.FindBowler("Bob"), league.Bowler{Name: "Bob", Initials: "B", Entering: 150, Team: hawks})
	require.NoError(t, err)
	assert.Equal(t, before, s.table(1))
	next := s.Sheet(2, owls).Places
	assert.Equal(t, []league.BowlerID{s.FindBowler("Eve"), s.FindBowler("Ann")}, []league.BowlerID{next[0][0].Bowler, next[1][0].Bowler})
}

func TestANightsAverage(t *testing.T) {
	s := newSeason(t, "lineup=2,establish=6", "Ann=150 Bob", "")
	s.enter(1, owls, "170 180 191", "100 110 121").enter(2, owls, "200 200 200", "150 150 152").enter(3, owls, "90 90 90", "90 90 90")
	average := func(week, place int) int { return s.side(week, owls).Places[place][0].Average }
	// Ann has her entering average until she has six games, and then (541 + 600) / 6 = 190.2.
	assert.Equal(t, []int{150, 150, 190}, []int{average(1, 0), average(2, 0), average(3, 0)})
	// Bob has each night's own, 331 / 3 = 110.3 and 452 / 3 = 150.7, and then 783 / 6 = 130.5.
	assert.Equal(t, []int{110, 150, 130}, []int{average(1, 1), average(2, 1), average(3, 1)})
}

func TestTheHandicapHoldsAllNight(t *testing.T) {
	// 90% of 220 - 146 is 66.6. An average above the basis gets nothing.
	s := newSeason(t, "lineup=2", "Ann=146 Bob=225", "").enter(1, owls, "300 300 100", "100 100 100")
	assert.Equal(t, "300+66 300+66 100+66", s.games(1, owls, 0))
	assert.Equal(t, "100+0 100+0 100+0", s.games(1, owls, 1))
	assert.Equal(t, league.Highs{Game: 300, Series: 700, HandicapGame: 366, HandicapSeries: 898}, s.record(1, "Ann").Highs)

	scratch := newSeason(t, "lineup=1,percent=0", "Ann=146", "").enter(1, owls, "150 v a")
	assert.Equal(t, "150+0 120+0 136+0", scratch.games(1, owls, 0))
}

func TestAbsenteesAndVacancies(t *testing.T) {
	s := newSeason(t, "", "Ann=160 Bob Cat", "").enter(1, owls, "a a 200", "a a a", "a 140 150")
	// Ann scores 160 - 10, with 90% of 60. A vacancy scores 120, with 90% of 100.
	assert.Equal(t, "150+54 150+54 200+54", s.games(1, owls, 0))
	assert.Equal(t, "120+90 120+90 120+90", s.games(1, owls, 1), "Bob has no average")
	assert.Equal(t, "135+67 140+67 150+67", s.games(1, owls, 2), "Cat's is the night's own, 145")
	assert.Equal(t, "120+90 120+90 120+90", s.games(1, owls, 3))

	ann := s.record(1, "Ann")
	assert.Equal(t, []int{1, 200, 0}, []int{ann.Games, ann.Pins, ann.Highs.Series})
	assert.Zero(t, s.record(1, "Bob").Games)
}

func TestSubstitutes(t *testing.T) {
	s := newSeason(t, "lineup=1", "Ann=200", "")
	s.add(league.NoTeam, "Sue=120")
	s.enter(1, owls, "190 160>Sue Sue:130")
	// Ann's handicap is 18 and Sue's 90. The game that they shared has Ann's.
	assert.Equal(t, "190+18 160+18 130+90", s.games(1, owls, 0))
	assert.Equal(t, 606, s.side(1, owls).Series().Pins)
	ann, sue := s.record(1, "Ann"), s.record(1, "Sue")
	assert.Equal(t, []int{1, 190, 1, 130}, []int{ann.Games, ann.Pins, sue.Games, sue.Pins})
}

func TestPointsForEachGameAndTheSeries(t *testing.T) {
	s := newSeason(t, "lineup=1,game-points=2,series-points=3", "Ann=200", "Bob=150").enter(1, owls, "200 200 200")
	// Ann has 218 each game. With his 63, Bob has 219, then 218, then 213: 650 to her 654.
	s.enter(1, hawks, "156 155 .")
	assert.Equal(t, []string{"2: 3-1 437", "1: 1-3 654"}, s.table(1), "the rest is not decided")
	assert.Equal(t, []int{1}, s.Results(2).Open)
	s.enter(1, hawks, "156 155 150")
	assert.Empty(t, s.Results(2).Open)
	assert.Equal(t, []string{"1: 6-3 654", "2: 3-6 650"}, s.table(1))
	s.enter(1, hawks, "156 155 154")
	assert.Equal(t, []string{"1: 4.5-4.5 654", "2: 4.5-4.5 654"}, s.table(1))
}

func TestByesAndForfeits(t *testing.T) {
	s := newSeason(t, "lineup=2", "Ann=150 Bob=170", "Cat=150 Dan=150", "Eve=180 Fay=140")
	// Each needs 300 a game and 900 in all. The Owls bowl 300, 299 and 301.
	s.enter(1, owls, "150 150 150", "150 149 151").enter(1, crows, "170 170 170", "129 130 130")
	assert.Zero(t, s.side(1, owls).Won+s.side(1, owls).Lost, "the Hawks may still bowl")
	forfeit := s.Sheet(1, hawks)
	forfeit.Forfeit = true
	require.NoError(t, s.Enter(1, hawks, forfeit))
	// Both have handicaps of 108 a game. The Crows, on their bye, bowl 299, 300 and 300.
	assert.Equal(t, []string{"1: 3-1 1224", "3: 2-2 1223", "2: 0-4 0"}, s.table(1))

	s.enter(1, crows, "a a 170", "a 130 v")
	assert.Equal(t, league.Points(2), s.side(1, crows).Won, "the first game is forfeited, and its pins are missing from the series")
}

func TestStandingsAndACorrectionToAnEarlierNight(t *testing.T) {
	s := newSeason(t, "lineup=1,games=1,establish=1,basis=200,percent=100", "Ann=150", "Bob=150")
	s.enter(1, owls, "160").enter(1, hawks, "150").enter(2, owls, "165").enter(2, hawks, "158")
	// Week 1 is 210 to 200. Week 2 is 165 + 40 to 158 + 50. The points are level, so pins decide.
	assert.Equal(t, []string{"1: 2-2 415", "2: 2-2 408"}, s.table(2))
	assert.Equal(t, []string{"1: 2-0 210", "2: 0-2 200"}, s.table(1))

	// With 155 in week 1, Ann's handicap in week 2 is 45, and her 210 wins it.
	kept := s.Season
	s.enter(1, owls, "155")
	assert.Equal(t, []string{"1: 4-0 415", "2: 0-4 408"}, s.table(2))
	assert.Equal(t, league.Points(2), kept.Results(2).Standings[0].Won, "a copy is left alone")
}

func TestOptions(t *testing.T) {
	rules, err := league.ParseRules(" Lineup = 3; BASIS=210, percent=80% game_points=1.5 ")
	require.NoError(t, err)
	assert.Equal(t, "lineup=3,games=3,basis=210,percent=80,blind=10,vacancy=120,establish=3,game-points=1.5,series-points=1", rules.String())
	for spec, reason := range map[string]league.Reason{
		"lanes=4": league.UnknownOption, "games=2,games=3": league.OptionTwice, "lineup=0": league.BadOption, "basis": league.BadOption,
		"games=2.5": league.BadOption, "percent=NaN": league.BadOption, "game-points=0.3": league.BadPoints,
	} {
		_, err := league.ParseRules(spec)
		assert.EqualError(t, err, league.Refusal{Reason: reason}.Error(), spec)
	}
}

func FuzzParseRules(f *testing.F) {
	f.Add("lineup=3, basis = 210;series-points=0.5")
	f.Fuzz(func(t *testing.T, spec string) {
		if rules, err := league.ParseRules(spec); err == nil {
			again, err := league.ParseRules(rules.String())
			require.NoError(t, err)
			require.Equal(t, rules, again)
		}
	})
}

func drawSheet(t *rapid.T, s *season, team league.TeamID) league.Sheet {
	sheet := league.Sheet{Forfeit: rapid.IntRange(0, 11).Draw(t, "forfeit") == 11}
	roster := rapid.Permutation(s.Roster(team)).Draw(t, "line-up")
	for place := range s.Rules().Lineup {
		var games []league.Entry
		for range s.Rules().Games {
			// Scores in a narrow band make ties.
			e := league.Entry{Bowler: roster[place], State: league.Bowled, Pins: rapid.IntRange(148, 152).Draw(t, "pins")}
			switch kind := rapid.IntRange(0, 9).Draw(t, "kind"); {
			case kind == 9:
				e = league.Entry{}
			case kind == 8:
				e.State, e.Pins = league.Absent, 0
			case kind == 7 && place == 0:
				e.Finisher = roster[len(roster)-1]
			}
			games = append(games, e)
		}
		sheet.Places = append(sheet.Places, games)
	}
	return sheet
}

func TestACorrectedSeasonEqualsOneEnteredAfreshAndItsPointsAddUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		draw := func(name string, low, high int) int { return rapid.IntRange(low, high).Draw(t, name) }
		spec := fmt.Sprintf("lineup=%d games=%d establish=%d game-points=%d.5", draw("lineup", 1, 3), draw("games", 1, 3), draw("establish", 0, 6), draw("points", 0, 2))
		rosters, weeks := make([]string, draw("teams", 2, 5)), draw("weeks", 1, 5)
		for i := range rosters {
			rosters[i] = fmt.Sprintf("A%[1]c=150 B%[1]c C%[1]c=151 D%[1]c", 'A'+i)
		}
		corrected, afresh := newSeason(t, spec, rosters...), newSeason(t, spec, rosters...)
		final := map[[2]int]league.Sheet{}
		enter := func(week, team int) {
			sheet := drawSheet(t, corrected, league.TeamID(team))
			final[[2]int{week, team}] = sheet
			require.NoError(t, corrected.Enter(week, league.TeamID(team), sheet))
			corrected.Results(weeks)
		}
		for i := range weeks * len(rosters) {
			enter(weeks-i/len(rosters), 1+i%len(rosters))
		}
		for range draw("corrections", 1, 6) {
			enter(draw("week", 1, weeks), draw("team", 1, len(rosters)))
		}
		for week := 1; week <= weeks; week++ {
			for _, team := range afresh.Teams() {
				require.NoError(t, afresh.Enter(week, team, final[[2]int{week, int(team)}]))
			}
			results, night := afresh.Results(week), afresh.Rules().NightPoints()
			require.Equal(t, results, corrected.Results(week))
			for _, st := range results.Standings {
				require.Equal(t, league.Points(week)*night, st.Won+st.Lost)
			}
			for _, match := range results.Matches {
				forfeited := func(total league.Total) bool { return total.Forfeit }
				if len(match) == 2 && !slices.ContainsFunc(slices.Concat(match[0].Totals, match[1].Totals), forfeited) {
					require.Equal(t, match[0].Won, match[1].Lost)
				}
			}
		}
	})
}

func Example() {
	rules, _ := league.ParseRules("lineup=1,games=1")
	season, _ := league.NewSeason(rules, "Owls", "Hawks")
	for i, name := range []string{"Ann", "Bob"} {
		team := season.Teams()[i]
		_, _ = season.PutBowler(league.Nobody, league.Bowler{Name: name, Initials: name, Entering: 150 + 50*i, Team: team})
		sheet := season.Sheet(1, team)
		sheet.Places[0][0].State, sheet.Places[0][0].Pins = league.Bowled, 180
		_ = season.Enter(1, team, sheet)
	}
	for _, standing := range season.Results(1).Standings {
		fmt.Println(season.TeamName(standing.Team), standing.Won, standing.Pins)
	}
	// Output:
	// Owls 2 243
	// Hawks 0 198
}
