package lanes

import (
	"strconv"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/history"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// statsScreen is the standings of everyone in the history. The screens behind
// it share its games and its range of dates.
type statsScreen struct {
	env       Env
	entries   []history.Entry
	within    calendar.Range
	standings []*history.Stats
	loading   bool
	problem   error
	list      kit.List
}

// NewStats returns the statistics screen.
func NewStats(env Env) kit.Screen {
	s := &statsScreen{env: env}
	s.reload()
	return s
}

func (s *statsScreen) reload() {
	stored := s.env.history()
	s.loading = true
	s.env.Background(func() func() {
		entries, err := stored.Load()
		return func() {
			s.entries, s.problem, s.loading = entries, err, false
			s.count()
		}
	})
}

func (s *statsScreen) count() {
	s.standings = history.Standings(s.entries, s.within)
	s.list.Count = len(s.standings)
	s.list.Move(0)
}

// page starts the page of any of the statistics screens.
func (s *statsScreen) page(detail string, keys ...kit.Binding) kit.Page {
	return kit.Page{
		Title: s.env.T("stats.title"), Detail: detail, Status: s.env.Dates(s.within), Help: "stats",
		Keys: append(keys, kit.Press("d").Does("stats.dates", s.askDates)),
	}
}

func (s *statsScreen) askDates() {
	s.env.AskDates(kit.Page{Title: s.env.T("stats.title"), Help: "stats"}, s.within, func(within calendar.Range) {
		s.within = within
		s.count()
	})
}

func (s *statsScreen) open() {
	if len(s.standings) > 0 {
		s.env.Open(&profile{stats: s, name: s.standings[s.list.At].Name})
	}
}

func (s *statsScreen) Page() kit.Page {
	return s.page(s.env.T("lanes.standings"), append(s.list.Keys(), kit.Enter.Does("key.open", s.open))...)
}

// drawNothing says why there is nothing to show.
func (s *statsScreen) drawNothing(c kit.Canvas) {
	c = c.Middle(64, 4)
	switch {
	case s.loading:
		c.Centre(0, kit.Muted.Of(s.env.T("stats.loading")))
	case s.problem != nil:
		c.Tail(kit.Bad, s.env.Error(s.problem))
	case len(s.entries) > 0:
		c.Paragraph(0, kit.Plain, s.env.T("stats.none-in-range"))
	default:
		c.Paragraph(0, kit.Plain, s.env.T("league.empty"))
	}
}

func (s *statsScreen) Draw(c kit.Canvas) {
	if len(s.standings) == 0 {
		s.drawNothing(c)
		return
	}
	c = c.Middle(78, c.H)
	heads, _ := s.standings[0].TableRow(s.env.T)
	c.Sub(0, 0, c.W-2, 1).Right(0, kit.Muted.Of(heads))
	s.list.Draw(c.Sub(0, 1, c.W, c.H-1), 1, func(row kit.Canvas, i int) {
		bowler, style := s.standings[i], kit.Plain
		if i == s.list.At {
			style = kit.Accent
		}
		_, values := bowler.TableRow(s.env.T)
		name := text.Truncate(bowler.Name, row.W-text.Width(values)-3)
		row.Text(0, 0, kit.Muted.Of(text.PadLeft(strconv.Itoa(i+1), 2)+" "), style.Strong().Of(name))
		row.Right(0, style.Of(values))
	}, s.open)
}
