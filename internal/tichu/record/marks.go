package record

import (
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
	for seat, word := range h.Words() {
		if name := h.Players[seat]; name != word {
			out = fmt.Appendln(out, markStart, nameMark, word, name)
		}
	}
	return out
}

// MarkStandIn notes that someone else has played for a seat in the present round.
func (g *Game) MarkStandIn(seat tichu.Seat) {
	if len(g.rounds) > 0 {
		g.rounds[len(g.rounds)-1].StandIns[seat] = true
	}
}

// SeatPerson gives a seat to a person, for whom every round so far was played by a stand-in.
func (g *Game) SeatPerson(seat tichu.Seat, name string) {
	g.Players[seat], g.Computers[seat] = name, ""
	for i := range g.rounds {
		g.rounds[i].StandIns[seat] = true
	}
}

func appendStandIns(out []byte, words Players, round Round) []byte {
	for seat, stoodIn := range round.StandIns {
		if stoodIn {
			out = fmt.Appendln(out, markStart, standInMark, words[seat])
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
	case len(words) >= 3 && words[0] == nameMark:
		if seat, err := g.Players.Find(words[1]); err == nil {
			g.spelling.names[seat] = text.Safe(strings.Join(text.Words(mark)[2:], " "))
		}
	}
}
