package kit

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/stretchr/testify/assert"
)

type field interface {
	Key(tea.KeyMsg)
	Value() string
}

// edited presses a key at the bar in a text, and returns the text with a bar at the cursor.
func edited[F field](open func(string) F, text string, key tea.KeyMsg) string {
	before, after, _ := strings.Cut(text, "|")
	f := open(before + after)
	for range []rune(after) {
		f.Key(tea.KeyMsg{Type: tea.KeyLeft})
	}
	f.Key(key)
	f.Key(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("|")})
	return f.Value()
}

func TestWordKeysWorkInEveryField(t *testing.T) {
	alt := func(key tea.KeyType, runes ...rune) tea.KeyMsg { return tea.KeyMsg{Type: key, Runes: runes, Alt: true} }
	left := []tea.KeyMsg{alt(tea.KeyLeft), {Type: tea.KeyCtrlLeft}, alt(tea.KeyRunes, 'b')}
	right := []tea.KeyMsg{alt(tea.KeyRight), {Type: tea.KeyCtrlRight}, alt(tea.KeyRunes, 'f')}
	deleteLeft := []tea.KeyMsg{alt(tea.KeyBackspace), {Type: tea.KeyCtrlW}}
	deleteRight := []tea.KeyMsg{alt(tea.KeyDelete), alt(tea.KeyRunes, 'd')}
	for _, c := range []struct {
		keys       []tea.KeyMsg
		text, want string
	}{
		{left, "|", "|"},
		{left, "  |word", "|  word"},
		{left, "one 둘째  |x", "one |둘째  x"},
		{left, "one\n\n|two", "|one\n\ntwo"},
		{right, "|", "|"},
		{right, "one| 둘째 x", "one 둘째| x"},
		{right, "one|\ntwo", "one\ntwo|"},
		{deleteLeft, "|a", "|a"},
		{deleteLeft, " a|b", " |b"},
		{deleteLeft, "one two |x", "one |x"},
		{deleteRight, "a|l", "a|"},
		{deleteRight, "a|", "a|"},
		{deleteRight, "|a b", "| b"},
		{deleteRight, "x\none|  two\nthree", "x\none|\nthree"},
		{[]tea.KeyMsg{{Type: tea.KeyDelete}}, "a|b\nc", "a|\nc"},
		{[]tea.KeyMsg{{Type: tea.KeyDelete}}, "a|\nc", "a|c"},
	} {
		for _, key := range c.keys {
			assert.Equal(t, c.want, edited(NewEditor, c.text, key), "%s at %q", key, c.text)
			if !strings.Contains(c.text, "\n") {
				assert.Equal(t, c.want, edited(NewInput, c.text, key), "%s at %q", key, c.text)
			}
		}
	}
}
