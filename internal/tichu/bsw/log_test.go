package bsw

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/logtest"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

var sampleScore = tichu.Score{130, -130}

// sample is one round, with each old text in it replaced by the new one after it.
func sample(t testing.TB, edits ...string) string {
	data, err := os.ReadFile("testdata/round.tch")
	require.NoError(t, err)
	source := string(data)
	for i := 0; i < len(edits); i += 2 {
		require.Contains(t, source, edits[i])
		source = strings.ReplaceAll(source, edits[i], edits[i+1])
	}
	return source
}

// upTo is the sample as far as the end of a text in it.
func upTo(t testing.TB, end string) string {
	before, _, found := strings.Cut(sample(t), end)
	require.True(t, found)
	return before + end
}

func only(t *testing.T, source string) Logged {
	t.Helper()
	games := Parse([]byte(source), 0)
	require.Len(t, games, 1)
	require.NoError(t, games[0].Err)
	return games[0]
}

// noted lists a game's notes as "line key", or "key" for one on the whole game.
func noted(game Logged) (notes []string) {
	for _, note := range game.Notes {
		if note.Key == "file.line" {
			notes = append(notes, fmt.Sprint(note.Args[0], " ", note.Args[1].(message.Message).Key))
		} else {
			notes = append(notes, string(note.Key))
		}
	}
	return notes
}

func TestALogBecomesARecord(t *testing.T) {
	game := only(t, sample(t))
	assert.Equal(t, []tichu.Score{sampleScore}, game.Record.Scores())
	assert.Empty(t, game.Notes)
	assert.Equal(t, record.Players{"mina7", "Al-ex", "Jörg", "Sora"}, game.Record.Players)
	for _, lines := range []string{
		"players mina Alex Joerg Sora\nrules official\n",
		"large Joerg no\nlarge Sora yes\ngive mina 2s 3s 4s\n",
		"small mina\nplay mina 1\ncall mina Q\n",
		"pass Sora\ntake mina to Sora\n",
		"take Joerg\nplay Joerg dog\nplay mina 9c\npass Alex\npass Joerg\npass Sora\ntake mina\nplay Alex",
	} {
		assert.Contains(t, string(game.Record.Bytes()), lines)
	}
}

func TestQuirksThatChangeNoScore(t *testing.T) {
	const gift, call, first = "Drache an: (3)Sora\n", "Tichu: (0)mina7\n", "(0)mina7: Ma \nWunsch:D\n"
	for name, c := range map[string]struct {
		source string
		notes  []string
	}{
		"CRLF and a byte order mark":            {source: "\uFEFF" + sample(t, "\n", "\r\n")},
		"a title":                               {source: "Tuesday\n\n" + sample(t)},
		"capitals":                              {source: strings.ToUpper(sample(t))},
		"no last newline":                       {source: strings.TrimSpace(sample(t))},
		"an end mark":                           {source: sample(t) + "\n--END GAME--\n"},
		"cards in another order":                {source: sample(t, ": SA RA GA", ": GA SA RA")},
		"no wish":                               {source: sample(t, "Wunsch:D\n", "")},
		"a call written twice":                  {source: sample(t, call, call+call)},
		"a call before the exchange":            {source: sample(t, call, "", "Schupfen:", call+"Schupfen:")},
		"a call just after the first play":      {source: sample(t, call+first, first+call)},
		"a call between the 1 and its wish":     {source: sample(t, call, "", "Wunsch", call+"Wunsch")},
		"a call after several plays":            {source: sample(t, call, "", "(2)Jörg: Hu", call+"(2)Jörg: Hu")},
		"a call after the deciding play":        {source: sample(t, "Ergebnis", "Tichu: (1)Al-ex\nErgebnis")},
		"lines after the deciding play":         {source: sample(t, "Ergebnis", "(3)Sora passt.\n(3)Sora: BA \nErgebnis")},
		"an empty name":                         {source: sample(t, "Sora", "")},
		"names like a card and a dash":          {source: sample(t, "Sora", "S10", "Al-ex", "-", "Jörg", "hi!")},
		"the Dragon's gift without a pass":      {source: sample(t, "(0)mina7 passt.\n"+gift, gift)},
		"no gift of the Dragon":                 {sample(t, gift, ""), []string{"30 log.gift-assumed"}},
		"the Dragon given to its own player":    {sample(t, gift, "Drache an: (0)mina7\n"), []string{"30 log.gift-assumed"}},
		"a round dropped before the exchange":   {upTo(t, "Grosses Tichu: (3)Sora\n") + sample(t), []string{"1 log.dropped"}},
		"a result that is cut off":              {upTo(t, "130 - -13"), []string{"74 log.cut-off"}},
		"a result that is missing":              {source: upTo(t, "RB GB \n")},
		"a next round that stops within a deal": {source: sample(t) + upTo(t, "SA RA GA \n")},
	} {
		t.Run(name, func(t *testing.T) {
			assert.True(t, Is([]byte(c.source)))
			game := only(t, c.source)
			assert.Equal(t, []tichu.Score{sampleScore}, game.Record.Scores())
			assert.Equal(t, c.notes, noted(game))
		})
	}
}

