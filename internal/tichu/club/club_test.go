package club

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/logtest"
	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

func save(t require.TestingT, folder store.Folder, kind store.Kind, number int, content []byte) string {
	path := folder.SaveDir(kind).Path(store.ID(fmt.Sprintf("2026-01-01-%06d-a", number)))
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, content, 0o600))
	return path
}

// padOf is a game to 100, with its lines parted by semicolons.
func padOf(players, lines string) []byte {
	return []byte("tichu-pad 1\nplayers " + players + "\nrules house target=100\n" + strings.ReplaceAll(lines, ";", "\n"))
}

func bookOf(t *testing.T, pads ...[]byte) (store.Folder, Book) {
	folder := store.Folder(t.TempDir())
	for i, content := range pads {
		save(t, folder, store.Pad, i, content)
	}
	book := Load(folder)
	require.Empty(t, book.Problems)
	return folder, book
}

func all(book Book) *Standings { return book.Standings(calendar.Range{}) }

func ratings(s *Standings) (listed []string) {
	for _, p := range s.Players {
		listed = append(listed, fmt.Sprint(p.Name, " ", p.Rating()))
	}
	return listed
}

func TestAPlayersFigures(t *testing.T) {
	_, book := bookOf(t,
		padOf("Mina Alex Joon Sora", "round 35 small=Mina;round double=A first=Mina large=Mina small=Alex"),
		padOf("Alex MINA Joon Sora", "round 80 first=Mina small=Mina"),
		padOf("Mina Alex Sora Joon", "round 50;round 50"),
		padOf("Mina Alex Joon Sora", "round 45"),
	)
	mina := all(book).Find(" mina ")
	// Her team scored -65 and 400, then 120, which ended the second game.
	assert.Equal(t, Calls{Called: 2, Made: 1}, mina.Small)
	assert.Equal(t, Calls{Called: 1, Made: 1}, mina.Large)
	assert.Equal(t, 1, mina.DoubleWins)
	assert.Equal(t, Results{Games: 3, Wins: 2, Ties: 1, Rounds: 6, Points: -65 + 400 + 120 + 50 + 50 + 45}, mina.Results)
	assert.InDelta(t, 100, mina.PointsPerRound(), 1e-9)

	describe := func(pairings []Pairing) (listed []string) {
		for _, p := range pairings {
			listed = append(listed, fmt.Sprint(p.Other.Name, " ", p.WonLost(), " in ", p.Rounds))
		}
		return listed
	}
	assert.Equal(t, []string{"Sora 1-0-1 in 3", "Joon 1-0 in 3"}, describe(mina.Partners()))
	assert.Equal(t, []string{"Alex 2-0-1 in 6", "Joon 1-0-1 in 3", "Sora 1-0 in 3"}, describe(mina.Opponents()))
}

func TestRatingsAreElos(t *testing.T) {
	won := padOf("Mina Alex Joon Sora", "round 100")
	_, book := bookOf(t, won)
	assert.Equal(t, []string{"Joon 1516", "Mina 1516", "Alex 1484", "Sora 1484"}, ratings(all(book)))

	// A lead of 32 points is a chance of 54.6%, so a second win gains 32 x 0.454.
	_, book = bookOf(t, won, won)
	assert.Equal(t, []string{"Joon 1531", "Mina 1531", "Alex 1469", "Sora 1469"}, ratings(all(book)))

	_, book = bookOf(t, won, padOf("Mina Alex Joon Sora", "round 50;round 50"))
	assert.Equal(t, []string{"Joon 1515", "Mina 1515", "Alex 1485", "Sora 1485"}, ratings(all(book)), "a tie costs the favourites")

	splits := all(book).FairTeams(record.Players{"Mina", "Alex", "joon", "Newcomer"})
	assert.Equal(t, "Mina·joon", splits[2].Players.Team(tichu.TeamA))
	assert.Equal(t, []string{"49% : 51%", "51% : 49%", "53% : 47%"}, slices.Sorted(slices.Values([]string{splits[0].Odds(), splits[1].Odds(), splits[2].Odds()})))
}

