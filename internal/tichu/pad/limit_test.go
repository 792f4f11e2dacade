package pad_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/tichu"
)

func TestAGameOfSoManyRoundsEndsWithTheLast(t *testing.T) {
	t.Parallel()
	p, err := pad.Parse([]byte("tichu-pad 1\nplayers A B C D\nround 70\n"))
	require.NoError(t, err)
	p.LimitTo(2)
	saved := func() tichu.Outcome {
		p, err = pad.Parse(p.Bytes())
		require.NoError(t, err)
		return p.Outcome()
	}
	require.Equal(t, tichu.Unfinished, saved())
	require.NoError(t, p.Add(p.Written()[0]))
	require.Equal(t, tichu.Score{140, 60}.Outcome(), saved())
	p.Remove(0)
	require.Equal(t, tichu.Unfinished, saved())
}

func TestAnEndedGameWithNoRoundLeftIsNotATie(t *testing.T) {
	t.Parallel()
	p, err := pad.Parse([]byte("tichu-pad 2\nplayers A B C D\nround 70\nend\n"))
	require.NoError(t, err)
	p.Remove(0)
	require.Equal(t, tichu.Unfinished, p.Outcome())
}