func testdata(t *testing.T, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return string(data)
}

func TestALateCallIsMadeBeforeTheFirstPlay(t *testing.T) {
	game := only(t, testdata(t, "late-call.tch"))
	assert.Equal(t, []tichu.Score{{30, -30}}, game.Record.Scores())
	assert.Empty(t, game.Notes)
}

func TestALogThatStopsLevelAtTheTargetIsADraw(t *testing.T) {
	level := testdata(t, "level-finish.tch")
	saved, err := record.Parse(only(t, level).Record.Bytes())
	require.NoError(t, err)
	assert.Equal(t, tichu.Score{1000, 1000}, saved.Total())
	assert.Equal(t, tichu.Drawn, saved.Outcome())

	assert.Equal(t, tichu.Unfinished, Parse([]byte(level), 1500)[0].Record.Outcome())
	joined := Parse([]byte(level+sample(t)), 0)
	require.Len(t, joined, 2)
	assert.Equal(t, tichu.Drawn, joined[0].Record.Outcome())

	playedOn := only(t, level+testdata(t, "late-call.tch")).Record
	assert.Equal(t, tichu.Official(), playedOn.Rules)
	assert.Equal(t, tichu.WonByA, playedOn.Outcome())
}

func TestABombAfterTheLastPassTakesTheTrick(t *testing.T) {
	const bomb = "(1)Al-ex: S10 R10 G10 B10 \n"
	source := strings.TrimSuffix(upTo(t, "(0)mina7 passt.\nDrache"), "(0)mina7 passt.\nDrache") + bomb
	assert.NotContains(t, string(only(t, source).Record.Bytes()), "take")
}

func TestARecordShowsThatItWasMadeFromALog(t *testing.T) {
	saved, err := record.Parse(only(t, sample(t)).Record.Bytes())
	require.NoError(t, err)
	assert.True(t, Made(saved))
	assert.False(t, Made(logtest.Game(1, 1)))
}

func TestAnUnnamedDragonGoesWhereTheScoreSays(t *testing.T) {
	// Sora is last, so her tricks go to mina7. Al-ex keeps his.
	game := only(t, sample(t, "Drache an: (3)Sora\n", "", "130 - -130", "95 - -95"))
	assert.Equal(t, []tichu.Score{{95, -95}}, game.Record.Scores())
	assert.Contains(t, string(game.Record.Bytes()), "take mina to Alex")
}

func TestThePhoenixIsTheHigherRankUnlessTheAnswerNeedsTheLower(t *testing.T) {
	phoenix := func(source string) tichu.Rank {
		for _, action := range only(t, source).Record.Latest().Actions {
			if play, _ := tichu.Combine(action.Cards, action.Rank); action.Cards.Has(tichu.Phoenix) {
				return play.PhoenixRank()
			}
		}
		return tichu.NoRank
	}
	lead := upTo(t, "Drache an: (3)Sora\n") + "(0)mina7: B4 S5 G6 G7 Ph \n"
	assert.EqualValues(t, 8, phoenix(lead+"(1)Al-ex: G5 B6 B7 B8 B9 \n"))
	assert.EqualValues(t, 3, phoenix(lead+"(1)Al-ex: R4 G5 B6 B7 B8 \n"))
}

