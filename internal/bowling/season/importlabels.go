package season

import (
	"cmp"
	"slices"
	"strings"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/message"
)

// label is a row that is passed over, as one of totals is.
type label struct {
	row  int
	text string
}

type labels []label

// notes names each label once, with its first rows.
func (passed labels) notes() []message.Message {
	slices.SortStableFunc(passed, func(a, b label) int { return cmp.Compare(a.row, b.row) })
	var found mentions
	for _, l := range passed {
		found.add(l.text, l.row)
	}
	return found.note("season.passed-labels")
}

// labelsTeam reports whether a name is a team's with a word after it: "Owls Average".
func labelsTeam(name, team string) bool {
	return team != "" && strings.HasPrefix(strings.ToLower(name), strings.ToLower(team)+" ")
}

// isLabel reports whether a row of nights is one of totals, by the last cell that names anything.
func (r *nightsReader) isLabel(row scoresheet.LeagueRow, name string) bool {
	if r.found[name] != league.Nobody {
		return false
	}
	kind := scoresheet.KindOfName(name)
	switch {
	case row.IsBowler, kind != scoresheet.Summary && kind != scoresheet.Either, r.FindTeam(name) != league.NoTeam, r.FindBowler(name) != league.Nobody:
		return false
	case kind == scoresheet.Summary, row.Bowler == "", labelsTeam(name, r.TeamName(r.team)):
		return true
	}
	var above [][]scoresheet.Score
	if night := r.nights[r.week]; night != nil && night.teams[r.team] != nil {
		for _, line := range night.teams[r.team].lines {
			above = append(above, line.scores)
		}
	}
	return r.findBowler(name) == league.Nobody && row.SumsUp(r.Rules().Games, above)
}
