package lanes

import (
	"io"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/match"
	"tichu-bowl/internal/locale"
	"tichu-bowl/tui/internal/kit"
)

const enter, esc, left = tea.KeyEnter, tea.KeyEsc, tea.KeyLeft

// scorer is a scoreboard without a data folder, on which AB has rolled some balls.
type scorer struct {
	*scoreboard
	saves int
}

func newScorer(t *testing.T, marks string, options scoreboardOptions) *scorer {
	match, err := bowling.NewMatch(bowling.Standard, "AB")
	require.NoError(t, err)
	for _, ball := range gameOf(t, marks).Balls() {
		match, err = match.Roll(ball)
		require.NoError(t, err)
	}
	return scorerOf(match, func(s *scorer) kit.Screen { return newScoreboard(s.env, s.keeper, options) })
}

// scorerOf opens the scoreboard that open makes of the scorer's env and keeper.
func scorerOf(start bowling.Match, open func(*scorer) kit.Screen) *scorer {
	s := &scorer{scoreboard: &scoreboard{}}
	s.env = &kit.Env{Lang: locale.English, Theme: kit.NewTheme(lipgloss.NewRenderer(io.Discard), false)}
	s.keeper = match.New(time.Time{}, start, func() { s.saves++ })
	s.scoreboard = open(s).(*scoreboard)
	s.env.Open(s.scoreboard)
	return s
}

func (s *scorer) send(msg tea.KeyMsg) *scorer {
	page := s.env.Top().Page()
	if !kit.Dispatch(page.Keys, msg) && page.Field != nil {
		page.Field(msg)
	}
	return s
}

func (s *scorer) press(keys ...tea.KeyType) *scorer {
	for _, key := range keys {
		s.send(tea.KeyMsg{Type: key})
	}
	return s
}

func (s *scorer) submit(line string) *scorer { return s.send(typed(line)).press(enter) }

func (s *scorer) marks() string { return s.keeper.Match().Bowlers()[0].Game.String() }

func (s *scorer) shown() string {
	var grid kit.Grid
	s.env.Top().Draw(grid.Reset(80, 21))
	return strings.Join(grid.Rows(s.env.Theme), "\n")
}

func TestABallIsSavedAndItsHighlightShown(t *testing.T) {
	s := newScorer(t, "X X", scoreboardOptions{}).submit("x")
	assert.Equal(t, "X X X", s.marks())
	assert.Equal(t, 1, s.saves)
	assert.Contains(t, s.shown(), "AB · "+s.env.T("lanes.turkey"))
}

func TestAHalfCorrectedFrameChangesNothing(t *testing.T) {
	s := newScorer(t, "X 44", scoreboardOptions{}).press(left, left, left)
	assert.Contains(t, s.shown(), "[X]")
	s.submit("7")
	assert.Contains(t, s.shown(), "7 _")
	s.press(esc)
	assert.Equal(t, "X 44", s.marks())
	assert.Zero(t, s.saves)
	s.press(left, left, left).submit("7").submit("/")
	assert.Equal(t, "7/ 44", s.marks())
	assert.Equal(t, 1, s.saves)
}

func TestACorrectionAsksBeforeItDropsABall(t *testing.T) {
	s := newScorer(t, "72 44", scoreboardOptions{}).press(left, left, left, left).submit("x")
	assert.Contains(t, s.shown(), "no place for: 2")
	assert.Equal(t, "72 44", s.marks())
	assert.Equal(t, "X 44", s.press(enter).marks())
}

func TestALatecomerIsAskedAgainUntilTheInitialsAreFree(t *testing.T) {
	s := newScorer(t, "X", scoreboardOptions{}).send(typed("b")).send(typed("a")).submit("ab")
	assert.Contains(t, s.shown(), s.env.Error(bowling.Refusal{Reason: bowling.InitialsTaken, Text: "AB"}))
	assert.NotSame(t, s.scoreboard, s.env.Top())
	assert.Zero(t, s.saves)
	s.submit("c")
	require.Len(t, s.keeper.Match().Bowlers(), 2)
	assert.Equal(t, "ABC", s.keeper.Match().Bowlers()[1].Initials)
	assert.Same(t, s.scoreboard, s.env.Top())
}

func TestAFinishedMatchOffersARematchButAGameOfTheHistoryDoesNot(t *testing.T) {
	rematches := 0
	options := scoreboardOptions{rematch: func(bowling.Match) { rematches++ }}
	newScorer(t, "XXXXXXXXXXXX", options).send(typed("r"))
	assert.Equal(t, 1, rematches)
	options.single = &history.Entry{Bowler: "Ann"}
	s := newScorer(t, "XXXXXXXXXXXX", options).send(typed("r"))
	assert.Equal(t, 1, rematches)
	assert.Contains(t, s.shown(), "Ann")
}
