package bowling

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// bowl plays the pin counts in a match of A and B, and says who rolled each.
func bowl(t *testing.T, pins ...int) (m Match, order string) {
	t.Helper()
	m, err := NewMatch(Standard, "a", "b")
	require.NoError(t, err)
	for _, n := range pins {
		up, ok := m.Up()
		require.True(t, ok)
		order += m.Bowlers()[up].Initials
		m, err = m.Roll(Ball{Pins: n})
		require.NoError(t, err)
	}
	return m, order
}

// afterNine puts nine frames of gutters for two bowlers before the pin counts.
func afterNine(pins ...int) []int { return append(make([]int, 36), pins...) }

func TestBowlersTakeTurnsFrameByFrame(t *testing.T) {
	_, order := bowl(t, 10, 7, 3, 0, 0, 10, 4)
	assert.Equal(t, "ABBAABA", order)
}

func TestABowlerStaysUpForTheBonusBalls(t *testing.T) {
	_, order := bowl(t, afterNine(10, 10, 10, 7, 3, 5)...)
	assert.Equal(t, "AAABBB", order[36:])
}

func TestWinners(t *testing.T) {
	for _, c := range []struct {
		name  string
		tenth []int
		want  []int
	}{
		{"nobody wins before the last ball", []int{10, 10, 10, 0}, nil},
		{"the highest score wins", []int{3, 4, 4, 4}, []int{1}},
		{"a tie is shared", []int{3, 4, 7, 0}, []int{0, 1}},
		{"so is a tie at nothing", []int{0, 0, 0, 0}, []int{0, 1}},
	} {
		t.Run(c.name, func(t *testing.T) {
			m, _ := bowl(t, afterNine(c.tenth...)...)
			assert.Equal(t, c.want, m.Winners())
			assert.Equal(t, c.want != nil, m.Finished())
		})
	}
}

func TestAMatchRefusesWhatItsGamesDo(t *testing.T) {
	m, _ := bowl(t, 7)
	after, err := m.Roll(Ball{Pins: 4})
	assert.Equal(t, Refusal{Reason: TooManyPins, Frame: 1, Standing: 3}, err)
	assert.Equal(t, m, after)

	m, _ = bowl(t, afterNine(0, 0, 0, 0)...)
	_, err = m.Roll(Ball{})
	assert.Equal(t, Refusal{Reason: GameOver}, err)
}

func TestAMatchNeverChanges(t *testing.T) {
	m, _ := bowl(t, 7)
	_, err := m.Roll(Ball{Pins: 3})
	require.NoError(t, err)
	m.Bowlers()[0].Initials = "Z"

	same, _ := bowl(t, 7)
	assert.Equal(t, same, m)
}

func TestAFullMatchScoresEveryGameTheSameWay(t *testing.T) {
	var names []string
	for letter := 'X'; letter >= 'A'; letter-- {
		names = append(names, string(letter))
	}
	m, err := NewMatch(NoTap, names...)
	require.NoError(t, err)
	assert.Equal(t, NoTap, m.Format().Scoring)
	require.Len(t, m.Bowlers(), 24)
	for i, b := range m.Bowlers() {
		assert.Equal(t, names[i], b.Initials)
		assert.Equal(t, NoTap, b.Game.Scoring())
	}
}

func TestRefusedMatches(t *testing.T) {
	for _, c := range []struct {
		name     string
		initials []string
		want     Refusal
	}{
		{"nobody", nil, Refusal{Reason: NoBowlers}},
		{"too many", slices.Repeat([]string{"A"}, 25), Refusal{Reason: TooManyBowlers, Limit: 24}},
		{"empty initials", []string{"A", ""}, Refusal{Reason: NoInitials}},
		{"two alike but for case", []string{"PJS", "pjs"}, Refusal{Reason: InitialsTaken, Text: "PJS"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := NewMatch(Standard, c.initials...)
			assert.Equal(t, c.want, err)
		})
	}
}
