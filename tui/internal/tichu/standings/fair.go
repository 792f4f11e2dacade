package standings

import (
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/club"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/tichu/scorepad"
	"tichu-bowl/tui/internal/tichu/setup"
)

// fairTeams splits tonight's four by their ratings, and starts their game.
type fairTeams struct {
	club    *screen
	names   *kit.Input
	list    kit.List
	buttons []kit.Button
	button  int
	problem error
}

func (s *screen) openFairTeams() {
	f := &fairTeams{club: s, names: kit.NewInput(strings.Join(s.env.Settings.TichuNames, ", "))}
	games := setup.Env(s.env)
	f.offer("club.on-pad", func(players record.Players) kit.Screen {
		return scorepad.Env(s.env).Start(players, games.Remembered().Rules)
	})
	f.offer("club.at-table", func(players record.Players) kit.Screen { return games.Seat(games.Remembered(), players[:], "") })
	s.env.Open(f)
}

// offer adds a button that starts a game of the chosen teams.
func (f *fairTeams) offer(label message.Key, game func(record.Players) kit.Screen) {
	env := f.club.env
	f.buttons = append(f.buttons, kit.Button{Label: env.T(label), Press: func() {
		names, err := record.ParsePlayers(f.names.Value())
		if f.problem = err; err == nil {
			env.Back()
			env.Replace(game(f.club.FairTeams(names)[f.list.At].Players))
		}
	}})
}

func (f *fairTeams) Page() kit.Page {
	page := f.club.page(f.club.env.T("club.fair-teams"),
		kit.UpDown.Steps("key.choose", f.list.Move),
		kit.Tab.Steps("key.button", func(step int) { f.button = kit.Cycle(f.button, step, len(f.buttons)) }),
		kit.Enter.Does("key.start", f.buttons[f.button].Press))
	page.Field = func(msg tea.KeyMsg) {
		f.problem = nil
		f.names.Key(msg)
	}
	return page
}

func (f *fairTeams) Draw(c kit.Canvas) {
	env := f.club.env
	c = c.Middle(78, 17).Panel(env.T("club.tonight"))
	f.names.Prompt(c.Sub(0, 1, c.W, 1))
	names, err := record.ParsePlayers(f.names.Value())
	body := c.Sub(0, 3, c.W, 9)
	switch {
	case f.problem != nil:
		body.Paragraph(0, kit.Bad, env.Error(f.problem))
	case err != nil:
		body.Paragraph(0, kit.Muted, env.T("club.tonight-note"))
	default:
		splits := f.club.FairTeams(names)
		f.list.Count = len(splits)
		f.list.Draw(body, 3, func(c kit.Canvas, i int) { drawSplit(c, splits[i], i == f.list.At) }, f.buttons[f.button].Press)
		c.Centre(c.H-3, kit.Muted.Of(env.T("club.odds-note")))
	}
	kit.Buttons(c.Sub(0, c.H-1, c.W, 1), f.button, f.buttons)
}

func drawSplit(c kit.Canvas, split club.Split, chosen bool) {
	style := kit.Bold.Chosen(chosen)
	c.Centre(0, style.Of(split.Odds()))
	ratings := func(seat tichu.Seat) kit.Span {
		return kit.Muted.Of(fmt.Sprint(split.Ratings[seat], "·", split.Ratings[seat.Partner()]))
	}
	c.Text(0, 0, style.Of(split.Players.Team(tichu.TeamA)))
	c.Text(0, 1, ratings(0))
	c.Right(0, style.Of(split.Players.Team(tichu.TeamB)))
	c.Right(1, ratings(1))
}
