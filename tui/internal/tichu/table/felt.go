package table

import (
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

func (s *publicState) drawFelt(c kit.Canvas, cards cardDrawer) {
	theme, felt := cards.theme, kit.Felt{W: c.W, H: c.H, Bomb: s.Top().IsBomb()}
	middle := seat.OnFelt(s.Public)
	play, caption, detail := middle.Play, s.env.Say(middle.Caption), s.env.Say(middle.Detail)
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
	cards.drawRow(c.Sub(inside.Min.X, y, inside.Dx(), cards.size.Y), seat.LaidOut(play), middle.Taken)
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
	if headline := s.env.Say(seat.Headline(s.Public)); headline != "" {
		banner := theme.CallBanner("★ " + headline + " ★")
		c.Place(max(0, (c.W-banner.W)/2), 0, banner)
	}
}
