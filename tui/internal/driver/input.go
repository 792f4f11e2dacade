package driver

import (
	"regexp"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/require"
)

// KeyTypes has each of Bubble Tea's keys by its name, but " " as "space".
var KeyTypes = func() map[string]tea.KeyType {
	types := map[string]tea.KeyType{"space": tea.KeySpace}
	for key := tea.KeyF20; key <= tea.KeyBackspace; key++ {
		if name := key.String(); len(name) > 1 && key != tea.KeyRunes {
			types[name] = key
		}
	}
	return types
}()

// Press presses keys by name ("enter", "ctrl+z") or by their one character.
func (d *Driver) Press(names ...string) *Driver {
	d.T.Helper()
	for _, name := range names {
		key, named := KeyTypes[name]
		switch {
		case key == tea.KeySpace:
			d.Send(tea.KeyMsg{Type: key, Runes: []rune{' '}})
		case named:
			d.Send(tea.KeyMsg{Type: key})
		default:
			require.Len(d.T, []rune(name), 1, "no such key")
			d.Burst(name)
		}
	}
	return d
}

// Write types text a key at a time.
func (d *Driver) Write(text string) *Driver {
	for _, r := range text {
		d.Press(strings.Replace(string(r), " ", "space", 1))
	}
	return d
}

// Enter types each line, with Enter after it.
func (d *Driver) Enter(lines ...string) *Driver {
	for _, line := range lines {
		d.Write(line).Press("enter")
	}
	return d
}

// Burst sends letters in one message, as fast typing does.
func (d *Driver) Burst(text string) *Driver {
	return d.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text)})
}

// Paste sends text as a terminal pastes it.
func (d *Driver) Paste(text string) *Driver {
	return d.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true})
}

// Resize changes the window.
func (d *Driver) Resize(width, height int) *Driver {
	return d.Send(tea.WindowSizeMsg{Width: width, Height: height})
}

// ClickAt clicks a cell.
func (d *Driver) ClickAt(x, y int) *Driver {
	return d.Send(tea.MouseMsg{X: x, Y: y, Action: tea.MouseActionPress, Button: tea.MouseButtonLeft})
}

// Find returns the first cell of some text, the lowest above the key bar.
func (d *Driver) Find(text string) (x, y int) {
	d.T.Helper()
	rows := strings.Split(d.Screen(), "\n")
	for y := len(rows) - 2; y >= 0; y-- {
		if before, _, found := strings.Cut(rows[y], text); found {
			return ansi.StringWidth(before), y
		}
	}
	d.T.Fatalf("%q is not on the screen:\n%s", text, d.Screen())
	return 0, 0
}

// Click clicks some text.
func (d *Driver) Click(text string) *Driver {
	d.T.Helper()
	return d.ClickAt(d.Find(text))
}

// Open opens an entry of the menu by its label, or a new game by its box's heading.
func (d *Driver) Open(label string) *Driver {
	d.T.Helper()
	switch label {
	case d.Env.T("app.tichu"):
		label = d.Env.T("app.new-game")
	case d.Env.T("app.bowling"):
		label = d.Env.T("app.new-match")
	}
	require.Equal(d.T, 1, d.Env.Depth(), "not at the menu:\n%s", d.Screen())
	return d.Press("home").downTo(`[▸>] (\S |  )` + regexp.QuoteMeta(label) + `(  | ?[│|])`).Press("enter")
}

// Field moves a form's cursor to the row with a label.
func (d *Driver) Field(label string) *Driver {
	d.T.Helper()
	return d.downTo(`▸ +` + regexp.QuoteMeta(label))
}

func (d *Driver) downTo(pattern string) *Driver {
	d.T.Helper()
	for row, left := regexp.MustCompile(pattern), mostRows; !row.MatchString(d.Screen()); left-- {
		require.Positive(d.T, left, "no row matches %q:\n%s", pattern, d.Screen())
		d.Press("down")
	}
	return d
}
