package scorepad

import (
	"slices"
	"strings"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/club"
	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// padCommands returns what can be done to the chosen round, or else to the game.
func (s *screen) padCommands() kit.Commands {
	swap := kit.Press("c").Command("pad.swap", s.askSwap)
	game := kit.Commands{kit.Press("@").Command("pad.date", s.askDate), kit.Press("p").Command("pad.players", s.askPlayers)}
	switch {
	case s.inserting:
		return nil
	case s.correction != nil:
		return kit.Commands{kit.Press("b").Command("pad.insert", s.startInserting), kit.Press("x").Command("pad.remove", s.remove), swap, game[1]}
	case !s.finished():
		return append(kit.Commands{swap, kit.Press("f").Command("pad.end", s.askEnd)}, game...)
	case s.pad.Rules.Outcome(s.pad.Total()) == tichu.Unfinished:
		return append(kit.Commands{kit.Press("f").Command("pad.play-on", func() { s.alter((*pad.Pad).PlayOn) })}, game...)
	}
	return game
}

// alter makes a change that cannot be refused.
func (s *screen) alter(do func(*pad.Pad)) {
	s.note = kit.Span{}
	s.change(func(p *pad.Pad) error {
		do(p)
		return nil
	})
	s.next.marks.Calls = s.pad.Called
}

func (s *screen) formPage() kit.Page { return kit.Page{Title: s.env.T("pad.title"), Help: "pad"} }

// askSwap gives a seat to someone else, from the chosen round on.
func (s *screen) askSwap() {
	t, from, seated, name := s.env.T, s.chosen(), s.seated(), kit.NewInput("")
	var seat tichu.Seat
	known := s.othersKnown(name)
	rows := func() []kit.Row {
		row := kit.Row{Label: t("pad.leaves"), Note: t("pad.leaves-note"), Value: seated[seat], Step: func(step int) {
			seat = tichu.Seat(kit.Cycle(int(seat), step, len(seated)))
		}}
		return []kit.Row{row, {Label: t("pad.joins"), Note: t("pad.joins-note"), Input: name, Known: known}}
	}
	s.env.AskChanging(s.formPage(), t("pad.swap-from", from+1), rows, func() (*kit.Input, error) {
		if s.correction == nil && s.pad.Called[seat] != tichu.NoCall {
			return name, message.Err("pad.caller-leaves", seated[seat])
		}
		swapped := s.pad
		if err := swapped.Swap(from, seat, name.Value()); err != nil {
			return name, err
		}
		s.alter(func(p *pad.Pad) { *p = swapped })
		return nil, nil
	})
}

// othersKnown offers the club's people who are not at the table, for a field that takes one of them.
func (s *screen) othersKnown(field *kit.Input) *kit.KnownNames {
	data, seated := s.env.Data, s.seated()
	known := &kit.KnownNames{Ticked: func(int) {
		ticked := strings.Split(strings.TrimSuffix(field.Value(), ", "), ", ")
		field.Set(ticked[len(ticked)-1])
	}}
	s.env.Background(func() func() {
		others := slices.DeleteFunc(club.Load(data).Members(), func(name string) bool {
			_, err := seated.Find(name)
			return err == nil
		})
		return func() { known.Names = others }
	})
	return known
}

func (s *screen) askEnd() {
	if len(s.pad.Rounds()) == 0 {
		s.note = kit.Bad.Of(s.env.T("pad.nothing-to-end"))
		return
	}
	total := s.pad.Total()
	verdict := s.env.Say(s.seated().Verdict(total.Outcome()))
	s.env.Confirm(s.env.T("pad.title"), s.env.T("pad.end-question", total[tichu.TeamA], total[tichu.TeamB], verdict),
		func() { s.alter((*pad.Pad).End) })
}

// day returns the day of the game, or none.
func (s *screen) day() calendar.Day {
	if s.pad.Date.IsZero() {
		return 0
	}
	return calendar.DayOf(s.pad.Date)
}

// askDate moves the game to another day. It keeps its time, and so its place among that evening's.
func (s *screen) askDate() {
	t := s.env.T
	s.env.AskText(s.formPage(), t("pad.date-question"), t("pad.date-label"), t("pad.date-note"), s.day().Text(), func(typed string) error {
		day, err := calendar.ParseDay(typed)
		if err != nil || day == s.day() {
			return err
		}
		if day > calendar.DayOf(s.env.Now()) {
			return message.Err("pad.future", day.String())
		}
		date := s.pad.Date
		if date.IsZero() {
			date = s.env.Now()
		}
		s.alter(func(p *pad.Pad) { p.SetDate(date.AddDate(0, 0, day.Since(calendar.DayOf(date)))) })
		return nil
	})
}
