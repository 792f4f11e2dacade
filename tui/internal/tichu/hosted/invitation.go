package hosted

import (
	"tichu-bowl/tui/internal/kit"
)

// invitation shows the ways in with one code: the table's, or a personal one.
type invitation struct {
	*screen
	code string
	// qr is of link, and is made again only when that changes.
	qr   kit.QR
	link string
}

// addresses is a place among the machine's addresses, for ssh and the page alike.
type addresses struct {
	lines, links func(code string) []string
	address      int
}

func (a *addresses) line(code string) string {
	lines := a.lines(code)
	return lines[min(a.address, len(lines)-1)]
}

// pageLink is empty if there is no page.
func (a *addresses) pageLink(code string) string {
	if links := a.links(code); links != nil {
		return links[min(a.address, len(links)-1)]
	}
	return ""
}

func (a *addresses) count() int { return max(len(a.lines("")), len(a.links(""))) }

func (i *invitation) keys() []kit.Binding {
	if i.count() < 2 {
		return nil
	}
	return []kit.Binding{kit.Press("a").Does("host.other-address", func() { i.address = kit.Cycle(i.address, 1, i.count()) })}
}

func (i *invitation) personal() bool { return i.code != i.choices.Code }

func (i *invitation) Page() kit.Page {
	page := kit.Page{Title: i.env.T("table.title"), Detail: i.env.T("host.invite")}
	if i.personal() {
		page.Detail = i.env.T("host.move")
	}
	page.Keys = append(i.keys(), kit.Esc.Does("key.back", i.closeInvitation), inviteKey.Does("key.back", i.closeInvitation).Quiet())
	return page
}

func (i *invitation) Draw(c kit.Canvas) {
	const leastWords = 30
	c = i.drawQR(c.Inset(1, 0), leastWords)
	c = c.Middle(c.W, 17)
	y := i.drawLines(c)
	if i.personal() && i.view.Host {
		c.Paragraph(y+1, kit.Accent, i.env.T("host.move-own-note"))
	} else if i.personal() {
		c.Paragraph(y+1, kit.Accent, i.env.T("host.move-note"))
	}
}

// drawQR draws the QR code if it leaves some columns for words, and returns the room for those.
func (i *invitation) drawQR(c kit.Canvas, words int) kit.Canvas {
	const gap = 2
	if link := i.pageLink(i.code); link == "" {
		return c.Middle(76, c.H)
	} else if link != i.link {
		i.link, i.qr = link, kit.NewQR(link)
	}
	size := i.qr.Draw(c.Sub(0, 0, c.W-words-gap, c.H), i.env.Theme)
	if size.X == 0 {
		c = c.Middle(76, c.H)
		c.Text(0, 0, kit.Muted.Of(i.env.T("host.qr-no-room")))
		return c.Sub(0, 1, c.W, c.H-1)
	}
	return c.Sub(size.X+gap, 0, c.W-size.X-gap, c.H)
}

// drawLines draws the page's address and the ssh line, and returns the row after them.
func (i *invitation) drawLines(c kit.Canvas) (y int) {
	t := i.env.T
	if link := i.pageLink(i.code); link != "" {
		y = c.Paragraph(c.Paragraph(y, kit.Muted, t("host.phones-open")), kit.Accent, link)
	}
	label := t("host.friends-type")
	if i.personal() {
		label = t("host.in-terminal")
	}
	y = c.Paragraph(c.Paragraph(y, kit.Muted, label), kit.Accent, i.line(i.code))
	if i.count() > 1 {
		y = c.Paragraph(y, kit.Muted, t("host.which-address", i.address+1, i.count()))
	}
	return y
}
