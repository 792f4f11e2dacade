package kit

import (
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
)

// Dates words a range of dates, for a page's status.
func (e *Env) Dates(within calendar.Range) Line {
	if within == (calendar.Range{}) {
		return Line{Muted.Of(e.T("stats.all-dates"))}
	}
	return Line{Muted.Of(within.From.Text() + " … " + within.To.Text())}
}

// AskDates asks for a range of dates, starting from one, and calls set with it.
func (e *Env) AskDates(page Page, within calendar.Range, set func(calendar.Range)) {
	from, to := NewInput(within.From.Text()), NewInput(within.To.Text())
	rows := []Row{
		{Label: e.T("stats.from"), Note: e.T("stats.dates-note"), Input: from},
		{Label: e.T("stats.to"), Note: e.T("stats.dates-note"), Input: to},
	}
	e.Ask(page, e.T("stats.dates"), rows, func() (*Input, error) {
		var days [2]calendar.Day
		for i, field := range []*Input{from, to} {
			day, err := calendar.ParseOptional(field.Value())
			if err != nil {
				return field, err
			}
			days[i] = day
		}
		typed := calendar.Range{From: days[0], To: days[1]}
		if typed.Backwards() {
			return to, message.Err("stats.backwards")
		}
		set(typed)
		return nil, nil
	})
}
