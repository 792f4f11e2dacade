package leagues

import (
	"cmp"
	"slices"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/tui/internal/kit"
)

// askSubstitute asks who has the cursor's place from its game on: a reserve, or anyone by name.
func (g *grid) askSubstitute() {
	side, _ := g.at()
	reserves := slices.DeleteFunc(g.Reserves(side.Team), func(id league.BowlerID) bool { return g.match().Bowls(id, g.game) })
	// The last choice is someone whose name is typed.
	reserves = append(reserves, league.Nobody)
	t, at, inTheMiddle := g.env.T, 0, false
	name, average := kit.NewInput(""), kit.NewInput("")
	rows := func() []kit.Row {
		var rows []kit.Row
		if len(reserves) > 1 {
			who := cmp.Or(g.Bowler(reserves[at]).Name, t("season.someone-else"))
			rows = append(rows, kit.Choice(t("season.who"), t("season.who-note"), who, &at, len(reserves)))
		}
		if reserves[at] == league.Nobody {
			rows = append(rows,
				kit.Row{Label: t("season.full-name"), Note: t("season.substitute-name-note"), Input: name},
				kit.Row{Label: t("season.entering"), Note: t("season.entering-note"), Input: average})
		}
		if g.cell().Bowler == league.Nobody {
			return rows
		}
		return append(rows, kit.Toggle(t("season.from"), t("season.from-note"), &inTheMiddle,
			t("season.game-start", g.game+1), t("season.game-middle", g.game+1)))
	}
	g.env.AskChanging(g.page(), t("season.substitute-for", g.BowlerName(g.cell().Bowler)), rows, func() (*kit.Input, error) {
		entering, err := season.ParseAverage(average.Value())
		if err != nil {
			return average, err
		}
		return name, g.edit(func(l *season.League, sheet *league.Sheet, place int) (err error) {
			id := cmp.Or(reserves[at], l.FindBowler(alias.Tidy(name.Value())))
			if id == league.Nobody {
				id, err = l.Put(league.Nobody, league.Bowler{Name: name.Value(), Entering: entering})
			}
			sheet.Substitute(place, g.game, id, inTheMiddle)
			return err
		})
	})
}
