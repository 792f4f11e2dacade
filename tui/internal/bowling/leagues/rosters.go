package leagues

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"tichu-bowl/bowling"
	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// rosterRow is a team's heading or, with a bowler, one of its members.
type rosterRow struct {
	team   league.TeamID
	bowler league.BowlerID
}

// rosters is the tab of the teams and their bowlers, and last the substitutes.
type rosters struct {
	*editor
	list kit.List
}

func (r *rosters) title() message.Key { return "season.teams" }

func (r *rosters) rows() []rosterRow {
	var rows []rosterRow
	for _, team := range append(r.Teams(), league.NoTeam) {
		rows = append(rows, rosterRow{team: team})
		for _, bowler := range r.Roster(team) {
			rows = append(rows, rosterRow{team, bowler})
		}
	}
	r.list.Resize(len(rows))
	return rows
}

func (r *rosters) chosen() rosterRow {
	rows := r.rows()
	return rows[r.list.At]
}

func (r *rosters) teamName(team league.TeamID) string {
	return cmp.Or(r.TeamName(team), r.env.T("season.substitutes"))
}

func (r *rosters) commands() kit.Commands {
	return kit.Commands{
		kit.Press("a").Command("season.add-bowler", func() { r.askBowler(league.Nobody, r.chosen().team) }),
		kit.Press("n").Command("season.add-team", func() { r.askTeam(league.NoTeam) }),
		kit.Press("x").Command("pad.remove", r.remove),
		kit.Press("i").Command("season.import", r.askRoster),
	}
}

func (r *rosters) keys() []kit.Binding {
	r.rows()
	keys := []kit.Binding{kit.Enter.Does("key.change", r.edit), kit.Delete.Does("pad.remove", r.remove).Quiet()}
	return slices.Concat(keys, kit.Quiet(r.list.Keys()), kit.Quiet(r.commands().Keys()))
}

func (r *rosters) edit() {
	if row := r.chosen(); row.bowler != league.Nobody || row.team == league.NoTeam {
		r.askBowler(row.bowler, row.team)
	} else {
		r.askTeam(row.team)
	}
}

func (r *rosters) remove() {
	row := r.chosen()
	name := cmp.Or(r.Bowler(row.bowler).Name, r.TeamName(row.team))
	if name == "" {
		return
	}
	err := r.change(func(l *season.League) error {
		if row.bowler != league.Nobody {
			return l.RemoveBowler(row.bowler)
		}
		return l.RemoveTeam(row.team)
	})
	if !r.refuse(err) {
		r.note = kit.Good.Of(r.env.T("season.removed", name))
	}
}

func (r *rosters) askTeam(team league.TeamID) {
	t := r.env.T
	r.env.AskText(r.page(), t("season.teams"), t("season.team"), t("season.team-note"), r.TeamName(team), func(name string) error {
		var put league.TeamID
		err := r.change(func(l *season.League) (err error) {
			put, err = l.PutTeam(team, alias.Tidy(name))
			return err
		})
		r.follow(rosterRow{team: put}, err)
		return err
	})
}

// follow puts the cursor on a row that has been put, unless that failed.
func (r *rosters) follow(row rosterRow, err error) {
	if err == nil {
		r.list.At = slices.Index(r.rows(), row)
	}
}

func (r *rosters) askBowler(id league.BowlerID, team league.TeamID) {
	t, bowler := r.env.T, r.Bowler(id)
	name, initials, average := kit.NewInput(bowler.Name), kit.NewInput(bowler.Initials), kit.NewInput(averageText(bowler.Entering))
	rows := func() []kit.Row {
		return []kit.Row{
			{Label: t("season.full-name"), Note: t("season.full-name-note"), Input: name},
			{Label: t("season.entering"), Note: t("season.entering-note"), Input: average},
			{Label: t("season.initials"), Note: t("season.initials-note"), Input: initials},
			kit.Choice(t("season.team"), t("season.move-note"), r.teamName(team), &team, len(r.Teams())+1),
		}
	}
	r.env.AskChanging(r.page(), t("season.bowler"), rows, func() (*kit.Input, error) {
		entering, err := season.ParseAverage(average.Value())
		if err != nil {
			return average, err
		}
		var put league.BowlerID
		err = r.change(func(l *season.League) (err error) {
			put, err = l.Put(id, league.Bowler{Name: name.Value(), Initials: initials.Value(), Entering: entering, Team: team})
			return err
		})
		r.follow(rosterRow{team, put}, err)
		if _, ofInitials := errors.AsType[bowling.Refusal](err); ofInitials {
			return initials, err
		}
		return name, err
	})
}

func averageText(entering int) string {
	if entering == 0 {
		return ""
	}
	return strconv.Itoa(entering)
}

func (r *rosters) draw(c kit.Canvas) {
	const figureWidth = 12
	rows := r.rows()
	kit.Buttons(c.Sub(0, c.H-1, c.W, 1), -1, r.commands().KeyedButtons(r.env.Env))
	c = c.Sub(0, 0, c.W, c.H-2).Middle(72, c.H-2)
	figures := func(initials, entering string) string {
		return text.PadLeft(initials, figureWidth) + text.PadLeft(entering, figureWidth)
	}
	c.Sub(0, 0, c.W-2, 1).Right(0, kit.Muted.Of(figures(r.env.T("season.initials"), r.env.T("season.entering-heading"))))
	r.list.Draw(c.Sub(0, 1, c.W, c.H-1), 1, func(c kit.Canvas, i int) {
		if rows[i].bowler == league.Nobody {
			c.Text(0, 0, kit.Blue.Strong().Of(r.teamName(rows[i].team)))
			return
		}
		bowler, style := r.Bowler(rows[i].bowler), kit.Plain.Chosen(i == r.list.At)
		c.Text(2, 0, style.Of(text.Truncate(bowler.Name, c.W-2-2*figureWidth)))
		c.Right(0, style.Of(figures(bowler.Initials, cmp.Or(averageText(bowler.Entering), "-"))))
	}, r.edit)
}
