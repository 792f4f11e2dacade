package leagues

import (
	"strconv"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// parseFigure reads an average or a handicap that may be left out.
func parseFigure(typed string) (league.Optional, error) {
	if typed = alias.Tidy(typed); typed == "" {
		return league.Optional{}, nil
	}
	figure, isNumber := spreadsheet.WholeNumber(strings.TrimPrefix(typed, "+"))
	if !isNumber || figure < 0 || figure > bowling.PerfectGame {
		return league.Optional{}, message.Err("league.bad-figure", text.Excerpt(typed), bowling.PerfectGame)
	}
	return league.Given(figure), nil
}

func figureText(figure league.Optional) string {
	if !figure.Set {
		return ""
	}
	return strconv.Itoa(figure.Value)
}

// askFigures asks for the average or the handicap of the cursor's bowler, for this night alone.
func (g *grid) askFigures() {
	t, id := g.env.T, g.cell().Bowler
	if id == league.Nobody {
		g.refuse(message.Err("season.vacant-cell"))
		return
	}
	own := g.OwnFigures(g.week, id)
	handicap, average := kit.NewInput(figureText(own.Handicap)), kit.NewInput(figureText(own.Average))
	rows := []kit.Row{
		{Label: t("league.handicap"), Note: t("league.figures-note"), Input: handicap},
		{Label: t("league.average"), Note: t("league.figures-note"), Input: average},
	}
	g.env.Ask(g.page(), t("league.figures-of", g.Bowler(id).Name), rows, func() (_ *kit.Input, err error) {
		if own.Handicap, err = parseFigure(handicap.Value()); err != nil {
			return handicap, err
		}
		if own.Average, err = parseFigure(average.Value()); err != nil {
			return average, err
		}
		return handicap, g.change(func(l *season.League) error { return l.SetFigures(g.week, id, own) })
	})
}
