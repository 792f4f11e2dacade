package table

import (
	"strings"

	"github.com/charmbracelet/lipgloss"

	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

const (
	baize     kit.Colour = 22
	bombBaize kit.Colour = 88
)

// chalk is how text is written on the felt.
type chalk struct{ loud, soft kit.Style }

func (s *publicState) drawFelt(c kit.Canvas, size cardSize) {
	inside, pen := s.drawCloth(c)
	play, caption, detail := s.onFelt()
	rows, wishRow := 2, c.H-1
	if play.Kind() != tichu.NoKind {
		rows += size.h
	}
	if rows > inside.H {
		// A low felt has one line of text, in place of its border.
		if pen.soft.Bg != 0 {
			c.Text(0, c.H-1, kit.Style{Fg: pen.soft.Bg}.Of("▐"+strings.Repeat("█", inside.W)+"▌"))
		}
		if wishRow = 0; s.Top().Kind() != tichu.NoKind {
			caption = s.Players[s.TopSeat()] + " · " + caption + " · " + s.env.T("table.points", s.Trick().Points())
		}
	}
	y := 1 + max(0, (inside.H-rows)/2)
	drawRow(s.env, c.Sub(1, y, inside.W, size.h), laidOut(play), size, s.Top().Kind() == tichu.NoKind && !play.Cards().Has(tichu.Dog))
	c.Centre(y+rows-2, pen.loud.Of(caption))
	c.Centre(y+rows-1, pen.soft.Of(detail))
	if s.Wish() != tichu.NoRank {
		c.Sub(0, 0, c.W-2, c.H).Right(wishRow, kit.Selected.Of(" "+s.env.T("table.wish", s.Wish())+" "))
	}
	if moment := s.moment(); moment != "" {
		c.Centre(0, kit.Alarm.Of(" ★ "+moment+" ★ "))
	}
}

func (s *publicState) drawCloth(c kit.Canvas) (kit.Canvas, chalk) {
	if !s.env.Theme.Painted() {
		return c.Box(lipgloss.RoundedBorder(), kit.Good), chalk{kit.Bold, kit.Muted}
	}
	colour := baize
	if s.Top().IsBomb() {
		colour = bombBaize
	}
	inside := c.Box(lipgloss.InnerHalfBlockBorder(), kit.Style{Fg: colour})
	inside.Fill(kit.Style{Bg: colour})
	return inside, chalk{kit.Style{Fg: 231, Bg: colour, Bold: true}, kit.Style{Fg: 187, Bg: colour}}
}

// onFelt returns the cards to show and two lines about them. Between tricks the
// winning play stays, so that the next player sees what happened.
func (s *publicState) onFelt() (play tichu.Combination, caption, detail string) {
	env, last := s.env, s.Latest(tichu.Play, tichu.Take, tichu.GiveDragon)
	switch {
	case s.Top().Kind() != tichu.NoKind:
		return s.Top(), env.Combination(s.Top()), s.label(s.TopSeat()) + " · " + env.T("table.trick-points", s.Trick().Points())
	case last.Verb == tichu.Take:
		return last.Play, env.T("table.takes", s.Players[last.Seat], last.Points), s.leadNote()
	case last.Verb == tichu.GiveDragon:
		return last.Play, env.T("table.given", s.Players[last.To], last.Points), s.leadNote()
	case last.Verb == tichu.Play:
		return last.Play, env.Combination(last.Play) + " · " + s.Players[last.Seat], s.leadNote()
	}
	caption = env.T("table.round-start", s.Round)
	switch {
	case s.Phase() == tichu.Deciding:
		return play, caption, env.T("table.felt-large")
	case s.Phase() == tichu.Exchanging:
		return play, caption, env.T("table.felt-exchange")
	case s.LeadHidden:
		return play, caption, env.T("table.felt-small")
	}
	return play, caption, s.leadNote()
}

func (s *publicState) leadNote() string {
	if s.Phase() == tichu.Over {
		return ""
	}
	return s.env.T("table.leads", s.Players[s.Turn()])
}

// moment is the headline for a bomb on the table, or for a Tichu that was called
// since the last turn but one.
func (s *publicState) moment() string {
	if s.Top().IsBomb() {
		return s.env.T("table.bomb-moment")
	}
	for _, e := range s.Events[max(0, len(s.Events)-2):] {
		if key, called := callNews[e.Verb]; called {
			return s.env.T(key, s.Players[e.Seat])
		}
	}
	return ""
}

var callNews = map[tichu.Verb]message.Key{tichu.CallLarge: "table.calls-large", tichu.CallSmall: "table.calls-small"}
