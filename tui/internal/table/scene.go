package table

import (
	"slices"
	"strconv"

	"tichu-bowl/internal/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// event is an action as everyone saw it.
type event struct {
	verb     tichu.Verb
	seat, to tichu.Seat
	wish     tichu.Rank
	play     tichu.Combination // the cards played, or those that won the trick
	points   int               // in the trick taken
}

// scene is everything public about a game. It holds no hidden card, so nothing
// drawn from it can betray one.
type scene struct {
	tichu.Table
	env       *kit.Env
	players   record.Players
	clockwise bool
	number    int
	scores    []tichu.Score
	total     tichu.Score
	outcome   tichu.Outcome
	events    []event
	// bottom is the seat at the near side of the table.
	bottom tichu.Seat
	// leadHidden keeps who holds the 1 a secret while Small Tichu is considered.
	leadHidden bool
}

func newScene(env *kit.Env, game *record.Game, bottom tichu.Seat) scene {
	s := scene{
		env: env, players: game.Players, clockwise: game.Clockwise, bottom: bottom,
		number: len(game.Rounds()), scores: game.Scores(), total: game.Total(), outcome: game.Outcome(),
	}
	played := game.Rounds()[s.number-1]
	round, _ := tichu.NewRound(game.Rules, played.Deal) // The game has accepted all of this.
	for _, a := range played.Actions {
		e := event{verb: a.Verb, seat: a.Seat, to: a.To, play: round.Top(), points: round.Trick().Points()}
		switch a.Verb {
		case tichu.Play:
			view := round.View(a.Seat)
			e.play, _ = view.Judge(a.Cards, a.Rank)
		case tichu.Wish:
			e.wish = a.Rank
		}
		_ = round.Apply(a)
		if a.Verb != tichu.Give && a.Verb != tichu.DeclineLarge {
			s.events = append(s.events, e)
		}
	}
	s.Table = round.Table
	return s
}

// latest returns the last event with one of the verbs, or the zero event.
func (s *scene) latest(verbs ...tichu.Verb) event {
	for _, e := range slices.Backward(s.events) {
		if slices.Contains(verbs, e.verb) {
			return e
		}
	}
	return event{}
}

func teamStyle(team tichu.Team) kit.Style { return [...]kit.Style{kit.Blue, kit.Pink}[team].Strong() }

// label is a player as the table shows them: "Mina(A-L)".
func (s *scene) label(seat tichu.Seat) string {
	return s.players[seat] + "(" + seat.Team().String() + [...]string{"", "-S", "-L"}[s.Call(seat)] + ")"
}

func (s *scene) name(seat tichu.Seat) kit.Span { return teamStyle(seat.Team()).Of(s.label(seat)) }

// page starts a page with the round, the rules and the score.
func (s *scene) page() kit.Page {
	const roomForNames = 44
	status := s.totals(true)
	if status.Width() > roomForNames {
		status = s.totals(false)
	}
	return kit.Page{
		Title: s.env.T("table.title"), Help: "tichu", Status: status,
		Detail: s.env.T("table.round", s.number) + " · " + s.env.T(rulesName(s.Rules())),
	}
}

func (s *scene) totals(named bool) kit.Line {
	var line kit.Line
	for _, team := range []tichu.Team{tichu.TeamA, tichu.TeamB} {
		name := "  " + team.String() + " "
		if named {
			name += s.players.Team(team) + " "
		}
		line = append(line, teamStyle(team).Of(name), kit.Bold.Of(strconv.Itoa(s.total[team])))
	}
	return line
}
