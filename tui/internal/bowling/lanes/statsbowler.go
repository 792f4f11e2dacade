package lanes

import (
	"slices"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// profile is one bowler's figures and charts.
type profile struct {
	stats *statsScreen
	name  string
}

func (p *profile) showOther(step int) {
	standings := p.stats.standings
	if len(standings) == 0 {
		return
	}
	at := slices.Index(standings, history.Find(standings, p.name))
	p.stats.list.At = kit.Cycle(at, step, len(standings))
	p.name = standings[p.stats.list.At].Name
}

func (p *profile) Page() kit.Page {
	return p.stats.page(p.stats.names.Whole(p.name),
		kit.Enter.Does("stats.games", func() { p.stats.env.Open(&games{stats: p.stats, name: p.name}) }),
		kit.LeftRight.Steps("lanes.other-bowler", p.showOther),
		p.stats.seriesKey())
}

func (p *profile) Draw(c kit.Canvas) {
	const figuresWidth = 29
	env, s := p.stats.env, history.Find(p.stats.standings, p.name)
	if s == nil {
		p.stats.drawNothing(c)
		return
	}
	figures := s.Figures(p.stats.series)
	panel := c.Sub(0, 0, figuresWidth, len(figures)+2).Panel(text.Truncate(s.Name, figuresWidth-6))
	for y, figure := range figures {
		drawFigure(panel, y, env.Say(figure.Label), figure.Value)
	}
	leaves := c.Sub(0, len(figures)+2, figuresWidth, c.H-len(figures)-2).Panel(env.T("history.leaves"))
	for y, leave := range s.CommonestLeaves(leaves.H) {
		drawFigure(leaves, y, leave.Leave.String(), leave.Made())
	}
	if len(s.Leaves) == 0 {
		leaves.Paragraph(0, kit.Muted, env.T("stats.no-leaves"))
	}
	c = c.Sub(figuresWidth, 0, c.W-figuresWidth, c.H)
	upper := c.H * 3 / 5
	drawScores(c.Sub(0, 0, c.W, upper).Panel(env.T("stats.scores", movingWindow)), s.Scores)
	drawHistogram(c.Sub(0, upper, c.W, c.H-upper).Panel(env.T("stats.histogram")), s.Scores)
}

func drawFigure(c kit.Canvas, y int, label, value string) {
	c.Text(0, y, kit.Plain.Of(label))
	c.Right(y, kit.Bold.Of(" "+value))
}
