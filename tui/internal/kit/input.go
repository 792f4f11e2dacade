package kit

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/text"
)

// longestLine is far beyond anything that a prompt accepts, so text that is cut
// here is still refused.
const longestLine = 1000

// Input is a line of text being typed.
type Input struct{ editor textinput.Model }

// NewInput returns a line that holds value.
func NewInput(value string) *Input {
	in := &Input{textinput.New()}
	in.editor.CharLimit = longestLine
	in.editor.Cursor.SetMode(cursor.CursorStatic)
	in.editor.Focus()
	in.Set(value)
	return in
}

// Value returns the text.
func (in *Input) Value() string { return in.editor.Value() }

// Path returns the text as a file's path. It undoes what a terminal does to the path of
// a file dropped on it, and puts the home folder for a leading ~.
func (in *Input) Path() string {
	if _, err := os.Stat(in.Value()); err == nil {
		return in.Value()
	}
	path := strings.Trim(strings.TrimSpace(in.Value()), `"'`)
	if filepath.Separator == '/' {
		path = strings.NewReplacer(`\\`, `\`, `\`, "").Replace(path)
	}
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
		path = home + path[1:]
	}
	return path
}

// Set replaces the text and puts the cursor at its end.
func (in *Input) Set(value string) {
	in.editor.SetValue(value)
	in.editor.CursorEnd()
}

// Key edits the line.
func (in *Input) Key(msg tea.KeyMsg) {
	if edit, found := wordEditOf(msg); found {
		line, position := edit.apply([]rune(in.Value()), in.editor.Position())
		in.editor.SetValue(string(line))
		in.editor.SetCursor(position)
		return
	}
	msg.Runes = msg.Runes[:min(len(msg.Runes), longestLine)]
	in.editor, _ = in.editor.Update(msg)
}

// Draw draws the line on the canvas's first row, scrolled to keep the cursor in
// view, and returns the column after the text.
func (in *Input) Draw(c Canvas, focused bool) int {
	runes := []rune(in.Value())
	before := text.Width(text.Compose(string(runes[:in.editor.Position()])))
	x := 0
	if focused {
		x = min(0, c.W-1-before)
		c.Cursor(x+before, 0)
	}
	return c.Text(x, 0, Bold.Of(text.Compose(string(runes))))
}

// Prompt draws the line after a prompt sign, and returns the column after it.
func (in *Input) Prompt(c Canvas) int {
	x := c.Text(0, 0, Accent.Of("> "))
	return x + in.Draw(c.Sub(x, 0, c.W-x, 1), true)
}
