package table

import (
	"slices"
	"strings"

	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// A card of the room's table, in dots: its width, and how near the next may lie.
const roomCardWidth, roomCardStep = 9, 7

var suitDots = map[kit.Suit]string{
	kit.Spades:   "...#... ..###.. .#####. ####### ##.#.## ...#...",
	kit.Diamonds: "...#... ..###.. .#####. .#####. ..###.. ...#...",
	kit.Hearts:   ".##.##. ####### ####### .#####. ..###.. ...#...",
	kit.Clubs:    "..###.. ..###.. ##.#.## ####### ##.#.## ...#...",
	kit.MahJong:  "....##. #...### ##.###. .#####. ..###.. ..#.#..",
	kit.Dog:      "##...## ####### ####### #.###.# .#.#.#. .#####. .##.##. ..###..",
	kit.Phoenix:  "...#... #.###.# ##.#.## ####### .#####. ...#... ..###.. .#.#.#.",
	kit.Dragon:   "#.#.... .####.. ##.#### .####.. ..##... ...##.# #..##.# .###.#.",
}

// cardPicture is a card's face, with a margin. A card with no rank leaves room for its name.
func cardPicture(card tichu.Card) kit.Picture {
	const height = 14
	var top []string
	if card == tichu.MahJong {
		top = kit.Figures("1")
	} else if suitOf(card) < kit.Dog {
		top = kit.Figures(card.Rank().String())
	}
	pip := strings.Fields(suitDots[suitOf(card)])
	picture := slices.Concat([]string{""}, top, make([]string, height-2-len(top)-len(pip)), pip, []string{""})
	for y, row := range picture {
		picture[y] = "." + row + strings.Repeat(".", roomCardWidth-1-len(row))
	}
	return picture
}

// drawRoomCards lays cards in the middle of c, as large as they fit.
func (s *publicState) drawRoomCards(c kit.Canvas, cards []tichu.Card, dim bool) {
	for _, large := range []bool{true, false} {
		size := cardPicture(tichu.Dog).Size(large)
		dot := size.X / roomCardWidth
		step := min(size.X+dot, (c.W-size.X)/max(1, len(cards)-1))
		if size.Y > c.H || step < roomCardStep*dot || s.env.Theme.ASCII && !large {
			continue
		}
		row := c.Middle(size.X+step*(len(cards)-1), size.Y)
		for i, card := range cards {
			s.drawRoomCard(row.Sub(i*step, 0, size.X, size.Y), card, large, dim, i > 0 && step <= size.X)
		}
		return
	}
	usual := newCardDrawer(s.env.Lang, s.env.Theme, true)
	usual.drawRow(c.Middle(c.W, usual.size.Y), cards, dim)
}

func (s *publicState) drawRoomCard(c kit.Canvas, card tichu.Card, large, dim, onAnother bool) {
	face := s.env.Theme.CardFace(suitOf(card), dim)
	c.Picture(0, 0, cardPicture(card), large, face)
	if name, _ := corners(s.env.Lang, card); suitOf(card) >= kit.Dog && card != tichu.MahJong {
		c.Centre(c.H/7, face.Of(name))
	}
	// Paint gives a card its edges, but for the one that lies on another.
	for y := range c.H {
		if onAnother || !s.env.Theme.Painted() {
			c.Text(0, y, kit.Muted.Of("│"))
		}
		if !s.env.Theme.Painted() {
			c.Text(c.W-1, y, kit.Muted.Of("│"))
		}
	}
	if large && !s.env.Theme.Painted() {
		c.Panel("")
	}
}
