package scorepad

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// mark is something to note about a round, with a key for each seat or team.
// The keys lie as the marks do on the screen: team A's under the left hand.
type mark struct {
	label, about message.Key
	keys         []string
	isSet        func(e *entry, index int) bool
	toggle       func(e *entry, index int)
}

func callMark(label, about message.Key, call tichu.Call, keys ...string) mark {
	return mark{
		label, about, keys,
		func(e *entry, seat int) bool { return e.marks.Calls[seat] == call },
		func(e *entry, seat int) { e.toggleCall(tichu.Seat(seat), call) },
	}
}

var seatMarks = []mark{
	callMark("pad.small", "table.small", tichu.Small, "q", "u", "a", "j"),
	callMark("pad.large", "table.large", tichu.Large, "w", "i", "s", "k"),
	firstMark,
}

var firstMark = mark{
	"pad.first", "pad.first-about", []string{"e", "o", "d", "l"},
	func(e *entry, seat int) bool { return e.marks.First == tichu.Seat(seat) },
	func(e *entry, seat int) { e.toggleFirst(tichu.Seat(seat)) },
}

var doubleWinMark = mark{
	"pad.double-win", "pad.double-win", []string{"z", "m"},
	func(e *entry, team int) bool { return e.wonDouble(tichu.Team(team)) },
	func(e *entry, team int) { e.toggleDoubleWin(tichu.Team(team)) },
}

func (s *screen) toggle(m mark, index int) { s.edit(func(e *entry) { m.toggle(e, index) }) }

func (s *screen) Page() kit.Page {
	page := kit.Page{
		Title: s.title(), Detail: s.goal(), Help: "pad",
		Status: kit.Line{kit.Muted.Of(s.day().Text())}, Keys: s.endCommands().Keys(), Field: s.typed,
	}
	if s.question != nil {
		page.Keys = s.questionKeys()
		return page
	}
	if s.entry() != nil {
		page.Keys = s.entryKeys()
	}
	if len(s.pad.Written()) > 0 {
		page.Keys = append(page.Keys,
			kit.UpDown.Steps("pad.correct", func(step int) { s.choose(s.chosen() + step) }),
			kit.Paging.Steps("key.page", func(step int) { s.choose(s.chosen() + 5*step) }).Quiet())
	}
	page.Keys = append(page.Keys, kit.Undo.Does("pad.undo", s.undo), kit.Redo.Does("pad.redo", s.redo).Quiet())
	page.Keys = append(page.Keys, kit.Quiet(s.commands().Keys())...)
	return page
}

// joinedJamo parts the letters that a Korean input method makes of two keys, short of a syllable.
var joinedJamo = strings.NewReplacer(
	"ㄳ", "rt", "ㄵ", "sw", "ㄶ", "sg", "ㄺ", "fr", "ㄻ", "fa", "ㄼ", "fq", "ㄽ", "ft", "ㄾ", "fx", "ㄿ", "fv", "ㅀ", "fg",
	"ㅘ", "hk", "ㅙ", "ho", "ㅚ", "hl", "ㅝ", "nj", "ㅞ", "np", "ㅟ", "nl", "ㅢ", "ml")

// typed takes what no key is bound to. A Korean syllable is the keys that composed it.
func (s *screen) typed(msg tea.KeyMsg) {
	if msg.Type == tea.KeyRunes && !msg.Paste && len(msg.Runes) == 1 {
		if keys := joinedJamo.Replace(text.Keys(msg.Runes[0])); len(keys) > 1 && keys != string(msg.Runes) {
			for _, key := range keys {
				// One of them may have opened another screen, which the rest were not meant for.
				if s.env.Top() == s {
					kit.Dispatch(s.Page().Keys, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{key}})
				}
			}
			return
		}
	}
	if s.question == nil {
		s.edit(func(e *entry) { e.key(msg) })
	}
}

func (s *screen) entryKeys() []kit.Binding {
	otherTeam := func(int) { s.edit(func(e *entry) { e.team = e.team.Other() }) }
	keys := []kit.Binding{kit.Enter.Does("pad.accept", s.accept)}
	if s.correction != nil {
		keys = append(keys, kit.Esc.Does("key.cancel", s.stopCorrecting))
	}
	if s.correction != nil && !s.inserting {
		keys = append(keys, kit.Press("delete").Does("pad.remove", s.remove).Quiet())
	}
	keys = append(keys, kit.Tab.Steps("pad.other-team", otherTeam), kit.LeftRight.Steps("pad.other-team", otherTeam).Quiet())
	for _, m := range append(slices.Clip(seatMarks), doubleWinMark) {
		key := kit.AnyOf(strings.Join(m.keys, " "), m.keys)
		keys = append(keys, key.Steps(m.about, func(number int) { s.toggle(m, number-1) }).Quiet())
	}
	return keys
}

func (s *screen) endCommands() kit.Commands {
	if s.part != nil {
		return kit.Commands{s.part.Back}
	}
	players, rules := s.seated(), s.pad.Rules
	return kit.Commands{
		kit.Press("r").Command("key.rematch", func() { s.env.Replace(s.env.Start(players, rules)) }),
		kit.Press("n").Command("pad.new-partners", func() { s.env.newPartners(players, rules) }),
	}
}
