package kit

type callKind uint8

const (
	callBanner callKind = iota
	wishBadge
	callTag
)

type callKey struct {
	kind   callKind
	text   string
	colour Colour
}

// CallBanner renders the headline for a Tichu call or a bomb.
func (t *Theme) CallBanner(s string) Block {
	return t.calls.get(callKey{kind: callBanner, text: s}, func() Block { return render(t.Styles.CallBanner, s) })
}

// WishBadge renders the note of an open wish.
func (t *Theme) WishBadge(s string) Block {
	return t.calls.get(callKey{kind: wishBadge, text: s}, func() Block { return render(t.Styles.WishBadge, s) })
}

// CallTag renders the mark of a Tichu call in a player's name, in the team's colour
// unless the style has its own. It stands in a line, so it has no rows above or below.
func (t *Theme) CallTag(s string, team Colour) Line {
	block := t.calls.get(callKey{callTag, s, team}, func() Block {
		return render(t.Styles.CallTag.Inherit(t.lipgloss(Style{Fg: team})), s)
	})
	return block.Lines[block.Inside.Min.Y]
}
