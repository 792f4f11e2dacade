package table

import (
	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

func (s *publicState) drawFelt(c kit.Canvas, cards cardDrawer) {
	theme, felt := cards.theme, kit.Felt{W: c.W, H: c.H, Bomb: s.Top().IsBomb()}
	play, caption, detail := s.onFelt()
	rows := 2
	if play.Kind() != tichu.NoKind {
		rows += cards.size.Y
	}
	inside := theme.Felt(felt).Inside
	// A low felt has one line of text, in place of its border.
	felt.Low = rows > inside.Dy()
	if felt.Low && s.Top().Kind() != tichu.NoKind {
		caption = s.Players[s.TopSeat()] + " · " + caption + " · " + s.env.T("table.points", s.Trick().Points())
	}
	c.Place(0, 0, theme.Felt(felt))

	y := inside.Min.Y + max(0, (inside.Dy()-rows)/2)
	taken := s.Top().Kind() == tichu.NoKind && !play.Cards().Has(tichu.Dog)
	cards.drawRow(c.Sub(inside.Min.X, y, inside.Dx(), cards.size.Y), laidOut(play), taken)
	captionStyle, detailStyle := theme.FeltText(felt)
	captionRow := min(y+rows-2, c.H-1)
	c.Centre(captionRow, captionStyle.Of(caption))
	c.Centre(captionRow+1, detailStyle.Of(detail))
	s.drawCalls(c, theme, felt.Low)
}

// drawCalls draws the open wish and the latest headline on the felt's border.
func (s *publicState) drawCalls(c kit.Canvas, theme *kit.Theme, low bool) {
	if s.Wish() != tichu.NoRank {
		badge := theme.WishBadge(s.env.T("table.wish", s.Wish()))
		y := c.H - badge.H
		if low {
			y = 0
		}
		c.Place(c.W-2-badge.W, y, badge)
	}
	if headline := s.headline(); headline != "" {
		banner := theme.CallBanner("★ " + headline + " ★")
		c.Place(max(0, (c.W-banner.W)/2), 0, banner)
	}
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

// headline announces a bomb on the table, or a Tichu that was called
// since the last turn but one.
func (s *publicState) headline() string {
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
