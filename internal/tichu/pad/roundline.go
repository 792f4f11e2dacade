package pad

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

const roundForm = "round POINTS|double=A|double=B [first=NAME] [small=NAME,...] [large=NAME,...]"

func formatRound(players record.Players, round tichu.Tally) string {
	line := strconv.Itoa(round.Points)
	if round.DoubleWin {
		line = "double=" + round.Winners.String()
	}
	if round.First != tichu.NoSeat {
		line += " first=" + quote(players[round.First])
	}
	return line + formatCalls(players, round.Calls)
}

func formatCalls(players record.Players, calls [tichu.Seats]tichu.Call) (line string) {
	for call, option := range [...]string{tichu.Small: " small=", tichu.Large: " large="} {
		for seat, made := range calls {
			if made != tichu.NoCall && made == tichu.Call(call) {
				line, option = line+option+quote(players[seat]), ","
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

// joinSigns joins an equals sign or a minus that stands apart to its word.
func joinSigns(words []string) (joined []string) {
	for _, word := range words {
		last := len(joined) - 1
		if last >= 0 && len(joined[last]) <= longestWord && (strings.HasPrefix(word, "=") ||
			strings.HasSuffix(joined[last], "=") || slices.Contains([]string{"-", "−", "–"}, joined[last])) {
			joined[last] += word
		} else {
			joined = append(joined, word)
		}
	}
	return joined
}

// readRound reads the words after "round". scored says that they held points or a double win.
func (p *Pad) readRound(words []string) (round tichu.Tally, scored bool, err error) {
	r := roundReader{players: p.Seated(len(p.rounds)), round: tichu.Tally{First: tichu.NoSeat}}
	if words, err = unquote(words); err != nil {
		return round, false, err
	}
	for _, word := range joinSigns(words) {
		if err := r.read(word); err != nil {
			return round, false, r.players.Refused(err)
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
	_, unknown := r.players.Find(word) // A name may be all digits.
	switch {
	case (err != nil || unknown == nil) && r.option != "" && r.option != "double":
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
