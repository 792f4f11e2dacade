package league_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling/league"
)

func (s *season) forfeit(week int, team league.TeamID, game int) *season {
	sheet := s.Sheet(week, team)
	sheet.Forfeits = sheet.Forfeits.With(game, true)
	require.NoError(s.t, s.Enter(week, team, sheet))
	return s
}

func TestATeamOfAbsenteesForfeits(t *testing.T) {
	night := func(spec string) []string {
		s := newSeason(t, spec, "A=200 B=200 C=200 D=200", "E=150 F=150 G=150 H=150")
		s.enter(1, owls, "a a a", "a a a", "a a a", "a a a")
		return s.enter(1, hawks, "140 139 141", "140 140 140", "140 140 140", "140 140 140").table(1)
	}
	// The Hawks need 560 a game, and miss it in the second. They have 1680 and 12 handicaps of 63.
	assert.Equal(t, []string{"2: 3-1 2436", "1: 0-4 0"}, night(""))
	// Without a minimum, each absentee has 190 + 18.
	assert.Equal(t, []string{"1: 4-0 2496", "2: 0-4 2436"}, night("minimum=0"))
}

func TestAByeNeedsTheMinimumToo(t *testing.T) {
	s := newSeason(t, "", "", "", "A=150 B=150 C=150 D=150")
	s.enter(1, crows, "200 200 200", "a a a", "a a a", "a a a")
	assert.Equal(t, []league.Points{0, 4}, []league.Points{s.side(1, crows).Won, s.side(1, crows).Lost})
	assert.Zero(t, s.side(1, crows).Series().Pins)
	assert.Equal(t, 600, s.record(1, "A").Pins, "the games count in the bowler's average")
	s.enter(1, crows, "200 200 200", "80 80 80")
	assert.Equal(t, league.Points(4), s.side(1, crows).Won, "200 + 80 + 140 + 140 is the 560 that they need")
}

func TestTheMinimumIsHalfTheLineUpRoundedUp(t *testing.T) {
	for spec, want := range map[string]int{"lineup=1": 1, "lineup=3": 2, "": 2, "lineup=5": 3, "minimum=4": 4, "minimum=0": 0} {
		assert.Equal(t, want, newSeason(t, spec, "", "").Rules().FewestBowlers(), spec)
	}
}

func TestAForfeitedGameLeavesTheOthersStanding(t *testing.T) {
	s := newSeason(t, "lineup=1", "Ann=150", "Bob=150").enter(1, owls, ". 150 150").forfeit(1, owls, 0)
	// Bob makes his 140, loses the second game and wins the third and the series. Handicaps are 63.
	assert.Equal(t, []string{"2: 3-1 629", "1: 1-3 426"}, s.enter(1, hawks, "140 149 151").table(1))
	assert.Equal(t, []int{2, 300}, []int{s.record(1, "Ann").Games, s.record(1, "Ann").Pins})
	assert.Empty(t, s.Results(1).Open)
	assert.Equal(t, []string{"2: 2-2 628", "1: 1-3 426"}, s.enter(1, hawks, "139 149 151").table(1), "nobody wins the first")
	assert.Equal(t, []string{"2: 2-2 628", "1: 1-3 426"}, s.enter(1, owls, "300 150 150").table(1), "whatever was bowled in it")
	assert.Equal(t, 600, s.record(1, "Ann").Pins)
	// With both forfeiting the first game, Ann wins the second and Bob the third, and the series is level.
	assert.Equal(t, []string{"1: 1.5-2.5 426", "2: 1.5-2.5 426"}, s.forfeit(1, hawks, 0).table(1))
}

func TestALateBowlerEndsAForfeit(t *testing.T) {
	s := newSeason(t, "lineup=3,games=2,percent=0", "A=150 B=150 C=150", "D=100 E=100 F=100")
	// The Hawks make their 270, lose the second game 300 to 440, and win the series 570 to 440.
	s.enter(1, owls, "200 150", "a 150", "a a").enter(1, hawks, "90 100", "90 100", "90 100")
	assert.Equal(t, []string{"2: 2-1 570", "1: 1-2 440"}, s.table(1))
}

