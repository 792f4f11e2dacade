package terminal

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
)

// escaped reads what starts with Esc: a sequence, or a key with Alt.
func escaped(data []byte) (tea.Msg, int) {
	if len(data) == 1 {
		return nil, 0
	}
	switch next := data[1]; {
	case next == '[' || next == 'O':
		return sequence(data)
	case next == ansi.ESC:
		return doubleEscape(data)
	case next == ansi.ETX:
		return tea.KeyMsg{Type: tea.KeyEsc}, 1
	case isControl(next):
		return tea.KeyMsg{Type: tea.KeyType(next), Alt: true}, 2
	case !utf8.FullRune(data[1:]):
		return nil, 0
	}
	r, width := utf8.DecodeRune(data[1:])
	if r == utf8.RuneError {
		return tea.KeyMsg{Type: tea.KeyEsc}, 1
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}, Alt: true}, 1 + width
}

// doubleEscape reads Alt with a sideways arrow or Delete as rxvt and macOS send
// it. Before anything else the first Esc is a key of its own.
func doubleEscape(data []byte) (tea.Msg, int) {
	if len(data) == 2 {
		return nil, 0
	}
	if data[2] == '[' || data[2] == 'O' {
		msg, size := sequence(data[1:])
		if size == 0 {
			return nil, 0
		}
		if key, ok := msg.(tea.KeyMsg); ok && (key.Type == tea.KeyLeft || key.Type == tea.KeyRight || key.Type == tea.KeyDelete) {
			key.Alt = true
			return key, 1 + size
		}
	}
	return tea.KeyMsg{Type: tea.KeyEsc}, 1
}

// sequence reads Esc, [ or O, parameters and a final letter. A control key ends
// a broken one, so that ctrl+c is never swallowed.
func sequence(data []byte) (tea.Msg, int) {
	const start = len("\x1b[")
	switch {
	case bytes.HasPrefix(data, []byte("\x1b[M")):
		return legacyMouse(data)
	case bytes.HasPrefix(data, []byte("\x1b[[")) && len(data) == start+1:
		return nil, 0
	case bytes.HasPrefix(data, []byte("\x1b[[A")): // The Linux console's F1.
		return tea.KeyMsg{Type: tea.KeyF1}, start + 2
	case bytes.HasPrefix(data, []byte("\x1b[[")) && data[start+1] >= 'B' && data[start+1] <= 'E':
		return nil, start + 2
	}
	for end := start; end < len(data); end++ {
		switch b := data[end]; {
		case isControl(b), b >= utf8.RuneSelf, end == longestSequence:
			return nil, end
		case b >= '@', b == '$': // rxvt ends shifted keys with a dollar.
			return interpret(string(data[start:end]), b), end + 1
		}
	}
	return nil, 0
}

// keysByEnd has the keys by their final letter or, before a tilde, their number.
var keysByEnd = map[string]tea.KeyType{
	"A": tea.KeyUp, "B": tea.KeyDown, "C": tea.KeyRight, "D": tea.KeyLeft, "H": tea.KeyHome, "F": tea.KeyEnd,
	"Z": tea.KeyShiftTab, "P": tea.KeyF1, "M": tea.KeyEnter, "c": tea.KeyCtrlRight, "d": tea.KeyCtrlLeft,
	"1": tea.KeyHome, "3": tea.KeyDelete, "4": tea.KeyEnd, "5": tea.KeyPgUp, "6": tea.KeyPgDown,
	"7": tea.KeyHome, "8": tea.KeyEnd, "11": tea.KeyF1,
}

var withCtrl = map[tea.KeyType]tea.KeyType{
	tea.KeyLeft: tea.KeyCtrlLeft, tea.KeyRight: tea.KeyCtrlRight, tea.KeyHome: tea.KeyCtrlHome, tea.KeyEnd: tea.KeyCtrlEnd,
}

// interpret returns nil for a key that no screen uses. Shift changes nothing.
func interpret(parameters string, final byte) tea.Msg {
	const alt, ctrl, meta = 2, 4, 8
	if report, isMouse := strings.CutPrefix(parameters, "<"); isMouse {
		return mouseReport(report, final == 'M')
	}
	name, modifier, _ := strings.Cut(parameters, ";")
	if final != '~' {
		name = string(final)
	}
	key, known := keysByEnd[name]
	if !known {
		return nil
	}
	held, _ := strconv.Atoi(modifier)
	held = max(held-1, 0)
	if changed, ok := withCtrl[key]; ok && held&ctrl != 0 {
		key = changed
	}
	wordDelete := key == tea.KeyDelete && held&ctrl != 0
	return tea.KeyMsg{Type: key, Alt: held&(alt|meta) != 0 || wordDelete}
}
