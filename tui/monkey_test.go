package tui

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/require"

	"tichu-bowl/tui/internal/kit"
)

var (
	monkeyEvents = flag.Int("events", 15_000, "how many random events to send, over all screens")
	monkeySeed   = flag.Uint64("event-seed", 1, "the seed of the random events")
)

// eventDeadline only tells a hang from a slow machine.
const eventDeadline = time.Minute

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

// terminalBytes is what a terminal might send: any key with any modifiers, a
// click, a paste or noise.
func terminalBytes(random *rand.Rand) string {
	modifiers := 1 + random.IntN(16)
	switch random.IntN(8) {
	case 0, 1:
		return fmt.Sprintf("\x1b[1;%d%c", modifiers, oneOf(random, []rune("ABCDHFZP")))
	case 2:
		return fmt.Sprintf("\x1b[%d;%d~", 1+random.IntN(8), modifiers)
	case 3:
		return "\x1b" + string(oneOf(random, []rune("bfd\x7f")))
	case 4:
		return fmt.Sprintf("\x1b[<%d;%d;%dM", oneOf(random, []int{0, 0, 2, 64, 65}), random.IntN(130), random.IntN(45))
	case 5:
		return ansi.BracketedPasteStart + oneOf(random, monkeyPastes) + ansi.BracketedPasteEnd
	case 6:
		return string([]byte{byte(random.IntN(256)), byte(random.IntN(256))})
	}
	return string(oneOf(random, monkeyRunes)) + " "
}

func cutAtRandom(random *rand.Rand, data string) (reads []string) {
	for data != "" {
		size := 1 + random.IntN(len(data))
		reads, data = append(reads, data[:size]), data[size:]
	}
	return reads
}

func (d *driver) monkeyAbout(random *rand.Rand) {
	// Some keys must land while a computer player thinks.
	d.holding = random.IntN(3) == 0
	switch roll := random.IntN(100); {
	case roll < 25:
		d.press(strings.Fields(oneOf(random, monkeyPhrases))...)
	case roll < 37:
		d.press(oneOf(random, []string{"up", "down", "left", "right", "enter", "ctrl+z", "ctrl+t", "ctrl+s", "esc"}))
	case roll < 50:
		d.send(tea.KeyMsg{Type: keyTypes[oneOf(random, monkeyKeys)], Alt: random.IntN(3) == 0})
	case roll < 65:
		d.raw(cutAtRandom(random, terminalBytes(random)+terminalBytes(random))...)
	case roll < 76:
		d.burst(string([]rune{oneOf(random, monkeyRunes), oneOf(random, monkeyRunes)}[:1+random.IntN(2)]))
	case roll < 80:
		d.paste(oneOf(random, monkeyPastes))
	case roll < 93:
		d.clickAt(random.IntN(d.app.size.X+2)-1, random.IntN(d.app.size.Y+2)-1)
	case roll < 96:
		d.send(tea.MouseMsg{Button: oneOf(random, []tea.MouseButton{tea.MouseButtonWheelUp, tea.MouseButtonWheelDown})})
	case roll < 98:
		d.resize(random.IntN(minWidth+5), random.IntN(minHeight+5))
		fallthrough
	default:
		d.resize(minWidth+random.IntN(60), minHeight+random.IntN(24))
	}
}

