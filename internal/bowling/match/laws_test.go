package match

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/store"
)

func TestAKeptMatchWithEveryKindOfStepOpensAndIsWrittenBackUnchanged(t *testing.T) {
	kept := readFile(t, "testdata/every-step.bowling")
	keeper, _, err := Parse([]byte(kept))
	require.NoError(t, err)
	assert.Equal(t, "S8/ X X X X X X X X XXX", keeper.Match().Bowlers()[0].Games()[0].String())
	teams := keeper.Match().TeamStandings()
	assert.Equal(t, []int{290 + 2*48, 90}, []int{teams[0].Total, teams[1].Total})
	assert.Equal(t, kept, string(keeper.Bytes()))
}

func drawBall(t *rapid.T, facing bowling.Game) bowling.Ball {
	ball := bowling.Ball{Pins: facing.Standing() - rapid.IntRange(0, facing.Standing()).Draw(t, "left")}
	switch rapid.IntRange(0, 5).Draw(t, "detail") {
	case 3:
		ball.Foul = true
	case 4:
		ball.Split = true
	case 5:
		ball.Leave = bowling.Leave(rapid.IntRange(1, 1023).Draw(t, "leave"))
		ball.Pins = facing.Standing() - ball.Leave.Count()
	}
	return ball
}

// scorer keeps a match, and beside it every state that undo and redo must return to.
type scorer struct {
	*Keeper
	past, future []bowling.Match
}

func (s *scorer) do(t *rapid.T, step Step) error {
	before := s.Match()
	err := s.Do(step)
	if err != nil {
		require.Equal(t, before, s.Match())
	} else {
		s.past, s.future = append(s.past, before), nil
	}
	return err
}

func (s *scorer) roll(t *rapid.T) {
	for range rapid.IntRange(1, 12).Draw(t, "balls") {
		step := Step{NextGame: true}
		if up, playing := s.Match().Up(); playing {
			step = Roll(drawBall(t, s.Match().Bowlers()[up].Game))
		}
		_ = s.do(t, step)
	}
}

// correct answers with further balls for as long as the frame lacks one.
func (s *scorer) correct(t *rapid.T) {
	at := bowling.Place{Game: rapid.IntRange(0, s.Match().GamesDone()).Draw(t, "game"),
		Bowler: rapid.IntRange(0, 1).Draw(t, "bowler")}
	game := func() bowling.Game { return s.Match().Bowlers()[at.Bowler].Games()[at.Game] }
	old := game()
	at.Frame, at.Ball = max(0, min(9, old.FramesDone())-rapid.IntRange(0, 9).Draw(t, "back")),
		rapid.IntRange(0, 2).Draw(t, "ball")
	balls := []bowling.Ball{drawBall(t, old.Before(at.Frame, at.Ball))}
	for s.do(t, Correct(at, balls)) != nil {
		partial, _, err := old.Correct(at.Frame, at.Ball, balls...)
		if refusal, _ := errors.AsType[bowling.Refusal](err); refusal.Reason != bowling.MissingBall {
			return
		}
		balls = append(partial.Frames()[at.Frame].Balls[at.Ball:], drawBall(t, partial))
	}
	require.GreaterOrEqual(t, game().FramesDone(), old.FramesDone())
	for i, frame := range game().Frames() {
		require.True(t, i == at.Frame || slices.Equal(frame.Balls, old.Frames()[i].Balls), "frame %d changed", i+1)
	}
}

func (s *scorer) retrace(t *rapid.T, step func() bool, from, to *[]bowling.Match) {
	before, last := s.Match(), len(*from)-1
	require.Equal(t, last >= 0, step())
	if last >= 0 {
		require.Equal(t, (*from)[last], s.Match())
		*from, *to = (*from)[:last], append(*to, before)
	}
}

func (s *scorer) check(t *rapid.T) {
	for _, bowler := range s.Match().Bowlers() {
		for _, game := range bowler.Games() {
			fresh := bowling.NewGame(game.Scoring())
			for _, ball := range game.Balls() {
				var err error
				fresh, err = fresh.Roll(ball)
				require.NoError(t, err)
			}
			require.Equal(t, fresh, game)
		}
	}
}

func TestAnyRunOfStepsLeavesLegalGamesThatSurviveSaving(t *testing.T) {
	newFolder := t.TempDir
	rapid.Check(t, func(t *rapid.T) {
		format := bowling.Format{Scoring: bowling.Scoring(rapid.IntRange(0, 2).Draw(t, "scoring")), Games: 2}
		match, err := bowling.NewSeries(format, bowling.Entrant{Initials: "A"}, bowling.Entrant{Initials: "B"})
		require.NoError(t, err)
		s := &scorer{Keeper: New(time.Date(2026, 3, 14, 0, 0, 0, 0, time.UTC), match, func() {})}
		roster := []Step{
			{Skip: new(0)}, {Return: new(0)}, {Withdraw: new(1)}, {Return: new(1)},
			Join(bowling.Entrant{Initials: "C"}), {BringBack: new(1)}, Absent(1, 120),
			Substitute(0, bowling.Entrant{Initials: "D", Name: "Dee"}), {Totals: []Total{{Bowler: 1, Pins: 150}}},
		}
		t.Repeat(map[string]func(*rapid.T){
			"": s.check, "roll": s.roll, "roll on": s.roll, "correct": s.correct, "correct again": s.correct,
			"roster": func(t *rapid.T) { _ = s.do(t, rapid.SampledFrom(roster).Draw(t, "step")) },
			"undo":   func(t *rapid.T) { s.retrace(t, s.Undo, &s.past, &s.future) },
			"redo":   func(t *rapid.T) { s.retrace(t, s.Redo, &s.future, &s.past) },
		})
		again, _, err := Parse(s.Bytes())
		require.NoError(t, err)
		require.Equal(t, s.Match(), again.Match())
		if entries := s.Entries("m"); entries != nil {
			stored := History(store.Folder(newFolder()))
			require.NoError(t, stored.Put(entries...))
			kept, err := stored.LoadWithDeleted()
			require.NoError(t, err)
			require.Equal(t, entries, kept)
		}
	})
}
