package record

import (
	"slices"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
)

// NameWidth is the most columns that a name may take.
const NameWidth = 12

// Players names the seats, in turn order.
type Players [tichu.Seats]string

// ParseNames reads one or more distinct names. Where commas part them, a space
// within a name is an error, not another name.
func ParseNames(typed string) ([]string, error) {
	names := text.Words(typed)
	if listed := strings.FieldsFunc(text.Clean(typed), func(r rune) bool { return r == ',' }); len(listed) > 1 {
		names = names[:0]
		for _, name := range listed {
			if name = strings.TrimSpace(name); name != "" {
				names = append(names, name)
			}
		}
	}
	return names, checkNames(names)
}

// ParsePlayers reads exactly four names.
func ParsePlayers(typed string) (Players, error) {
	names, err := ParseNames(typed)
	if err != nil {
		return Players{}, err
	}
	if len(names) != int(tichu.Seats) {
		return Players{}, message.Err("record.names-count", int(tichu.Seats), len(names))
	}
	return Players(names), nil
}

// ParseName reads one player's name.
func ParseName(typed string) (string, error) {
	names, err := ParseNames(typed)
	switch {
	case strings.TrimSpace(typed) == "":
		return "", message.Err("record.name-empty")
	case err != nil:
		return "", err
	case len(names) > 1:
		return "", message.Err("host.one-name")
	}
	return names[0], nil
}

func checkNames(names []string) error {
	if len(names) == 0 {
		return message.Err("record.names-empty")
	}
	seen := map[string]bool{}
	for _, name := range names {
		for _, r := range name {
			if (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '가' || r > '힣') {
				return message.Err("record.name-letters", text.Excerpt(name), string(r))
			}
		}
		if text.Width(name) > NameWidth {
			return message.Err("record.name-long", text.Excerpt(name))
		}
		if seen[strings.ToLower(name)] {
			return message.Err("record.name-twice", name)
		}
		seen[strings.ToLower(name)] = true
	}
	return nil
}

// Find returns the seat of a name in any letter case.
func (p Players) Find(name string) (tichu.Seat, error) {
	if at := slices.Index(p[:], name); at >= 0 && name != "" {
		return tichu.Seat(at), nil
	}
	name = strings.TrimSpace(text.Clean(name))
	if name == "" {
		return 0, message.Err("record.name-empty")
	}
	for seat := range tichu.Seats {
		if strings.EqualFold(p[seat], name) {
			return seat, nil
		}
	}
	return 0, message.Err("record.name-unknown", text.Excerpt(name))
}

// Team names a team's two players: "Mina·Joon".
func (p Players) Team(team tichu.Team) string {
	first := tichu.Seat(team)
	return p[first] + "·" + p[first.Partner()]
}

// Seatings returns the three ways to make teams, starting with the present one.
// Taking the second, again and again, goes through all three.
func (p Players) Seatings() [3]Players {
	return [...]Players{p, {p[0], p[2], p[3], p[1]}, {p[0], p[3], p[1], p[2]}}
}

// Verdict says who won.
func (p Players) Verdict(outcome tichu.Outcome) message.Message {
	switch outcome {
	case tichu.WonByA:
		return message.New("table.wins", p.Team(tichu.TeamA))
	case tichu.WonByB:
		return message.New("table.wins", p.Team(tichu.TeamB))
	case tichu.Drawn:
		return message.New("table.draw")
	}
	return message.New("app.unfinished")
}
