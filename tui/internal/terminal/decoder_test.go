package terminal

import (
	"context"
	"fmt"
	"io"
	"strings"
	"testing"
	"unicode/utf16"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// names lists messages, with a name for each letter of a burst.
func names(messages []tea.Msg) (list []string) {
	for _, msg := range messages {
		switch msg := msg.(type) {
		case tea.MouseMsg:
			list = append(list, fmt.Sprintf("%s@%d,%d", msg, msg.X, msg.Y))
		case tea.KeyMsg:
			if msg.Type == tea.KeyRunes && !msg.Paste && !msg.Alt {
				list = append(list, strings.Split(string(msg.Runes), "")...)
			} else {
				list = append(list, msg.String())
			}
		}
	}
	return list
}

func decode(reads ...string) []string {
	var decoder Decoder
	var messages []tea.Msg
	for _, read := range reads {
		messages = append(messages, decoder.Write([]byte(read))...)
	}
	return names(append(messages, decoder.Flush()...))
}

var inputs = map[string]string{
	"\x1b[A\x1bOB\x1b[Z":                    "up down shift+tab",
	"민a😀":                                   "민 a 😀",
	"\r\t\x7f\x1a":                          "enter tab backspace ctrl+z",
	"\x1b":                                  "esc",
	"\x1b\x1b\x1b":                          "esc esc esc",
	"\x1bb\x1b\x7f\x1b민":                    "alt+b alt+backspace alt+민",
	"\x1b[1;3D\x1b\x1b[C\x1b[1;5D":          "alt+left alt+right ctrl+left",
	"\x1b[3~\x1b[3;3~\x1b[3;5~":             "delete alt+delete alt+delete",
	"\x1b\x1b[B":                            "esc down",
	"\x1b[1~\x1b[F\x1b[5~\x1b[6~":           "home end pgup pgdown",
	"\x1bOP\x1b[11~\x1b[[A\x1b[[Bx":         "f1 f1 f1 x",
	"\x1b[<0;12;5M\x1b[<0;12;5m":            "left press@11,4",
	"\x1b[<65;1;1M\x1b[<2;1;1M":             "wheel down@0,0",
	"\x1b[M +\xa0":                          "left press@10,127",
	"\x1b[I\x1b[99;99ua\xff\xfeb":           "a b",
	"\x1b[200~민\r\x1b[A\x03x\x1b[201~y":     "[민\r\x1b[A\x03x] y",
	"\x1b\x1b[200~a\x1b[201~":               "esc [a]",
	"\x1b[200~no end":                       "[no end]",
	"\x1b[200~no end\x03\x03":               "[no end] ctrl+c",
	"\x1b[1;\x03\x1b[M\x03\x1b\x03\xeb\x03": "ctrl+c ctrl+c esc ctrl+c ctrl+c",
}

func TestInputArrivesWholeHoweverItIsCut(t *testing.T) {
	for input, want := range inputs {
		for cut := range len(input) {
			assert.Equal(t, want, strings.Join(decode(input[:cut], input[cut:]), " "), "%q cut at %d", input, cut)
		}
	}
}

func TestOnlyALoneEscapeOrInterruptIsWaitedForBriefly(t *testing.T) {
	for input, want := range map[string]any{
		"a": 0, "\x1b": escapeWait, "\x1b[": tailWait, "\xeb\xaf": tailWait, "\x1b[200~a\x1b": tailWait, "\x1b[200~a\x03": escapeWait,
	} {
		var decoder Decoder
		decoder.Write([]byte(input))
		assert.EqualValues(t, want, decoder.Wait(), "%q", input)
	}
}

func TestAnUnmarkedPasteIsNotTypedKeyByKey(t *testing.T) {
	text := strings.Repeat("q ", longestBurst)
	assert.Equal(t, []string{"[" + text + "]"}, decode(text))
}

func FuzzDecoder(f *testing.F) {
	for input := range inputs {
		f.Add(input, 2)
	}
	f.Fuzz(func(t *testing.T, input string, cut int) {
		input = input[:min(len(input), longestBurst)] + "\x03"
		cut = min(max(cut, 0), len(input))
		whole := decode(input)
		require.Equal(t, whole, decode(input[:cut], input[cut:]))
		require.Equal(t, "ctrl+c", whole[len(whole)-1])
	})
}

func TestCtrlCIsSeenWhileNoMessageIsTaken(t *testing.T) {
	interrupted := make(chan struct{})
	messages := Listen(t.Context(), strings.NewReader(strings.Repeat("\r", 2*longestQueue)+"\x03"), func() { close(interrupted) })
	<-interrupted
	taken := 0
	for range messages {
		taken++
	}
	assert.Equal(t, longestQueue, taken)
}

func TestListeningEndsWithItsContext(t *testing.T) {
	silent, keys := io.Pipe()
	defer func() { _ = keys.Close() }()
	ctx, cancel := context.WithCancel(t.Context())
	messages := Listen(ctx, silent, func() {})
	_, err := io.WriteString(keys, "\x1b")
	require.NoError(t, err)
	assert.Equal(t, tea.KeyMsg{Type: tea.KeyEsc}, <-messages)
	cancel()
	assert.Nil(t, <-messages)
}

func TestAWindowsConsoleIsReadAsAnyTerminal(t *testing.T) {
	units := utf16.Encode([]rune("@€민😀\x1a\x1b[200~a\rb\x1b[201~"))
	typed, err := io.ReadAll(fromUTF16(func(into []uint16) (int, error) {
		if len(units) == 0 {
			return 0, io.EOF
		}
		into[0], units = units[0], units[1:]
		return 1, nil
	}))
	require.NoError(t, err)
	assert.Equal(t, []string{"@", "€", "민", "😀", "ctrl+z", "[a\rb]"}, decode(string(typed)))
}

func TestEveryColourTerminalGetsColours(t *testing.T) {
	for _, name := range []string{"screen", "tmux", "foot", "putty", "xterm", "xterm-256color"} {
		assert.NotEqual(t, termenv.Ascii, Renderer([]string{"TERM=" + name}).ColorProfile(), name)
		for _, value := range []string{"1", "yes"} {
			assert.Equal(t, termenv.Ascii, Renderer([]string{"TERM=" + name, "NO_COLOR=" + value}).ColorProfile(), name)
		}
	}
}
