package tui_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/require"

	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/terminal"
)

// raw sends a terminal's bytes, in a read for each string.
func raw(d *driver.Driver, reads ...string) *driver.Driver {
	var decoder terminal.Decoder
	for _, read := range reads {
		for _, msg := range decoder.Write([]byte(read)) {
			d.Send(msg)
		}
	}
	for _, msg := range decoder.Flush() {
		d.Send(msg)
	}
	return d
}

var (
	monkeyEvents = flag.Int("events", 15_000, "how many random events to send, over all screens")
	monkeySeed   = flag.Uint64("event-seed", 1, "the seed of the random events")
)

// eventDeadline only tells a hang from a slow machine.
const eventDeadline = time.Minute

var (
	monkeyKeys   = slices.Sorted(maps.Keys(driver.KeyTypes))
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

func monkeyAbout(d *driver.Driver, random *rand.Rand) {
	// Some keys must land while a computer player thinks.
	d.Holding = random.IntN(3) == 0
	switch roll := random.IntN(100); {
	case roll < 25:
		d.Press(strings.Fields(oneOf(random, monkeyPhrases))...)
	case roll < 37:
		d.Press(oneOf(random, []string{"up", "down", "left", "right", "enter", "ctrl+z", "ctrl+t", "ctrl+s", "esc"}))
	case roll < 50:
		d.Send(tea.KeyMsg{Type: driver.KeyTypes[oneOf(random, monkeyKeys)], Alt: random.IntN(3) == 0})
	case roll < 65:
		raw(d, cutAtRandom(random, terminalBytes(random)+terminalBytes(random))...)
	case roll < 76:
		d.Burst(string([]rune{oneOf(random, monkeyRunes), oneOf(random, monkeyRunes)}[:1+random.IntN(2)]))
	case roll < 80:
		d.Paste(oneOf(random, monkeyPastes))
	case roll < 93:
		d.ClickAt(random.IntN(d.App.Size().X+2)-1, random.IntN(d.App.Size().Y+2)-1)
	case roll < 96:
		d.Send(tea.MouseMsg{Button: oneOf(random, []tea.MouseButton{tea.MouseButtonWheelUp, tea.MouseButtonWheelDown})})
	case roll < 98:
		d.Resize(random.IntN(85), random.IntN(29))
		fallthrough
	default:
		d.Resize(80+random.IntN(60), 24+random.IntN(24))
	}
}

// watched gives each message a deadline, checks its frame, and counts the
// messages that came from the terminal.
func watched(d *driver.Driver) (events *int) {
	events = new(0)
	widths := map[string]int{}
	d.Watch = func(msg tea.Msg) func() {
		if _, background := msg.(kit.DoneMsg); !background {
			*events++
		}
		before := d.Frame
		deadline := time.AfterFunc(eventDeadline, func() { panic(fmt.Sprintf("%s hangs at %q on:\n%s", d.T.Name(), msg, before)) })
		return func() {
			deadline.Stop()
			fitsItsWindow(d, widths)
		}
	}
	return events
}

// qrCells are a QR code's, which is black on white even without colour.
var qrCells = regexp.MustCompile(`\x1b\[(30;107|97;40)m[ ▀▄█]+\x1b\[0m`)

// fitsItsWindow needs a terminal without colour, where any other escape came from input.
// Most rows come again in the next frame, so widths keeps those that were found safe.
func fitsItsWindow(d *driver.Driver, widths map[string]int) {
	rows, size := strings.Split(d.Frame, "\n"), d.App.Size()
	require.LessOrEqual(d.T, len(rows), max(1, size.Y))
	for _, row := range rows {
		width, safe := widths[row]
		if !safe {
			width = ansi.StringWidth(row)
			widths[row] = width
			safe = !strings.ContainsFunc(qrCells.ReplaceAllString(row, ""), func(r rune) bool {
				return unicode.IsControl(r) || r > '\u2000' && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
			})
		}
		if !safe || width > size.X {
			d.T.Fatalf("in a window of %v, the row %q of:\n%s", size, row, d.Frame)
		}
	}
}

type screenCase struct {
	name  string
	start func(*testing.T) *driver.Driver
}

// everyScreen reaches each screen of the program.
func everyScreen() []screenCase {
	return []screenCase{
		{"the menu", func(t *testing.T) *driver.Driver { return driver.Launch(t, tui.Options{}) }},
		{"a set-up in Korean", func(t *testing.T) *driver.Driver {
			return driver.Launch(t, tui.Options{Lang: "ko", Start: tui.Tichu(nil, nil, "")})
		}},
		{"long names in ASCII", func(t *testing.T) *driver.Driver {
			return driver.Launch(t, tui.Options{ASCII: true, Start: tui.Tichu([]string{"Wwwwwwwwwwww", "가나다라마바", "x", "Bartholomeus"}, nil, "")})
		}},
		{"a trick with bombs about", func(t *testing.T) *driver.Driver { return driver.AtTable(t, "official", driver.OnSix) }},
		{"the end of a game", func(t *testing.T) *driver.Driver { return driver.AtTable(t, "house target=100", driver.MinaOut) }},
		{"one person and three computer players", func(t *testing.T) *driver.Driver {
			return driver.WithComputers(t, "official", "normal - easy normal", driver.OnSix)
		}},
		{"two people and two computer players", func(t *testing.T) *driver.Driver {
			return driver.WithComputers(t, "house", "- - easy normal", driver.Dealt)
		}},
		{"the lesson on bombs", func(t *testing.T) *driver.Driver {
			return driver.Launch(t, tui.Options{}).Open("Learn Tichu").Press("4")
		}},
		{"a thread of the board", func(t *testing.T) *driver.Driver {
			mina, _ := driver.Answered(t)
			return mina
		}},
		{"a replay", func(t *testing.T) *driver.Driver {
			return driver.Launch(t, tui.Options{Start: driver.FromRecord(driver.Parse(t, driver.DrawnGame))})
		}},
		{"the lanes", func(t *testing.T) *driver.Driver { return driver.AtLanes(t, "7", "A B C D E F 김유진") }},
		{"a league match", func(t *testing.T) *driver.Driver {
			return driver.Launch(t, tui.Options{Start: driver.LeagueNight(t)}).Bowl(19, "4 5")
		}},
		{"the statistics", func(t *testing.T) *driver.Driver {
			return driver.AtStatistics(t, driver.SeasonSheet(t)).Press("enter", "enter")
		}},
		{"a turn", func(t *testing.T) *driver.Driver { return driver.AtTable(t, "house", driver.OnLead).Press("space") }},
		{"the exchange", func(t *testing.T) *driver.Driver { return driver.AtTable(t, "house", driver.Decided).Press("space") }},
		{"the wish", func(t *testing.T) *driver.Driver { return driver.AtTable(t, "house", driver.Wishing).Press("space") }},
		{"the name at the board", func(t *testing.T) *driver.Driver { return driver.Launch(t, tui.Options{}).Open("Q&A") }},
		{"the board's search", func(t *testing.T) *driver.Driver { return driver.Launch(t, tui.Options{}).SignIn("Mina") }},
		{"the board's editor", func(t *testing.T) *driver.Driver {
			return driver.Launch(t, tui.Options{}).SignIn("Mina").Press("ctrl+n")
		}},
		{"the bowling set-up", func(t *testing.T) *driver.Driver { return driver.Launch(t, tui.Options{}).Open("Bowling") }},
		{"a late bowler", func(t *testing.T) *driver.Driver { return driver.AtLanes(t, "2", "A B").Press("b", "a") }},
		{"the list of bowlers", func(t *testing.T) *driver.Driver {
			return driver.Launch(t, tui.Options{Start: driver.LeagueNight(t)}).Bowl(3, "x").Press("b")
		}},
		{"games by their totals", func(t *testing.T) *driver.Driver { return driver.AtLanes(t, "2", "A B").Press("t") }},
		{"merging bowlers", func(t *testing.T) *driver.Driver { return driver.AtStatistics(t, driver.ClubFolder(t)).Press("m") }},
		{"the import's form", func(t *testing.T) *driver.Driver { return driver.AtImport(t, "en") }},
		{"the import's files", func(t *testing.T) *driver.Driver {
			return driver.AtImport(t, "en").Paste(filepath.Dir(driver.SheetFile(t, ""))).Press("enter")
		}},
		{"the import's preview", func(t *testing.T) *driver.Driver {
			return driver.AtImport(t, "ko").Preview(driver.SheetFile(t, driver.NightSheet))
		}},
		{"a range of dates", func(t *testing.T) *driver.Driver { return driver.AtStatistics(t, driver.ClubFolder(t)).Press("d") }},
		{"past games", func(t *testing.T) *driver.Driver {
			return driver.AtTable(t, "house", driver.OnSix).Press("esc").Open("Past games")
		}},
		{"the score pad", func(t *testing.T) *driver.Driver { return driver.AtPad(t).FourRounds() }},
		{"the pad's set-up", func(t *testing.T) *driver.Driver { return driver.Launch(t, tui.Options{}).Open("Score pad") }},
		{"an evening's set-up", func(t *testing.T) *driver.Driver { return driver.Launch(t, tui.Options{}).Open("Evening") }},
		{"an evening's people", func(t *testing.T) *driver.Driver { return driver.AtEveningPeople(t, "en") }},
		{"an evening", func(t *testing.T) *driver.Driver { return driver.AtEvening(t, "en") }},
		{"an evening's page", func(t *testing.T) *driver.Driver { return driver.AtEvening(t, "ko").Press("x") }},
		{"a table's pad", func(t *testing.T) *driver.Driver { return driver.AtEvening(t, "en").Press("2") }},
		{"a swap on the pad", func(t *testing.T) *driver.Driver { return driver.AtPad(t).FourRounds().Press("c") }},
		{"the standings", func(t *testing.T) *driver.Driver { return driver.AtStandings(t, "en") }},
		{"fair teams", func(t *testing.T) *driver.Driver {
			return driver.AtStandings(t, "ko").Press("f").Write("Mina Kai Alex Sora")
		}},
		{"a new league", func(t *testing.T) *driver.Driver { return driver.Launch(t, tui.Options{}).Press("e", "enter") }},
		{"a league's night", func(t *testing.T) *driver.Driver { return driver.InLeague(t, "en").FirstNight() }},
		{"a league's teams", func(t *testing.T) *driver.Driver { return driver.InLeague(t, "ko").Press("7") }},
		{"a league's grid", func(t *testing.T) *driver.Driver { return driver.InLeague(t, "en").Press("enter") }},
		{"a league's scoreboard", func(t *testing.T) *driver.Driver { return driver.InLeague(t, "en").Press("down", "b") }},
		{"a lobby", func(t *testing.T) *driver.Driver {
			return driver.Launch(t, tui.Options{}).Open("Host a table").Enter("Mina")
		}},
		{"a hosted table", func(t *testing.T) *driver.Driver {
			return driver.Launch(t, tui.Options{}).Open("Host a table").Enter("Mina").Press("s")
		}},
		{"the settings", func(t *testing.T) *driver.Driver { return driver.Launch(t, tui.Options{}).Open("Settings") }},
	}
}

func TestRandomInputBreaksNothing(t *testing.T) {
	t.Parallel()
	// Each walk starts afresh, since it soon leaves its first screen.
	const walk = 700
	screens := everyScreen()
	for i, c := range screens {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(uint64(i), *monkeySeed))
			for left := *monkeyEvents/len(screens) + 1; left > 0; {
				d := c.start(t)
				d.Env.Settings.Levels = []string{"easy", "normal", "normal"} // Strong would take most of the time.
				events := watched(d)
				for *events < min(left, walk) {
					monkeyAbout(d, random)
				}
				left -= *events
				d.Exit()
				everySaveOpens(d)
			}
		})
	}
}

func everySaveOpens(d *driver.Driver) {
	require.NoError(d.T, driver.Launch(d.T, tui.Options{Data: d.Env.Data}).Env.ReadEverySave())
}

// The keys go straight to the field, since a binding would take some and leave the screen.
func TestEveryKeyWorksInEveryFieldEmptyOrFull(t *testing.T) {
	t.Parallel()
	var keys []tea.KeyMsg
	for _, alt := range []bool{false, true} {
		for _, name := range monkeyKeys {
			keys = append(keys, tea.KeyMsg{Type: driver.KeyTypes[name], Alt: alt})
		}
		for _, r := range "bfdclu<>한" {
			keys = append(keys, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}, Alt: alt})
		}
	}
	for _, c := range everyScreen() {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			d := c.start(t)
			field := d.Env.Top().Page().Field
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
					fitsItsWindow(d.Send(nil), map[string]int{})
				}
			}
		})
	}
}
