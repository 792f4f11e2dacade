package leagues

import (
	"cmp"
	"slices"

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

func (r *rosters) title() message.Key {
	if r.singles() {
		return "league.members"
	}
	return "season.teams"
}

func (r *rosters) rows() []rosterRow {
	var rows []rosterRow
	for _, team := range append(r.Teams(), league.NoTeam) {
		if !r.singles() {
			rows = append(rows, rosterRow{team: team})
		}
		for _, bowler := range r.Roster(team) {
			rows = append(rows, rosterRow{team, bowler})
		}
	}
	r.list.Resize(len(rows))
	return rows
}

func (r *rosters) chosen() rosterRow {
	if rows := r.rows(); len(rows) > 0 {
		return rows[r.list.At]
	}
	return rosterRow{}
}

func (r *rosters) teamName(team league.TeamID) string {
	return cmp.Or(r.TeamName(team), r.env.T("season.substitutes"))
}

func (r *rosters) commands() kit.Commands {
	commands := kit.Commands{
		kit.Press("a").Command("season.add-bowler", func() { r.askBowler(league.Nobody, r.chosen().team) }),
		kit.Press("n").Command("season.add-team", func() { r.askTeam(league.NoTeam) }),
		kit.Press("x").Command("pad.remove", r.remove),
		kit.Press("i").Command("season.import", r.askRoster),
	}
	if r.singles() {
		return slices.Delete(commands, 1, 2)
	}
	return commands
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

func (r *rosters) draw(c kit.Canvas) {
	const figureWidth = 12
	rows := r.rows()
	kit.Buttons(c.Sub(0, c.H-1, c.W, 1), -1, r.commands().KeyedButtons(r.env.Env))
	c = c.Sub(0, 0, c.W, c.H-2).Middle(72, c.H-2)
	if len(rows) == 0 {
		c.Centre(c.H/2-1, kit.Plain.Of(r.env.T("league.no-members")))
		return
	}
	figures := func(initials, entering, handicap string) string {
		return text.PadLeft(initials, figureWidth) + text.PadLeft(entering, figureWidth) + text.PadLeft(handicap, figureWidth)
	}
	c.Sub(0, 0, c.W-2, 1).Right(0, kit.Muted.Of(figures(r.env.T("season.initials"), r.env.T("season.entering-heading"), r.env.T("league.fixed-heading"))))
	r.list.Draw(c.Sub(0, 1, c.W, c.H-1), 1, func(c kit.Canvas, i int) {
		if rows[i].bowler == league.Nobody {
			c.Text(0, 0, kit.Blue.Strong().Of(r.teamName(rows[i].team)))
			return
		}
		bowler, style := r.Bowler(rows[i].bowler), kit.Plain.Chosen(i == r.list.At)
		c.Text(2, 0, style.Of(text.Truncate(bowler.Name, c.W-2-3*figureWidth)))
		c.Right(0, style.Of(figures(bowler.Initials, cmp.Or(averageText(bowler.Entering), "-"), cmp.Or(figureText(bowler.Handicap), "-"))))
	}, r.edit)
}
