package league_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling/league"
)

// single makes each handicap 200 less the average, from the first game on.
const single = "lineup=1,games=1,establish=1,basis=200,percent=100"

func (s *season) date(week int, day league.Day, teams ...league.TeamID) *season {
	for _, team := range teams {
		require.NoError(s.t, s.SetMatchDay(week, team, day))
	}
	return s
}

// firstAndThirdWeeks has its nights on days 100, 107 and 114. The first is a tie at 200.
func firstAndThirdWeeks(t *testing.T) *season {
	s := newSeason(t, single, "Ann=150", "Bob=150")
	s.SetStart(100)
	return s.enter(1, owls, "150").enter(1, hawks, "150").enter(3, owls, "160").enter(3, hawks, "155")
}

func TestMatchesCountInTheOrderOfTheirDates(t *testing.T) {
	// With week 3 first, it is 160 + 50 to 155 + 50, and week 2 is 200 + 45 to 100 + 48.
	thirdFirst := []string{"1: 5-1 655", "2: 1-5 553"}
	// With week 2 first, it is 200 + 50 to 100 + 50, and week 3 is 160 + 25 to 155 + 75.
	inOrder := []string{"1: 3-3 635", "2: 3-3 580"}
	for name, c := range map[string]struct {
		week int
		day  league.Day
		want []string
	}{
		"no date of its own":               {2, 0, inOrder},
		"made up after the next week":      {2, 117, thirdFirst},
		"made up on the next night":        {2, 114, thirdFirst},
		"made up before the next week":     {2, 113, inOrder},
		"bowled ahead of the week before":  {3, 103, thirdFirst},
		"bowled ahead on the night before": {3, 107, inOrder},
	} {
		s := firstAndThirdWeeks(t).date(c.week, c.day, owls, hawks).enter(2, owls, "200").enter(2, hawks, "100")
		assert.Equal(t, c.want, s.table(3), name)
	}
}

func TestAMakeUpIsTheSameFromWhicheverWeekItIsSeen(t *testing.T) {
	s := firstAndThirdWeeks(t).date(2, 117, owls, hawks).enter(2, owls, "200").enter(2, hawks, "100")
	assert.Equal(t, "200+45", s.games(2, owls, 0))
	assert.Equal(t, []string{"1: 3-1 445", "2: 1-3 348"}, s.table(2))
	assert.Equal(t, s.Results(2).Matches, s.Results(3).Weeks[1])
	// Week 4 has all three behind it: 510 / 3 = 170.
	assert.Equal(t, "100+30", s.enter(4, owls, "100").games(4, owls, 0))
}

func TestAWholeNightCanBePostponed(t *testing.T) {
	s := firstAndThirdWeeks(t)
	require.NoError(t, s.SetDay(2, 117))
	assert.Equal(t, []string{"1: 5-1 655", "2: 1-5 553"}, s.enter(2, owls, "200").enter(2, hawks, "100").table(3))
}

func TestOneTeamCanBowlItsHalfLater(t *testing.T) {
	s := firstAndThirdWeeks(t).date(2, 117, owls).enter(2, owls, "200").enter(2, hawks, "100")
	assert.Equal(t, []string{"200+45", "100+50"}, []string{s.games(2, owls, 0), s.games(2, hawks, 0)})
	assert.Equal(t, []string{"160+50", "155+75"}, []string{s.games(3, owls, 0), s.games(3, hawks, 0)})
}

func TestAHolidayMovesTheLaterWeeks(t *testing.T) {
	s := firstAndThirdWeeks(t)
	pairings := s.Pairings(3)
	require.NoError(t, s.SetHolidays(3, 2))
	assert.Equal(t, []league.Day{100, 107, 128, 135}, []league.Day{s.Day(1), s.Day(2), s.Day(3), s.Day(4)})
	assert.Equal(t, pairings, s.Pairings(3))
	// Day 117 is now before week 3.
	s.date(2, 117, owls, hawks).enter(2, owls, "200").enter(2, hawks, "100")
	assert.Equal(t, []string{"1: 3-3 635", "2: 3-3 580"}, s.table(3))
}

func TestASecondHalfCountsItsOwnPointsOnTheSeasonsAverages(t *testing.T) {
	s := firstAndThirdWeeks(t).enter(2, owls, "200").enter(2, hawks, "100")
	half := s.ResultsFrom(3, 3).Standings
	assert.Equal(t, []league.TeamID{hawks, owls}, []league.TeamID{half[0].Team, half[1].Team})
	assert.Equal(t, []league.Points{2, 0, 0, 2}, []league.Points{half[0].Won, half[0].Lost, half[1].Won, half[1].Lost})
	assert.Equal(t, []int{155 + 75, 160 + 25}, []int{half[0].Pins, half[1].Pins})
}

func TestAPositionRoundPairsNeighboursInTheStandings(t *testing.T) {
	s := newSeason(t, "lineup=1,games=1,percent=0", "Ann=150", "Bob=150", "Cat=150", "Dan=150", "Eve=150")
	// Teams 4 and 2 win, and 5 makes its 140 on the bye. By points and then pins: 4, 2, 5, 3, 1.
	s.enter(1, 1, "100").enter(1, 2, "160").enter(1, 3, "170").enter(1, 4, "180").enter(1, 5, "140")
	require.NoError(t, s.SetPositionRound(2, true))
	assert.Equal(t, []league.Pairing{{4, 2}, {5, 3}, {1, 0}}, s.Pairings(2))

	s.enter(1, 2, "190")
	assert.Equal(t, []league.Pairing{{2, 4}, {5, 3}, {1, 0}}, s.Pairings(2), "it follows a correction")
	s.enter(2, 1, "150").enter(1, 1, "200")
	assert.Equal(t, []league.Pairing{{2, 4}, {5, 3}, {1, 0}}, s.Pairings(2), "until it has begun")
}

func TestAWeekWithoutADateFollowsTheWeeksBeforeIt(t *testing.T) {
	s := newSeason(t, single, "Ann=150", "Bob=150").date(1, 100, owls, hawks)
	s.enter(1, owls, "180").enter(1, hawks, "150").enter(2, owls, "100")
	assert.Equal(t, []string{"180+50", "100+20"}, []string{s.games(1, owls, 0), s.games(2, owls, 0)})
}

func TestTheNextAverageIsTheOneThatTheNextNightUses(t *testing.T) {
	ahead := firstAndThirdWeeks(t).date(3, 103, owls, hawks)
	assert.Equal(t, (150+160)/2, ahead.record(1, "Ann").Next)
	madeUp := firstAndThirdWeeks(t).date(2, 117, owls, hawks).enter(2, owls, "200")
	assert.Equal(t, []int{150, 170}, []int{madeUp.record(2, "Ann").Next, madeUp.record(3, "Ann").Next})
}
