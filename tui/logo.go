package tui

import "tichu-bowl/tui/internal/kit"

// drawLogo spells the name as five cards and four frames of a score sheet.
func drawLogo(env *kit.Env, c kit.Canvas) {
	const frameText = 5
	theme := env.Theme
	cardWidth, frameWidth := theme.CardSize(true).X, frameText+theme.FrameGap().X
	x := (c.W - 5*cardWidth - 3 - 4*frameWidth) / 2
	suits := [...]kit.Suit{kit.Spades, kit.Diamonds, kit.Hearts, kit.Clubs, kit.Stars}
	symbols := [...]string{"♠", "♦", "♥", "♣", "★"}
	for i, letter := range "TICHU" {
		card := kit.Card{Suit: suits[i], Index: symbols[i], Pip: string(letter), Large: true, Logo: true}
		c.Place(x+i*cardWidth, 0, theme.Card(card))
	}
	x += 5*cardWidth + 2
	marks := [...]kit.Span{kit.Bad.Of("X "), kit.Blue.Of("9 / "), kit.Bad.Of("X "), kit.Bad.Of("X ")}
	for i, letter := range "BOWL" {
		inside := c.Place(x+i*frameWidth, 0, theme.FrameBox(kit.FrameBox{W: frameText, H: 3, Left: i > 0, Square: true}))
		inside.Right(0, marks[i])
		inside.Centre(1, kit.Accent.Of(string(letter)))
	}
}
