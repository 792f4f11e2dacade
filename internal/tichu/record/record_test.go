package record

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
)

func kept(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return string(data)
}

func parsed(t testing.TB, source string) *Game {
	t.Helper()
	game, err := Parse([]byte(source))
	require.NoError(t, err)
	return game
}

func TestAVersion1SaveOpensAndIsWrittenBackUnchanged(t *testing.T) {
	source := kept(t, "version-1.tichu")
	game, cut, err := ParseSave([]byte(source))
	require.NoError(t, err)
	assert.False(t, cut)
	assert.Equal(t, Players{"Al", "민수", "Alex", "Kate"}, game.Players)
	assert.Equal(t, 500, game.Rules.Target)
	assert.True(t, game.Clockwise)
	assert.EqualValues(t, 7, game.Seed)
	assert.Equal(t, "2026-12-25 10:30:00", game.Date.UTC().Format(time.DateTime))
	assert.Equal(t, source, string(game.Bytes()))
}

func TestAGameReadsBackTheSame(t *testing.T) {
	game := parsed(t, kept(t, "game.tichu"))
	assert.Equal(t, []tichu.Score{{-130, 30}, {0, 200}, {-100, 200}}, game.Scores())
	assert.Equal(t, game, parsed(t, string(game.Bytes())))
}

func TestARecordMayStopAfterAnyLineAndGoOn(t *testing.T) {
	var sofar string
	for line := range strings.Lines(kept(t, "game.tichu")) {
		sofar += line
		if game := parsed(t, sofar); game.dealing != nil {
			require.NoError(t, game.Deal())
			dealt := parsed(t, sofar).dealing
			for seat, hand := range dealt {
				assert.Equal(t, hand, game.Rounds()[len(game.Rounds())-1].Deal[seat], "a hand already dealt stays")
			}
		}
	}
}

func TestAtIsTheGameAsItStood(t *testing.T) {
	game := parsed(t, kept(t, "game.tichu"))
	past := game.At(1, 5)
	assert.Equal(t, game.Scores()[:1], past.Scores())
	assert.Len(t, past.Rounds()[1].Actions, 5)
	assert.True(t, strings.HasPrefix(string(game.Bytes()), string(past.Bytes())))
}

func TestABadLineIsNamed(t *testing.T) {
	lines := slices.Collect(strings.Lines(kept(t, "version-1.tichu")))
	const magic, players, header, round, oneHand, dealt = 1, 2, 6, 7, 8, 11
	for _, c := range []struct {
		after int
		line  string
		want  message.Key
	}{
		{0, "hello", "record.not-a-record"},
		{0, "tichu-record 2", "record.newer"},
		{0, "tichu-record one", "record.form"},
		{magic, "tichu-record 1", "record.header-twice"},
		{magic, "players A B C", "record.names-count"},
		{magic, "players A B C a", "record.name-twice"},
		{magic, "round", "record.header-missing"},
		{players, "round", "record.header-missing"},
		{players, "direction up", "record.form"},
		{players, "seed -1", "record.form"},
		{players, "date today", "record.form"},
		{header, "rules house", "record.header-twice"},
		{header, "pass Al", "record.header-missing"},
		{header, "deal Al 2s", "record.deal-unasked"},
		{header, "round 1", "record.form"},
		{round, "seed 1", "record.header-late"},
		{round, "round", "record.deal-missing"},
		{round, "large Al no", "record.deal-missing"},
		{round, "deal", "record.form"},
		{round, "deal Al 2s", "record.deal-count"},
		{oneHand, lines[round], "record.deal-unasked"},
		{oneHand, strings.Replace(lines[round], "Al", "Kate", 1), "record.deal-twice"},
		{dealt, "shuffle", "record.unknown-verb"},
		{dealt, "large Bob no", "record.name-unknown"},
		{dealt, "large Al maybe", "record.form"},
		{dealt, "pass", "record.form"},
		{dealt, "pass Al twice", "record.form"},
		{dealt, "give Al 2s 3s", "record.gift-count"},
		{dealt, "call Al", "record.wish-empty"},
		{dealt, "pass Al", "tichu.wrong-phase"},
	} {
		t.Run(fmt.Sprintf("%.20s after line %d", c.line, c.after), func(t *testing.T) {
			_, err := Parse([]byte(strings.Join(lines[:c.after], "") + c.line))
			var bad LineError
			require.ErrorAs(t, err, &bad)
			assert.Equal(t, c.after+1, bad.Line)
			assert.Equal(t, c.want, keyOf(t, bad.Cause))
		})
	}
}

func keyOf(t *testing.T, err error) message.Key {
	t.Helper()
	var problem *message.Error
	require.ErrorAs(t, err, &problem)
	return problem.Key
}

func TestNamesAreReadHoweverTheyAreParted(t *testing.T) {
	for _, typed := range []string{"Al,민수", " Al  민수 ", "Al , 민수,", "Ａｌ，민수", "Al、" + norm.NFD.String("민수")} {
		names, err := ParseNames(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, []string{"Al", "민수"}, names, typed)
	}
}

