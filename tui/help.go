package tui

import (
	"strings"

	"tichu-bowl/tui/internal/kit"
)

// help lists a screen's keys and explains its game.
type help struct {
	env    *kit.Env
	about  kit.Page
	scroll kit.Scroll
}

func (h *help) Page() kit.Page {
	return kit.Page{
		Title: h.about.Title, Detail: h.env.T("key.help"),
		Keys: append(h.scroll.Keys(), kit.Press("?").Does("key.back", h.env.Back).Quiet()),
	}
}

func (h *help) Draw(c kit.Canvas) {
	c = c.Middle(minWidth-2, c.H)
	lines := []kit.Line{{kit.Accent.Of(h.env.T("app.keys"))}}
	lines = append(lines, h.env.KeyList(append(h.about.Keys, kit.Press("ctrl+c").Does("app.quit-anywhere", nil)))...)
	lines = append(lines, nil)
	for paragraph := range strings.SplitSeq(h.env.Page(h.about.Help), "\n") {
		if heading, ok := strings.CutPrefix(paragraph, "# "); ok {
			lines = append(lines, kit.Line{kit.Accent.Of(heading)})
			continue
		}
		for _, line := range kit.Lines(kit.Plain, paragraph, c.W-4) {
			lines = append(lines, append(kit.Line{kit.Plain.Of("  ")}, line...))
		}
	}
	h.scroll.Draw(c, lines)
}
