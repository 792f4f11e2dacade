package tui

import (
	"github.com/charmbracelet/lipgloss"

	"tichu-bowl/tui/internal/kit"
)

// drawLogo spells the name as five cards and four frames of a score sheet.
func drawLogo(env *kit.Env, c kit.Canvas) {
	const cardWidth, frameWidth, height = 7, 6, 5
	x := (c.W - 5*cardWidth - 3 - 4*frameWidth) / 2
	suits := []kit.Span{kit.Plain.Of("♠"), kit.Blue.Of("♦"), kit.Bad.Of("♥"), kit.Good.Of("♣"), kit.Purple.Of("★")}
	for i, letter := range "TICHU" {
		card, style := c.Sub(x+i*cardWidth, 0, cardWidth, height), suits[i].Style.Strong()
		inside := card.Box(lipgloss.RoundedBorder(), kit.Muted)
		if env.Theme.Painted() {
			style = kit.Style{Fg: [...]kit.Colour{16, 26, 160, 28, 91}[i], Bg: 254, Bold: true}
			card.Box(lipgloss.InnerHalfBlockBorder(), kit.Style{Fg: style.Bg}).Fill(style)
		}
		inside.Text(0, 0, style.Of(suits[i].Text))
		inside.Centre(1, style.Of(string(letter)))
		inside.Right(2, style.Of(suits[i].Text))
	}
	x += 5*cardWidth + 2
	for i, letter := range "BOWL" {
		border := lipgloss.NormalBorder()
		if i > 0 {
			border.TopLeft, border.BottomLeft = border.MiddleTop, border.MiddleBottom
		}
		inside := c.Sub(x+i*frameWidth, 0, frameWidth+1, height).Box(border, kit.Muted)
		inside.Right(0, [...]kit.Span{kit.Bad.Of("X "), kit.Blue.Of("9 / "), kit.Bad.Of("X "), kit.Bad.Of("X ")}[i])
		inside.Centre(1, kit.Accent.Of(string(letter)))
	}
}
