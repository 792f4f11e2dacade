package standings

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/club"
	"tichu-bowl/tui/internal/kit"
)

// profile is one player's figures, rating over time, partners and opponents.
type profile struct {
	club     *screen
	name     string
	computer bool
	// top is the first of the partners and opponents in view.
	top     int
	problem error
}

// place returns the player's place in the standings, or -1.
func (p *profile) place() int {
	return slices.IndexFunc(p.club.Players, func(other *club.Player) bool {
		return other.Computer == p.computer && strings.EqualFold(other.Name, p.name)
	})
}

func (p *profile) showOther(step int) {
	if players := p.club.Players; len(players) > 0 {
		other := players[kit.CycleChoice(p.place(), step, len(players))]
		*p = profile{club: p.club, name: other.Name, computer: other.Computer}
	}
}

func (p *profile) merged() []string {
	if p.computer {
		return nil
	}
	return p.club.book.Merges.Others(p.name)
}

func (p *profile) Page() kit.Page {
	page := p.club.page("",
		kit.LeftRight.Steps("club.other-player", p.showOther),
		kit.UpDown.Steps("key.scroll", func(step int) { p.top += step }), p.club.datesKey())
	if merged := p.merged(); len(merged) > 0 {
		page.Detail = p.club.env.T("club.also", strings.Join(merged, ", "))
		page.Keys = append(page.Keys, kit.Press("u").Does("club.unmerge", func() { p.askUnmerge(merged[len(merged)-1]) }))
	}
	return page
}

func (p *profile) Draw(c kit.Canvas) {
	const figuresWidth = 32
	env, place := p.club.env, p.place()
	if place < 0 {
		p.club.drawNothing(c)
		return
	}
	player := p.club.Players[place]
	figures := player.Figures()
	upper := max(len(figures)+2, c.H/2+1)
	panel := c.Sub(0, 0, figuresWidth, upper).Panel(text.Truncate(env.Say(player.Label()), figuresWidth-6))
	spacing := panel.H / len(figures)
	for i, figure := range figures {
		panel.Text(0, i*spacing, kit.Plain.Of(env.T(figure.Label)))
		panel.Right(i*spacing, kit.Bold.Of(" "+figure.Value))
	}
	p.drawRatings(c.Sub(figuresWidth, 0, c.W-figuresWidth, upper).Panel(env.T("club.rating-chart")), player.Ratings)

	lower := c.Sub(0, upper, c.W, c.H-upper)
	if p.problem != nil {
		lower.Tail(kit.Bad, env.Error(p.problem))
		return
	}
	partners, opponents := player.Partners(), player.Opponents()
	p.top = max(0, min(p.top, max(len(partners), len(opponents))-(lower.H-3)))
	p.drawPairings(lower.Sub(0, 0, c.W/2, lower.H), "club.with", partners)
	p.drawPairings(lower.Sub(c.W/2, 0, c.W/2, lower.H), "club.against", opponents)
}

func (p *profile) drawRatings(c kit.Canvas, ratings []club.Rating) {
	const leastRange = 20
	if len(ratings) == 0 {
		c.Paragraph(0, kit.Muted, p.club.env.T("club.unrated"))
		return
	}
	values := []int{club.FirstRating}
	for _, rating := range ratings {
		values = append(values, rating.Value())
	}
	kit.Chart{
		Series: []kit.Series{{Label: kit.Accent.Of("●"), Values: values}},
		Low:    club.FirstRating - leastRange, High: club.FirstRating + leastRange,
	}.Draw(c.Sub(0, 0, c.W, c.H-1))
	c.Text(5, c.H-1, kit.Muted.Of(ratings[0].Day.String()))
	c.Right(c.H-1, kit.Muted.Of(ratings[len(ratings)-1].Day.String()))
}

func (p *profile) drawPairings(c kit.Canvas, title message.Key, pairings []club.Pairing) {
	env := p.club.env
	inside := c.Panel(env.T(title))
	figures := func(wonLost, points string) string { return text.PadLeft(wonLost, 9) + text.PadLeft(points, 10) }
	inside.Right(0, kit.Muted.Of(figures(env.T("club.won-lost"), env.T("club.points-heading"))))
	for y, pairing := range pairings[min(p.top, len(pairings)):] {
		if y+1 == inside.H {
			c.Text(c.W-3, c.H-1, kit.Muted.Of("▼"))
			break
		}
		shown := figures(pairing.WonLost(), strconv.Itoa(int(math.Round(pairing.PointsPerRound()))))
		inside.Text(0, y+1, kit.Bold.Of(text.Truncate(env.Say(pairing.Other.Label()), inside.W-text.Width(shown))))
		inside.Right(y+1, kit.Plain.Of(shown))
	}
}
