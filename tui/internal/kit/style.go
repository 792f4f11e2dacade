package kit

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

// Colour is an index into the terminal's 256 colours. Zero is its own default.
type Colour uint8

// Style is how a cell is drawn. Without a Bg it keeps the background under it.
type Style struct {
	Fg, Bg Colour
	Bold   bool
}

// Strong returns the style in bold.
func (s Style) Strong() Style {
	s.Bold = true
	return s
}

// Of returns text in the style.
func (s Style) Of(text string) Span { return Span{text, s} }

// The palette is of middle tones, which read on dark and on light backgrounds:
// the terminal is never asked which it has.
var (
	Plain    = Style{}
	Bold     = Style{Bold: true}
	Muted    = Style{Fg: 244}
	Accent   = Style{Fg: 172, Bold: true}
	Good     = Style{Fg: 35}
	Bad      = Style{Fg: 167}
	Blue     = Style{Fg: 32}
	Pink     = Style{Fg: 168}
	Purple   = Style{Fg: 134}
	Selected = Style{Fg: 16, Bg: 214, Bold: true}
	Alarm    = Style{Fg: 231, Bg: 160, Bold: true}
)

// Theme turns styles into what one terminal understands.
type Theme struct {
	// ASCII replaces every symbol and box line with a plain character.
	ASCII    bool
	renderer *lipgloss.Renderer
	profile  termenv.Profile
	codes    map[Style][2]string
}

// NewTheme returns the theme for a renderer's terminal.
func NewTheme(renderer *lipgloss.Renderer, ascii bool) *Theme {
	return &Theme{ASCII: ascii, renderer: renderer, profile: renderer.ColorProfile(), codes: map[Style][2]string{}}
}

// SetColour turns the terminal's colours, if it has any, on or off.
func (t *Theme) SetColour(on bool) {
	t.renderer.SetColorProfile(termenv.Ascii)
	if on {
		t.renderer.SetColorProfile(t.profile)
	}
	clear(t.codes)
}

// Painted reports whether the terminal can show filled shapes, such as card
// faces, well. Elsewhere they are drawn in outline.
func (t *Theme) Painted() bool { return !t.ASCII && t.renderer.ColorProfile() <= termenv.ANSI256 }

func (t *Theme) lipgloss(s Style) lipgloss.Style {
	style := t.renderer.NewStyle().Bold(s.Bold)
	if s.Fg != 0 {
		style = style.Foreground(lipgloss.Color(strconv.Itoa(int(s.Fg))))
	}
	if s.Bg != 0 {
		style = style.Background(lipgloss.Color(strconv.Itoa(int(s.Bg))))
	}
	return style
}

// around returns the codes that lipgloss puts before and after text in a style.
// Asking it once for each style, not for each run of text, keeps a frame fast.
func (t *Theme) around(s Style) (before, after string) {
	codes, ok := t.codes[s]
	if !ok {
		codes[0], codes[1], _ = strings.Cut(t.lipgloss(s).Render("x"), "x")
		t.codes[s] = codes
	}
	return codes[0], codes[1]
}
