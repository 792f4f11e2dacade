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

func (d *deletions) Wake() {
	d.reload()
	d.list.Count = len(d.board.History)
	d.list.Move(d.list.Count)
}

func (d *deletions) Page() kit.Page { return d.page(d.env.T("board.history"), d.list.Keys()...) }

func (d *deletions) Draw(c kit.Canvas) {
	t := d.env.T
	if d.list.Count == 0 {
		c.Centre(c.H/2, kit.Plain.Of(t("board.no-deletions")))
		return
	}
	row := func(what, which, who, when string) string {
		return text.Pad(what, 12) + text.Pad(which, 10) + text.Pad(text.Truncate(who, nameWidth), nameWidth+2) + when
	}
	c = c.Middle(72, c.H)
	c.Text(2, 0, kit.Muted.Of(row(t("board.what"), t("board.which"), t("board.by"), t("board.when"))))
	d.list.Draw(c.Sub(0, 1, c.W, c.H-1), 1, func(line kit.Canvas, i int) {
		entry := d.board.History[i]
		written := row(t(kindName(entry.Kind)), t("board.number", entry.Post), entry.By, entry.At.Format(whenLayout))
		line.Text(0, 0, kit.Plain.Of(written))
	}, func() {})
}