func TestGamesCountInTheOrderOfTheirDatesAndWithinTheRange(t *testing.T) {
	_, book := bookOf(t,
		padOf("MINA Alex Joon Sora", "date 2026-03-02;round 0"),
		padOf("Mina Alex Joon Sora", "date 2026-03-01;round 100"),
		padOf("mina Alex Joon Sora", "date 2026-03-02;round 50"),
	)
	assert.Equal(t, []string{"Alex 1501", "Sora 1501", "Joon 1499", "MINA 1499"}, ratings(all(book)))
	assert.Equal(t, 1516, book.Standings(calendar.Range{To: 20260301}).Find("Mina").Rating())
	assert.Equal(t, 1484, book.Standings(calendar.Range{From: 20260302}).Find("Mina").Rating())
	assert.Empty(t, book.Standings(calendar.Range{From: 20260303}).Players)
}

func TestComputerPlayersAndStandInsStandApart(t *testing.T) {
	small := tichu.Tally{Points: 50, Calls: [tichu.Seats]tichu.Call{tichu.Small}}
	game := Summary{
		Names: [tichu.Seats]string{"Mina", "Alex", "Joon", "Sora"}, Computers: record.Computers{1: record.Easy},
		Rounds:  []ScoredRound{{Tally: small, StandIns: [tichu.Seats]bool{true, 3: true}}, {Tally: small, StandIns: [tichu.Seats]bool{3: true}}},
		Outcome: tichu.WonByA,
	}
	s := all(Book{Games: []Summary{game}})
	assert.Equal(t, []string{"Joon 1516", "Mina 1508", "easy 1484"}, ratings(s))
	assert.Len(t, s.People(), 2)
	assert.Nil(t, s.Find("Alex"), "a computer player's seat name is nobody's")
	assert.Nil(t, s.Find("Sora"), "she played no round herself")
	assert.Equal(t, Calls{1, 1}, s.Find("Mina").Small)
	assert.Equal(t, 1, s.Find("Joon").Partners()[0].Rounds)

	game.Unrated = true
	joon := all(Book{Games: []Summary{game}}).Find("Joon")
	assert.Equal(t, []int{1, FirstRating}, []int{joon.Wins, joon.Rating()})
}

func TestMerging(t *testing.T) {
	folder, book := bookOf(t,
		padOf("Mina Alex Joon Sora", "round 100"), padOf("Minah Alex Joon Sora", "round 100"), padOf("민아 Alex Joon Sora", "round 0"))
	for _, refused := range [][3]string{{"Nobody", "Mina", "Nobody called"}, {"Mina", "MINA", "already"}, {"Mina", "Alex", "two people"}} {
		_, err := book.Merge(folder, refused[0], refused[1])
		require.ErrorContains(t, err, refused[2])
	}
	for _, names := range [][2]string{{"minah", "mina"}, {"Mina", "민아"}} {
		_, err := book.Merge(folder, names[0], names[1])
		require.NoError(t, err)
	}
	_, err := book.Merge(folder, "민아", "Minah")
	require.ErrorContains(t, err, "already", "a circle of merges")

	book = Load(folder)
	merged := all(book).Find("Minah")
	assert.Equal(t, "민아", merged.Name)
	assert.Equal(t, 3, merged.Games)
	assert.Equal(t, []string{"Minah", "Mina"}, book.Merges.Others(merged.Name))

	require.NoError(t, Unmerge(folder, "mina"))
	assert.Equal(t, 2, all(Load(folder)).Find("Mina").Games)
	assert.ErrorContains(t, Unmerge(folder, "Mina"), "Mina")
}

func TestACorrectionADeletionAndDamageCarryThrough(t *testing.T) {
	folder, _ := bookOf(t, padOf("Mina Alex Joon Sora", "round 100"), padOf("Mina Alex Joon Sora", "round 100"))
	wins := func() int { return all(Load(folder)).Find("Mina").Wins }
	require.Equal(t, 2, wins())

	path := save(t, folder, store.Pad, 1, padOf("Mina Alex Joon Sora", "round -10"))
	assert.Equal(t, 1, wins(), "the file's size is the same")

	require.NoError(t, os.WriteFile(folder.Path(cacheFile), []byte("{damaged"), 0o600))
	save(t, folder, store.Tichu, 2, []byte("not a record\n"))
	assert.Equal(t, 1, wins())
	assert.ErrorContains(t, Load(folder).Problems[0], "000002-a.tichu")

	require.NoError(t, os.Remove(path))
	assert.Equal(t, 1, all(Load(folder)).Find("Mina").Games)
}

