package kit

import (
	"image"
	"strconv"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
	"github.com/stretchr/testify/assert"
)

var aceOfHearts = Card{Suit: Hearts, Index: "A", Pip: "♥"}

func picture(block Block) []string {
	return drawn(block.W, block.H, func(c Canvas) { c.Place(0, 0, block) })
}

func TestACardIsPaintedOrOutlinedAsTheTerminalAllows(t *testing.T) {
	theme := themeOf(termenv.ANSI256)
	assert.Equal(t, []string{"▗▄▄▄▖", "▐A  ▌", "▐  ♥▌", "▝▀▀▀▘"}, picture(theme.Card(aceOfHearts)))
	assert.Contains(t, theme.Card(aceOfHearts).Lines[1], Style{Fg: 160, Bg: cardColour, Bold: true}.Of("A"))
	theme.SetColour(false)
	assert.Equal(t, []string{"╭───╮", "│A  │", "│  ♥│", "╰───╯"}, picture(theme.Card(aceOfHearts)))
}

func TestBlocksFollowTheirStyles(t *testing.T) {
	theme := themeOf(termenv.ANSI256)
	s := &theme.Styles
	s.Card = s.Card.Border(lipgloss.DoubleBorder()).Padding(0, 1)
	s.Felt = s.Felt.Padding(1, 2).Background(lipgloss.Color("17"))
	s.WishBadge = s.WishBadge.Padding(0, 2)
	s.CallTag = s.CallTag.PaddingLeft(1)
	s.FrameBox = s.FrameBox.Border(lipgloss.ThickBorder()).Padding(0, 1)

	assert.Equal(t, []string{"╔═════╗", "║ A   ║", "║   ♥ ║", "╚═════╝"}, picture(theme.Card(aceOfHearts)))
	assert.Equal(t, image.Pt(7, 4), theme.CardSize(false))
	felt := Felt{W: 20, H: 8}
	assert.Equal(t, image.Rect(3, 2, 17, 6), theme.Felt(felt).Inside)
	caption, _ := theme.FeltText(felt)
	assert.Equal(t, Colour(17), caption.Bg)
	assert.Equal(t, []string{"  K  "}, picture(theme.WishBadge("K")))
	assert.Equal(t, Line{Plain.Of(" "), Blue.Strong().Of("-L")}, theme.CallTag("-L", Blue.Fg))
	assert.Equal(t, []string{"╋━━━┫", "┃   ┃", "┻━━━┛"}, picture(theme.FrameBox(FrameBox{W: 1, H: 1, Above: true, Left: true})))
	assert.Equal(t, image.Pt(3, 1), theme.FrameGap())
}

func TestTheFirstSixteenColoursSurviveABlock(t *testing.T) {
	style := themeOf(termenv.ANSI256).lipgloss(Style{Fg: 9, Bg: 4})
	assert.Equal(t, []Line{{Style{Fg: 9, Bg: 4}.Of("a")}}, render(style, "a").Lines)
}

func TestANameCannotRestyleOrBreakABlock(t *testing.T) {
	banner := themeOf(termenv.ANSI256).CallBanner("a\x1b[0m\n\u202eb")
	assert.Equal(t, []string{" a[0mb "}, picture(banner))
	assert.Contains(t, banner.Lines[0], Alarm.Of("a[0mb"))
}

func TestTheCacheRendersOnceAndStaysBounded(t *testing.T) {
	var blocks cache[int]
	renders := 0
	for key := range 3 * cacheLimit {
		for range 2 {
			block := blocks.get(key, func() Block {
				renders++
				return render(lipgloss.NewStyle(), strconv.Itoa(key))
			})
			assert.Equal(t, strconv.Itoa(key), block.Lines[0][0].Text)
		}
		assert.LessOrEqual(t, len(blocks), cacheLimit)
	}
	assert.Equal(t, 3*cacheLimit, renders)
}

// Each pass makes a theme and renders a hand and a felt, as a new terminal does.
func BenchmarkNewTheme(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		theme := themeOf(termenv.ANSI256)
		theme.Felt(Felt{W: 52, H: 17})
		for i := range 14 {
			theme.Card(Card{Suit: Hearts, Index: strconv.Itoa(i), Pip: "♥", Large: true})
		}
	}
}

func TestASpecialCardsOutlineIsBold(t *testing.T) {
	theme := themeOf(termenv.ANSI)
	var grid Grid
	grid.Reset(1, 1).Place(0, 0, theme.Card(Card{Suit: Dragon}))
	assert.Equal(t, cell{'╭', Dragon.Text()}, grid.cells[0])
}
