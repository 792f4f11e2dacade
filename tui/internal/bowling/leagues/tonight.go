package leagues

import (
	"cmp"
	"slices"
	"strings"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/bowling/season/report"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// tonight is the tab of a week's pairings, from which their scores are entered.
type tonight struct {
	*editor
	list kit.List
}

func (t *tonight) title() message.Key { return "season.tonight" }

func (t *tonight) matches() []league.Match {
	matches := t.report.Results().Matches
	t.list.Resize(len(matches))
	return matches
}

func (t *tonight) openGrid() {
	t.onceDated(t.list.At, func() { t.env.Open(newGrid(t.editor, t.list.At)) })
}

func (t *tonight) commands() kit.Commands {
	t.matches()
	return kit.Commands{
		kit.Press("b").Command("season.scoreboard", func() { t.onceDated(t.list.At, func() { t.openScoreboard(t.list.At) }) }),
		kit.Press("p").Command("season.pairing", t.askOpponent),
		kit.Press("d").Command("season.date", func() { t.askDates(t.matches()[t.list.At]) }),
		kit.Press("i").Command("season.import", t.askNights),
		kit.Press("o").Command("season.options-key", t.askOptions),
	}
}

func (t *tonight) keys() []kit.Binding {
	return slices.Concat([]kit.Binding{kit.Enter.Does("season.totals", t.openGrid)}, kit.Quiet(t.list.Keys()), kit.Quiet(t.commands().Keys()))
}

func (t *tonight) draw(c kit.Canvas) {
	matches := t.matches()
	kit.Buttons(c.Sub(0, c.H-1, c.W, 1), -1, t.commands().KeyedButtons(t.env.Env))
	c = c.Sub(0, 0, c.W, c.H-2).Middle(78, c.H-2)
	height := max(1, min(2, (c.H-1)/len(matches)))
	c.Text(2, 0, kit.Muted.Of(t.env.T("season.lanes")))
	c.Sub(0, 0, c.W-2, 1).Right(0, kit.Accent.Of(t.weekKind()))
	t.list.Draw(c.Sub(0, 1, c.W, c.H-1), height, func(row kit.Canvas, i int) { t.drawMatch(row, i, matches[i]) }, t.openGrid)

	standings := t.report.Tables(report.Standings)
	if t.firstWeek == 1 { // A range of weeks must say that it is one.
		standings[0].Note = ""
	}
	lines := tableLines(standings[0], narrowed(standings, c.W)[0], c.W)
	if top := 2 + height*len(matches); t.LastWeek() > 0 && top+len(lines) <= c.H {
		c.Rows((c.W-lines[0].Width())/2, top, lines)
	}
}

func (t *tonight) drawMatch(c kit.Canvas, lanes int, match league.Match) {
	const lanesWidth, nameWidth, pointsWidth = 8, 21, 13
	style, opponent, points := kit.Bold.Chosen(lanes == t.list.At), kit.Muted.Of(t.env.T("season.bye")), kit.Muted.Of(t.env.T("season.v"))
	against := match[0].Lost
	if len(match) > 1 {
		opponent, against = style.Of(text.Truncate(t.TeamName(match[1].Team), nameWidth)), match[1].Won
	}
	if match[0].Won+match[0].Lost > 0 {
		points = kit.Bold.Of(match[0].Won.String() + " : " + against.String())
	}
	c.Text(0, 0, kit.Plain.Of(t.Lanes(lanes)))
	c.Sub(lanesWidth, 0, nameWidth, 1).Right(0, style.Of(text.Truncate(t.TeamName(match[0].Team), nameWidth)))
	c.Sub(lanesWidth+nameWidth, 0, pointsWidth, 1).Centre(0, points)
	c.Text(lanesWidth+nameWidth+pointsWidth, 0, opponent)
	status := kit.Muted.Of(t.env.T("season.to-come"))
	switch {
	case match.Decided():
		status = kit.Good.Of(t.env.T("season.final"))
	case slices.ContainsFunc(match, func(side league.Side) bool { return t.Entered(t.week, side.Team) }):
		status = kit.Accent.Of(t.env.T("season.under-way"))
	}
	// A date of its own goes under the status or, in a single row, in its place.
	if dated := t.ownDated(match); len(dated) > 0 {
		c.Right(c.H-1, status.Style.Of(t.MatchDay(t.week, dated[0]).String()))
		if c.H == 1 {
			return
		}
	}
	c.Right(0, status)
}

// weekKind says what sets the week apart, if anything does.
func (t *tonight) weekKind() string {
	var kinds []string
	if weeks := t.Holidays(t.week); weeks > 0 {
		kinds = append(kinds, t.env.T("season.after-holiday", weeks))
	}
	if t.PositionRound(t.week) {
		kinds = append(kinds, t.env.T("season.position-round"))
	}
	return strings.Join(kinds, " · ")
}

func (t *tonight) askOpponent() {
	pairing := t.Pairings(t.week)[t.list.At]
	// The teams that it might meet, and last a bye.
	others := append(slices.DeleteFunc(t.Teams(), func(team league.TeamID) bool { return team == pairing[0] }), league.NoTeam)
	at, byPosition := slices.Index(others, pairing[1]), t.PositionRound(t.week)
	rows := func() []kit.Row {
		name := cmp.Or(t.TeamName(others[at]), t.env.T("season.bye"))
		return []kit.Row{
			kit.Choice(t.env.T("season.opponent"), t.env.T("season.opponent-note"), name, &at, len(others)),
			kit.Toggle(t.env.T("league.whole-week"), t.env.T("league.position-note"), &byPosition, t.env.T("league.by-schedule"), t.env.T("season.position-round")),
		}
	}
	t.env.AskChanging(t.page(), t.TeamName(pairing[0]), rows, func() (*kit.Input, error) {
		return nil, t.change(func(l *season.League) (err error) {
			if byPosition != l.PositionRound(t.week) {
				err = l.SetPositionRound(t.week, byPosition)
			}
			if err != nil || others[at] == pairing[1] {
				return err
			}
			return l.SetPairings(t.week, league.Pairing{pairing[0], others[at]})
		})
	})
}
