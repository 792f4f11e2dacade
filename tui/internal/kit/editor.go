package kit

import (
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textarea"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"tichu-bowl/internal/text"
)

// reversed is how the text area marks its cursor, the only style that it is left with.
const reversed = "\x1b[7m"

// Editor is several lines of text being typed.
type Editor struct{ area textarea.Model }

// NewEditor returns an editor that holds value.
func NewEditor(value string) *Editor {
	area := textarea.New()
	area.Prompt, area.ShowLineNumbers, area.CharLimit, area.MaxHeight = "", false, 0, 0
	area.FocusedStyle = textarea.Style{}
	marker := lipgloss.NewRenderer(io.Discard)
	marker.SetColorProfile(termenv.ANSI)
	area.Cursor.Style = marker.NewStyle()
	area.Cursor.SetMode(cursor.CursorStatic)
	area.SetValue(value)
	e := &Editor{area}
	e.area.Focus()
	return e
}

// Value returns the text.
func (e *Editor) Value() string { return e.area.Value() }

// Key edits the text.
func (e *Editor) Key(msg tea.KeyMsg) {
	if edit, found := wordEditOf(msg); found {
		e.set(edit.apply([]rune(e.Value()), e.position()))
		return
	}
	switch {
	case msg.Type == tea.KeyDelete, msg.Type == tea.KeyCtrlD:
		// With the last character of a line, the text area would delete the line break too.
		value, position := []rune(e.Value()), e.position()
		e.set(slices.Delete(value, position, min(position+1, len(value))), position)
		return
	case msg.Paste:
		// The text area would make two line breaks of each CRLF.
		msg.Runes = []rune(strings.ReplaceAll(text.Compose(string(msg.Runes)), "\r\n", "\n"))
	}
	e.area, _ = e.area.Update(msg)
}

// position returns how many characters stand before the cursor.
func (e *Editor) position() int {
	line := e.area.LineInfo()
	position := line.StartColumn + line.ColumnOffset
	for _, above := range strings.Split(e.Value(), "\n")[:e.area.Line()] {
		position += utf8.RuneCountInString(above) + 1
	}
	return position
}

func (e *Editor) set(value []rune, position int) {
	e.area.SetValue(string(value[position:]))
	e.area, _ = e.area.Update(tea.KeyMsg{Type: tea.KeyCtrlHome})
	e.area.InsertString(string(value[:position]))
}

// Draw draws the part of the text that the cursor is in.
func (e *Editor) Draw(c Canvas) {
	e.area.SetWidth(c.W - 1)
	e.area.SetHeight(c.H)
	// It scrolls to its cursor only within what it has drawn before.
	_ = e.area.View()
	e.area, _ = e.area.Update(nil)
	for y, row := range strings.Split(e.area.View(), "\n") {
		if before, _, found := strings.Cut(row, reversed); found {
			c.Cursor(text.Width(ansi.Strip(before)), y)
		}
		c.Text(0, y, Plain.Of(ansi.Strip(row)))
	}
}
