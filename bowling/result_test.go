package bowling_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling"
)

// Handicaps at 90% of 200: A has 48, B none, and the substitute 90.
var (
	handicapped = bowling.Format{Games: 3, Basis: 200, Percent: 90}
	substitute  = bowling.Entrant{Initials: "S", Name: "Sora Kim", Average: 100}
)

func (l *lane) totalOf(bowler int) int {
	for _, s := range l.Standings() {
		if s.Side == bowler {
			return s.Total
		}
	}
	return -1
}

func linesOf(m bowling.Match) (lines [][]bowling.Result) {
	for _, b := range m.Bowlers() {
		lines = append(lines, b.Results())
	}
	return lines
}

func TestAnAbsenceEndsTheGameAndHoldsUntilTheBowlerIsBack(t *testing.T) {
	l := series(t, handicapped, threeBowlers[:2]...)
	l.then(l.SetAway(0, true)).bowl(4, 20)
	l.then(l.SetAbsent(0, 136))
	assert.Equal(t, 136+48, l.totalOf(0), "later absent games do not count yet")
	assert.Equal(t, "BBBBBBBBBBBB", l.then(l.NextGame()).bowl(10, 12))
	l.then(l.BringBack(0))
	_, playing := l.Up()
	assert.False(t, playing, "the second game stays finished")
	assert.Equal(t, "AB", l.then(l.NextGame()).bowl(10, 2))
	assert.Equal(t, 2*136+3*48, l.totalOf(0))
	assert.False(t, l.Bowlers()[0].Results()[1].Counts())
}

func TestAnAbsentBowlerWhoReturnsInTimeGoesOnFromTheirBalls(t *testing.T) {
	l := series(t, handicapped, threeBowlers[:2]...)
	l.bowl(10, 2)
	assert.Equal(t, "BB", l.then(l.SetAbsent(0, 136)).bowl(10, 2))
	assert.Equal(t, "AAAB", l.then(l.BringBack(0)).bowl(10, 4))
}

func TestBringingBackAWithdrawnBowlerLeavesAFinishedGameFinished(t *testing.T) {
	l := series(t, bowling.Format{Games: 2}, threeBowlers[:2]...)
	l.then(l.SetWithdrawn(0, true)).bowl(1, 20)
	l.then(l.BringBack(0)).then(l.NextGame())
	assert.Equal(t, "ABABAB", l.bowl(10, 6))
	l.then(l.SetWithdrawn(0, true)).bowl(0, 14)
	require.True(t, l.Finished())
	before := l.Standings()
	l.then(l.BringBack(0))
	assert.True(t, l.Finished())
	assert.Equal(t, before, l.Standings())
	assert.False(t, l.Bowlers()[0].Left())
}

func TestAMatchThatEveryoneLeftGoesOnWithWhoeverComesBack(t *testing.T) {
	l := series(t, bowling.Format{Games: 1}, threeBowlers[:2]...)
	l.then(l.SetWithdrawn(0, true)).then(l.SetWithdrawn(1, true))
	assert.Equal(t, "BB", l.then(l.BringBack(1)).bowl(10, 2))
	l.then(l.SetAbsent(0, 120)).then(l.SetAbsent(1, 120))
	assert.Equal(t, "AA", l.then(l.BringBack(0)).bowl(10, 2))
}

func TestWithdrawingEndsAnAbsence(t *testing.T) {
	l := series(t, handicapped, threeBowlers[:2]...)
	l.then(l.SetAbsent(0, 136)).then(l.SetWithdrawn(0, true))
	assert.Zero(t, l.totalOf(0))
}

func TestASubstituteBeforeTheFirstBallBowlsTheirOwnGame(t *testing.T) {
	l := series(t, handicapped, threeBowlers[:2]...)
	assert.Equal(t, "SSBB", l.then(l.SetAbsent(0, 136)).then(l.Substitute(0, substitute)).bowl(4, 4))
	l.bowl(4, 36)
	r := l.Bowlers()[0].Result()
	assert.Equal(t, bowling.Entrant{Initials: "S", Name: "Sora Kim", Average: 100, Team: 1}, r.Starter)
	assert.True(t, r.Counts())
	assert.Equal(t, 80+90, l.totalOf(0))
}

func TestAGameTakenOverKeepsTheStartersHandicapAndCountsForNeither(t *testing.T) {
	l := series(t, handicapped, threeBowlers[:2]...)
	l.bowl(4, 8)
	assert.Equal(t, "SSBB", l.then(l.Substitute(0, substitute)).bowl(4, 4))
	l.bowl(4, 28)
	l.then(l.NextGame()).bowl(3, 40)
	results := l.Bowlers()[0].Results()
	assert.Equal(t, []string{"A", "S", "S"},
		[]string{results[0].Starter.Initials, results[0].Substitute.Initials, results[1].Starter.Initials})
	assert.Equal(t, []bool{false, true}, []bool{results[0].Counts(), results[1].Counts()})
	assert.Equal(t, 80+48+60+90, l.totalOf(0))
}