// watched gives each message a deadline, checks its frame, and counts the
// messages that came from the terminal.
func (d *driver) watched() (events *int) {
	events = new(0)
	d.watch = func(msg tea.Msg) func() {
		if _, background := msg.(kit.DoneMsg); !background {
			*events++
		}
		before := d.frame
		deadline := time.AfterFunc(eventDeadline, func() { panic(fmt.Sprintf("%s hangs at %q on:\n%s", d.t.Name(), msg, before)) })
		return func() {
			deadline.Stop()
			d.fitsItsWindow()
		}
	}
	return events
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

type screenCase struct {
	name  string
	start func(*testing.T) *driver
}

// everyScreen reaches each screen of the program.
func everyScreen() []screenCase {
	return []screenCase{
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
		{"a replay", func(t *testing.T) *driver { return launch(t, Options{Start: fromRecord(parse(t, drawnGame(t)))}) }},
		{"the lanes", func(t *testing.T) *driver { return atLanes(t, "7", "A B C D E F 김유진") }},
		{"a league match", func(t *testing.T) *driver { return launch(t, Options{Start: leagueNight(t)}).bowl(19, "4 5") }},
		{"the statistics", func(t *testing.T) *driver { return atStatistics(t, seasonSheet(t)).press("enter", "enter") }},
		{"a turn", func(t *testing.T) *driver { return atTable(t, "house", onLead).press("space") }},
		{"the exchange", func(t *testing.T) *driver { return atTable(t, "house", decided).press("space") }},
		{"the wish", func(t *testing.T) *driver { return atTable(t, "house", wishing).press("space") }},
		{"the name at the board", func(t *testing.T) *driver { return launch(t, Options{}).open("Q&A") }},
		{"the board's search", func(t *testing.T) *driver { return launch(t, Options{}).signIn("Mina") }},
		{"the board's editor", func(t *testing.T) *driver { return launch(t, Options{}).signIn("Mina").press("ctrl+n") }},
		{"the bowling set-up", func(t *testing.T) *driver { return launch(t, Options{}).open("Bowling") }},
		{"a late bowler", func(t *testing.T) *driver { return atLanes(t, "2", "A B").press("b", "a") }},
		{"the list of bowlers", func(t *testing.T) *driver { return launch(t, Options{Start: leagueNight(t)}).bowl(3, "x").press("b") }},
		{"games by their totals", func(t *testing.T) *driver { return atLanes(t, "2", "A B").press("t") }},
		{"merging bowlers", func(t *testing.T) *driver { return atStatistics(t, clubFolder(t)).press("m") }},
		{"the import's form", func(t *testing.T) *driver { return atImport(t, "en") }},
		{"the import's files", func(t *testing.T) *driver {
			return atImport(t, "en").paste(filepath.Dir(sheetFile(t, ""))).press("enter")
		}},
		{"the import's preview", func(t *testing.T) *driver { return atImport(t, "ko").preview(sheetFile(t, nightSheet)) }},
		{"a range of dates", func(t *testing.T) *driver { return atStatistics(t, clubFolder(t)).press("d") }},
		{"past games", func(t *testing.T) *driver { return atTable(t, "house", onSix).press("esc").open("Past games") }},
		{"the score pad", func(t *testing.T) *driver { return atPad(t).fourRounds() }},
		{"the pad's set-up", func(t *testing.T) *driver { return launch(t, Options{}).open("Score pad") }},
		{"the standings", func(t *testing.T) *driver { return atStandings(t, "en") }},
		{"fair teams", func(t *testing.T) *driver { return atStandings(t, "ko").press("f").write("Mina Kai Alex Sora") }},
		{"a new league", func(t *testing.T) *driver { return launch(t, Options{}).press("e", "enter") }},
		{"a league's night", func(t *testing.T) *driver { return inLeague(t, "en").firstNight() }},
		{"a league's teams", func(t *testing.T) *driver { return inLeague(t, "ko").press("7") }},
		{"a league's grid", func(t *testing.T) *driver { return inLeague(t, "en").press("enter") }},
		{"a league's scoreboard", func(t *testing.T) *driver { return inLeague(t, "en").press("down", "b") }},
		{"a lobby", func(t *testing.T) *driver { return launch(t, Options{}).open("Host a table").enter("Mina") }},
		{"a hosted table", func(t *testing.T) *driver { return launch(t, Options{}).open("Host a table").enter("Mina").press("s") }},
		{"the settings", func(t *testing.T) *driver { return launch(t, Options{}).open("Settings") }},
	}
}

func TestRandomInputBreaksNothing(t *testing.T) {
	// Each walk starts afresh, since it soon leaves its first screen.
	const walk = 700
	screens := everyScreen()
	for i, c := range screens {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(uint64(i), *monkeySeed))
			for left := *monkeyEvents/len(screens) + 1; left > 0; {
				d := c.start(t)
				d.env.Settings.Levels = []string{"easy", "normal", "normal"} // Strong would take most of the time.
				events := d.watched()
				for *events < min(left, walk) {
					d.monkeyAbout(random)
				}
				left -= *events
				d.exit()
				d.everySaveOpens()
			}
		})
	}
}

func (d *driver) everySaveOpens() {
	env := launch(d.t, Options{Data: d.env.Data}).env
	for _, l := range libraries(env) {
		ids, err := d.env.Data.SaveDir(l.kind).List()
		require.NoError(d.t, err)
		for _, id := range ids {
			require.NoError(d.t, l.read(env, id).err)
		}
	}
}

// The keys go straight to the field, since a binding would take some and leave the screen.
func TestEveryKeyWorksInEveryFieldEmptyOrFull(t *testing.T) {
	var keys []tea.KeyMsg
	for _, alt := range []bool{false, true} {
		for _, name := range monkeyKeys {
			keys = append(keys, tea.KeyMsg{Type: keyTypes[name], Alt: alt})
		}
		for _, r := range "bfdclu<>한" {
			keys = append(keys, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}, Alt: alt})
		}
	}
	for _, c := range everyScreen() {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			d := c.start(t)
			field := d.app.page().Field
			deadline := time.AfterFunc(eventDeadline, func() { panic(t.Name() + " hangs") })
			defer deadline.Stop()
			for _, content := range []string{"", " a", "one 둘\nx "} {
				for _, steps := range []int{0, 1, len(content)} {
					for i := 0; field != nil && i < len(keys); i++ {
						field(tea.KeyMsg{Type: tea.KeyCtrlEnd})
						field(tea.KeyMsg{Type: tea.KeyEnd})
						for range 6 {
							field(tea.KeyMsg{Type: tea.KeyCtrlW})
						}
						field(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(content), Paste: true})
						for range steps {
							field(tea.KeyMsg{Type: tea.KeyLeft})
						}
						field(keys[i])
					}
					d.send(nil).fitsItsWindow()
				}
			}
		})
	}
}
