package terminal

import (
	"bytes"
	"time"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
)

const (
	// escapeWait is how long a lone Esc may still turn out to start a sequence.
	escapeWait = 50 * time.Millisecond
	// tailWait is how long the rest of a sequence, a character or a paste is waited for.
	tailWait = time.Second

	longestSequence = 64
	// longestBurst is more letters than anyone types between two reads. More is a
	// paste from a terminal that does not mark them.
	longestBurst = 256
	// longestPaste is far beyond what any field takes, so text cut here is still refused.
	longestPaste = 32 << 20
)

// Decoder turns a terminal's bytes into keys, clicks and pastes, however they are
// cut into reads. It stands in for Bubble Tea's reader, which takes each read as
// whole and spends time on a paste by its square.
type Decoder struct {
	// tail is the start of something whose end has not come.
	tail    []byte
	pasting bool
	paste   []byte
}

// Write returns the messages that data completes.
func (d *Decoder) Write(data []byte) []tea.Msg {
	var messages []tea.Msg
	rest := append(d.tail, data...)
	for len(rest) > 0 {
		msg, size := d.next(rest)
		if size == 0 {
			break
		}
		if msg != nil {
			messages = append(messages, msg)
		}
		rest = rest[size:]
	}
	d.tail = bytes.Clone(rest)
	return messages
}

// Wait returns how long to wait for more bytes before Flush, or 0 if none are due.
func (d *Decoder) Wait() time.Duration {
	switch {
	case d.interruptedPaste(), !d.pasting && len(d.tail) > 0 && len(bytes.TrimLeft(d.tail, "\x1b")) == 0:
		return escapeWait
	case d.pasting, len(d.tail) > 0:
		return tailWait
	}
	return 0
}

// Flush gives up waiting. Esc is then a key, a paste has ended, and the start of
// anything else is dropped.
func (d *Decoder) Flush() []tea.Msg {
	var messages []tea.Msg
	switch {
	case d.interruptedPaste():
		d.paste = bytes.TrimRight(d.paste, "\x03")
		messages = []tea.Msg{d.endPaste(), tea.KeyMsg{Type: tea.KeyCtrlC}}
	case d.pasting:
		messages = []tea.Msg{d.endPaste()}
	case d.Wait() == escapeWait:
		for range d.tail {
			messages = append(messages, tea.KeyMsg{Type: tea.KeyEsc})
		}
	}
	d.tail = nil
	return messages
}

// interruptedPaste reports whether ctrl+c is the last byte of a paste with no end mark.
func (d *Decoder) interruptedPaste() bool {
	return d.pasting && len(d.tail) == 0 && bytes.HasSuffix(d.paste, []byte{ansi.ETX})
}

// next reads one thing, which may make no message. Its size is 0 if it is cut off.
func (d *Decoder) next(data []byte) (msg tea.Msg, size int) {
	switch {
	case d.pasting:
		return d.nextOfPaste(data)
	case bytes.HasPrefix(data, []byte(ansi.BracketedPasteStart)):
		d.pasting = true
		return nil, len(ansi.BracketedPasteStart)
	case data[0] == ansi.ESC:
		return escaped(data)
	case isControl(data[0]):
		return tea.KeyMsg{Type: tea.KeyType(data[0])}, 1
	}
	return letters(data)
}

func (d *Decoder) nextOfPaste(data []byte) (tea.Msg, int) {
	end := []byte(ansi.BracketedPasteEnd)
	switch {
	case bytes.HasPrefix(data, end):
		return d.endPaste(), len(end)
	case bytes.HasPrefix(end, data):
		return nil, 0
	}
	size := len(data)
	if escape := bytes.IndexByte(data[1:], ansi.ESC); escape >= 0 {
		size = 1 + escape
	}
	if len(d.paste) >= longestPaste {
		d.paste = d.paste[:longestPaste]
		d.paste = append(d.paste, data[size-1]) // It may be ctrl+c.
	} else {
		d.paste = append(d.paste, data[:size]...)
	}
	return nil, size
}

func (d *Decoder) endPaste() tea.Msg {
	text := bytes.ToValidUTF8(d.paste, nil)
	d.pasting, d.paste = false, nil
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: bytes.Runes(text), Paste: true}
}

func isControl(b byte) bool { return b < ' ' || b == ansi.DEL }

// letters reads characters up to the next control key, and drops bytes that are none.
func letters(data []byte) (tea.Msg, int) {
	var runes []rune
	size := 0
	for size < len(data) && !isControl(data[size]) && utf8.FullRune(data[size:]) {
		r, width := utf8.DecodeRune(data[size:])
		if r != utf8.RuneError {
			runes = append(runes, r)
		}
		size += width
	}
	if runes == nil {
		return nil, size
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: runes, Paste: len(runes) > longestBurst}, size
}
