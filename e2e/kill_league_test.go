//go:build unix

package e2e

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/store"
)

// leagueTally sums up a league's first night: its balls, its finished games and their pins.
type leagueTally struct{ balls, games, pins int }

func TestNoScoreOfALeagueNightIsLostToSIGKILL(t *testing.T) {
	t.Parallel()
	const down = "\x1b[B"
	data, random := t.TempDir(), rand.New(rand.NewPCG(*killSeed, 2))
	create := command(data, "bowling", "league", "new", "Tuesday", "--roster", "-", "--rules", "lineup=2,games=12")
	create.Stdin = strings.NewReader("team,bowler\nA,Ann\nA,Al\nB,Bob\nB,Bea\nC,Cy\nC,Cat\nD,Dee\nD,Dan")
	require.NoError(t, create.Run())
	folder := season.Folder{Data: store.Folder(data)}
	id, err := folder.Find("Tuesday")
	require.NoError(t, err)
	saved := func() (tally leagueTally) {
		l, err := folder.Read(id)
		require.NoError(t, err)
		for _, team := range l.Teams() {
			for _, games := range l.Sheet(1, team).Places {
				for _, e := range games {
					tally.balls += len(e.Balls.Balls())
					if e.Own() {
						tally.games, tally.pins = tally.games+1, tally.pins+e.Pins
					}
				}
			}
		}
		return tally
	}

	openLeague := func() *window { return open(t, command(data, "bowling", "league")).frame().press(enter) }

	early, totals := 0, 0
	for range *kills {
		// The first lanes are bowled ball by ball, and the second typed as totals until they are full.
		before, pins, typed := saved(), 1+random.IntN(4), random.IntN(3) == 0 && totals < 47
		w := openLeague()
		if typed {
			w.press(down, enter, strconv.Itoa(pins))
		} else {
			w.press("b")
			if !strings.Contains(w.screen(), "standing") {
				w.press(enter) // The next game.
			}
			w.press(strconv.Itoa(pins))
		}
		shown := killAfter(t, w, enter, random.IntN(100<<random.IntN(10)))
		w.discard()
		switch after := saved(); {
		case after == before:
			require.False(t, shown, "a score that was shown is lost")
			early++
		case typed:
			require.Equal(t, leagueTally{before.balls, before.games + 1, before.pins + pins}, after)
			totals++
		default:
			require.Equal(t, before.balls+1, after.balls)
		}
	}
	t.Logf("%d kills; %d came before the score was saved", *kills, early)

	entries, err := folder.History().Load()
	require.NoError(t, err)
	inHistory, want := leagueTally{}, saved()
	for _, e := range entries {
		inHistory.games, inHistory.pins = inHistory.games+1, inHistory.pins+e.Score
	}
	require.Equal(t, leagueTally{games: want.games, pins: want.pins}, inHistory)
}
