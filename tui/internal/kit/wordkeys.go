package kit

import (
	"slices"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
)

// wordEdit is a step over one word, which it may delete.
type wordEdit struct{ forward, deletes bool }

// wordEdits are done here because bubbles' own hang at the start of a text and
// panic at its end.
var wordEdits = map[string]wordEdit{
	"alt+left": {}, "ctrl+left": {}, "alt+ctrl+left": {}, "alt+b": {},
	"alt+right": {forward: true}, "ctrl+right": {forward: true}, "alt+ctrl+right": {forward: true}, "alt+f": {forward: true},
	"alt+backspace": {deletes: true}, "ctrl+w": {deletes: true},
	"alt+delete": {forward: true, deletes: true}, "alt+d": {forward: true, deletes: true},
}

func wordEditOf(msg tea.KeyMsg) (wordEdit, bool) {
	if msg.Paste {
		return wordEdit{}, false
	}
	edit, found := wordEdits[msg.String()]
	return edit, found
}

// EditsWord reports whether a key moves over a word or deletes one.
func EditsWord(msg tea.KeyMsg) bool {
	_, found := wordEditOf(msg)
	return found
}

// apply returns the text and the cursor's place in it after the edit.
func (e wordEdit) apply(text []rune, cursor int) ([]rune, int) {
	from, to := cursor, cursor
	for _, space := range []bool{true, false} {
		for e.forward && to < len(text) && unicode.IsSpace(text[to]) == space {
			to++
		}
		for !e.forward && from > 0 && unicode.IsSpace(text[from-1]) == space {
			from--
		}
	}
	switch {
	case e.deletes:
		return slices.Delete(text, from, to), from
	case e.forward:
		return text, to
	}
	return text, from
}
