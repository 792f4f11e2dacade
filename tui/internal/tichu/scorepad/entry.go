package scorepad

import (
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

var errNoPoints = message.Err("pad.no-points")

// entry is a round while it is being written.
type entry struct {
	marks tichu.Tally
	// points are the card points of team.
	points *kit.Input
	team   tichu.Team
	// replace says that the points are a written round's, and go at the first key.
	replace bool
}

func newEntry(called [tichu.Seats]tichu.Call) *entry {
	return &entry{marks: tichu.Tally{First: tichu.NoSeat, Calls: called}, points: kit.NewInput("")}
}

func entryOf(round tichu.Tally) *entry {
	e := &entry{marks: round, points: kit.NewInput(""), replace: true}
	if !round.DoubleWin {
		e.points.Set(strconv.Itoa(round.Points))
	}
	return e
}

func (e *entry) key(msg tea.KeyMsg) {
	if e.replace && msg.Type == tea.KeyRunes {
		e.points.Set("")
	}
	e.replace = false
	e.points.Key(msg)
	if e.typed() {
		e.marks.DoubleWin = false
	}
}

func (e *entry) typed() bool { return strings.TrimSpace(e.points.Value()) != "" }

func (e *entry) toggleCall(seat tichu.Seat, call tichu.Call) {
	if e.marks.Calls[seat] == call {
		call = tichu.NoCall
	}
	e.marks.Calls[seat] = call
}

func (e *entry) toggleFirst(seat tichu.Seat) {
	if e.marks.First == seat {
		seat = tichu.NoSeat
	}
	e.marks.First = seat
}

func (e *entry) wonDouble(team tichu.Team) bool { return e.marks.DoubleWin && e.marks.Winners == team }

func (e *entry) toggleDoubleWin(team tichu.Team) {
	e.marks.DoubleWin, e.marks.Winners, e.marks.Points = !e.wonDouble(team), team, 0
	e.points.Set("")
}

// round returns the round as it stands, or why it cannot be accepted.
func (e *entry) round() (tichu.Tally, error) {
	round := e.marks
	if round.DoubleWin {
		return round, round.Check()
	}
	if !e.typed() {
		return round, errNoPoints
	}
	points, err := pad.ParsePoints(e.points.Value())
	if err != nil {
		return round, err
	}
	round.SetPoints(e.team, points)
	return round, round.Check()
}

// allowsFirst reports whether the round could be accepted with a seat, or nobody, as first.
func (e entry) allowsFirst(seat tichu.Seat) bool {
	e.marks.First = seat
	_, err := e.round()
	return err == nil
}