func TestAWrongScoreIsCorrectedAndNamed(t *testing.T) {
	game := only(t, sample(t, "130 - -130", "130 - 70"))
	assert.Equal(t, []tichu.Score{sampleScore}, game.Record.Scores())
	assert.Equal(t, []Correction{{Round: 1, Line: 74, Stated: tichu.Score{130, 70}, Score: sampleScore}}, game.Corrections)
	assert.Equal(t, []string{"74 log.wrong-score"}, noted(game))

	game = only(t, sample(t, "130 - -130", "1030 - -130"))
	assert.Equal(t, tichu.Unfinished, game.Record.Outcome())
	assert.Equal(t, []string{"74 log.wrong-score", "log.ended-early"}, noted(game))
}

func TestARefusalHasItsLineAndCause(t *testing.T) {
	for name, c := range map[string]struct {
		source string
		line   int
		cause  message.Key
	}{
		"a bomb on an empty table":       {sample(t, "(0)mina7: G8", "(1)Al-ex: S10 R10 G10 B10"), 41, "tichu." + message.Key(tichu.BombEmptyTable)},
		"a card that is not held":        {sample(t, "(3)Sora: GK", "(3)Sora: SK"), 24, "tichu." + message.Key(tichu.NotHeld)},
		"an illegal play before garbage": {sample(t, "(3)Sora: GK", "(3)Sora: SK", "Drache", "Hund"), 24, "tichu." + message.Key(tichu.NotHeld)},
		"no such card":                   {sample(t, ": GK", ": GQ"), 24, "log.not-a-card"},
		"no such seat":                   {sample(t, "(3)Sora: GK", "(4)Sora: GK"), 24, "log.bad-seat"},
		"no such wish":                   {sample(t, "Wunsch:D", "Wunsch:1"), 21, "log.bad-wish"},
		"a line of chat":                 {sample(t, "Wunsch:D", "gut gespielt"), 21, "log.unknown-line"},
		"a word after a hand":            {sample(t, "BK BA", "BK BA gut"), 10, "log.not-a-card"},
		"a short hand":                   {sample(t, " SA RA GA \n(1)Al-ex R2", " \n(1)Al-ex R2"), 7, "log.hand-size"},
		"a card dealt twice":             {sample(t, "BK BA", "BK SA"), 10, "record.deal-twice"},
		"fourteen without the eight":     {sample(t, "G7 G8 \n", "G7 BA \n"), 7, "log.not-the-eight"},
		"a missing heading":              {sample(t, "Schupfen:\n", ""), 12, "log.out-of-place"},
		"no first heading":               {strings.SplitN(sample(t), "\n", 2)[1], 1, "log.no-heading"},
		"no whole deal":                  {upTo(t, "SA RA GA \n"), 1, "log.no-deal"},
		"a result too soon":              {sample(t, "(2)Jörg: RB GB \n", ""), 73, "log.early-result"},
		"a round broken off":             {upTo(t, "Wunsch:D\n") + sample(t), 22, "log.round-unfinished"},
		"a Dragon that no score places":  {sample(t, "Drache an: (3)Sora\n", "", "130 - -130", "0 - 0"), 30, "log.gift-unknown"},
		"an endless round":               {upTo(t, "Wunsch:D\n") + strings.Repeat("Tichu: (0)mina7\n", 2000), 1015, "log.round-too-long"},
	} {
		t.Run(name, func(t *testing.T) {
			games := Parse([]byte(c.source+"--END GAME--\n"+sample(t)), 0)
			require.Len(t, games, 2)
			assert.NoError(t, games[1].Err, "the next game is still read")
			refused, _ := errors.AsType[record.LineError](games[0].Err)
			cause, worded := errors.AsType[*message.Error](refused.Cause)
			require.True(t, worded)
			assert.Equal(t, c.cause, cause.Key)
			assert.Equal(t, c.line, refused.Line)
		})
	}
}

func TestALogMayStopAtAnyByteAndIsThenTheStartOfItsGame(t *testing.T) {
	source := sample(t)
	whole := only(t, source).Record.Latest().Actions
	for end := strings.Index(source, "Grosses"); end < len(source); end++ {
		game := only(t, source[:end])
		assert.Empty(t, game.Corrections, end)
		assert.Equal(t, [tichu.Seats]bool{}, game.Record.Latest().StandIns, end)
		if actions := game.Record.Latest().Actions; len(actions) > 1 {
			require.Equal(t, whole[:len(actions)], actions, end)
		}
	}
}

