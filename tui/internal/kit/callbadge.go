package kit

import "github.com/charmbracelet/lipgloss"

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
