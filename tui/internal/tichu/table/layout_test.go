package table

import (
	"io"
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/locale"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

func TestTheLayoutFollowsTheCardStyle(t *testing.T) {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(termenv.Ascii)
	theme := kit.NewTheme(renderer, false)
	theme.Styles.Card = theme.Styles.Card.Padding(1, 1, 0)

	var grid kit.Grid
	l := newLayout(grid.Reset(80, 21), locale.English, theme)
	drawHand(l, tichu.SetOf(tichu.Dog, tichu.Dragon), handLook{})
	l.marks.Centre(0, kit.Plain.Of("marks"))
	rows := grid.Rows(theme)[11:17]
	for i := range rows {
		rows[i] = strings.TrimSpace(rows[i])
	}
	assert.Equal(t, []string{
		"╭─────╮╭─────╮",
		"│     ││     │",
		"│ DOG ││ DRG │",
		"│   → ││   ▲ │",
		"╰─────╯╰─────╯",
		"marks",
	}, rows)
	assert.Equal(t, 7, l.felt.H, "the felt gives up the row that the cards gained")
}