func TestAnEmptyClubMakesNoFolder(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "absent")
	assert.Empty(t, Load(store.Folder(folder)).Games)
	assert.NoDirExists(t, folder)
}

// writeDown keeps score of a game as someone at its table would.
func writeDown(played *record.Game) []byte {
	out := fmt.Appendf(nil, "tichu-pad 1\nplayers %s\nrules %s\n", strings.Join(played.Players[:], " "), played.Rules)
	for i, round := range played.Rounds() {
		table := played.At(i, len(round.Actions)).Round()
		result := table.Result()
		if result.DoubleWin {
			out = fmt.Appendf(out, "round double=%s", result.First.Team())
		} else {
			out = fmt.Appendf(out, "round %d", result.Cards[tichu.TeamA])
		}
		for _, a := range round.Actions {
			if option, called := map[tichu.Verb]string{tichu.CallSmall: "small", tichu.CallLarge: "large"}[a.Verb]; called {
				out = fmt.Appendf(out, " %s=%s", option, played.Players[a.Seat])
			}
		}
		out = fmt.Appendf(out, " first=%s\n", played.Players[result.First])
	}
	return out
}

func everyFigure(s *Standings) (figures []string) {
	for _, p := range s.Players {
		figures = append(figures, fmt.Sprint(p.Name, p.Results, p.Small, p.Large, p.DoubleWins, p.Ratings))
		for _, pairing := range append(p.Partners(), p.Opponents()...) {
			figures = append(figures, fmt.Sprint(pairing.Team(), pairing.Results))
		}
	}
	return figures
}

func TestAGameAtTheTableAndOnThePadAreTheSame(t *testing.T) {
	t.Parallel()
	finished, base := 0, t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		dir, err := os.MkdirTemp(base, "")
		require.NoError(t, err)
		tables, pads := store.Folder(filepath.Join(dir, "tables")), store.Folder(filepath.Join(dir, "pads"))
		for i := range rapid.IntRange(1, 3).Draw(t, "games") {
			played := logtest.Game(rapid.Uint64().Draw(t, "seed"), rapid.SampledFrom([]int{1, 5, 30}).Draw(t, "rounds"))
			played.Players = record.Players(rapid.Permutation([]string{"Mina", "Alex", "Joon", "Sora", "Kai"}).Draw(t, "names"))
			content := writeDown(played)
			written, err := pad.Parse(content)
			require.NoError(t, err)
			require.Equal(t, played.Scores(), written.Scores())
			require.Equal(t, played.Outcome(), written.Outcome())
			if played.Outcome() != tichu.Unfinished {
				finished++
			}
			save(t, tables, store.Tichu, i, played.Bytes())
			save(t, pads, store.Pad, i, content)
		}
		want := everyFigure(all(Load(tables)))
		require.NotEmpty(t, want)
		require.Equal(t, want, everyFigure(all(Load(pads))))
		require.Equal(t, want, everyFigure(all(Load(tables))), "from the cache")
	})
	assert.Positive(t, finished)
}

func TestTheLastReleasesGamesCount(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, os.DirFS("../../../tui/testdata/folder-c225d88")))
	book := Load(store.Folder(folder))
	assert.Empty(t, book.Problems)
	assert.NotEmpty(t, book.Games)
}

// Each game has ten rounds, and four of forty people.
func BenchmarkStandings(b *testing.B) {
	for _, games := range []int{1000, 10_000} {
		folder := store.Folder(b.TempDir())
		for i := range games {
			played := logtest.Game(uint64(i%100), 10)
			played.Date = time.Unix(int64(i)*3600, 0)
			for seat := range played.Players {
				played.Players[seat] += string(rune('a' + (i/(seat+1))%10))
			}
			save(b, folder, store.Tichu, i, played.Bytes())
		}
		for _, cached := range []bool{false, true} {
			b.Run(fmt.Sprint("games=", games, "/cached=", cached), func(b *testing.B) {
				for b.Loop() {
					if !cached {
						_ = os.Remove(folder.Path(cacheFile))
					}
					require.Len(b, all(Load(folder)).Players, 40)
				}
			})
		}
	}
}
