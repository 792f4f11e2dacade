package evening_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/evening"
	"tichu-bowl/internal/tichu/pad"
)

// play adds a game of one table, from its pad's lines.
func play(t *testing.T, e *evening.Evening, pads evening.Pads, lines string, out ...string) {
	t.Helper()
	written, err := pad.Parse([]byte("tichu-pad 2\nplayers " + strings.ReplaceAll(lines, ";", "\n") + "\nend\n"))
	require.NoError(t, err)
	id := store.ID(rune('a' + len(pads)))
	pads[id] = written
	e.Games = append(e.Games, evening.Game{Tables: []evening.Table{{Players: written.Players, Pad: id}}, Out: out})
}

func TestStandingsAreByRatesAndOneLuckyGameComesLast(t *testing.T) {
	t.Parallel()
	e, pads := &evening.Evening{}, evening.Pads{}
	play(t, e, pads, "A C B D;round 70", "E")
	play(t, e, pads, "A C E D;round 70;swap D B;round 70", "B")
	play(t, e, pads, "E B F C;round 70", "A")
	assert.Equal(t, [][]string{
		{"1", "A", "2-0", "100", "+40", "1"}, {"1", "E", "2-0", "100", "+40", "1"}, {"3", "B", "1-2", "33", "-13", "0"},
		{"4", "C", "0-3", "0", "-40", "0"}, {"4", "D", "0-2", "0", "-40", "0"}, {"6", "F", "1-0", "100", "+40", "0"},
	}, evening.StandingRows(locale.English, e.Standings(pads))[1:])
}

func TestPartnersByASwapAreNotPartnersAgain(t *testing.T) {
	t.Parallel()
	for seed := range uint64(20) {
		e, pads := &evening.Evening{Seed: seed, Here: people(7)}, evening.Pads{}
		require.NoError(t, e.Next(nil))
		seated, late := e.Latest().Tables[0].Players, e.Latest().Out
		e.Games = nil
		play(t, e, pads, strings.Join(seated[:], " ")+";round 50;swap "+seated[0]+" "+late[0]+";round 50", late...)
		for range 8 {
			require.NoError(t, e.Next(pads))
			next := e.Latest().Tables[0].Players
			if seat, err := next.Find(late[0]); err == nil {
				require.NotEqual(t, seated[2], next[seat.Partner()])
			}
		}
	}
}

func TestAGameCountsOnceTowardsBeingThere(t *testing.T) {
	t.Parallel()
	for _, swap := range []string{"swap D E", "swap D E;round 50;swap C D"} {
		e, pads := &evening.Evening{}, evening.Pads{}
		play(t, e, pads, "A C B D;round 70;"+swap+";round 50", "E")
		play(t, e, pads, "Late A E B;round 100", "C", "D")
		assert.Equal(t, "Late", e.Standings(pads)[0].Name, "there for half of the games")
	}
}

func TestAGameLeftUnfinishedCountsAsBeingThere(t *testing.T) {
	t.Parallel()
	e, pads := &evening.Evening{}, evening.Pads{}
	play(t, e, pads, "A C B D;round 70", "E")
	for _, id := range []store.ID{"b", "c"} {
		play(t, e, pads, "A C B E;round 50", "D")
		pads[id].PlayOn()
	}
	assert.Equal(t, "A", e.Standings(pads)[0].Name)
}

func TestAFileOpensWithCRLFButNotWithOnePadAtTwoTables(t *testing.T) {
	t.Parallel()
	e := evening.Evening{Rules: "house", Here: people(8)}
	require.NoError(t, e.Next(nil))
	e.Games[0].Tables[0].Pad = "a"
	read, err := evening.Parse([]byte("\ufeff" + strings.ReplaceAll(string(e.Bytes()), "\n", "\r\n")))
	require.NoError(t, err)
	assert.Equal(t, e.Games, read.Games)
	e.Games[0].Tables[1].Pad = "a"
	_, err = evening.Parse(e.Bytes())
	require.Error(t, err)
}

func FuzzParse(f *testing.F) {
	e := evening.Evening{Rules: "house", Here: people(6)}
	require.NoError(f, e.Next(nil))
	f.Add(e.Bytes())
	f.Add([]byte(`{"version":1,"rules":"house","here":["a","b","c","d"],"games":[{"tables":[]}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if e, err := evening.Parse(data); err == nil {
			_ = e.Next(nil)
			require.NotEmpty(t, e.Page(locale.Korean, nil))
			_, err = evening.Parse(e.Bytes())
			require.NoError(t, err)
		}
	})
}
