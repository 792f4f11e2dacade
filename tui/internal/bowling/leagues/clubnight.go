package leagues

import (
	"slices"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// clubNight is the tab of a night without teams: its ranking, from which the scores are entered.
type clubNight struct{ tables }

func (n *clubNight) title() message.Key { return "season.tonight" }

func (e *editor) nobodyCame() bool {
	return e.singles() && len(e.Sheet(e.week, league.Club).Places) == 0
}

// onceAnyoneCame asks who has come, if nobody has yet, and then goes on.
func (n *clubNight) onceAnyoneCame(open func()) {
	if n.nobodyCame() {
		n.askWhoCame(open)
	} else {
		open()
	}
}

func (n *clubNight) openGrid() { n.env.Open(newGrid(n.editor, 0)) }

func (n *clubNight) commands() kit.Commands {
	return kit.Commands{
		kit.Press("a").Command("league.who-came", func() { n.askWhoCame(n.openGrid) }),
		kit.Press("b").Command("season.scoreboard", func() { n.onceAnyoneCame(func() { n.openScoreboard(0) }) }),
		kit.Press("d").Command("season.date", func() { n.askDates(nil) }),
		kit.Press("i").Command("season.import", n.askNights),
		kit.Press("o").Command("season.options-key", n.askOptions),
	}
}

func (n *clubNight) keys() []kit.Binding {
	enter := kit.Enter.Does("season.totals", func() { n.onceAnyoneCame(n.openGrid) })
	return slices.Concat([]kit.Binding{enter}, kit.Quiet(n.tables.keys()), kit.Quiet(n.commands().Keys()))
}

func (n *clubNight) draw(c kit.Canvas) {
	kit.Buttons(c.Sub(0, c.H-1, c.W, 1), -1, n.commands().KeyedButtons(n.env.Env))
	c = c.Sub(0, 0, c.W, c.H-2)
	switch came := len(n.Sheet(n.week, league.Club).Places); {
	case came == 0:
		c.Centre(c.H/2-1, kit.Plain.Of(n.env.T("league.nobody-yet")))
	case len(n.report.Results().Night) == 0:
		c.Centre(c.H/2-1, kit.Plain.Of(n.env.T("league.no-totals-yet", came)))
	default:
		n.tables.draw(c)
	}
}

// attendance is the form that says who has come: members by a switch, and anyone by name.
type attendance struct {
	*editor
	name, handicap *kit.Input
	// here is by bowler.
	here []bool
}

// askWhoCame goes on with then, if anyone has.
func (e *editor) askWhoCame(then func()) {
	f := &attendance{editor: e, name: kit.NewInput(""), handicap: kit.NewInput(""), here: make([]bool, len(e.Bowlers())+1)}
	for _, games := range e.Sheet(e.week, league.Club).Places {
		f.here[games[0].Bowler] = true
	}
	e.env.Open(e.env.Question(e.page(), e.env.T("league.who-came-title"), "key.confirm", f.rows, func() (*kit.Input, error) {
		field, err := f.submit()
		if err == nil {
			e.env.Back()
		}
		if err == nil && !e.nobodyCame() {
			then()
		}
		return field, err
	}))
}

func (f *attendance) rows() []kit.Row {
	const labelWidth = 30
	t := f.env.T
	rows := []kit.Row{
		{Label: t("league.newcomer"), Note: t("league.newcomer-note"), Input: f.name},
		{Label: t("league.their-handicap"), Note: t("league.fixed-note"), Input: f.handicap},
	}
	for _, id := range f.Bowlers() {
		name := text.Truncate(f.Bowler(id).Name, labelWidth)
		rows = append(rows, kit.Toggle(name, t("league.here-note"), &f.here[id], "-", t("league.here")))
	}
	return rows
}

func (f *attendance) submit() (*kit.Input, error) {
	handicap, err := parseFigure(f.handicap.Value())
	if err != nil {
		return f.handicap, err
	}
	return f.name, f.change(func(l *season.League) error {
		named, err := f.named(l, handicap)
		if err != nil {
			return err
		}
		sheet := l.Sheet(f.week, league.Club)
		for _, id := range l.Bowlers() {
			here := id == named || f.here[id]
			place := slices.IndexFunc(sheet.Places, func(games []league.Entry) bool { return games[0].Bowler == id })
			switch {
			case here && place < 0:
				sheet.Places = append(sheet.Places, slices.Repeat([]league.Entry{{Bowler: id}}, l.Rules().Games))
			case here || place < 0:
			case slices.ContainsFunc(sheet.Places[place], hasScore):
				return message.Err("league.has-scores", l.Bowler(id).Name)
			default:
				sheet.Places = slices.Delete(sheet.Places, place, place+1)
			}
		}
		if len(sheet.Places) == 0 {
			l.ClearWeek(f.week)
			return nil
		}
		return l.Enter(f.week, league.Club, sheet)
	})
}

func hasScore(e league.Entry) bool { return e.State == league.Bowled || e.Balls.String() != "" }

// named returns the bowler whose name was typed. A newcomer joins the club with the handicap, and a member has it for tonight.
func (f *attendance) named(l *season.League, handicap league.Optional) (league.BowlerID, error) {
	name := alias.Tidy(f.name.Value())
	switch id := l.FindBowler(name); {
	case name == "" && !handicap.Set:
		return league.Nobody, nil
	case id == league.Nobody:
		return l.Put(id, league.Bowler{Name: name, Handicap: handicap})
	case handicap.Set && handicap != l.Bowler(id).Handicap:
		return id, l.KeepHandicaps(id, map[int]int{f.week: handicap.Value})
	default:
		return id, nil
	}
}
