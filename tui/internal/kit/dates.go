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

// DatesKey is the key that asks for another range of dates, and then calls changed.
func (e *Env) DatesKey(page Page, within *calendar.Range, changed func()) Binding {
	return Press("d").Does("stats.dates", func() { e.askDates(page, within, changed) })
}

func (e *Env) askDates(page Page, within *calendar.Range, changed func()) {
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
		*within = typed
		changed()
		return nil, nil
	})
}
