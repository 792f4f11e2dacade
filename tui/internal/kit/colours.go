package kit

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

// Chosen returns the style of the cursor's item, if this is it.
func (s Style) Chosen(chosen bool) Style {
	if chosen {
		return Accent
	}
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