func TestALastPlayWithoutANewlineCountsIfItCouldBeNoLonger(t *testing.T) {
	assert.Empty(t, only(t, upTo(t, "(3)Sora: GK ")).Notes)
	assert.Equal(t, []string{"36 log.cut-off"}, noted(only(t, upTo(t, "(0)mina7: SA RA "))))
}

func TestARoundThatSomeoneElsePlayedIsAStandIns(t *testing.T) {
	rounds := []string{
		sample(t, "Sora", "guest"),
		sample(t),
		sample(t, "(3)Sora: GK", "(3)guest: GK"),
		sample(t, "(3)Sora B2", "(3)guest B2"), // The guest left before the exchange.
		sample(t, "Sora", "", "Tichu: (0)mina7", "Tichu: (0)guest"),
		sample(t, "Sora", "SORA"),
	}
	game := only(t, strings.Join(rounds, "")).Record
	assert.True(t, strings.EqualFold("Sora", game.Players[3]))
	var standIns [][tichu.Seats]bool
	for _, round := range game.Rounds() {
		standIns = append(standIns, round.StandIns)
	}
	assert.Equal(t, [][tichu.Seats]bool{{3: true}, {}, {3: true}, {}, {0: true, 3: true}, {}}, standIns)
}

func TestSeatsGetDistinctNamesThatARecordAllows(t *testing.T) {
	game := only(t, sample(t, "Al-ex", "mina8", "Jörg", "1234", "Sora", "Überraschungsgast_é\x1b")).Record
	assert.Equal(t, record.Players{"mina", "minaB", "Player", "Ueberraschun"}, game.Words())
	assert.Equal(t, record.Players{"mina7", "mina8", "1234", "Überraschungsgast_é?"}, game.Players)
}

func TestTheTargetIsWorkedOutUnlessItIsGiven(t *testing.T) {
	shape := func(source string, target int) (games []string) {
		for _, game := range Parse([]byte(source), target) {
			require.NoError(t, game.Err)
			games = append(games, fmt.Sprint(len(game.Record.Scores()), " to ", game.Record.Rules.Target))
		}
		return games
	}
	rounds := func(n int) string { return strings.Repeat(sample(t), n) }
	assert.Equal(t, []string{"8 to 1000"}, shape(rounds(8), 0))
	assert.Equal(t, []string{"12 to 1500"}, shape(rounds(12), 0))
	assert.Equal(t, []string{"8 to 1000", "8 to 1000"}, shape(rounds(16), 0), "two logs in one file")
	assert.Equal(t, []string{"8 to 1000", "1 to 1000"}, shape(rounds(8)+sample(t, "Sora", "Eve", "Jörg", "Max"), 0))
	assert.Equal(t, []string{"16 to 2000"}, shape(rounds(16), 2000))
}

func TestRandomGamesComeBackFromTheirLogs(t *testing.T) {
	for seed := range uint64(300) {
		played := logtest.Game(seed, 10)
		game := only(t, logtest.Log(played))
		require.Equal(t, played.Scores(), game.Record.Scores(), seed)
		require.Empty(t, game.Notes, seed)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample(f))
	f.Add(sample(f, "Drache an: (3)Sora\n", "", "Sora", "") + "\n--END GAME--\n" + upTo(f, "G6 G7 Ph"))
	f.Add(logtest.Log(logtest.Game(1, 2)))
	f.Fuzz(func(t *testing.T, source string) {
		games := Parse([]byte(source), 0)
		require.NotEmpty(t, games)
		for _, game := range games {
			if game.Err != nil {
				require.ErrorAs(t, game.Err, new(record.LineError))
				continue
			}
			saved, err := record.Parse(game.Record.Bytes())
			require.NoError(t, err)
			require.Equal(t, game.Record.Bytes(), saved.Bytes())
		}
	})
}

func TestALogThatDoesNotDecodeIsRefusedWithItsLine(t *testing.T) {
	games := Parse([]byte(sample(t, "ö", "\xf6")), 0)
	require.Len(t, games, 1)
	assert.ErrorContains(t, games[0].Err, "line 4: It is not UTF-8")
}
