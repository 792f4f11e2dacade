package pad

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

const (
	header = "tichu-pad 1\nplayers Mina Alex Joon Sora\nrules house target=500\ndate 2026-12-25\n"
	sample = header + "round 35\nround -10 first=Mina small=Mina large=Alex,Sora\nround double=B first=Sora small=Alex\n"
)

func parse(t *testing.T, source string) *Pad {
	t.Helper()
	p, err := Parse([]byte(source))
	require.NoError(t, err)
	return p
}

func TestAPadGivesItsScores(t *testing.T) {
	p := parse(t, sample)
	assert.Equal(t, []tichu.Score{{35, 65}, {90, -290}, {0, 100}}, p.Scores())
	assert.Equal(t, tichu.Score{125, -125}, p.Total())
	assert.Equal(t, tichu.Unfinished, p.Outcome())
}

func TestAPadIsReadAsPeopleWriteIt(t *testing.T) {
	for name, written := range map[string]string{
		"in capitals":       strings.ToUpper(sample),
		"from Windows":      "\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n\r\n"),
		"under a title":     "Friday at the club\n" + sample,
		"with loose signs":  strings.NewReplacer("=", " = ", ",", " , ", "-10", "- 10").Replace(sample),
		"with commas":       strings.ReplaceAll(sample, " ", ", "),
		"with a real minus": strings.Replace(sample, "-10", "−10", 1),
		"in another order":  strings.Replace(sample, "-10 first=Mina small=Mina large=Alex,Sora", "grand=Sora large=Alex -10 small=Mina first=Mina", 1),
		"with a dotted day": strings.Replace(sample, "2026-12-25", "2026. 12. 25.", 1),
		"with comments":     strings.Replace(sample, "round 35", "round +35 # Sora had the Dragon", 1),
	} {
		assert.True(t, Is([]byte(written)), name)
		assert.Equal(t, strings.ToLower(string(parse(t, sample).Bytes())), strings.ToLower(string(parse(t, written).Bytes())), name)
	}
}

func TestWhatCannotHaveHappenedIsRefusedWithItsLineAndCause(t *testing.T) {
	for line, cause := range map[string]string{
		"round 33":                       "fives",
		"round 130":                      "-25 to 125",
		"round 99999999999999999999":     "not a number of points",
		"round":                          "must have the form",
		"round small=Mina":               "must have the form",
		"round 35 bomb=Mina":             "must have the form",
		"round 35 65":                    "one number",
		"round 35 double=A":              "one number",
		"round double=C":                 "not a team",
		"round 35 small=Kate":            "Kate",
		"round 35 small=":                "Type a name",
		"round 35 small=Mina large=mina": "Mina has",
		"round 35 first=Mina,Alex small=Mina,Alex": "Only one player goes out first",
		"round double=A first=Alex":                "Alex cannot have been first",
		"round double=A small=Mina,Joon":           "mark who was first",
		"play Mina 2s":                             "does not start any line of a score pad",
		"rules official":                           "before the first round",
	} {
		_, err := Parse([]byte(sample + line))
		var refused record.LineError
		require.ErrorAs(t, err, &refused, line)
		assert.Equal(t, 8, refused.Line, line)
		assert.ErrorContains(t, err, cause, line)
	}
	_, err := Parse([]byte(header + strings.Repeat("round double=A\n", 4)))
	assert.ErrorContains(t, err, "over")
	_, err = Parse([]byte("tichu-pad 1\n"))
	assert.ErrorContains(t, err, "players")
}

func TestACorrectionThatEndsTheGameEarlyKeepsTheLaterRounds(t *testing.T) {
	p := parse(t, header+"round double=A\nround 50\nround 50\nround 20\n")
	before := *p
	grand := tichu.Tally{DoubleWin: true, Calls: [tichu.Seats]tichu.Call{tichu.Large}}
	require.NoError(t, p.Correct(1, grand))
	p = parse(t, string(p.Bytes()))
	assert.Equal(t, []tichu.Score{{200, 0}, {400, 0}}, p.Scores())
	assert.Equal(t, tichu.WonByA, p.Outcome())

	p.Remove(0)
	assert.Equal(t, []tichu.Score{{400, 0}, {50, 50}, {20, 80}}, p.Scores())
	assert.Equal(t, tichu.Score{320, 180}, before.Total(), "a copy is left alone")
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add(swapped)
	f.Add(sample + "#! called small=Joon\n#! uncounted double=A\n")
	f.Fuzz(func(t *testing.T, source string) {
		p, err := Parse([]byte(source))
		if err != nil {
			require.ErrorAs(t, err, new(record.LineError))
			require.NotRegexp(t, `\p{Cc}`, err.Error())
			return
		}
		again := parse(t, string(p.Bytes()))
		require.Equal(t, p.Written(), again.Written())
		require.Equal(t, p.Called, again.Called)
		require.Equal(t, p.Outcome(), again.Outcome())
		require.Equal(t, p.Latest(), again.Latest())
	})
}
