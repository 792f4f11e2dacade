package kit

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// Key is a key, or a pair of opposite keys, with the name that help shows.
type Key struct {
	label         string
	back, forward []string
	numbered      bool
}

// The keys that mean the same on every screen.
var (
	Enter     = Press("enter")
	Esc       = Press("esc")
	Space     = Key{label: "space", forward: []string{" "}}
	Up        = Key{label: "↑", forward: []string{"up"}}
	Down      = Key{label: "↓", forward: []string{"down"}}
	Right     = Key{label: "→", forward: []string{"right"}}
	Undo      = Press("ctrl+z")
	Redo      = Press("ctrl+y")
	Delete    = Key{label: "del", forward: []string{"delete", "backspace"}}
	LeftRight = Key{label: "←→", back: []string{"left"}, forward: []string{"right"}}
	UpDown    = Key{label: "↑↓", back: []string{"up"}, forward: []string{"down"}}
	Tab       = Key{label: "tab", back: []string{"shift+tab"}, forward: []string{"tab"}}
	Paging    = Key{label: "pgup/pgdn", back: []string{"pgup"}, forward: []string{"pgdown"}}
	HomeEnd   = Key{label: "home/end", back: []string{"home"}, forward: []string{"end"}}
)

// Press is the key of a Bubble Tea name such as "b" or "ctrl+t". A letter
// matches in either case.
func Press(name string) Key { return Key{label: name, forward: []string{name, strings.ToUpper(name)}} }

// AnyOf is some single keys, which step by their place among them, from 1.
func AnyOf(label string, keys []string) Key { return Key{label: label, forward: keys, numbered: true} }

// digitRow is the number keys from left to right, where 0 is the tenth.
const digitRow = "1234567890"

// Digits is the keys from 1 to last, which step by their own number. Entries past
// the tenth get none.
func Digits(last int) Key {
	last = min(last, len(digitRow))
	if last < 1 {
		return Key{}
	}
	return AnyOf("1-"+digitRow[last-1:last], strings.Split(digitRow[:last], ""))
}

// Binding ties a key to what it does and to the words for that.
type Binding struct {
	key   Key
	about message.Key
	do    func(step int)
	quiet bool
}

// Does binds the key.
func (k Key) Does(about message.Key, do func()) Binding {
	return k.Steps(about, func(int) { do() })
}

// Steps binds a pair of keys: the first steps by -1, the second by 1.
func (k Key) Steps(about message.Key, do func(step int)) Binding {
	return Binding{key: k, about: about, do: do}
}

// Quiet keeps the binding out of the bar. The help page still lists it.
func (b Binding) Quiet() Binding {
	b.quiet = true
	return b
}

// Quiet makes each of some bindings quiet.
func Quiet(bindings []Binding) []Binding {
	for i := range bindings {
		bindings[i].quiet = true
	}
	return bindings
}

// On reports whether the binding is of a key.
func (b Binding) On(k Key) bool { return b.key.label == k.label }

// Dispatch runs the first binding that matches a key, and reports whether one did.
func Dispatch(bindings []Binding, msg tea.KeyMsg) bool {
	if msg.Type == tea.KeyRunes && len(msg.Runes) == 1 {
		msg.Runes = []rune{text.Qwerty(msg.Runes[0])}
	}
	for _, b := range bindings {
		msg := msg
		if b.key.numbered {
			msg.Runes = []rune(strings.ToLower(string(msg.Runes)))
		}
		switch forward := key.Matches(msg, key.NewBinding(key.WithKeys(b.key.forward...))); {
		case forward && b.key.numbered:
			b.do(1 + slices.Index(b.key.forward, msg.String()))
		case forward:
			b.do(1)
		case key.Matches(msg, key.NewBinding(key.WithKeys(b.key.back...))):
			b.do(-1)
		default:
			continue
		}
		return true
	}
	return false
}

// Wheel turns the mouse wheel into the up and down keys, where those are a pair.
func Wheel(bindings []Binding, step int) {
	if at := slices.IndexFunc(bindings, func(b Binding) bool { return b.On(UpDown) }); at >= 0 {
		bindings[at].do(step)
	}
}

// KeyBar renders the bindings on one row. Where they do not fit, the last two
// (help and the way back) stay and those just before them go.
func (e *Env) KeyBar(bindings []Binding, width int) string {
	const kept = 2
	bar := help.Model{ShortSeparator: " · "}
	bar.Styles.ShortKey = e.Theme.lipgloss(Bold)
	bar.Styles.ShortDesc = e.Theme.lipgloss(Muted)
	bar.Styles.ShortSeparator = bar.Styles.ShortDesc
	var shown []key.Binding
	for _, b := range bindings {
		if !b.quiet {
			shown = append(shown, key.NewBinding(key.WithKeys(b.key.forward...), key.WithHelp(b.key.label, e.T(b.about))))
		}
	}
	for len(shown) > kept && barWidth(shown) > width {
		shown = slices.Delete(shown, len(shown)-kept-1, len(shown)-kept)
	}
	return e.Theme.plain(bar.ShortHelpView(shown))
}

func barWidth(bindings []key.Binding) int {
	width := -len(" - ")
	for _, b := range bindings {
		width += text.Width(b.Help().Key + " " + b.Help().Desc + " - ")
	}
	return width
}

// KeyList lists what each key does, one to a line.
func (e *Env) KeyList(bindings []Binding) []Line {
	var lines []Line
	for i, b := range bindings {
		if !slices.ContainsFunc(bindings[:i], func(earlier Binding) bool { return earlier.On(b.key) }) {
			lines = append(lines, Line{Bold.Of(text.Pad("  "+b.key.label, 14)), Plain.Of(e.T(b.about))})
		}
	}
	return lines
}