func TestBowlersPlayTheirOpponentsForPoints(t *testing.T) {
	const spec = "lineup=2,games=2,basis=200,percent=100,bowler-points=1,bowler-series-points=2"
	// With handicap Ann has 200 and 210, and Cat 200 and 205: 3.5 points to 0.5 in each case.
	for name, c := range map[string]struct {
		bob, dan string
		want     []string
	}{
		// Bob's 190 and 210 to Dan's 205 and 200 are 1 to 3. The teams have 390 and 420 to 405 and 405.
		"both bowl": {"170 190", "165 160", []string{"1: 6-5 810", "2: 5-6 810"}},
		// Dan needs 150 a game and makes the first. The teams have 390 and 400 to 390 and 394.
		"an absentee": {"a a", "150 149", []string{"1: 6-5 790", "2: 2-9 784"}},
		// Dan earns all 4 against a higher 200. The teams have 400 and 410 to 390 and 395.
		"a vacancy": {"v v", "150 150", []string{"1: 6.5-4.5 810", "2: 4.5-6.5 785"}},
		// Neither wins any. The teams have 390 and 400 to 390 and 395.
		"both absent": {"a a", "a a", []string{"1: 6-5 790", "2: 1-10 785"}},
		// Dan misses his 150, and Bob wins the second and the series: 190 + 210 to 189 + 200.
		"a late bowler": {"a 190", "149 160", []string{"1: 9.5-1.5 810", "2: 0.5-10.5 794"}},
	} {
		s := newSeason(t, spec, "Ann=150 Bob=180", "Cat=170 Dan=160")
		assert.Equal(t, c.want, s.enter(1, owls, "150 160", c.bob).enter(1, hawks, "170 175", c.dan).table(1), name)
	}
}

func TestBowlersEarnTheirPointsOnAByeAndAgainstAForfeit(t *testing.T) {
	s := newSeason(t, "lineup=2,games=1,percent=0,bowler-points=1,minimum=2", "A=150 B=150", "C=150 D=150", "E=150 F=150")
	// Each needs 140, and each team 280. The Owls are too few, so their 300 wins nothing.
	s.enter(1, owls, "300", "a").enter(1, hawks, "140", "139").enter(1, crows, "139", "141")
	assert.Equal(t, []string{"3: 3-1 280", "2: 1-3 279", "1: 0-4 0"}, s.table(1))
}

func TestAHandicapIsLimitedOrStated(t *testing.T) {
	s := newSeason(t, "lineup=3,games=1,max-handicap=50", "Ann=100 Bob=170 Cat=100", "")
	cat := s.Bowler(s.FindBowler("Cat"))
	cat.Handicap = league.Given(70)
	_, err := s.PutBowler(s.FindBowler("Cat"), cat)
	require.NoError(t, err)
	night := func(week int) []string {
		return []string{s.games(week, owls, 0), s.games(week, owls, 1), s.games(week, owls, 2)}
	}
	s.enter(1, owls, "100", "100", "100").enter(2, owls, "v", "100", "a")
	// 108 is cut to 50, and so is a vacancy's 90. Bob's 45 is under the limit.
	assert.Equal(t, []string{"100+50", "100+45", "100+70"}, night(1))
	assert.Equal(t, []string{"120+50", "100+45", "90+70"}, night(2))

	require.NoError(t, s.SetFigures(1, s.FindBowler("Bob"), league.Figures{Average: league.Given(200)}))
	require.NoError(t, s.SetFigures(1, s.FindBowler("Cat"), league.Figures{Handicap: league.Given(0)}))
	assert.Equal(t, []string{"100+50", "100+18", "100+0"}, night(1))
	assert.Equal(t, []string{"120+50", "100+45", "90+70"}, night(2), "they are for one night")
}
