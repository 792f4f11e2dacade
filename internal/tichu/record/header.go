package record

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
)

const (
	magic   = "tichu-record"
	version = 1
)

// Header is what is settled before the first deal.
type Header struct {
	Players Players
	Rules   tichu.Rules
	// Clockwise says only where the players are drawn: seats are in turn order.
	Clockwise bool
	// Seed fixes every deal that the record does not hold yet.
	Seed      uint64
	Date      time.Time
	Computers Computers
	// NoHints turns the coach off at the table.
	NoHints bool
	// Skipping passes for whoever cannot play.
	Skipping bool
	// TakenBack says that a move was taken back after computer players had answered it.
	TakenBack bool
	spelling  spelling
}

// Computers has the level of each seat's computer player, and "" for a person.
type Computers [tichu.Seats]Level

// headerLine is one kind of line that may stand before the first round. Its
// read reports an error of the rules, or errForm.
type headerLine struct {
	verb, form string
	read       func(h *Header, words []string) error
	write      func(h *Header) string
}

var headerLines = []headerLine{
	{"players", "players NAME NAME NAME NAME", readPlayers, writePlayers},
	{"rules", "rules house|official [OPTION=VALUE...]", readRules, func(h *Header) string { return h.Rules.String() }},
	{"direction", "direction clockwise|counter-clockwise", readDirection, writeDirection},
	{"seed", "seed NUMBER", readSeed, func(h *Header) string { return strconv.FormatUint(h.Seed, 10) }},
	{"date", "date 2026-12-25T19:30:00+09:00", readDate, writeDate},
	{"computers", "computers -|easy|normal|strong (one for each seat)", readComputers, writeComputers},
	{"hints", "hints on|off", readHints, writeHints},
}

func (h *Header) appendTo(out []byte) []byte {
	out = fmt.Appendln(out, magic, version)
	for _, line := range headerLines {
		if value := line.write(h); value != "" {
			out = fmt.Appendln(out, line.verb, value)
		}
	}
	return h.appendMarks(out)
}

func readPlayers(h *Header, names []string) error {
	if len(names) != len(h.Players) {
		return message.Err("record.names-count", len(h.Players), len(names))
	}
	h.Players = Players(names)
	return checkNames(names, briefName)
}

func writePlayers(h *Header) string {
	words := h.Words()
	return strings.Join(words[:], " ")
}

func readRules(h *Header, words []string) (err error) {
	h.Rules, err = tichu.ParseRules(strings.Join(words, " "))
	return err
}

func readDirection(h *Header, words []string) (err error) {
	h.Clockwise, err = either(words, "clockwise", "counter-clockwise")
	return err
}

func writeDirection(h *Header) string {
	if h.Clockwise {
		return "clockwise"
	}
	return "counter-clockwise"
}

func readSeed(h *Header, words []string) (err error) {
	if h.Seed, err = strconv.ParseUint(strings.Join(words, " "), 10, 64); err != nil {
		return errForm
	}
	return nil
}

func readDate(h *Header, words []string) (err error) {
	written := strings.Join(words, " ")
	if h.Date, err = time.Parse(time.RFC3339, strings.ToUpper(written)); err == nil {
		return nil
	}
	day, err := calendar.ParseDay(written)
	if err != nil {
		return errForm
	}
	h.Date, err = time.Parse(time.DateOnly, day.String())
	return err
}

func writeDate(h *Header) string {
	if h.Date.IsZero() {
		return ""
	}
	return h.Date.Format(time.RFC3339)
}

// person stands for a person in the computers line.
const person = "-"

func readComputers(h *Header, words []string) error {
	if len(words) != len(h.Computers) {
		return errForm
	}
	for seat, word := range words {
		if level := Level(strings.ToLower(word)); slices.Contains(Levels(), level) {
			h.Computers[seat] = level
		} else if word != person {
			return errForm
		}
	}
	return nil
}

func writeComputers(h *Header) string {
	if h.Computers == (Computers{}) {
		return ""
	}
	var words []string
	for _, level := range h.Computers {
		words = append(words, cmp.Or(string(level), person))
	}
	return strings.Join(words, " ")
}

func readHints(h *Header, words []string) (err error) {
	h.NoHints, err = either(words, "off", "on")
	return err
}

func writeHints(h *Header) string {
	if h.NoHints {
		return "off"
	}
	return ""
}

// either reads a line's last word, which must be one of two.
func either(words []string, yes, no string) (bool, error) {
	word := strings.ToLower(strings.Join(words, " "))
	if word != yes && word != no {
		return false, errForm
	}
	return word == yes, nil
}
