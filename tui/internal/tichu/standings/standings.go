// Package standings is the screens of a Tichu club's standings: the players, the
// partnerships, each player's figures, and fair teams.
package standings

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/club"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
)

// Env is what the standings need.
type Env saves.Shared

// screen lists the players or the partnerships. The screens in front of it share its book.
type screen struct {
	env     Env
	book    club.Book
	loading bool
	within  calendar.Range
	*club.Standings
	pairs []club.Pairing

	// hasLogs says that some games are from logs. membersOnly hides people who are in no others.
	hasLogs, membersOnly bool

	showPairs bool
	list      kit.List
	// rows are the list's cells, after a row of headings.
	rows [][]string
	note string
}

// New returns the standings.
func New(env Env) kit.Screen {
	s := &screen{env: env}
	s.count()
	s.reload("")
	return s
}

// reload reads the games, and then puts the cursor on a player, if there is one of that name.
func (s *screen) reload(name string) {
	folder := s.env.Data
	s.loading = true
	s.env.Background(func() func() {
		book := club.Load(folder)
		return func() {
			s.book, s.loading = book, false
			s.count()
			if at := slices.Index(s.Players, s.Find(name)); at >= 0 && !s.showPairs {
				s.list.At = at
			}
		}
	})
}

func (s *screen) count() {
	s.Standings = s.book.Standings(s.within)
	s.hasLogs = slices.ContainsFunc(s.book.Games, func(game club.Summary) bool { return game.FromLog })
	if s.membersOnly {
		s.KeepMembers(s.book)
	}
	s.pairs = s.Partnerships()
	s.rows = club.Table(s.Players, s.env.Say)
	if s.showPairs {
		s.rows = club.PairingTable(s.pairs, s.env.Say, club.Pairing.Team)
	}
	for _, row := range s.rows {
		row[0] = ""
	}
	s.rows = text.Columns(s.rows, 0)
	s.list.Resize(len(s.rows) - 1)
}

func (s *screen) toggleMembers() {
	s.membersOnly = !s.membersOnly
	s.show(s.showPairs)
}

func (s *screen) show(pairs bool) {
	s.showPairs, s.list.At, s.note = pairs, 0, ""
	s.count()
}

// page starts the page of any of the standings' screens.
func (s *screen) page(detail string, keys ...kit.Binding) kit.Page {
	return kit.Page{Title: s.env.T("club.title"), Detail: detail, Status: s.env.Dates(s.within), Help: "club", Keys: keys}
}

func (s *screen) datesKey() kit.Binding { return s.env.DatesKey(s.page(""), &s.within, s.count) }

// chosen returns the player in the cursor's row, or nil.
func (s *screen) chosen() *club.Player {
	switch {
	case s.list.Count == 0:
		return nil
	case s.showPairs:
		return s.pairs[s.list.At].Player
	}
	return s.Players[s.list.At]
}

func (s *screen) open() {
	if player := s.chosen(); player != nil {
		s.env.Open(&profile{club: s, name: player.Name, computer: player.Computer})
	}
}

func (s *screen) Page() kit.Page {
	keys := []kit.Binding{kit.Enter.Does("key.open", s.open)}
	keys = append(keys, kit.Quiet(s.list.Keys())...)
	other := func(int) { s.show(!s.showPairs) }
	detail := ""
	switch {
	case s.membersOnly:
		detail, keys = s.env.T("club.members"), append(keys, kit.Press("o").Does("club.everyone", s.toggleMembers))
	case s.hasLogs:
		keys = append(keys, kit.Press("o").Does("club.members", s.toggleMembers))
	}
	return s.page(detail, append(keys,
		kit.Tab.Steps("club.other-list", other), kit.LeftRight.Steps("club.other-list", other).Quiet(),
		kit.Press("f").Does("club.fair-teams", s.openFairTeams), s.datesKey(), kit.Press("m").Does("club.merge", s.askMerge))...)
}

func (s *screen) Draw(c kit.Canvas) {
	const footRows = 2
	c = c.Middle(min(c.W-2, 96), c.H)
	focus := 0
	if s.showPairs {
		focus = 1
	}
	kit.Buttons(c.Sub(0, 0, c.W, 1), focus, []kit.Button{
		{Label: s.env.T("club.players"), Press: func() { s.show(false) }},
		{Label: s.env.T("club.partnerships"), Press: func() { s.show(true) }},
	})
	s.drawFoot(c.Sub(0, c.H-footRows, c.W, footRows))
	if s.list.Count == 0 {
		s.drawNothing(c)
		return
	}
	c.Sub(0, 2, c.W-2, 1).Right(0, kit.Muted.Of(strings.Join(s.rows[0], "  ")))
	s.list.Draw(c.Sub(0, 3, c.W, c.H-3-footRows), 1, s.drawRow, s.open)
}

func (s *screen) drawRow(c kit.Canvas, i int) {
	rank, style := strconv.Itoa(i+1), kit.Plain
	var name string
	if s.showPairs {
		name = s.pairs[i].Team()
	} else if name = s.env.Say(s.Players[i].Label()); s.Players[i].Computer {
		rank, style = "", kit.Muted
	}
	style = style.Chosen(i == s.list.At)
	figures := strings.Join(s.rows[i+1], "  ")
	x := c.Text(0, 0, kit.Muted.Of(text.PadLeft(rank, 2)+" "))
	c.Right(0, style.Of(figures))
	c.Text(x, 0, style.Strong().Of(text.Truncate(name, c.W-x-text.Width(figures)+1)))
}

func (s *screen) drawFoot(c kit.Canvas) {
	switch problems := s.book.Problems; {
	case s.note != "":
		c.Paragraph(0, kit.Good, s.note)
	case len(problems) == 1:
		c.Tail(kit.Bad, s.env.Error(problems[0]))
	case len(problems) > 1:
		c.Tail(kit.Bad, s.env.T("club.problems", problems[0], len(problems)-1))
	}
}

// drawNothing says why there is nothing to show.
func (s *screen) drawNothing(c kit.Canvas) {
	c = c.Middle(64, 4)
	switch {
	case s.loading:
		c.Centre(0, kit.Muted.Of(s.env.T("stats.loading")))
	case s.within != calendar.Range{}:
		c.Paragraph(0, kit.Plain, s.env.T("stats.none-in-range"))
	case len(s.Players) > 0:
		c.Paragraph(0, kit.Plain, s.env.T("club.no-partnerships"))
	case s.membersOnly:
		c.Paragraph(0, kit.Plain, s.env.T("club.no-members"))
	default:
		c.Paragraph(0, kit.Plain, s.env.T("club.empty"))
	}
}
