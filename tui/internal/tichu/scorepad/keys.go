package scorepad

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/message"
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
	{
		"pad.first", "pad.first-about", []string{"e", "o", "d", "l"},
		func(e *entry, seat int) bool { return e.marks.First == tichu.Seat(seat) },
		func(e *entry, seat int) { e.toggleFirst(tichu.Seat(seat)) },
	},
}

var doubleWinMark = mark{
	"pad.double-win", "pad.double-win", []string{"z", "m"},
	func(e *entry, team int) bool { return e.wonDouble(tichu.Team(team)) },
	func(e *entry, team int) { e.toggleDoubleWin(tichu.Team(team)) },
}

func (s *screen) toggle(m mark, index int) { s.edit(func(e *entry) { m.toggle(e, index) }) }

func (s *screen) Page() kit.Page {
	page := kit.Page{
		Title: s.env.T("pad.title"), Detail: s.env.T("pad.target", s.pad.Rules.Target), Help: "pad",
		Keys: s.endCommands().Keys(),
	}
	if s.entry() != nil {
		page.Keys = s.entryKeys()
		page.Field = func(msg tea.KeyMsg) { s.edit(func(e *entry) { e.key(msg) }) }
	}
	if len(s.pad.Written()) > 0 {
		page.Keys = append(page.Keys,
			kit.UpDown.Steps("pad.correct", func(step int) { s.choose(s.chosen() + step) }),
			kit.Paging.Steps("key.page", func(step int) { s.choose(s.chosen() + 5*step) }).Quiet())
	}
	page.Keys = append(page.Keys, kit.Undo.Does("pad.undo", s.undo), kit.Redo.Does("pad.redo", s.redo).Quiet(),
		kit.Press("p").Does("pad.players", s.askPlayers).Quiet())
	return page
}

func (s *screen) entryKeys() []kit.Binding {
	otherTeam := func(int) { s.edit(func(e *entry) { e.team = e.team.Other() }) }
	keys := []kit.Binding{kit.Enter.Does("pad.accept", s.accept)}
	if s.correction != nil {
		keys = append(keys,
			kit.Press("x").Does("pad.remove", s.remove), kit.Press("delete").Does("pad.remove", s.remove).Quiet(),
			kit.Esc.Does("key.cancel", s.stopCorrecting))
	}
	keys = append(keys, kit.Tab.Steps("pad.other-team", otherTeam), kit.LeftRight.Steps("pad.other-team", otherTeam).Quiet())
	for _, m := range append(slices.Clip(seatMarks), doubleWinMark) {
		key := kit.AnyOf(strings.Join(m.keys, " "), m.keys)
		keys = append(keys, key.Steps(m.about, func(number int) { s.toggle(m, number-1) }).Quiet())
	}
	return keys
}

func (s *screen) endCommands() kit.Commands {
	players, rules := s.seated(), s.pad.Rules
	return kit.Commands{
		kit.Press("r").Command("key.rematch", func() { s.env.Replace(s.env.Start(players, rules)) }),
		kit.Press("n").Command("pad.new-partners", func() { s.env.newPartners(players, rules) }),
	}
}
