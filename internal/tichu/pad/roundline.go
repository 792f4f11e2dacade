package pad

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

const roundForm = "round POINTS|double=A|double=B [first=NAME] [small=NAME,...] [large=NAME,...]"

func (p *Pad) formatRound(round tichu.Tally) string {
	line := strconv.Itoa(round.Points)
	if round.DoubleWin {
		line = "double=" + round.Winners.String()
	}
	if round.First != tichu.NoSeat {
		line += " first=" + p.Players[round.First]
	}
	return line + p.formatCalls(round.Calls)
}

func (p *Pad) formatCalls(calls [tichu.Seats]tichu.Call) (line string) {
	for call, option := range [...]string{tichu.Small: " small=", tichu.Large: " large="} {
		for seat, made := range calls {
			if made != tichu.NoCall && made == tichu.Call(call) {
				line, option = line+option+p.Players[seat], ","
			}
		}
	}
	return line
}

// ParsePoints reads a whole number, with any of the dashes that people type for a minus.
func ParsePoints(typed string) (int, error) {
	plain := strings.Join(strings.Fields(text.Clean(typed)), " ")
	for _, minus := range []string{"−", "–", "- "} {
		plain = strings.Replace(plain, minus, "-", 1)
	}
	points, err := strconv.ParseInt(plain, 10, 32)
	if err != nil {
		return 0, message.Err("pad.not-points", text.Excerpt(typed))
	}
	return int(points), nil
}

// looseSigns finds an equals sign or a minus that stands apart from its word.
var looseSigns = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(` ?(=) ?|([-−–]) `) })

// readRound reads the words after "round". scored says that they held points or a double win.
func (p *Pad) readRound(words []string) (round tichu.Tally, scored bool, err error) {
	r := roundReader{players: p.Players, round: tichu.Tally{First: tichu.NoSeat}}
	for _, word := range strings.Fields(looseSigns().ReplaceAllString(strings.Join(words, " "), "$1$2")) {
		if err := r.read(word); err != nil {
			return round, false, p.Players.Refused(err)
		}
	}
	return r.round, r.scored, nil
}

type roundReader struct {
	players record.Players
	round   tichu.Tally
	scored  bool
	// option is the last one named: a name alone goes on with its list.
	option string
}

func (r *roundReader) read(word string) error {
	if option, value, found := strings.Cut(word, "="); found {
		r.option = strings.ToLower(option)
		return r.readValue(value)
	}
	points, err := ParsePoints(word)
	switch {
	case err != nil && r.option != "" && r.option != "double":
		return r.readValue(word)
	case err != nil:
		return err
	case r.scored:
		return message.Err("pad.scored-twice")
	}
	r.scored, r.option = true, ""
	r.round.SetPoints(tichu.TeamA, points)
	return nil
}

func (r *roundReader) readValue(value string) error {
	switch r.option {
	case "double":
		return r.readDoubleWin(value)
	case "first":
		return r.readFirst(value)
	case "small":
		return r.readCall(value, tichu.Small)
	case "large", "grand":
		return r.readCall(value, tichu.Large)
	}
	return message.Err("record.form", roundForm)
}

func (r *roundReader) readDoubleWin(name string) error {
	if r.scored {
		return message.Err("pad.scored-twice")
	}
	for _, team := range []tichu.Team{tichu.TeamA, tichu.TeamB} {
		if strings.EqualFold(name, team.String()) {
			r.scored, r.round.DoubleWin, r.round.Winners = true, true, team
			return nil
		}
	}
	return message.Err("pad.not-a-team", text.Excerpt(name))
}

func (r *roundReader) readFirst(name string) error {
	seat, err := r.players.Find(name)
	if err == nil && r.round.First != tichu.NoSeat {
		return message.Err("pad.two-first")
	}
	r.round.First = seat
	return err
}

func (r *roundReader) readCall(name string, call tichu.Call) error {
	seat, err := r.players.Find(name)
	if err == nil && r.round.Calls[seat] != tichu.NoCall {
		return tichu.Refusal{Reason: tichu.AlreadyCalled, Seat: seat}
	}
	r.round.Calls[seat] = call
	return err
}
