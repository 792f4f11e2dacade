package questions

import (
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// deletions lists the deletions in the order that they were made.
type deletions struct {
	*shared
	list kit.List
}

func (h *deletions) Wake() {
	h.reload()
	h.list.Count = len(h.board.History)
	h.list.Move(h.list.Count)
}

func (h *deletions) Page() kit.Page { return h.page(h.env.T("board.history"), h.list.Keys()...) }

func (h *deletions) Draw(c kit.Canvas) {
	t := h.env.T
	if h.list.Count == 0 {
		c.Centre(c.H/2, kit.Plain.Of(t("board.no-deletions")))
		return
	}
	row := func(what, which, who, when string) string {
		return text.Pad(what, 12) + text.Pad(which, 10) + text.Pad(text.Truncate(who, nameWidth), nameWidth+2) + when
	}
	c = c.Middle(72, c.H)
	c.Text(2, 0, kit.Muted.Of(row(t("board.what"), t("board.which"), t("board.by"), t("board.when"))))
	h.list.Draw(c.Sub(0, 1, c.W, c.H-1), 1, func(line kit.Canvas, i int) {
		d := h.board.History[i]
		line.Text(0, 0, kit.Plain.Of(row(t(kindName(d.Kind)), t("board.number", d.Post), d.By, d.At.Format(whenLayout))))
	}, func() {})
}
