package leagues

import (
	"errors"
	"slices"

	"tichu-bowl/bowling"
	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/tui/internal/kit"
)

// bowlerForm adds a bowler to a roster, or changes one.
type bowlerForm struct {
	*rosters
	id                                league.BowlerID
	team                              league.TeamID
	name, average, handicap, initials *kit.Input
	// earlier has their handicaps in the weeks before the one in view, which a new one changes only if wholeSeason.
	earlier     map[int]int
	wholeSeason bool
}

func (r *rosters) askBowler(id league.BowlerID, team league.TeamID) {
	bowler := r.Bowler(id)
	f := &bowlerForm{
		rosters: r, id: id, team: team, earlier: r.HandicapsBefore(r.week)[id],
		name: kit.NewInput(bowler.Name), average: kit.NewInput(averageText(bowler.Entering)),
		handicap: kit.NewInput(figureText(bowler.Handicap)), initials: kit.NewInput(bowler.Initials),
	}
	r.env.AskChanging(r.page(), r.env.T("season.bowler"), f.fields, f.submit)
}

func (f *bowlerForm) handicapChanged() bool {
	handicap, _ := parseFigure(f.handicap.Value())
	return handicap != f.Bowler(f.id).Handicap
}

func (f *bowlerForm) fields() []kit.Row {
	t := f.env.T
	name := kit.Row{Label: t("season.full-name"), Note: t("season.full-name-note"), Input: f.name}
	average := kit.Row{Label: t("season.entering"), Note: t("season.entering-note"), Input: f.average}
	initials := kit.Row{Label: t("season.initials"), Note: t("season.initials-note"), Input: f.initials}
	handicap := []kit.Row{{Label: t("league.fixed"), Note: t("league.fixed-note"), Input: f.handicap}}
	if f.handicapChanged() && len(f.earlier) > 0 {
		handicap = append(handicap, kit.Toggle(t("league.holds"), t("league.holds-note"), &f.wholeSeason, t("league.holds-from", f.week), t("league.holds-always")))
	}
	if f.singles() {
		return slices.Concat([]kit.Row{name}, handicap, []kit.Row{average, initials})
	}
	team := kit.Choice(t("season.team"), t("season.move-note"), f.teamName(f.team), &f.team, len(f.Teams())+1)
	return slices.Concat([]kit.Row{name, average}, handicap, []kit.Row{initials, team})
}

func (f *bowlerForm) submit() (_ *kit.Input, err error) {
	bowler := league.Bowler{Name: f.name.Value(), Initials: f.initials.Value(), Team: f.team}
	if bowler.Entering, err = season.ParseAverage(f.average.Value()); err != nil {
		return f.average, err
	}
	if bowler.Handicap, err = parseFigure(f.handicap.Value()); err != nil {
		return f.handicap, err
	}
	var put league.BowlerID
	err = f.change(func(l *season.League) (err error) {
		if put, err = l.Put(f.id, bowler); err != nil || f.wholeSeason || !f.handicapChanged() {
			return err
		}
		return l.KeepHandicaps(put, f.earlier)
	})
	f.follow(rosterRow{f.Bowler(put).Team, put}, err)
	if _, ofInitials := errors.AsType[bowling.Refusal](err); ofInitials {
		return f.initials, err
	}
	return f.name, err
}

func averageText(entering int) string {
	return figureText(league.Optional{Value: entering, Set: entering > 0})
}
