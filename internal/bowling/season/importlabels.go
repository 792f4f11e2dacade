package season

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

// label is a row that is passed over, as one of totals is.
type label struct {
	row  int
	text string
}

type labels []label

// notes names each label once, with its first rows.
func (passed labels) notes() []message.Message {
	const mostRows, mostLabels = 3, 50
	if len(passed) == 0 {
		return nil
	}
	slices.SortStableFunc(passed, func(a, b label) int { return cmp.Compare(a.row, b.row) })
	var names []string
	rows := map[string][]string{}
	for _, l := range passed {
		if rows[l.text] == nil {
			names = append(names, l.text)
		}
		rows[l.text] = append(rows[l.text], fmt.Sprint(l.row))
	}
	for i, name := range names {
		names[i] = text.Excerpt(name) + " (" + spreadsheet.List(rows[name], mostRows) + ")"
	}
	return []message.Message{message.New("season.passed-labels", spreadsheet.List(names, mostLabels))}
}

// labelsTeam reports whether a name is a team's with a word after it: "Owls Average".
func labelsTeam(name, team string) bool {
	return team != "" && strings.HasPrefix(strings.ToLower(name), strings.ToLower(team)+" ")
}

// isLabel reports whether a row of nights is one of totals, by the last cell that names anything.
func (r *nightsReader) isLabel(row scoresheet.LeagueRow, name string) bool {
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
