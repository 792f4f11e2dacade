package hosted

import (
	"strconv"
	"strings"

	"tichu-bowl/internal/serve"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/tichu/table"
)

// lobby shows the line to type, the seats and the rules, until the game starts.
type lobby struct {
	env        *kit.Env
	view       *host.View
	invitation serve.Invitation
	connection *host.Connection
	changed    func()

	seats   kit.List
	name    *nameForm
	refusal error
}

func (l *lobby) suggestSeat() {
	l.seats.Count = int(tichu.Seats)
	if free := l.view.FirstFree(); free != flow.Nobody {
		l.seats.At = int(free)
	}
}

func (l *lobby) try(err error) {
	l.refusal = err
	l.changed()
}

// choose takes the seat at the cursor, or gives it up if it is one's own.
func (l *lobby) choose() {
	switch seat := tichu.Seat(l.seats.At); {
	case seat == l.view.Seat:
		l.try(l.connection.Sit(flow.Nobody))
	case l.view.Name == "" && !l.view.NamesFixed:
		l.nameForm()
	default:
		l.try(l.connection.Sit(seat))
	}
}

func (l *lobby) naming() bool { return l.name != nil }

func (l *lobby) nameForm() kit.Screen {
	if l.name == nil {
		l.name = newNameForm(l.env, l.view, func(name string) error {
			err := l.connection.Rename(name)
			if err == nil {
				l.name = nil
				l.try(nil)
				l.suggestSeat()
			}
			return err
		})
	}
	return l.name
}

func (l *lobby) commands() kit.Commands {
	var commands kit.Commands
	if l.view.Leads && (l.view.Host || !l.view.NamesFixed) {
		commands = append(commands, kit.Press("s").Command("host.start", func() { l.try(l.connection.Start()) }))
	}
	if seat := l.view.Seats[l.seats.At]; l.view.Leads && seat.Held && !seat.Present {
		free := func() { l.try(l.connection.StandIn(tichu.Seat(l.seats.At))) }
		commands = append(commands, kit.Press("f").Command("host.free-seat", free))
	}
	if l.view.Seat == flow.Nobody {
		commands = append(commands, kit.Press("n").Command("host.change-name", func() { l.nameForm() }))
	}
	return commands
}

func (l *lobby) Page() kit.Page {
	if l.naming() {
		page := l.name.Page()
		page.Keys = append(page.Keys, kit.Esc.Does("key.cancel", func() { l.name = nil }))
		return page
	}
	enter := kit.Enter.Does("host.sit", l.choose)
	if tichu.Seat(l.seats.At) == l.view.Seat {
		enter = kit.Enter.Does("host.stand-up", l.choose)
	}
	keys := append(l.seats.Keys(), enter, kit.Digits(int(tichu.Seats)).Steps("host.sit", func(number int) {
		l.seats.At = number - 1
		l.try(l.connection.Sit(tichu.Seat(l.seats.At)))
	}).Quiet())
	return kit.Page{
		Title: l.env.T("table.title"), Detail: l.env.T("host.lobby"), Status: kit.Line{kit.Bold.Of(l.view.Name)},
		Keys: append(keys, l.commands().Keys()...),
	}
}

func (l *lobby) Draw(c kit.Canvas) {
	if l.naming() {
		l.name.Draw(c)
		return
	}
	c = c.Middle(76, 21)
	l.drawLines(c.Sub(0, 0, c.W, 6).Panel(l.env.T("host.friends-type")))
	l.seats.Draw(c.Sub(0, 6, c.W, 6).Panel(l.env.T("host.seats")), 1, l.drawSeat, l.choose)
	c = c.Inset(2, 0)
	if len(l.view.Watchers) > 0 {
		watchers := l.env.T("host.watchers", len(l.view.Watchers), strings.Join(l.view.Watchers, ", "))
		c.Text(0, 12, kit.Plain.Of(text.Truncate(watchers, c.W)))
	}
	c.Sub(0, 13, c.W, 3).Paragraph(0, kit.Muted, l.rules())
	kit.Buttons(c.Sub(0, 17, c.W, 1), -1, l.commands().KeyedButtons(l.env))
	if l.refusal != nil {
		c.Paragraph(19, kit.Bad, l.env.Error(l.refusal))
	} else {
		c.Paragraph(19, kit.Plain, l.instruction())
	}
}

func (l *lobby) drawLines(c kit.Canvas) {
	lines := l.invitation.Lines(l.invitation.Code)
	c.Centre(1, kit.Selected.Of("  "+lines[0]+"  "))
	switch {
	case l.view.NeedsCode:
		c.Centre(3, kit.Plain.Of(l.env.T("host.come-back")+" "), kit.Bold.Of(l.invitation.Lines(l.view.Code)[0]))
	case len(lines) > 1:
		c.Centre(3, kit.Muted.Of(l.env.T("host.or-line", lines[1])))
	}
}

func (l *lobby) drawSeat(c kit.Canvas, index int) {
	s, seat := tichu.Seat(index), l.view.Seats[index]
	team := table.TeamStyle(s.Team())
	c.Text(0, 0, kit.Muted.Of(strconv.Itoa(index+1)+"  "), team.Of(l.env.T("host.team", s.Team())))
	c.Text(14, 0, team.Of(seat.Name))
	state := kit.Muted.Of(l.env.T("host.free"))
	switch {
	case seat.Computer != "":
		state = kit.Muted.Of(l.env.T(seat.Computer.Label()))
	case s == l.view.Seat:
		state = kit.Accent.Of(l.env.T("host.you"))
	case seat.Present:
		state = kit.Good.Of(l.env.T("host.in"))
	case seat.Held:
		state = kit.Bad.Of(l.env.T("host.away"))
	case seat.Name != "":
		state = kit.Muted.Of(l.env.T("host.expected"))
	}
	c.Text(30, 0, state)
}

func (l *lobby) rules() string {
	t, rules, choices := l.env.T, l.view.Rules, l.invitation.Choices
	parts := []string{t(seat.RulesName(rules)), t("host.to-target", rules.Target)}
	if rules.BombsAnyTime {
		parts = append(parts, t("host.bombs-any-time", choices.BombWait.Seconds()))
	} else {
		parts = append(parts, t("host.bombs-own-turn"))
	}
	if choices.Hints {
		parts = append(parts, t("host.hints-on"))
	}
	if choices.TurnSeconds > 0 {
		parts = append(parts, t("host.turn-seconds", choices.TurnSeconds))
	}
	return strings.Join(parts, " · ")
}

func (l *lobby) instruction() string {
	switch {
	case l.view.NamesFixed && l.view.Host && l.view.Seat == flow.Nobody:
		return l.env.T("host.pick-own-name")
	case l.view.NamesFixed:
		return l.env.T("host.starts-when-in")
	case l.view.Seat == flow.Nobody:
		return l.env.T("host.pick-seat")
	case l.view.Leads:
		return l.env.T("host.start-how")
	}
	return l.env.T("host.host-starts")
}
