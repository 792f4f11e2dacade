package evening_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tichu-bowl/internal/tichu/evening"
)

func people(count int) (names []string) {
	for i := range count {
		names = append(names, fmt.Sprint("Guest", i))
	}
	return names
}

// referee checks each game against those before it.
type referee struct {
	satOut   map[string]int
	partners map[[2]string]bool
}

func newReferee() referee { return referee{map[string]int{}, map[[2]string]bool{}} }

// next seats a game, checks who sits and who sits out, and reports whether partners met again.
func (r referee) next(t require.TestingT, e *evening.Evening) (repeated bool) {
	require.NoError(t, e.Next(nil))
	game := e.Latest()
	everyone := slices.Clone(game.Out)
	require.Len(t, game.Out, len(e.Here)%4)
	for _, name := range game.Out {
		r.satOut[name]++
	}
	for _, table := range game.Tables {
		everyone = append(everyone, table.Players[:]...)
		for seat, name := range table.Players {
			pair := [2]string{name, table.Players[seat^2]}
			repeated, r.partners[pair] = repeated || r.partners[pair], true
			for _, out := range game.Out {
				require.False(t, r.satOut[out] > 1 && r.satOut[name] == 0, "%s sits out again before %s", out, name)
			}
		}
	}
	require.Equal(t, slices.Sorted(slices.Values(e.Here)), slices.Sorted(slices.Values(everyone)))
	return repeated
}

// freshGame tries every fair way to pair people, with so many sitting out.
func (r referee) freshGame(left []string, out int, mayRest func(string) bool) bool {
	if len(left) == 0 {
		return out == 0
	}
	if out > 0 && mayRest(left[0]) && r.freshGame(left[1:], out-1, mayRest) {
		return true
	}
	for i, mate := range left[1:] {
		if !r.partners[[2]string{left[0], mate}] &&
			r.freshGame(slices.Delete(slices.Clone(left[1:]), i, i+1), out, mayRest) {
			return true
		}
	}
	return false
}

func TestNoPartnersMeetAgainUntilThePairsRunOut(t *testing.T) {
	t.Parallel()
	for count := 4; count <= evening.MostPeople; count++ {
		for seed := range uint64(2) {
			e, r := &evening.Evening{Seed: seed, Here: people(count)}, newReferee()
			possible := count * (count - 1) / (count - count%4)
			for game := range possible + 3 {
				repeated := r.next(t, e)
				require.Equal(t, game >= possible, repeated, "%d people, game %d of %d", count, game+1, possible)
				for _, name := range e.Here {
					require.InDelta(t, float64((game+1)*(count%4))/float64(count), r.satOut[name], 0.99)
				}
			}
		}
	}
}

func TestTheRotaStaysFairAsPeopleComeAndGo(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		club := people(rapid.IntRange(5, evening.MostPeople).Draw(t, "club"))
		e, r := &evening.Evening{Seed: rapid.Uint64().Draw(t, "seed")}, newReferee()
		for game := range 6 {
			if game == 0 || rapid.IntRange(0, 2).Draw(t, "change") == 0 {
				here := rapid.Permutation(club).Draw(t, "order")
				require.NoError(t, e.Attend(here[:rapid.IntRange(max(4, len(club)-4), len(club)).Draw(t, "here")]))
			}
			// It is always fair to rest those who have never sat out.
			never := func(name string) bool { return r.satOut[name] == 0 }
			avoidable := r.freshGame(e.Here, len(e.Here)%4, never)
			require.False(t, r.next(t, e) && avoidable, "game %d", game+1)
		}
	})
}

func TestFixedTeamsMeetEachOtherOnce(t *testing.T) {
	t.Parallel()
	for teams := 2; teams <= evening.MostPeople/2; teams++ {
		e, r, met := &evening.Evening{FixedTeams: true, Here: people(2 * teams)}, newReferee(), map[[2]int]bool{}
		for range teams - 1 + teams%2 {
			r.next(t, e)
			for _, table := range e.Latest().Tables {
				team := func(seat int) int { return slices.Index(e.Here, table.Players[seat]) / 2 }
				require.Equal(t, []int{team(0), team(1)}, []int{team(2), team(3)})
				met[[2]int{min(team(0), team(1)), max(team(0), team(1))}] = true
			}
		}
		require.Len(t, met, teams*(teams-1)/2)
	}
}

func BenchmarkRota(b *testing.B) {
	b.Run("32 people, 31 games", func(b *testing.B) {
		for b.Loop() {
			e := evening.Evening{Here: people(32)}
			for range 31 {
				require.NoError(b, e.Next(nil))
			}
		}
	})
	b.Run("the 32nd arrives after 5 games", func(b *testing.B) {
		before := evening.Evening{Here: people(31)}
		for range 5 {
			require.NoError(b, before.Next(nil))
		}
		for b.Loop() {
			e := before
			require.NoError(b, e.Attend(people(32)))
			require.NoError(b, e.Next(nil))
		}
	})
}
