package tui

import (
	"slices"
	"strings"

	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// The window that every screen fits, and the most of a larger one that is used.
const (
	minWidth, minHeight = 80, 24
	maxWidth, maxHeight = 120, 40
)

func (a *App) tooSmall() bool { return a.size.X < minWidth || a.size.Y < minHeight }

// View draws the window.
func (a *App) View() string { return strings.Join(a.rows(), "\n") }

// rows draws the whole window: a title row, a rule, the screen and the key bar.
func (a *App) rows() []string {
	env, window := a.env, a.grid.Reset(a.size.X, a.size.Y)
	if a.tooSmall() {
		note := env.T("app.too-small", minWidth, minHeight, a.size.X, a.size.Y)
		window.Middle(40, len(text.Wrap(note, min(40, window.W)))).Paragraph(0, kit.Plain, note)
		return a.grid.Rows(env.Theme)
	}
	c, page := window.Middle(maxWidth, maxHeight), a.page()
	drawTitle(c.Inset(1, 0), page)
	c.Rule(1)
	a.drawBanner(c.Sub(0, 1, c.W, 1), page.Banner)
	env.Top().Draw(c.Sub(0, 2, c.W, c.H-3))
	rows := a.grid.Rows(env.Theme)
	rows[(window.H-c.H)/2+c.H-1] = strings.Repeat(" ", (window.W-c.W)/2+1) + env.KeyBar(page.Keys, c.W-2)
	return rows
}

// drawBanner writes on the rule under the title. A failing save comes before any news.
func (a *App) drawBanner(c kit.Canvas, news kit.Line) {
	if a.warning != nil {
		if warning := a.warning(c.W - 2); warning != "" {
			c.Centre(0, kit.Alarm.Of(" "+warning+" "))
			return
		}
	}
	if len(news) > 0 {
		c.Inset(1, 0).Centre(0, slices.Concat(kit.Line{kit.Plain.Of(" ")}, news, kit.Line{kit.Plain.Of(" ")})...)
	}
}

func drawTitle(c kit.Canvas, page kit.Page) {
	x := c.Text(0, 0, kit.Accent.Of(page.Title+"  "))
	if room := c.W - x - page.Status.Width(); room > 1 {
		c.Text(x, 0, kit.Muted.Of(text.Truncate(page.Detail, room)))
	}
	c.Right(0, page.Status...)
}
