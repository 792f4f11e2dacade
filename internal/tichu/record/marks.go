package record

import (
	"cmp"
	"fmt"
	"strings"

	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
)

// A mark is a fact that changes no ruling, but that the table or the standings need. It is written
// as a comment, so that every reader of version 1 passes over it.
const (
	markStart     = "#!"
	standInMark   = "stand-in"
	skippingMark  = "skipping"
	takenBackMark = "taken-back"
	nameMark      = "name"
)

func (h *Header) appendMarks(out []byte) []byte {
	if h.Skipping {
		out = fmt.Appendln(out, markStart, skippingMark)
	}
	if h.TakenBack {
		out = fmt.Appendln(out, markStart, takenBackMark)
	}
	for seat, name := range h.SiteNames {
		if name != "" {
			out = fmt.Appendln(out, markStart, nameMark, h.Players[seat], name)
		}
	}
	return out
}

// FullNames returns each player's site name or, without one, the seat's name.
func (h *Header) FullNames() [tichu.Seats]string {
	var names [tichu.Seats]string
	for seat := range names {
		names[seat] = cmp.Or(h.SiteNames[seat], h.Players[seat])
	}
	return names
}

// FindSeat returns the seat of a player's full name or seat name, in any letter case.
func (h *Header) FindSeat(name string) (tichu.Seat, error) {
	if seat, err := Players(h.FullNames()).Find(name); err == nil {
		return seat, nil
	}
	return h.Players.Find(name)
}

// MarkStandIn notes that someone else has played for a seat in the present round.
func (g *Game) MarkStandIn(seat tichu.Seat) {
	if len(g.rounds) > 0 {
		g.rounds[len(g.rounds)-1].StandIns[seat] = true
	}
}

// SeatPerson gives a seat to a person, for whom every round so far was played by a stand-in.
func (g *Game) SeatPerson(seat tichu.Seat, name string) {
	g.Players[seat], g.SiteNames[seat], g.Computers[seat] = name, "", ""
	for i := range g.rounds {
		g.rounds[i].StandIns[seat] = true
	}
}

func (g *Game) appendStandIns(out []byte, round Round) []byte {
	for seat, stoodIn := range round.StandIns {
		if stoodIn {
			out = fmt.Appendln(out, markStart, standInMark, g.Players[seat])
		}
	}
	return out
}

// readMark takes what it knows from a comment, and never refuses one.
func (g *Game) readMark(line string) {
	mark, isMark := strings.CutPrefix(strings.TrimSpace(line), markStart)
	if !isMark {
		return
	}
	switch words := text.Words(strings.ToLower(mark)); {
	case len(words) == 1 && words[0] == skippingMark:
		g.Skipping = true
	case len(words) == 1 && words[0] == takenBackMark:
		g.TakenBack = true
	case len(words) == 2 && words[0] == standInMark:
		if seat, err := g.Players.Find(words[1]); err == nil {
			g.MarkStandIn(seat)
		}
	case len(words) == 3 && words[0] == nameMark:
		if seat, err := g.Players.Find(words[1]); err == nil {
			g.SiteNames[seat] = text.Safe(text.Words(mark)[2])
		}
	}
}
