package table

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// The most room that a round's count takes, with the score sheet beside it.
const countWidth, countHeight = 112, 24

// hands are the cards that each seat was left with.
type hands = [tichu.Seats]tichu.CardSet

// drawCount draws how a finished round was scored, and returns the room that it
// leaves for the score sheet.
func (s *publicState) drawCount(c kit.Canvas, left hands) kit.Canvas {
	c = c.Middle(countWidth, countHeight).Inset(1, 0)
	width := c.W * 5 / 8
	panel := c.Sub(0, 0, width, c.H).Panel(s.env.T("table.round", s.Round))
	rows := []kit.Line{teamsRow(panel.W)}
	for _, row := range seat.Count(s.Public) {
		label := s.span(row.Line)
		rows = append(rows, scoreRow(panel.W, label, label.Style.Of(row.Figures[tichu.TeamA]), label.Style.Of(row.Figures[tichu.TeamB])))
	}
	top := panel.H - 2 - len(rows)
	s.drawFinishers(panel.Sub(0, 0, panel.W, top), left)
	panel.Rows(0, top, rows)
	panel.Rule(panel.H - 2)
	panel.Text(0, panel.H-1, figuresRow(panel.W, kit.Bold, s.env.T("table.this-round"), s.Result().Score)...)
	return c.Sub(width, 0, c.W-width, c.H)
}

// drawFinishers lists the players in their order. Under each, where there is room,
// are the cards that counted for them, and those that they were left with, face up.
func (s *publicState) drawFinishers(c kit.Canvas, left hands) {
	const rowsForPoints = 12
	order, nameWidth, holders := seat.Order(s.Public), text.Width(s.env.T("table.won", 100))+1, 0
	for at := range tichu.Seats {
		nameWidth, holders = max(nameWidth, s.taggedName(at).Width()), holders+min(1, left[at].Len())
	}
	counted, rowsEach := !s.Result().DoubleWin, 1
	if counted && c.H >= rowsForPoints {
		rowsEach = 2
	}
	y, cardRows := 0, (c.H-rowsEach*len(order))/max(1, holders)
	for _, finisher := range order {
		at := finisher.Seat
		c.Text(0, y, s.taggedName(at)...)
		end := c.Text(nameWidth+2, y, s.span(finisher.Line))
		if won := s.won(at); rowsEach == 2 {
			x := c.Text(2, y+1, won.Style.Of(text.Pad(won.Text, nameWidth-1)+" "))
			c.Text(x, y+1, s.chips(slices.DeleteFunc(slices.Collect(s.Won(at).All()), pointless))...)
		} else if counted && end+text.Width(won.Text) < c.W {
			c.Right(y, won)
		}
		if y += rowsEach; left[at] != 0 {
			s.drawCards(c.Sub(0, y, c.W, cardRows), slices.Collect(left[at].All()), true)
			y += cardRows
		}
	}
}

func pointless(card tichu.Card) bool { return tichu.SetOf(card).Points() == 0 }

// moments returns the banners of a round's end: the game's verdict, and the round's feats.
func (s *publicState) moments() (banners []kit.Span) {
	if s.Outcome != tichu.Unfinished {
		banners = append(banners, kit.Selected.Of("★ ★ ★  "+s.env.Say(s.Players.Verdict(s.Outcome))+"  ★ ★ ★"))
	}
	var feats []string
	for _, feat := range seat.Feats(s.Public) {
		feats = append(feats, s.env.Say(feat))
	}
	if feats != nil {
		style := kit.Style{Fg: kit.Alarm.Fg, Bg: TeamStyle(s.Result().First.Team()).Fg}
		banners = append(banners, style.Of("★ "+strings.Join(feats, " ★ ")+" ★"))
	}
	return banners
}

// drawMoments stacks the banners in c, as tall as they fit, and counts them.
func (s *publicState) drawMoments(c kit.Canvas) int {
	banners := s.moments()
	height := 1
	if c.H >= 3*len(banners) {
		height = 3
	}
	c = c.Middle(c.W, height*len(banners))
	for i, banner := range banners {
		c.Place(0, i*height, s.env.Theme.Moment(kit.Moment{Text: banner.Text, W: c.W, H: height, Colours: banner.Style}))
	}
	return len(banners)
}

// drawEnd draws a round's end: its moments, the count, the sheet and the last moves.
func (s *publicState) drawEnd(c kit.Canvas, left hands, roomy bool) {
	const figuresWidth, figuresHeight, leastLog = 22, 6, 5
	if !roomy {
		c = c.Middle(countWidth, countHeight+2)
		if s.drawMoments(c.Sub(1, 0, c.W-2, max(1, len(s.moments())))) < 2 {
			s.drawTicker(c.Sub(1, 1, c.W-2, 1))
		}
		s.drawSheet(s.drawCount(c.Sub(0, 2, c.W, c.H-2), left))
		return
	}
	c = c.Middle(countWidth, figuresHeight+1+countHeight)
	head, score := c.Sub(1, 0, c.W-2, figuresHeight), s.Result().Score
	if s.Outcome != tichu.Unfinished {
		score = s.Total
	}
	for team, x := range []int{0, head.W - figuresWidth} {
		style, corner := TeamStyle(tichu.Team(team)), head.Sub(x, 0, figuresWidth, head.H)
		corner.Centre(1, style.Of(text.Truncate(s.Players.Team(tichu.Team(team)), corner.W)))
		s.drawNumber(corner.Sub(0, 2, corner.W, corner.H-2), style.Of(strconv.Itoa(score[team])), false)
	}
	if middle := head.Inset(figuresWidth+1, 0); s.drawMoments(middle) == 0 {
		middle.Centre(middle.H/2, kit.Bold.Of(s.env.T("table.round-start", s.Round)))
	}
	side := s.drawCount(c.Sub(0, figuresHeight+1, c.W, c.H-figuresHeight-1), left)
	sheetRows := min(len(s.Scores)+7, side.H-leastLog)
	s.drawSheet(side.Sub(0, 0, side.W, sheetRows))
	s.drawLog(side.Sub(0, sheetRows, side.W, side.H-sheetRows))
}
