package kit

import (
	"io"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"tichu-bowl/internal/text"
)

// Styles are the lipgloss styles of the cards, the table top, the calls and the
// frame boxes. The screens take their sizes from what these render.
type Styles struct {
	Card, Felt lipgloss.Style
	// Outline is their border on a terminal that cannot paint them.
	Outline lipgloss.Border
	// Suits colour a painted card, DimSuits one that cannot be played, and
	// OutlineSuits one in outline or in a line of text.
	Suits, DimSuits, OutlineSuits [suitCount]lipgloss.Style

	CallBanner, WishBadge, CallTag lipgloss.Style
	// CallBadge stands at a caller's seat, and GrandBadge colours it for Grand Tichu.
	CallBadge, GrandBadge lipgloss.Style
	// Seat is the box round a player, and Moment the banner over a round's count.
	Seat, Moment lipgloss.Style
	FrameBox     lipgloss.Style
}

const (
	cardColour     Colour = 254
	dimCardColour  Colour = 246
	feltColour     Colour = 22
	bombFeltColour Colour = 88
)

// How text is written on a painted felt.
var (
	feltText   = Style{Fg: 231, Bold: true}
	feltDetail = Style{Fg: 187}
)

// cardText is how a card's name is written on the terminal's own background.
var cardText = [suitCount]Style{
	Spades: Plain, Diamonds: Blue, Hearts: Bad, Clubs: Good, Stars: Purple,
	Dog: {Fg: 137, Bold: true}, MahJong: {Fg: 30, Bold: true}, Phoenix: {Fg: 166, Bold: true}, Dragon: Purple.Strong(),
}

func newStyles(r *lipgloss.Renderer) Styles {
	s := Styles{
		Card:       r.NewStyle().Border(lipgloss.InnerHalfBlockBorder()).Padding(0, 0),
		Felt:       r.NewStyle().Border(lipgloss.InnerHalfBlockBorder()).Background(feltColour.lipgloss()),
		Outline:    lipgloss.RoundedBorder(),
		CallBanner: Alarm.lipgloss(r).Padding(0, 1),
		WishBadge:  Selected.lipgloss(r).Padding(0, 1),
		CallTag:    Bold.lipgloss(r),
		CallBadge:  Alarm.lipgloss(r).Padding(0, 1),
		GrandBadge: Style{Fg: 231, Bg: 91, Bold: true}.lipgloss(r),
		Seat:       r.NewStyle().Border(lipgloss.RoundedBorder()),
		Moment:     r.NewStyle().Bold(true).Align(lipgloss.Center, lipgloss.Center),
		FrameBox:   r.NewStyle().Border(lipgloss.RoundedBorder()).BorderForeground(Muted.Fg.lipgloss()),
	}
	bright := [suitCount]Colour{Spades: 16, Diamonds: 26, Hearts: 160, Clubs: 28, Stars: 91}
	dim := [suitCount]Colour{Spades: 16, Diamonds: 19, Hearts: 88, Clubs: 22, Stars: 53}
	for suit := range suitCount {
		s.OutlineSuits[suit] = cardText[suit].lipgloss(r)
		s.Suits[suit] = Style{Fg: bright[suit], Bg: cardColour, Bold: true}.lipgloss(r)
		s.DimSuits[suit] = Style{Fg: dim[suit], Bg: dimCardColour}.lipgloss(r)
		if suit.special() { // coloured all over
			s.Suits[suit] = Style{Fg: 231, Bg: cardText[suit].Fg, Bold: true}.lipgloss(r)
			s.DimSuits[suit] = Style{Fg: 16, Bg: dimCardColour}.lipgloss(r)
		}
	}
	return s
}

// Theme is the look of the program on one terminal. Only the UI goroutine may touch it.
type Theme struct {
	// ASCII replaces every symbol and box line with a plain character.
	ASCII bool
	// Styles may be changed only before the first drawing, since blocks are cached.
	Styles Styles

	renderer *lipgloss.Renderer
	profile  termenv.Profile
	codes    map[uint32][2]string

	cards   cache[look[Card]]
	felts   cache[look[Felt]]
	calls   cache[callKey]
	frames  cache[FrameBox]
	seats   cache[look[SeatBox]]
	moments cache[Moment]
	faces   cache[look[Card]]
}

// look is a thing as it is drawn: painted, or in outline.
type look[T comparable] struct {
	of      T
	painted bool
}

// NewTheme returns the theme for a renderer's terminal.
func NewTheme(renderer *lipgloss.Renderer, ascii bool) *Theme {
	// Blocks keep all 256 colours. The grid reduces them with the rest of the frame.
	blocks := lipgloss.NewRenderer(io.Discard)
	blocks.SetColorProfile(termenv.ANSI256)
	return &Theme{
		ASCII: ascii, Styles: newStyles(blocks),
		renderer: renderer, profile: renderer.ColorProfile(), codes: map[uint32][2]string{},
	}
}

// SetColour turns the terminal's colours, if it has any, on or off.
func (t *Theme) SetColour(on bool) {
	t.renderer.SetColorProfile(termenv.Ascii)
	if on {
		t.renderer.SetColorProfile(t.profile)
	}
	clear(t.codes)
}

// plain returns s with only the characters that the theme allows.
func (t *Theme) plain(s string) string {
	if t.ASCII {
		return strings.Map(text.ASCII, s)
	}
	return s
}

// Coloured reports whether colours are on.
func (t *Theme) Coloured() bool { return t.renderer.ColorProfile() != termenv.Ascii }

// Painted reports whether the terminal can show filled shapes, such as card
// faces, well. Elsewhere they are drawn in outline.
func (t *Theme) Painted() bool { return !t.ASCII && t.renderer.ColorProfile() <= termenv.ANSI256 }

func (t *Theme) lipgloss(s Style) lipgloss.Style { return s.lipgloss(t.renderer) }

// around returns the codes that lipgloss puts before and after text in a style.
// Asking it once for each style, not for each run of text, keeps a frame fast.
func (t *Theme) around(s Style) (before, after string) {
	key := uint32(s.Fg)<<16 | uint32(s.Bg)<<8 // A map is much quicker with a number for its key.
	if s.Bold {
		key++
	}
	codes, ok := t.codes[key]
	if !ok {
		codes[0], codes[1], _ = strings.Cut(t.lipgloss(s).Render("x"), "x")
		if codes[0] == "" {
			codes = qrCodes[s]
		}
		t.codes[key] = codes
	}
	return codes[0], codes[1]
}

func (c Colour) lipgloss() lipgloss.Color { return lipgloss.Color(strconv.Itoa(int(c))) }

func (s Style) lipgloss(r *lipgloss.Renderer) lipgloss.Style {
	// A colour left unset can be inherited.
	style := r.NewStyle().Bold(s.Bold)
	if s.Fg != 0 {
		style = style.Foreground(s.Fg.lipgloss())
	}
	if s.Bg != 0 {
		style = style.Background(s.Bg.lipgloss())
	}
	return style
}