func TestASubstituteAfterAFinishedGameStartsWithTheNext(t *testing.T) {
	l := series(t, handicapped, threeBowlers[:2]...)
	l.then(l.SetTotal(0, 0, 150)).then(l.Substitute(0, substitute))
	results := l.Bowlers()[0].Results()
	assert.True(t, results[0].Counts())
	assert.Equal(t, "A S", results[0].Starter.Initials+" "+results[1].Starter.Initials)
}

func TestATotalAloneFinishesAGameAndCanBeCorrectedLater(t *testing.T) {
	l := series(t, handicapped, threeBowlers[:2]...)
	l.bowl(10, 3)
	l.then(l.SetTotal(0, 0, 150)).then(l.SetTotal(0, 1, 0)).then(l.NextGame()).then(l.SetTotal(0, 0, 155))
	assert.Equal(t, bowling.Standing{Side: 0, Scratch: 155, Total: 155 + 2*48, Best: 155 + 600 + 3*48}, l.Standings()[0])
}

func TestWhatCannotBeDoneToALineIsRefused(t *testing.T) {
	m := series(t, bowling.Format{Games: 1}, threeBowlers...)
	m.bowl(10, 2)
	m.then(m.SetTotal(0, 2, 100)).then(m.Substitute(1, substitute))
	reason := func(_ bowling.Match, err error) bowling.Reason {
		var refusal bowling.Refusal
		require.ErrorAs(t, err, &refusal)
		return refusal.Reason
	}
	assert.Equal(t, bowling.BadScore, reason(m.SetTotal(0, 0, 301)))
	assert.Equal(t, bowling.BadScore, reason(m.SetAbsent(0, -1)))
	assert.Equal(t, bowling.NoSuchGame, reason(m.SetTotal(1, 0, 100)))
	assert.Equal(t, bowling.NoSuchBowler, reason(m.BringBack(3)))
	assert.Equal(t, bowling.NoSuchBowler, reason(m.Substitute(-1, substitute)))
	assert.Equal(t, bowling.NotAway, reason(m.BringBack(0)))
	assert.Equal(t, bowling.NoGameLeft, reason(m.SetAbsent(2, 100)))
	for _, taken := range []string{"a", "b", "c", "s"} {
		assert.Equal(t, bowling.InitialsTaken, reason(m.Substitute(0, bowling.Entrant{Initials: taken})), taken)
	}
	twice := []bowling.Result{{Starter: substitute}}
	assert.Equal(t, bowling.InitialsTaken, reason(bowling.NewFromResults(handicapped, [][]bowling.Result{twice, twice})))
	assert.Equal(t, bowling.BadFormat, reason(bowling.NewFromResults(handicapped, [][]bowling.Result{nil})))
}

func TestAMatchFromResultsIsAtItsFirstUnfinishedGame(t *testing.T) {
	a, b := threeBowlers[0], threeBowlers[1]
	whole, _ := bowling.ParseGame("44 44 44 44 44 44 44 44 44 44", bowling.Standard)
	part, _ := bowling.ParseGame("X 7", bowling.Standard)
	l := (&lane{T: t}).then(bowling.NewFromResults(handicapped, [][]bowling.Result{
		{{Starter: a, Game: whole}, {Starter: a, Game: part, Substitute: substitute}},
		{{Starter: b, Kind: bowling.Absent, Pins: 200}, {Starter: b}, {Starter: b, Kind: bowling.TotalAlone, Pins: 190}},
	}))
	assert.Equal(t, 1, l.GamesDone())
	assert.Equal(t, "SBB", l.bowl(1, 3))
	assert.Equal(t, substitute, l.Bowlers()[0].Results()[2].Starter)
	l.then(l.Correct(bowling.Place{}, bowling.Ball{Pins: 5}))
	l.Match = l.WithHandicaps(func(bowler, game int) int { return 100*bowler + game })
	assert.Equal(t, 81+0+26+1, l.totalOf(0))
	assert.Equal(t, 200+100+2+101, l.totalOf(1))
}

func TestAMatchIsRebuiltFromItsResultsAfterAnySteps(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 1))
	for range 60 {
		m := series(t, handicapped, threeBowlers...).Match
		for range 200 {
			line, before := random.IntN(3), linesOf(m)
			next, err := m.Roll(bowling.Ball{Pins: random.IntN(11)})
			switch random.IntN(40) {
			case 0:
				next, err = m.SetAbsent(line, 120)
			case 1, 2:
				next, err = m.BringBack(line)
			case 3:
				next, err = m.Substitute(line, bowling.Entrant{Initials: string(rune('A' + random.IntN(6)))})
			case 4:
				next, err = m.SetTotal(random.IntN(3), line, 150)
			case 5, 6, 7, 8:
				next, err = m.NextGame()
			}
			require.Equal(t, before, linesOf(m), "a match never changes")
			if err != nil {
				require.Equal(t, m, next)
			}
			m = next
		}
		rebuilt, err := bowling.NewFromResults(handicapped, linesOf(m))
		require.NoError(t, err)
		require.Equal(t, linesOf(m), linesOf(rebuilt))
		if _, playing := m.Up(); playing {
			require.Equal(t, m, rebuilt)
		}
	}
}
