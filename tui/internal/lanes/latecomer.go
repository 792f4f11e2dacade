package lanes

import (
	"slices"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// latecomer asks about a bowler who joins a match in play.
type latecomer struct {
	env      *kit.Env
	match    bowling.Match
	averages func() averages
	join     func(bowling.Entrant)

	form              kit.Form
	initials, average *kit.Input
	team              int // a place among the teams
}

func newLatecomer(env *kit.Env, match bowling.Match, averages func() averages, join func(bowling.Entrant)) *latecomer {
	return &latecomer{
		env: env, match: match, averages: averages, join: join,
		initials: kit.NewInput(""), average: kit.NewInput(""),
	}
}

func (l *latecomer) teams() []int {
	var teams []int
	for _, s := range l.match.TeamStandings() {
		teams = append(teams, s.Side)
	}
	slices.Sort(teams)
	return teams
}

func (l *latecomer) rows() []kit.Row {
	env := l.env
	rows := []kit.Row{{Label: env.T("lanes.initials"), Note: env.T("lanes.late-note"), Input: l.initials}}
	if teams := l.teams(); teams != nil {
		rows = append(rows, kit.Row{
			Label: env.T("lanes.which-team"), Value: teamName(env.Lang, teams[l.team]),
			Step: func(step int) { l.team = kit.Cycle(l.team, step, len(teams)) },
		})
	}
	if l.match.Format().Percent > 0 {
		average := kit.Row{Label: env.T("league.average"), Note: env.T("lanes.average-note"), Input: l.average}
		rows = append(rows, average)
	}
	return rows
}

func (l *latecomer) submit() {
	entrant := bowling.Entrant{Initials: strings.ToUpper(text.Clean(l.initials.Value()))}
	if teams := l.teams(); teams != nil {
		entrant.Team = teams[l.team]
	}
	if _, err := l.match.Join(entrant); err != nil {
		l.form.Refuse(l.rows(), l.initials, l.env.Error(err))
		return
	}
	if l.match.Format().Percent > 0 {
		average, err := l.averages().of(entrant.Initials, l.average)
		if err != nil {
			l.form.Refuse(l.rows(), l.average, l.env.Error(err))
			return
		}
		entrant.Average = average
	}
	l.join(entrant)
	l.env.Back()
}

func (l *latecomer) Page() kit.Page {
	page := matchPage(l.env, "", kit.Enter.Does("key.confirm", l.submit))
	l.form.Bind(&page, l.rows())
	return page
}

func (l *latecomer) Draw(c kit.Canvas) { l.form.Draw(c, l.env.T("lanes.late-title"), l.rows()) }