func TestBadNamesAreRefused(t *testing.T) {
	for typed, want := range map[string]message.Key{
		" , ": "record.names-empty", "Al,AL": "record.name-twice", "R2": "record.name-letters", "ㅁ": "record.name-letters",
		"Mary Ann,Bo": "record.name-letters", "A\x1b[2J": "record.name-letters",
		"Abcdefghijklm": "record.name-long", "가나다라마바사": "record.name-long",
	} {
		_, err := ParseNames(typed)
		assert.Equal(t, want, keyOf(t, err), typed)
	}
}

func TestRecordsAsPeopleBringThemReadLikeCleanOnes(t *testing.T) {
	clean := kept(t, "version-1.tichu")
	replaced := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	must := func(encoded string, err error) string {
		require.NoError(t, err)
		return encoded
	}
	suits := func(selector string) string {
		return regexp.MustCompile(`\b(10|[2-9JQKA])[sdhc]\b`).ReplaceAllStringFunc(clean, func(card string) string {
			return card[:len(card)-1] + map[byte]string{'s': "♠", 'd': "♦", 'h': "♥", 'c': "♣"}[card[len(card)-1]] + selector
		})
	}
	for name, source := range map[string]string{
		"CRLF":                     replaced("\n", "\r\n"),
		"bare CR":                  replaced("\n", "\r"),
		"a BOM":                    "\uFEFF" + clean,
		"UTF-16LE":                 must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
		"tabs":                     replaced(" ", "\t"),
		"commas":                   replaced(" ", " , "),
		"comments and blank lines": replaced("\n", " # \x1b[2J\n\n"),
		"a title":                  "Friday's game\n" + clean,
		"capitals":                 strings.ToUpper(clean),
		"no final newline":         strings.TrimSpace(clean),
		"suit symbols":             suits(""),
		"variation selectors":      suits("\uFE0F"),
		"decomposed Hangul":        norm.NFD.String(clean),
		"full width":               width.Widen.String(clean + "# the end"),
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, strings.ToLower(clean), strings.ToLower(string(parsed(t, source).Bytes())))
		})
	}
}

func TestASaveCutAtAnyByteKeepsEveryWholeActionAndInventsNone(t *testing.T) {
	game := parsed(t, kept(t, "game.tichu"))
	game.Players = Players{"Al", "민수", "Alex", "민"} // One partner's name starts the other's.
	whole := string(game.At(1, 4).Bytes())
	require.Regexp(t, "to 민수\n", whole)
	for end := strings.Index(whole, "round\n"); end <= len(whole); end++ {
		got, cut, err := ParseSave([]byte(whole[:end]))
		require.NoError(t, err, end)
		lines := whole[:strings.LastIndexByte(whole[:end], '\n')+1]
		if !cut && end > len(lines) {
			lines = whole[:end+1]
			require.True(t, strings.HasSuffix(lines, "\n"), "part of a line was taken for all of it: %q", lines[end-20:])
		}
		require.Equal(t, parsed(t, lines).Bytes(), got.Bytes(), end)
	}
}

func TestASaveDamagedBeforeItsLastLineIsRefused(t *testing.T) {
	_, _, err := ParseSave([]byte(strings.Replace(kept(t, "version-1.tichu"), "round", "r?und", 1) + "pla"))
	assert.ErrorContains(t, err, "line 7")
	_, _, err = ParseSave([]byte("tichu-record 1\n"))
	assert.ErrorContains(t, err, "players")
}

func TestASeedDealsTheSameCardsInEveryVersion(t *testing.T) {
	saved := parsed(t, kept(t, "version-1.tichu"))
	game := New(saved.Header)
	require.NoError(t, game.Deal())
	assert.Equal(t, saved.Rounds()[0].Deal, game.Rounds()[0].Deal)
}

func TestABreakDoesNotChangeTheNextDeal(t *testing.T) {
	source := kept(t, "game.tichu")
	source = source[:strings.LastIndex(source, "round\n")]
	game := parsed(t, source)
	reopened, resumed := parsed(t, source), parsed(t, string(game.Bytes()))
	for _, g := range []*Game{game, reopened, resumed} {
		require.NoError(t, g.Deal())
		assert.Equal(t, game.Rounds()[2], g.Rounds()[2])
	}
}

func FuzzParseNames(f *testing.F) {
	f.Add("Mina, Alex 민수")
	f.Add("Ａｌ、Bo")
	f.Fuzz(func(t *testing.T, typed string) {
		names, err := ParseNames(typed)
		if err != nil {
			require.NotRegexp(t, `\p{Cc}`, err.Error())
			return
		}
		again, err := ParseNames(strings.Join(names, " "))
		require.NoError(t, err)
		require.Equal(t, names, again)
	})
}

func fuzzReader(f *testing.F, read func([]byte) (*Game, error)) {
	f.Add([]byte(kept(f, "version-1.tichu")))
	f.Add([]byte(kept(f, "game.tichu")[:1200]))
	f.Fuzz(func(t *testing.T, data []byte) {
		game, err := read(data)
		if err != nil {
			require.NotRegexp(t, `\p{Cc}`, locale.Korean.Error(err))
		} else if game.Playable() == nil {
			require.Equal(t, game.Bytes(), parsed(t, string(game.Bytes())).Bytes())
		}
	})
}

func FuzzParse(f *testing.F) { fuzzReader(f, Parse) }

func FuzzParseSave(f *testing.F) {
	fuzzReader(f, func(data []byte) (*Game, error) {
		game, _, err := ParseSave(data)
		return game, err
	})
}
