package kit

import (
	"github.com/charmbracelet/lipgloss"
)

type callKey struct {
	style  *lipgloss.Style
	text   string
	colour Colour
}

// CallBanner renders the headline for a Tichu call or a bomb.
func (t *Theme) CallBanner(s string) Block { return t.label(&t.Styles.CallBanner, s) }

// WishBadge renders the note of an open wish.
func (t *Theme) WishBadge(s string) Block { return t.label(&t.Styles.WishBadge, s) }

func (t *Theme) label(style *lipgloss.Style, s string) Block {
	return t.calls.get(callKey{style: style, text: s}, func() Block { return render(*style, s) })
}

// CallTag renders the mark of a Tichu call in a player's name, in the team's colour
// unless the style has its own. It stands in a line, so it has no rows above or below.
func (t *Theme) CallTag(s string, team Colour) Line {
	block := t.calls.get(callKey{&t.Styles.CallTag, s, team}, func() Block {
		return render(t.Styles.CallTag.Inherit(t.lipgloss(Style{Fg: team})), s)
	})
	return block.Lines[block.Inside.Min.Y]
}

// CallBadge renders the word that stays at a caller's seat, to stand in a line.
func (t *Theme) CallBadge(s string, grand bool) Line {
	key := callKey{style: &t.Styles.CallBadge, text: s}
	if grand {
		key.style = &t.Styles.GrandBadge
	}
	block := t.calls.get(key, func() Block {
		return render(key.style.Inherit(t.Styles.CallBadge).Padding(t.Styles.CallBadge.GetPadding()), "★ "+s+" ★")
	})
	return block.Lines[block.Inside.Min.Y]
}

// Moment is a banner for what a round or a game will be remembered by.
type Moment struct {
	Text    string
	W, H    int
	Colours Style
}

// Moment renders a banner.
func (t *Theme) Moment(m Moment) Block {
	return t.moments.get(m, func() Block {
		style := t.Styles.Moment.Foreground(m.Colours.Fg.lipgloss()).Background(m.Colours.Bg.lipgloss())
		return render(style.Width(m.W).Height(m.H).MaxHeight(m.H), m.Text)
	})
}
