package lanes

import (
	"strconv"
	"strings"

	"tichu-bowl/internal/history"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// statsScreen is the standings of everyone in the history. The screens behind it share
// its games and its range of dates.
type statsScreen struct {
	env       Env
	entries   []history.Entry
	within    history.Range
	standings []*history.Stats
	loading   bool
	problem   error
	list      kit.List
}

// NewStats returns the statistics screen.
func NewStats(env Env) kit.Screen {
	c := &statsScreen{env: env}
	c.reload()
	return c
}

func (c *statsScreen) reload() {
	stored := history.History{Folder: c.env.Data}
	c.loading = true
	c.env.Background(func() func() {
		entries, err := stored.Load()
		return func() {
			c.entries, c.problem, c.loading = entries, err, false
			c.count()
		}
	})
}

func (c *statsScreen) count() {
	c.standings = history.Standings(c.entries, c.within)
	c.list.Count = len(c.standings)
	c.list.Move(0)
}

// page starts the page of any of the statistics screens.
func (c *statsScreen) page(detail string, keys ...kit.Binding) kit.Page {
	dates := c.env.T("stats.all-dates")
	if c.within != (history.Range{}) {
		dates = dayText(c.within.From) + " … " + dayText(c.within.To)
	}
	return kit.Page{
		Title: c.env.T("stats.title"), Detail: detail, Status: kit.Line{kit.Muted.Of(dates)}, Help: "stats",
		Keys: append(keys, kit.Press("d").Does("stats.dates", c.askDates)),
	}
}

func dayText(day history.Day) string {
	if day == 0 {
		return ""
	}
	return day.String()
}

func (c *statsScreen) askDates() {
	from, to, t := kit.NewInput(dayText(c.within.From)), kit.NewInput(dayText(c.within.To)), c.env.T
	rows := []kit.Row{{Label: t("stats.from"), Note: t("stats.dates-note"), Input: from}, {Label: t("stats.to"), Note: t("stats.dates-note"), Input: to}}
	c.env.Ask(kit.Page{Title: t("stats.title"), Help: "stats"}, t("stats.dates"), rows, func() (*kit.Input, error) {
		var days [2]history.Day
		for i, field := range []*kit.Input{from, to} {
			var err error
			if days[i], err = history.ParseDay(field.Value()); err != nil && strings.TrimSpace(field.Value()) != "" {
				return field, err
			}
		}
		within := history.Range{From: days[0], To: days[1]}
		if within.Backwards() {
			return to, message.Err("stats.backwards")
		}
		c.within = within
		c.count()
		return nil, nil
	})
}

func (c *statsScreen) open() {
	if len(c.standings) > 0 {
		c.env.Open(&profile{stats: c, name: c.standings[c.list.At].Name})
	}
}

func (c *statsScreen) Page() kit.Page {
	return c.page(c.env.T("lanes.standings"), append(c.list.Keys(), kit.Enter.Does("key.open", c.open))...)
}

// drawNothing says why there is nothing to show.
func (c *statsScreen) drawNothing(canvas kit.Canvas) {
	canvas = canvas.Middle(64, 4)
	switch {
	case c.loading:
		canvas.Centre(0, kit.Muted.Of(c.env.T("stats.loading")))
	case c.problem != nil:
		canvas.Tail(kit.Bad, c.env.Error(c.problem))
	case len(c.entries) > 0:
		canvas.Paragraph(0, kit.Plain, c.env.T("stats.none-in-range"))
	default:
		canvas.Paragraph(0, kit.Plain, c.env.T("league.empty"))
	}
}

func (c *statsScreen) Draw(canvas kit.Canvas) {
	if len(c.standings) == 0 {
		c.drawNothing(canvas)
		return
	}
	canvas = canvas.Middle(78, canvas.H)
	heads, _ := c.standings[0].TableRow(c.env.Lang)
	canvas.Sub(0, 0, canvas.W-2, 1).Right(0, kit.Muted.Of(heads))
	c.list.Draw(canvas.Sub(0, 1, canvas.W, canvas.H-1), 1, func(row kit.Canvas, i int) {
		s, style := c.standings[i], kit.Plain
		if i == c.list.At {
			style = kit.Accent
		}
		_, values := s.TableRow(c.env.Lang)
		row.Text(0, 0, kit.Muted.Of(text.PadLeft(strconv.Itoa(i+1), 2)+" "), style.Strong().Of(text.Truncate(s.Name, row.W-text.Width(values)-3)))
		row.Right(0, style.Of(values))
	}, c.open)
}
