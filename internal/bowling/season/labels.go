package season

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/message"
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
		names[i] = text.Excerpt(name) + " (" + firstOf(rows[name], mostRows) + ")"
	}
	return []message.Message{message.New("season.passed-labels", firstOf(names, mostLabels))}
}

func firstOf(items []string, most int) string {
	if len(items) > most {
		items = append(items[:most:most], "…")
	}
	return strings.Join(items, ", ")
}

// labelsTeam reports whether a name is a team's with a word after it: "Owls Average".
func labelsTeam(name, team string) bool {
	return team != "" && strings.HasPrefix(strings.ToLower(name), strings.ToLower(team)+" ")
}

// isLabel reports whether a row of nights is one of totals, by the last cell that names anything.
func (r *nightsReader) isLabel(row row, name string) bool {
	kind := scoresheet.KindOfName(name)
	switch {
	case kind != scoresheet.Summary && kind != scoresheet.Either, r.FindTeam(name) != league.NoTeam, r.FindBowler(name) != league.Nobody:
		return false
	case kind == scoresheet.Summary, row.bowler() == "", labelsTeam(name, r.TeamName(r.team)):
		return true
	}
	var (
		columns []int
		above   [][]scoresheet.Score
	)
	for game := range r.Rules().Games {
		at, has := row.games[game+1]
		if !has {
			at = len(row.Cells)
		}
		columns = append(columns, at)
	}
	if night := r.nights[r.week]; night != nil && night.teams[r.team] != nil {
		for _, line := range night.teams[r.team].lines {
			above = append(above, line.scores)
		}
	}
	return r.findBowler(name) == league.Nobody && scoresheet.SumsUp(row.Row, columns, above)
}
