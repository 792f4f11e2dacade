package review

import (
	"fmt"
	"strings"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// labelWidth is the columns of the longest label of a Fact, and a gap.
const labelWidth = 9

// Words puts a review in a language, the same on a screen as in print.
type Words struct {
	Lang    locale.Lang
	Players record.Players
}

// Fact is a line about a mistake. Labels are padded to one width.
type Fact struct {
	Label, Text string
	// Cards is set where Text is nothing but cards.
	Cards tichu.CardSet
}

// Who names the player who made a mistake.
func (w Words) Who(m Mistake) string {
	if m.StandIn {
		return w.Lang.T("review.stand-in", w.Players[m.Made.Seat])
	}
	return w.Players[m.Made.Seat]
}

// Move words the move made in a mistake, or the better one.
func (w Words) Move(m Mistake, a tichu.Action) string {
	if a.Verb == tichu.DeclineLarge {
		return w.Lang.T("review.no-call", callName(m.Call))
	}
	if a.Verb == tichu.Pass && m.OutOfTurn() {
		return w.Lang.T("review.no-bomb")
	}
	return w.Lang.Say(w.Players.Deed(a))
}

// Why words the reason for the better move.
func (w Words) Why(m Mistake) string { return w.Lang.Word(m.Why) }

func callName(call tichu.Call) message.Key {
	if call == tichu.Large {
		return "table.large"
	}
	return "table.small"
}

// Facts gives a mistake's hand, table, the cards left, the move, the better one and the reason.
func (w Words) Facts(m Mistake) []Fact {
	label := func(key message.Key) string { return text.Pad(w.Lang.T(key), labelWidth) }
	return []Fact{
		{label("review.hand"), w.Lang.Word(m.Hand), m.Hand},
		{label("review.table"), w.table(&m.Table), 0},
		{label("review.left"), w.left(&m.Table), 0},
		{label("review.made"), w.Move(m, m.Made), m.Made.Cards},
		{label("review.better"), w.Move(m, m.Better), m.Better.Cards},
		{label("review.why"), w.Why(m), 0},
	}
}

func (w Words) table(t *tichu.Table) string {
	var said string
	switch {
	case t.Phase() == tichu.Deciding:
		said = w.Lang.T("review.first-eight")
	case t.Phase() == tichu.Exchanging:
		said = w.Lang.T("review.exchanging")
	case t.Top().Kind() == tichu.NoKind:
		said = w.Lang.T("review.empty", w.Players[t.Turn()])
	default:
		said = w.Lang.T("review.top", w.Lang.Word(t.Top().Cards()), w.Players[t.TopSeat()], t.Trick().Points())
	}
	if t.Wish() != tichu.NoRank {
		said += " · " + w.Lang.T("table.wish", t.Wish())
	}
	return said
}

// left lists how many cards each player holds, and who has called.
func (w Words) left(t *tichu.Table) string {
	var seats []string
	for seat := range tichu.Seats {
		said := fmt.Sprint(w.Players[seat], " ", t.Left(seat))
		if call := t.Call(seat); call != tichu.NoCall {
			said += " (" + w.Lang.T(callName(call)) + ")"
		}
		seats = append(seats, said)
	}
	return strings.Join(seats, ", ")
}

// Summaries returns a heading and then a row for each seat, in columns.
func (w Words) Summaries(rounds []Judged, seats []tichu.Seat) []string {
	const gap = 2
	nameWidth := 0
	for _, seat := range seats {
		nameWidth = max(nameWidth, text.Width(w.Players[seat]))
	}
	headings := []message.Key{
		"review.decisions", "review.mistakes", "review.calls", "review.exchange", "review.plays",
		"review.lost", "review.per-round",
	}
	row := func(name string, cells ...any) string {
		line := text.Pad(name, nameWidth)
		for i, cell := range cells {
			line += text.PadLeft(fmt.Sprint(cell), max(text.Width(w.Lang.T(headings[i])), len("-9999"))+gap)
		}
		return line
	}
	var titles []any
	for _, heading := range headings {
		titles = append(titles, w.Lang.T(heading))
	}
	rows := []string{row("", titles...)}
	for _, seat := range seats {
		s := Summarise(rounds, seat)
		perRound := fmt.Sprintf("%.1f", 0-s.PerRound()) // A plain minus would print -0.0.
		rows = append(rows, row(w.Players[seat], s.Decisions, s.Mistakes, -s.Calls, -s.Exchange, -s.Plays, -s.Points(), perRound))
	}
	return rows
}
