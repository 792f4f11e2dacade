package record

import (
	"slices"
	"strings"
	"unicode"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
)

const (
	// NameWidth is the most columns that a name takes at the table.
	NameWidth    = 12
	anyNameWidth = 24
)

// Players names the seats, in turn order.
type Players [tichu.Seats]string

// ParseNames reads one or more distinct names, as they are typed for a game at one keyboard.
// Where commas part them, a space within a name is an error, not another name.
func ParseNames(typed string) ([]string, error) {
	names := splitNames(typed)
	return names, checkNames(names, briefName)
}

// ParseAnyNames is ParseNames for names of any letters, digits, hyphens and spaces.
func ParseAnyNames(typed string) ([]string, error) {
	names := splitNames(typed)
	return names, CheckAnyNames(names)
}

// ParseAnyName reads one such name.
func ParseAnyName(typed string) (string, error) {
	name := tidyName(typed)
	if name == "" {
		return "", message.Err("record.name-empty")
	}
	return name, anyName(name)
}

// CheckAnyNames refuses names that ParseAnyNames would.
func CheckAnyNames(names []string) error { return checkNames(names, anyName) }

func tidyName(typed string) string { return strings.Join(strings.Fields(text.Clean(typed)), " ") }

func splitNames(typed string) []string {
	listed := strings.FieldsFunc(text.Clean(typed), func(r rune) bool { return r == ',' })
	if len(listed) < 2 {
		return text.Words(typed)
	}
	var names []string
	for _, name := range listed {
		if name = tidyName(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// ParsePlayers reads exactly four names, as ParseAnyNames does.
func ParsePlayers(typed string) (Players, error) {
	names, err := ParseAnyNames(typed)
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

func briefName(name string) error {
	for _, r := range name {
		if (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '가' || r > '힣') {
			return message.Err("record.name-letters", text.Excerpt(name), string(r))
		}
	}
	if text.Width(name) > NameWidth {
		return message.Err("record.name-long", text.Excerpt(name))
	}
	return nil
}

func anyName(name string) error {
	for _, r := range name {
		if !unicode.In(r, unicode.L, unicode.M, unicode.Nd) && r != '-' && r != ' ' {
			return message.Err("record.any-name-letters", text.Excerpt(name), string(r))
		}
	}
	if text.Width(name) > anyNameWidth || len(name) > 4*anyNameWidth {
		return message.Err("record.any-name-long", text.Excerpt(name), anyNameWidth)
	}
	if !strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.L, unicode.Nd) }) {
		return message.Err("record.name-empty")
	}
	return nil
}

func checkNames(names []string, check func(string) error) error {
	if len(names) == 0 {
		return message.Err("record.names-empty")
	}
	seen := map[string]bool{}
	for _, name := range names {
		if err := check(name); err != nil {
			return err
		}
		if seen[strings.ToLower(name)] {
			return message.Err("record.name-twice", name)
		}
		seen[strings.ToLower(name)] = true
	}
	return nil
}

// Short returns the names as a table has room for them. Where two would then be alike, it has their words.
func (p Players) Short() (short Players) {
	for seat, name := range p {
		if short[seat] = text.Truncate(name, NameWidth); slices.Contains(short[:seat], short[seat]) {
			return p.Words()
		}
	}
	return short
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
