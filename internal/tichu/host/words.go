package host

import (
	"slices"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	told "tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
)

func line(tone told.Tone, key message.Key, facts ...any) told.Line {
	return told.Line{Message: message.New(key, facts...), Tone: tone}
}

// LobbyState says who has a seat in the lobby.
func (v View) LobbyState(s tichu.Seat) told.Line {
	switch seat := v.Seats[s]; {
	case seat.Computer != "":
		return line(told.Muted, seat.Computer.Label())
	case s == v.Seat:
		return line(told.Accent, "host.you")
	case seat.Present:
		return line(told.Good, "host.in")
	case seat.Held:
		return line(told.Bad, "host.away")
	case seat.Name != "":
		return line(told.Muted, "host.expected")
	}
	return line(told.Muted, "host.free")
}

// SeatNote says what is unusual about who plays a seat, if anything is.
func (v View) SeatNote(s tichu.Seat) told.Line {
	switch seat := v.Seats[s]; {
	case seat.Latecomer != "":
		return line(told.Accent, "host.next-round-for", seat.Latecomer)
	case seat.Computer != "":
	case seat.StandIn:
		return line(told.Accent, "host.stand-in")
	case !seat.Present:
		return line(told.Bad, "host.away")
	case seat.Substitute != "":
		return line(told.Accent, "host.played-by", seat.Substitute)
	}
	return told.Line{}
}

// Expected returns the names that seats are kept for, and nobody has come under.
func (v View) Expected() (names []string) {
	for _, seat := range v.Seats {
		if seat.Name != "" && !seat.Held && seat.Computer == "" {
			names = append(names, seat.Name)
		}
	}
	return names
}

// MayStart reports whether this connection may start the game from the lobby.
func (v View) MayStart() bool { return v.Game == nil && v.Leads && (v.Host || !v.NamesFixed) }

// MayStandIn reports whether this connection may call a computer player into a seat or, in the lobby, free it.
func (v View) MayStandIn(s tichu.Seat) bool {
	seat := v.Seats[s]
	return v.Leads && seat.Computer == "" && !seat.Present && !seat.StandIn && (seat.Held || v.Game != nil)
}

// MaySitLate reports whether this connection may book a seat from the next round on.
func (v View) MaySitLate(s tichu.Seat) bool {
	return v.Game != nil && v.Seat == flow.Nobody && v.Seats[s].Computer != "" && v.Seats[s].Latecomer == ""
}

// Terms are a table's rules and choices, in a few words each.
func Terms(rules tichu.Rules, choices Choices) []message.Message {
	terms := []message.Message{message.New(told.RulesName(rules)), message.New("host.to-target", rules.Target), message.New("host.bombs-own-turn")}
	if rules.BombsAnyTime {
		terms[2] = message.New("host.bombs-any-time", choices.BombWait.Seconds())
	}
	if choices.Hints {
		terms = append(terms, message.New("host.hints-on"))
	}
	if choices.TurnSeconds > 0 {
		terms = append(terms, message.New("host.turn-seconds", choices.TurnSeconds))
	}
	return terms
}

// Booked reports whether this connection takes a seat once the round is over.
func (v View) Booked() bool {
	return v.Name != "" && slices.ContainsFunc(v.Seats[:], func(seat SeatView) bool { return seat.Latecomer == v.Name })
}
