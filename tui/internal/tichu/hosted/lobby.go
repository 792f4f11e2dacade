package hosted

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/tichu/table"
)

// lobby shows the ways in, the seats and the rules, until the game starts.
type lobby struct {
	*screen
	open  invitation
	seats kit.List
}

func (l *lobby) suggestSeat() {
	l.seats.Count = int(tichu.Seats)
	if free := l.view.FirstFree(); free != flow.Nobody {
		l.seats.At = int(free)
	}
}

// choose takes the seat at the cursor, or gives it up if it is one's own.
func (l *lobby) choose() {
	if seat := tichu.Seat(l.seats.At); seat == l.view.Seat {
		l.try(l.connection.Sit(flow.Nobody))
	} else {
		l.try(l.sit(seat))
	}
}

func (l *lobby) commands() kit.Commands {
	var commands kit.Commands
	if l.view.MayStart() {
		commands = append(commands, kit.Press("s").Command("host.start", func() { l.try(l.connection.Start()) }))
	}
	if l.view.MayStandIn(tichu.Seat(l.seats.At)) {
		free := func() { l.try(l.connection.StandIn(tichu.Seat(l.seats.At))) }
		commands = append(commands, kit.Press("f").Command("host.free-seat", free))
	}
	if l.view.Seat == flow.Nobody {
		commands = append(commands, kit.Press("n").Command("host.change-name", func() { l.askName(l.suggestSeat) }))
	}
	return commands
}

func (l *lobby) Page() kit.Page {
	enter := kit.Enter.Does("host.sit", l.choose)
	if tichu.Seat(l.seats.At) == l.view.Seat {
		enter = kit.Enter.Does("host.stand-up", l.choose)
	}
	keys := append(l.seats.Keys(), enter, kit.Digits(int(tichu.Seats)).Steps("host.sit", func(number int) {
		l.seats.At = number - 1
		l.try(l.sit(tichu.Seat(l.seats.At)))
	}).Quiet())
	return kit.Page{
		Title: l.env.T("table.title"), Detail: l.env.T("host.lobby"), Status: kit.Line{kit.Bold.Of(l.view.Name)},
		Keys: slices.Concat(keys, l.open.keys(), l.commands().Keys()),
	}
}

func (l *lobby) Draw(c kit.Canvas) {
	const words, footRows, sideRows = 43, 3, 18
	foot := c.Sub(0, c.H-footRows, c.W, footRows).Middle(78, footRows)
	kit.Buttons(foot.Sub(0, 0, foot.W, 1), -1, l.commands().KeyedButtons(l.env))
	if l.refusal != nil {
		foot.Paragraph(1, kit.Bad, l.env.Error(l.refusal))
	} else {
		foot.Paragraph(1, kit.Plain, l.instruction())
	}
	c = l.open.drawQR(c.Sub(1, 0, c.W-2, c.H-footRows), words)
	c = c.Middle(c.W, sideRows)
	y := l.open.drawLines(c)
	if l.view.NeedsCode {
		y = c.Paragraph(c.Paragraph(y, kit.Muted, l.env.T("host.come-back")), kit.Bold, l.line(l.view.Code))
	}
	y = min(y+1, c.H-6)
	l.seats.Draw(c.Sub(0, y, c.W, 6).Panel(l.env.T("host.seats")), 1, l.drawSeat, l.choose)
	if y += 6; len(l.view.Watchers) > 0 {
		c.Text(0, y, kit.Plain.Of(text.Truncate(l.watchers(), c.W)))
		y++
	}
	var terms []string
	for _, term := range host.Terms(l.view.Rules, l.choices) {
		terms = append(terms, l.env.Say(term))
	}
	c.Paragraph(y, kit.Muted, strings.Join(terms, " · "))
}

func (s *screen) watchers() string {
	return s.env.T("host.watchers", len(s.view.Watchers), strings.Join(s.view.Watchers, ", "))
}

func (l *lobby) drawSeat(c kit.Canvas, index int) {
	s := tichu.Seat(index)
	team := table.TeamStyle(s.Team())
	c.Text(0, 0, kit.Muted.Of(strconv.Itoa(index+1)+" "), team.Of(l.env.T("host.team", s.Team())))
	end, state := c.Text(10, 0, team.Of(l.view.Seats[s].Name)), table.Told(l.env, l.view.LobbyState(s))
	c.Text(max(end+1, min(23, c.W-text.Width(state.Text))), 0, state)
}

func (l *lobby) instruction() string {
	switch {
	case l.view.MovedHost != "":
		return l.env.T("host.moved", l.view.MovedHost)
	case l.view.NamesFixed && l.view.Host && l.view.Seat == flow.Nobody:
		return l.env.T("host.pick-own-name")
	case l.view.NamesFixed:
		return l.env.T("host.starts-when-in")
	case l.view.Seat == flow.Nobody && l.view.Host:
		return l.env.T("host.pick-seat-or-none")
	case l.view.Seat == flow.Nobody:
		return l.env.T("host.pick-seat")
	case l.view.Leads:
		return l.env.T("host.start-how")
	}
	return l.env.T("host.host-starts")
}
