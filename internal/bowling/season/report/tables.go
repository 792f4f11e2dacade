package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/printed"
)

// place returns a standing's place, which teams that are level in points and pins share.
func (r *Report) place(st league.Standing) int {
	level := func(other league.Standing) bool { return other.Won == st.Won && other.Pins == st.Pins }
	return 1 + slices.IndexFunc(r.results.Standings, level)
}

func (r *Report) standings() printed.Table {
	t, table := r.words.T, printed.Table{Labels: 2, Ranked: true, Note: r.standingsNote()}
	table.Add(printed.Heading, "#", t("season.team"), t("season.won"), t("season.lost"), t("season.pins"), t("season.scratch"),
		t("season.game-heading"), t("season.series-heading"))
	for _, st := range r.results.Standings {
		table.Add(printed.Plain, strconv.Itoa(r.place(st)), r.league.TeamName(st.Team), st.Won.String(), st.Lost.String(),
			strconv.Itoa(st.Pins), strconv.Itoa(st.Scratch), figure(st.Highs.Game, st.Highs.Game > 0), figure(st.Highs.Series, st.Highs.Series > 0))
	}
	if !r.handicaps() {
		table.DropColumn(5)
	}
	return table
}

func (r *Report) standingsNote() string {
	var open, notes []string
	for _, week := range r.results.Open {
		if week >= r.first {
			open = append(open, strconv.Itoa(week))
		}
	}
	if r.first > 1 {
		notes = append(notes, r.words.T("season.counted-weeks", r.first, r.week))
	}
	if len(open) > 0 {
		notes = append(notes, r.words.T("season.open-weeks", strings.Join(open, ", "), len(open)))
	}
	return strings.Join(notes, " ")
}

// byAverage returns the bowlers from the highest average down. Substitutes who have not bowled are left out.
func (r *Report) byAverage() []league.Record {
	records := slices.DeleteFunc(slices.Clone(r.results.Records), func(record league.Record) bool {
		return record.Games == 0 && r.league.Bowler(record.Bowler).Team == league.NoTeam
	})
	exact := func(record league.Record) float64 { return float64(record.Pins) / float64(max(1, record.Games)) }
	slices.SortStableFunc(records, func(a, b league.Record) int { return cmp.Compare(exact(b), exact(a)) })
	return records
}

func (r *Report) teamOf(id league.BowlerID) string {
	return cmp.Or(r.league.TeamName(r.league.Bowler(id).Team), r.words.T("season.substitute"))
}

func (r *Report) averages() printed.Table {
	t, table := r.words.T, printed.Table{Labels: 2}
	table.Add(printed.Heading, t("season.bowler"), t("season.team"), t("season.games"), t("season.pins"), t("season.average-heading"),
		t("season.handicap-heading"), t("season.game-heading"), t("season.series-heading"))
	for _, record := range r.byAverage() {
		bowled := record.Games > 0
		table.Add(printed.Plain, r.league.Bowler(record.Bowler).Name, r.teamOf(record.Bowler), strconv.Itoa(record.Games),
			figure(record.Pins, bowled), figure(record.Average(), bowled), figure(record.NextHandicap.Value, record.NextHandicap.Set),
			figure(record.Highs.Game, bowled), figure(record.Highs.Series, record.Highs.Series > 0))
		rules, stated := r.league.Rules(), r.league.Bowler(record.Bowler).Handicap.Set
		if record.HasNext && record.Next != record.Average() && record.Games < rules.Establish && rules.Percent > 0 && !stated {
			table.Note = t("season.entering-handicap", rules.Establish)
		}
	}
	if !r.handicaps() {
		table.DropColumn(5)
	}
	if r.singles() {
		table.Labels--
		table.DropColumn(1)
	}
	return table
}

// category is a kind of high score.
type category struct {
	name         string
	bowler, team message.Key
	of           func(league.Highs) int
}

func (r *Report) categories() []category {
	all := []category{
		{"game", "season.high-game", "season.team-game", func(h league.Highs) int { return h.Game }},
		{"series", "season.high-series", "season.team-series", func(h league.Highs) int { return h.Series }},
		{"handicap_game", "season.high-handicap-game", "season.team-handicap-game", func(h league.Highs) int { return h.HandicapGame }},
		{"handicap_series", "season.high-handicap-series", "season.team-handicap-series", func(h league.Highs) int { return h.HandicapSeries }},
	}
	if !r.handicaps() {
		return all[:2]
	}
	return all
}

// high is a bowler's or a team's best in a category.
type high struct {
	Category string `json:"category"`
	Bowler   string `json:"bowler,omitempty"`
	Team     string `json:"team"`
	Score    int    `json:"score"`
}

// leaders keeps the best three, and whoever ties with the third.
func leaders(highs []high) []high {
	const shown = 3
	highs = slices.DeleteFunc(highs, func(h high) bool { return h.Score == 0 })
	slices.SortStableFunc(highs, func(a, b high) int { return b.Score - a.Score })
	end := min(shown, len(highs))
	for end < len(highs) && highs[end].Score == highs[end-1].Score {
		end++
	}
	return highs[:end]
}

func (r *Report) bowlerHighs(c category) []high {
	var highs []high
	for _, record := range r.results.Records {
		bowler := r.league.Bowler(record.Bowler)
		highs = append(highs, high{c.name, bowler.Name, r.league.TeamName(bowler.Team), c.of(record.Highs)})
	}
	return leaders(highs)
}

func (r *Report) teamHighs(c category) []high {
	if r.singles() {
		return nil
	}
	var highs []high
	for _, st := range r.results.Standings {
		highs = append(highs, high{Category: "team_" + c.name, Team: r.league.TeamName(st.Team), Score: c.of(st.Highs)})
	}
	return leaders(highs)
}

func (r *Report) highs() []printed.Table {
	table := func(title message.Key, highs []high) printed.Table {
		t := printed.Table{Title: r.words.T(title), Labels: 1}
		for _, h := range highs {
			t.Add(printed.Plain, cmp.Or(h.Bowler, h.Team), strconv.Itoa(h.Score))
		}
		return t
	}
	var bowlers, teams []printed.Table
	for _, c := range r.categories() {
		bowlers, teams = append(bowlers, table(c.bowler, r.bowlerHighs(c))), append(teams, table(c.team, r.teamHighs(c)))
	}
	if r.singles() {
		return bowlers
	}
	return append(bowlers, teams...)
}
