package lanes

import (
	"slices"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/history"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// latecomer asks about a bowler who joins a match in play.
type latecomer struct {
	m                 *Model
	form              kit.Form
	initials, average *kit.Input
	team              int // a place among the teams
}

func (l *latecomer) teams() []int {
	var teams []int
	for _, s := range l.m.log.Match().TeamStandings() {
		teams = append(teams, s.Side)
	}
	slices.Sort(teams)
	return teams
}

func (l *latecomer) rows() []kit.Row {
	env := l.m.env
	rows := []kit.Row{{Label: env.T("lanes.initials"), Note: env.T("lanes.late-note"), Input: l.initials}}
	if teams := l.teams(); teams != nil {
		rows = append(rows, kit.Row{Label: env.T("lanes.which-team"), Value: teamName(env.Lang, teams[l.team]), Step: func(step int) {
			l.team = kit.Cycle(l.team, step, len(teams))
		}})
	}
	if l.m.log.Match().Format().Percent > 0 {
		rows = append(rows, kit.Row{Label: env.T("league.average"), Note: env.T("lanes.average-note"), Input: l.average})
	}
	return rows
}

func (l *latecomer) join() {
	m := l.m
	entrant := bowling.Entrant{Initials: strings.ToUpper(text.Clean(l.initials.Value()))}
	if teams := l.teams(); teams != nil {
		entrant.Team = teams[l.team]
	}
	if _, err := m.log.Match().Join(entrant); err != nil {
		l.form.Refuse(l.rows(), l.initials, m.env.Error(err))
		return
	}
	if m.log.Match().Format().Percent > 0 {
		var err error
		if entrant.Average, err = newAverages(m.env).of(entrant.Initials, l.average); err != nil {
			l.form.Refuse(l.rows(), l.average, m.env.Error(err))
			return
		}
	}
	// Whoever comes between two games has come for the next one.
	if _, playing := m.log.Match().Up(); !playing && !m.log.Match().Finished() {
		m.do(history.Step{NextGame: true})
	}
	m.do(history.Join(entrant))
	m.env.Back()
}

func (l *latecomer) Page() kit.Page {
	page := kit.Page{Title: l.m.env.T("lanes.title"), Help: "bowling", Keys: []kit.Binding{kit.Enter.Does("key.confirm", l.join)}}
	l.form.Bind(&page, l.rows())
	return page
}

func (l *latecomer) Draw(c kit.Canvas) { l.form.Draw(c, l.m.env.T("lanes.late-title"), l.rows()) }
