package lanes

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// statsScreen is the standings of everyone in the history. The screens behind
// it share its games and its range of dates.
type statsScreen struct {
	env     Env
	entries []history.Entry
	names   history.Names
	within  calendar.Range
	// series is the games of a high series.
	series    int
	standings []*history.Stats
	loading   bool
	problem   error
	warnings  []error
	list      kit.List
	// news says what was last done to a name.
	news string
}

// NewStats returns the statistics screen.
func NewStats(env Env) kit.Screen {
	s := &statsScreen{env: env, series: history.UsualSeries}
	s.reload()
	return s
}

func (s *statsScreen) reload() { s.reloadAt("") }

// reloadAt reads the history again, and moves to the bowler of a name, if there is one.
func (s *statsScreen) reloadAt(name string) {
	stored := s.env.history()
	s.loading = true
	s.env.Background(func() func() {
		entries, warnings, err := stored.Read()
		names, _ := stored.Names() // Read has read them too.
		return func() {
			s.entries, s.names, s.problem, s.loading = entries, names, err, false
			s.warnings = warnings
			s.count()
			if bowler := history.Find(s.standings, name); bowler != nil {
				s.list.At = slices.Index(s.standings, bowler)
			}
		}
	})
}

// Hide drops the news, which is old by the time that the screen comes back.
func (s *statsScreen) Hide() { s.news = "" }

func (s *statsScreen) seriesKey() kit.Binding {
	return kit.Press("s").Does("stats.series-length", func() { s.series = 1 + s.series%bowling.MaxGames })
}

func (s *statsScreen) count() {
	s.standings = history.Standings(s.entries, s.within)
	s.list.Resize(len(s.standings))
}

// page starts the page of any of the statistics screens.
func (s *statsScreen) page(detail string, keys ...kit.Binding) kit.Page {
	return kit.Page{
		Title: s.env.T("stats.title"), Detail: detail, Status: s.env.Dates(s.within), Help: "stats",
		Keys: append(keys, s.env.DatesKey(statsPage(s.env.Env), &s.within, s.count)),
	}
}

// statsPage is the page of a form over the statistics.
func statsPage(env *kit.Env) kit.Page { return kit.Page{Title: env.T("stats.title"), Help: "stats"} }

func (s *statsScreen) open() {
	if len(s.standings) > 0 {
		s.env.Open(&profile{stats: s, name: s.standings[s.list.At].Name})
	}
}

func (s *statsScreen) Page() kit.Page {
	keys := append(s.list.Keys(), kit.Enter.Does("key.open", s.open))
	page := s.page(s.env.T("lanes.standings"), append(keys, s.nameKeys()...)...)
	page.Keys = append(page.Keys, s.seriesKey())
	if s.news != "" {
		page.Banner = kit.Line{kit.Good.Of(s.news)}
	}
	return page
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
		c.Paragraph(0, kit.Plain, s.env.T("history.empty"))
	}
}

func (s *statsScreen) Draw(c kit.Canvas) {
	if len(s.warnings) > 0 {
		const mostRows = 6
		warning := s.env.Error(s.warnings[0])
		rows := min(mostRows, len(kit.Lines(kit.Bad, warning, c.W-2)))
		c.Sub(1, c.H-rows, c.W-2, rows).Tail(kit.Bad, warning)
		c = c.Sub(0, 0, c.W, c.H-rows)
	}
	if len(s.standings) == 0 {
		s.drawNothing(c)
		return
	}
	c = c.Middle(100, c.H).Inset(1, 0)
	heads, _ := s.standings[0].TableRow(s.series, s.env.Say)
	c.Sub(0, 0, c.W-2, 1).Right(0, kit.Muted.Of(heads))
	s.list.Draw(c.Sub(0, 1, c.W, c.H-1), 1, func(row kit.Canvas, i int) {
		bowler, style := s.standings[i], kit.Plain.Chosen(i == s.list.At)
		_, values := bowler.TableRow(s.series, s.env.Say)
		name := kit.Line{
			kit.Muted.Of(text.PadLeft(strconv.Itoa(i+1), 2) + " "), style.Strong().Of(bowler.Name),
			kit.Muted.Of(strings.TrimPrefix(s.names.Whole(bowler.Name), bowler.Name)),
		}
		values = strings.TrimLeft(values, " ")
		row.Text(0, 0, name.Truncate(row.W-text.Width(values)-1)...)
		row.Right(0, style.Of(values))
	}, s.open)
}
