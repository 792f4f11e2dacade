package table

import (
	"strconv"

	"tichu-bowl/internal/flow"
	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// publicState draws what everyone may know of a game. It holds no hidden card, so
// nothing drawn from it can betray one.
type publicState struct {
	*flow.Public
	env *kit.Env
	// near is the seat at the bottom of the table.
	near tichu.Seat
	// hosting is set at a hosted table.
	hosting *Hosting
}

// TeamStyle is the colour of a team.
func TeamStyle(team tichu.Team) kit.Style { return [...]kit.Style{kit.Blue, kit.Pink}[team].Strong() }

// label is a player as the table shows them: "Mina(A-L)".
func (s *publicState) label(seat tichu.Seat) string {
	return s.Players[seat] + "(" + seat.Team().String() + [...]string{"", "-S", "-L"}[s.Call(seat)] + ")"
}

func (s *publicState) name(seat tichu.Seat) kit.Span { return TeamStyle(seat.Team()).Of(s.label(seat)) }

// page starts a page with the round, the rules and the score.
func (s *publicState) page() kit.Page {
	const roomForNames = 44
	status := s.totals(true)
	if status.Width() > roomForNames {
		status = s.totals(false)
	}
	detail := s.env.T("table.round", s.Round) + " · " + s.env.T(RulesName(s.Rules()))
	if s.TakenBack {
		detail = s.env.T("table.round", s.Round) + " · " + s.env.T("table.unrated")
	}
	return kit.Page{Title: s.env.T("table.title"), Help: "tichu", Status: status, Detail: detail}
}

func (s *publicState) totals(named bool) kit.Line {
	var line kit.Line
	for _, team := range []tichu.Team{tichu.TeamA, tichu.TeamB} {
		name := "  " + team.String() + " "
		if named {
			name += s.Players.Team(team) + " "
		}
		line = append(line, TeamStyle(team).Of(name), kit.Bold.Of(strconv.Itoa(s.Total[team])))
	}
	return line
}

// RulesName names a set of rules, whatever its target.
func RulesName(rules tichu.Rules) message.Key {
	rules.Target = tichu.House().Target
	switch rules {
	case tichu.House():
		return "setup.house"
	case tichu.Official():
		return "setup.official"
	}
	return "setup.mixed"
}
