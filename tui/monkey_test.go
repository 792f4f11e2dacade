package tui

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/require"
)

var (
	monkeyKeys   = slices.Sorted(maps.Keys(keyTypes))
	monkeyRunes  = []rune("0123456789xXpbynrqf/-#?,=shdcㅔㅠ봉개한é\u0301\u202e\u200d\ufe0f😀Ａ")
	monkeyPastes = []string{
		"", "Mina, Alex, Joon, Sora", "AB, CD", "phoenix=9", "Alex", "\x1b[31m\x1b]0;title\a", "a\r\nb\tc\x00\x7f\u009b2J",
		"\u202eevil\u2028", "\u1106\u1175\u11ab", "\ufffd👩‍👩‍👧", strings.Repeat("한", 2000),
	}
	// Chance alone would hardly get through a round.
	monkeyPhrases = []string{
		"space tab enter", "space tab enter", "space shift+tab enter", "space ctrl+u up right up right up enter",
		"space n", "tab enter", "b tab enter space tab enter", "ctrl+u 4 enter", "enter", "home enter",
	}
)

func oneOf[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

func (d *driver) monkeyAbout(random *rand.Rand) {
	// Some keys must land while a computer player thinks.
	d.holding = random.IntN(3) == 0
	switch roll := random.IntN(100); {
	case roll < 35:
		for key := range strings.FieldsSeq(oneOf(random, monkeyPhrases)) {
			d.press(key).fitsItsWindow()
		}
	case roll < 50:
		d.press(oneOf(random, []string{"up", "down", "left", "right", "enter", "ctrl+z", "ctrl+t", "ctrl+s", "esc"}))
	case roll < 60:
		d.send(tea.KeyMsg{Type: keyTypes[oneOf(random, monkeyKeys)], Alt: random.IntN(8) == 0})
	case roll < 72:
		d.burst(string([]rune{oneOf(random, monkeyRunes), oneOf(random, monkeyRunes)}[:1+random.IntN(2)]))
	case roll < 77:
		d.paste(oneOf(random, monkeyPastes))
	case roll < 92:
		d.clickAt(random.IntN(d.app.size.X+2)-1, random.IntN(d.app.size.Y+2)-1)
	case roll < 95:
		d.send(tea.MouseMsg{Button: oneOf(random, []tea.MouseButton{tea.MouseButtonWheelUp, tea.MouseButtonWheelDown})})
	case roll < 97:
		d.resize(random.IntN(minWidth+5), random.IntN(minHeight+5)).fitsItsWindow()
		fallthrough
	default:
		d.resize(minWidth+random.IntN(60), minHeight+random.IntN(24))
	}
	d.fitsItsWindow()
}

// fitsItsWindow needs a terminal without colour, where any escape came from input.
func (d *driver) fitsItsWindow() {
	rows := strings.Split(d.frame, "\n")
	require.LessOrEqual(d.t, len(rows), max(1, d.app.size.Y))
	for _, row := range rows {
		unsafe := strings.ContainsFunc(row, func(r rune) bool {
			return unicode.IsControl(r) || r > '\u2000' && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
		})
		if unsafe || ansi.StringWidth(row) > d.app.size.X {
			d.t.Fatalf("in a window of %v, the row %q of:\n%s", d.app.size, row, d.frame)
		}
	}
}

func TestRandomInputBreaksNothing(t *testing.T) {
	const steps = 400
	for seed, c := range []struct {
		name  string
		start func(*testing.T) *driver
	}{
		{"the menu", func(t *testing.T) *driver { return launch(t, Options{}) }},
		{"a set-up in Korean", func(t *testing.T) *driver { return launch(t, Options{Lang: "ko", Start: Tichu(nil, nil, "")}) }},
		{"long names in ASCII", func(t *testing.T) *driver {
			return launch(t, Options{ASCII: true, Start: Tichu([]string{"Wwwwwwwwwwww", "가나다라마바", "x", "Bartholomeus"}, nil, "")})
		}},
		{"a trick with bombs about", func(t *testing.T) *driver { return atTable(t, "official", onSix) }},
		{"the end of a game", func(t *testing.T) *driver { return atTable(t, "house target=100", minaOut) }},
		{"one person and three computer players", func(t *testing.T) *driver {
			return withComputers(t, "official", "normal - easy normal", onSix)
		}},
		{"two people and two computer players", func(t *testing.T) *driver {
			return withComputers(t, "house", "- - easy normal", dealt)
		}},
		{"the lesson on bombs", func(t *testing.T) *driver { return launch(t, Options{}).open("Learn Tichu").press("4") }},
		{"a thread of the board", func(t *testing.T) *driver {
			mina, _ := answered(t)
			return mina
		}},
		{"a replay", func(t *testing.T) *driver { return launch(t, Options{Start: Record(parse(t, drawnGame(t)))}) }},
		{"the lanes", func(t *testing.T) *driver { return atLanes(t, "7", "A B C D E F 김유진") }},
		{"a league match", func(t *testing.T) *driver { return launch(t, Options{Start: leagueNight(t)}).bowl(19, "4 5") }},
		{"the statistics", func(t *testing.T) *driver { return atStatistics(t, season(t)).press("enter", "enter") }},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			d, random := c.start(t), rand.New(rand.NewPCG(uint64(seed), 1))
			d.env.Settings.Levels = []string{"easy", "normal", "normal"} // Strong would take most of the time.
			for range steps {
				d.monkeyAbout(random)
			}
			for _, l := range libraries() {
				ids, err := d.env.Data.Shelf(l.kind).List()
				require.NoError(t, err)
				for _, id := range ids {
					require.NoError(t, l.read(launch(t, Options{Data: d.env.Data}).env, id).err, "every save still opens")
				}
			}
		})
	}
}
