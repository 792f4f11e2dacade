package table

import (
	"strconv"

	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/seat"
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

var toneStyles = map[seat.Tone]kit.Style{seat.Muted: kit.Muted, seat.Accent: kit.Accent, seat.Good: kit.Good, seat.Bad: kit.Bad}

// Told words a line in its tone.
func Told(env *kit.Env, line seat.Line) kit.Span {
	return toneStyles[line.Tone].Of(env.Say(line.Message))
}

func (s *publicState) span(line seat.Line) kit.Span { return Told(s.env, line) }

// page starts a page with the round, the rules and the score.
func (s *publicState) page(keys ...kit.Binding) kit.Page {
	const roomForNames = 44
	status := s.totals(true)
	if status.Width() > roomForNames {
		status = s.totals(false)
	}
	detail := s.env.T("table.round", s.Round) + " · " + s.env.T(seat.RulesName(s.Rules()))
	if s.TakenBack {
		detail = s.env.T("table.round", s.Round) + " · " + s.env.T("table.unrated")
	}
	return kit.Page{Title: s.env.T("table.title"), Help: "tichu", Status: status, Detail: detail, Keys: keys}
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
