package table

import (
	"strconv"
	"strings"

	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// Room is a spectator's table, drawn to be read from across a room. It shows no hand.
type Room struct{ *Screen }

// Draw draws a seat on each side of the felt, and the score, the wish and the clock in the corners.
func (r Room) Draw(c kit.Canvas) {
	s, large := r.publicState(), c.Roomy()
	corner, end, side := 19, 5, 17
	if large {
		corner, end, side = 34, 8, 22
	}
	over := r.game.Asked.Question >= flow.NextRound
	if large || !over {
		s.drawScore(c.Sub(0, 0, corner, end), tichu.TeamA, large)
		s.drawScore(c.Sub(c.W-corner, 0, corner, end), tichu.TeamB, large)
	}
	switch {
	case over && large:
		r.Screen.Draw(c.Sub(0, end, c.W, c.H-end).Middle(countWidth, c.H)) // Too narrow for figures of its own.
		return
	case over:
		r.Screen.Draw(c)
		return
	case large:
		s.drawTicker(c.Sub(1, c.H-1, c.W-2, 1))
		c = c.Sub(0, 0, c.W, c.H-1)
	}
	left, opposite, right := seat.Places(s.Public, s.near)
	middle, foot := c.Inset(0, end), c.Sub(0, c.H-end, c.W, end)
	s.drawRoomSeat(c.Sub(corner, 0, c.W-2*corner, end), opposite, large)
	s.drawRoomSeat(middle.Sub(0, 0, side, middle.H).Middle(side, 15), left, large)
	s.drawRoomSeat(middle.Sub(c.W-side, 0, side, middle.H).Middle(side, 15), right, large)
	s.drawRoomSeat(foot.Inset(corner, 0), s.near, large)
	s.drawRoomFelt(middle.Inset(side, 0))
	if s.Wish() != tichu.NoRank {
		s.drawFigures(foot.Sub(0, 0, corner, end), kit.Selected.Of(" "+s.env.T("table.wish", s.Wish())+" "), kit.Accent.Of(s.Wish().String()), large)
	}
	if seconds := r.game.SecondsLeft; seconds > 0 {
		s.drawFigures(foot.Sub(c.W-corner, 0, corner, end), kit.Muted.Of(s.env.T("table.seconds-left")), kit.Muted.Of(strconv.Itoa(seconds)), large)
	}
}

func (s *publicState) drawScore(c kit.Canvas, team tichu.Team, large bool) {
	style := TeamStyle(team)
	label := text.Truncate(team.String()+" "+s.Players.Team(team), c.W-2)
	s.drawFigures(c, style.Of(label), style.Of(strconv.Itoa(s.Total[team])), large)
}

// drawFigures draws a number or a rank under a label.
func (s *publicState) drawFigures(c kit.Canvas, label, figures kit.Span, large bool) {
	top := c.H / 4
	c.Centre(0, label)
	s.drawNumber(c.Sub(0, top, c.W, c.H-top), figures, large)
}

// drawNumber draws figures at the top of c, in dots where they fit and can be made out.
func (s *publicState) drawNumber(c kit.Canvas, figures kit.Span, large bool) {
	picture := kit.Figures(figures.Text)
	if !large { // Its spare half row goes on top, to part it from the label.
		picture = append(kit.Picture{strings.Repeat(".", len(picture[0]))}, picture...)
	}
	if size := picture.Size(large); size.X <= c.W && (large || !s.env.Theme.ASCII) {
		c.Picture((c.W-size.X)/2, 0, picture, large, figures.Style)
	} else {
		c.Centre(1, figures)
	}
}

func (s *publicState) drawRoomFelt(c kit.Canvas) {
	theme, felt, middle := s.env.Theme, kit.Felt{W: c.W, H: c.H, Bomb: s.Top().IsBomb()}, seat.OnFelt(s.Public)
	inside := c.Place(0, 0, theme.Felt(felt))
	captionRow := inside.H/2 - 1
	if middle.Play.Kind() != tichu.NoKind {
		captionRow = inside.H - 2
		s.drawRoomCards(inside.Sub(0, 0, inside.W, captionRow), seat.LaidOut(middle.Play), middle.Taken)
	}
	caption, detail := theme.FeltText(felt)
	inside.Centre(captionRow, caption.Of(s.env.Say(middle.Caption)))
	inside.Centre(captionRow+1, detail.Of(s.env.Say(middle.Detail)))
	if headline := s.env.Say(seat.Headline(s.Public)); headline != "" {
		banner := theme.CallBanner("★ " + headline + " ★")
		c.Middle(banner.W, c.H).Place(0, 0, banner)
	}
}

// drawRoomSeat draws a seat in a box, which is thick while the game waits for it. The
// count stands beside the rest in a wide box, and above it in a tall one.
func (s *publicState) drawRoomSeat(c kit.Canvas, at tichu.Seat, large bool) {
	state, name := seat.Standing(s.Public, at, true), TeamStyle(at.Team())
	inside := c.Panel("")
	if state.Tone == seat.Accent {
		drawThickBox(c)
		name = kit.Selected
	}
	c.Centre(0, name.Of(" "+s.Players[at]+" "))
	var count, rest kit.Canvas
	width, height := 9, 3
	if large {
		width, height = 16, 5
	}
	if c.W > 3*c.H {
		count, rest = inside.Sub(0, inside.H-height, width, height), inside.Sub(width, 0, inside.W-width, inside.H)
	} else {
		margin := inside.H / 10
		count, rest = inside.Sub(0, margin, inside.W, height), inside.Sub(0, height+2*margin, inside.W, inside.H-height-2*margin)
	}
	s.drawNumber(count, kit.Bold.Of(strconv.Itoa(s.Left(at))), large)
	c.Centre(c.H-1, s.badge(at)...)
	y := drawWrapped(rest, s.span(state), s.won(at), s.note(at))
	s.drawCards(rest.Sub(0, y, rest.W, rest.H-y), seat.LaidOut(seat.LastPlay(s.Public, at)), false)
}

func drawThickBox(c kit.Canvas) {
	for y := range c.H {
		c.Text(0, y, kit.Accent.Of("█"))
		c.Text(c.W-1, y, kit.Accent.Of("█"))
	}
	c.Text(1, 0, kit.Accent.Of(strings.Repeat("▀", c.W-2)))
	c.Text(1, c.H-1, kit.Accent.Of(strings.Repeat("▄", c.W-2)))
}

// drawWrapped centres spans, a space apart, on as many rows as they need, and counts the rows.
func drawWrapped(c kit.Canvas, spans ...kit.Span) (rows int) {
	var row kit.Line
	for _, span := range spans {
		switch {
		case span.Text == "":
		case row == nil:
			row = kit.Line{span}
		case row.Width()+1+text.Width(span.Text) > c.W:
			c.Centre(rows, row...)
			row, rows = kit.Line{span}, rows+1
		default:
			row = append(row, kit.Plain.Of(" "), span)
		}
	}
	c.Centre(rows, row...)
	return rows + 1
}
