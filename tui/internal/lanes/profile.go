package lanes

import (
	"slices"

	"tichu-bowl/internal/history"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// profile is one bowler's figures and charts.
type profile struct {
	stats *statsScreen
	name  string
}

func (p *profile) Page() kit.Page {
	c := p.stats
	other := func(step int) {
		if len(c.standings) > 0 {
			c.list.At = kit.Cycle(slices.Index(c.standings, history.Find(c.standings, p.name)), step, len(c.standings))
			p.name = c.standings[c.list.At].Name
		}
	}
	return c.page(p.name,
		kit.Enter.Does("stats.games", func() { c.env.Open(&games{stats: c, name: p.name}) }),
		kit.LeftRight.Steps("lanes.other-bowler", other))
}

func (p *profile) Draw(c kit.Canvas) {
	const figuresWidth = 29
	env, s := p.stats.env, history.Find(p.stats.standings, p.name)
	if s == nil {
		p.stats.drawNothing(c)
		return
	}
	figures := s.Figures(env.Lang)
	drawFigures(c.Sub(0, 0, figuresWidth, len(figures)+2).Panel(text.Truncate(s.Name, figuresWidth-6)), figures)
	leaves := c.Sub(0, len(figures)+2, figuresWidth, c.H-len(figures)-2).Panel(env.T("league.leaves"))
	if drawFigures(leaves, s.LeaveFigures(leaves.H)); len(s.Leaves) == 0 {
		leaves.Paragraph(0, kit.Muted, env.T("stats.no-leaves"))
	}
	c = c.Sub(figuresWidth, 0, c.W-figuresWidth, c.H)
	upper := c.H * 3 / 5
	drawScores(c.Sub(0, 0, c.W, upper).Panel(env.T("stats.scores", movingWindow)), s.Scores)
	drawHistogram(c.Sub(0, upper, c.W, c.H-upper).Panel(env.T("stats.histogram")), s.Scores)
}

func drawFigures(c kit.Canvas, figures []history.Figure) {
	for y, figure := range figures {
		c.Text(0, y, kit.Plain.Of(figure.Label))
		c.Right(y, kit.Bold.Of(" "+figure.Value))
	}
}
