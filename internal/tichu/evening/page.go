package evening

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/printed"
	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// StandingRows returns a row of headings, and a row for each person.
func StandingRows(lang locale.Lang, standings []*Standing) [][]string {
	rows := [][]string{{"#", "", lang.T("evening.won-lost"), "%", lang.T("evening.lead"), lang.T("evening.sat-out")}}
	for _, s := range standings {
		row := []string{"", s.Name, fmt.Sprintf("%d-%d", s.Won, s.Lost), "", "", strconv.Itoa(s.SatOut)}
		if s.Tied > 0 {
			row[2] += fmt.Sprint("-", s.Tied)
		}
		if s.Games() > 0 {
			row[3] = fmt.Sprintf("%.0f", 100*s.Share())
		}
		if s.Rounds > 0 {
			row[0], row[4] = strconv.Itoa(s.Place), fmt.Sprintf("%+d", int(math.Round(s.LeadPerRound())))
		}
		rows = append(rows, row)
	}
	return rows
}

// Seated returns who sits at the table now, or who finished its game.
func (t Table) Seated(pads Pads) record.Players {
	if written := pads[t.Pad]; written != nil {
		return written.Latest()
	}
	return t.Players
}

// Format words when a game ends.
func (e *Evening) Format(lang locale.Lang) string {
	if e.Rounds > 0 {
		return lang.T("pad.limit", e.Rounds)
	}
	return lang.T("pad.target", e.NewPad(Table{}, e.Date).Rules.Target)
}

// Page returns the standings and every game as a web page.
func (e *Evening) Page(lang locale.Lang, pads Pads) []byte {
	standings := printed.Table{Labels: 2, Note: lang.T("evening.legend")}
	for _, row := range StandingRows(lang, e.Standings(pads)) {
		standings.Add(printed.Plain, row...)
	}
	standings.Rows[0].Kind = printed.Heading
	var games []printed.Table
	for number, game := range e.Games {
		table := printed.Table{Title: lang.T("evening.game", number+1), Labels: 2}
		for i, t := range game.Tables {
			addTable(&table, lang, i+1, t.Seated(pads), pads[t.Pad])
		}
		if len(game.Out) > 0 {
			table.Note = lang.T("evening.out", strings.Join(game.Out, ", "))
		}
		games = append(games, table)
	}
	return printed.Page{
		Lang: string(lang), Class: "evening", Title: lang.T("evening.name"), Detail: e.Date.Format(time.DateOnly) + " · " + e.Format(lang),
		Sections: []printed.Section{
			{Class: "standings", Title: lang.T("evening.standings"), Tables: []printed.Table{standings}},
			{Class: "games", Title: lang.T("club.games"), Tables: games},
		},
	}.HTML()
}

// addTable adds a row for each team, with the winners' in bold.
func addTable(table *printed.Table, lang locale.Lang, number int, seated record.Players, written *pad.Pad) {
	labels := []string{lang.T("evening.table", number), ""}
	for _, team := range []tichu.Team{tichu.TeamA, tichu.TeamB} {
		kind, score := printed.Plain, ""
		if written != nil && len(written.Rounds()) > 0 {
			score = strconv.Itoa(written.Total()[team])
			if written.Outcome() == tichu.Unfinished {
				labels[1] = lang.T("evening.unfinished")
			} else if written.Outcome().WonBy(team) {
				kind = printed.Sum
			}
		}
		table.Add(kind, labels[team], seated[team]+" · "+seated[tichu.Seat(team).Partner()], score)
	}
}
