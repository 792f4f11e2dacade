package season

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"tichu-bowl/bowling"
	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

const (
	substituteWords = "sub subs substitute substitutes none 대체 대체선수 예비 후보"
	bookWords       = "b bk book"
	noAverageWords  = "na new none 없음 신규"
)

// member is a row of a roster. It names a team, a bowler or both.
type member struct {
	row    int
	team   string
	bowler league.Bowler
	// statesHandicap says that its handicap cell is not empty.
	statesHandicap bool
}

// ParseAverage reads an entering average, with its fraction dropped, or 0 for none.
func ParseAverage(typed string) (int, error) {
	typed = alias.Tidy(typed)
	if spreadsheet.Heading(typed) == "" || isOneOf(typed, noAverageWords) {
		return 0, nil
	}
	// A book average is last season's: bk150.
	if word := strings.TrimFunc(typed, func(r rune) bool { return !unicode.IsLetter(r) }); isOneOf(word, bookWords) {
		typed = strings.Trim(strings.Replace(typed, word, "", 1), " .:()")
		if typed == "" {
			return 0, nil
		}
	}
	if point := strings.IndexAny(typed, ".,"); point > 1 && strings.Trim(typed[point+1:], "0123456789") == "" {
		typed = typed[:point]
	}
	average, isNumber := spreadsheet.WholeNumber(typed)
	if !isNumber || average < 0 || average > bowling.PerfectGame {
		return 0, message.Err("season.bad-average", text.Excerpt(typed))
	}
	return average, nil
}

// ParseFigure reads a handicap, or an average for one night. Nothing, a dash or "none" is no figure, and 0 is one.
func ParseFigure(typed string) (league.Optional, error) {
	typed = alias.Tidy(typed)
	if spreadsheet.Heading(typed) == "" || isOneOf(typed, noAverageWords) {
		return league.Optional{}, nil
	}
	pins, isNumber := spreadsheet.WholeNumber(strings.TrimSuffix(strings.TrimPrefix(typed, "+"), "점"))
	if !isNumber || pins < 0 || pins > bowling.PerfectGame {
		return league.Optional{}, message.Err("season.bad-figure", text.Excerpt(typed))
	}
	return league.Given(pins), nil
}

// readRoster reads a sheet with a bowler column and, but for singles, a team column.
func readRoster(rules league.Rules, data []byte, options scoresheet.Source) (members []member, passed labels, err error) {
	err = SheetFor(rules, scoresheet.Roster).Read(data, options, func(r scoresheet.LeagueRow) (err error) {
		m, name := member{row: r.Number, team: alias.Tidy(r.Team)}, r.Bowler
		average, err := ParseAverage(r.Average)
		switch kind := scoresheet.KindOfName(name); {
		case spreadsheet.Heading(name) == "" && r.Average == "" && r.Handicap == "" && m.team == "", name == "": // Or a ruled line.
			err = nil
		case r.IsBowler, kind == scoresheet.Person, kind == scoresheet.Either && err == nil && !labelsTeam(name, m.team):
			handicap, handicapErr := ParseFigure(r.Handicap)
			m.bowler = league.Bowler{Name: name, Initials: r.Initials, Entering: average, Handicap: handicap}
			m.statesHandicap, err = r.Handicap != "", cmp.Or(err, handicapErr)
		default:
			passed, err = append(passed, label{r.Number, name}), nil
		}
		if m.bowler.Name != "" || spreadsheet.Heading(m.team) != "" && !isOneOf(m.team, byeWords) {
			members = append(members, m)
		}
		return err
	})
	members = withoutTotals(members, &passed)
	fillTeams(members)
	return members, passed, err
}

// withoutTotals drops the rows of totals. A label with bowlers under it is a team, such as Average Joes.
func withoutTotals(members []member, passed *labels) []member {
	var kept []member
	for i, m := range members {
		heads := i+1 < len(members) && members[i+1].team == ""
		if kind := scoresheet.KindOfName(m.team); m.bowler.Name != "" || heads || kind != scoresheet.Summary && kind != scoresheet.Either {
			kept = append(kept, m)
		} else {
			*passed = append(*passed, label{m.row, m.team})
		}
	}
	return kept
}

// RosterLabels names the rows of a roster that FromRoster passes over.
func RosterLabels(data []byte, options scoresheet.Source) []message.Message {
	_, passed, err := readRoster(league.Rules{}, data, options)
	if err != nil {
		_, passed, _ = readRoster(league.Rules{Singles: true}, data, options) // FromRoster reports it.
	}
	return passed.notes()
}

// fillTeams settles what an empty team cell means. Where each team is named once, above
// its bowlers, it is that team. Where teams are named in every row, it is none.
func fillTeams(members []member) {
	named, repeats := map[string]bool{}, false
	for _, m := range members {
		repeats = repeats || m.team != "" && named[strings.ToLower(m.team)]
		named[strings.ToLower(m.team)] = true
	}
	above := ""
	for i := range members {
		m := &members[i]
		if m.team == "" && !repeats {
			m.team = above
		}
		above = m.team
		if m.team == "-" || isOneOf(m.team, substituteWords) {
			m.team = ""
		}
	}
}

// teamsOf returns a roster's teams, in its order.
func teamsOf(members []member) []string {
	var teams []string
	seen := map[string]bool{"": true}
	for _, m := range members {
		if key := strings.ToLower(m.team); !seen[key] {
			teams, seen[key] = append(teams, m.team), true
		}
	}
	return teams
}

// FromRoster starts a league with a roster's teams and bowlers.
func FromRoster(name string, rules league.Rules, data []byte, options scoresheet.Source) (*League, error) {
	members, _, err := readRoster(rules, data, options)
	if err != nil {
		return nil, err
	}
	l, err := FromTeams(name, rules, teamsOf(members))
	if err != nil {
		return nil, err
	}
	return l, l.applyRoster(members)
}

// Options say how to read a sheet.
type Options struct {
	scoresheet.Source
	// KeepOthers leaves a week's scores to the teams and teammates that a sheet of nights does not have.
	KeepOthers bool
	// Replace enters a night that looks like a mistake: one in the wrong week, or one that leaves vacancies.
	Replace bool
	// HowToReplace ends the refusal of such a night, where --replace is not the way.
	HowToReplace message.Key
}

// Import changes a league by a sheet, and says what it did. After an error the league must be thrown away.
type Import func(l *League, data []byte, options Options) ([]message.Message, error)

// ImportRoster is the Import of a roster.
func (l *League) ImportRoster(data []byte, options Options) ([]message.Message, error) {
	members, passed, err := readRoster(l.Rules(), data, options.Source)
	if err == nil && len(members) == 0 {
		err = message.Err("season.empty-roster")
	}
	before := *l
	if err == nil {
		err = l.applyRoster(members)
	}
	if err == nil {
		err = l.keepBowledHandicaps(&before)
	}
	return slices.Concat([]message.Message{l.Rosters()}, l.StatedHandicaps(), passed.notes()), err
}

// Rosters names the league's teams with their sizes, where a misspelt one stands out.
func (l *League) Rosters() message.Message {
	var teams []string
	for _, team := range l.Teams() {
		teams = append(teams, fmt.Sprintf("%s (%d)", l.TeamName(team), len(l.Roster(team))))
	}
	newcomers := slices.DeleteFunc(l.Bowlers(), func(id league.BowlerID) bool { return l.Bowler(id).Entering > 0 })
	if l.Rules().Singles {
		return message.New("season.club-roster", l.Name, len(l.Bowlers()), l.statedCount())
	}
	return message.New("season.rosters", l.Name, len(teams), strings.Join(teams, ", "), len(l.Roster(league.NoTeam)), len(newcomers))
}

// StatedHandicaps warns a league of teams that some handicaps will not follow their averages.
func (l *League) StatedHandicaps() []message.Message {
	if count := l.statedCount(); count > 0 && !l.Rules().Singles {
		return []message.Message{message.New("season.stated-handicaps", count)}
	}
	return nil
}

func (l *League) statedCount() int {
	return len(slices.DeleteFunc(l.Bowlers(), func(id league.BowlerID) bool { return !l.Bowler(id).Handicap.Set }))
}

// applyRoster makes the rosters those of a sheet. Whoever it leaves out becomes a
// substitute, and keeps their games.
func (l *League) applyRoster(members []member) error {
	rows, stated := map[league.BowlerID]int{}, map[string]bool{}
	for _, m := range members {
		stated[strings.ToUpper(m.bowler.Initials)] = true
	}
	for _, m := range members {
		id, err := l.applyMember(m, stated)
		if earlier := rows[id]; err == nil && earlier != 0 && id != league.Nobody {
			err = message.Err("season.listed-twice", m.bowler.Name, earlier)
		}
		if err != nil {
			return spreadsheet.InRow(m.row, err)
		}
		rows[id] = m.row
	}
	for _, id := range l.Bowlers() {
		if bowler := l.Bowler(id); rows[id] == 0 {
			bowler.Team = league.NoTeam
			_, _ = l.PutBowler(id, bowler) // The rest of it has been accepted before.
		}
	}
	return nil
}

// applyMember suggests no initials that are stated elsewhere in the roster.
func (l *League) applyMember(m member, stated map[string]bool) (_ league.BowlerID, err error) {
	bowler := m.bowler
	bowler.Team = l.FindTeam(m.team)
	if bowler.Team == league.NoTeam && m.team != "" {
		bowler.Team, err = l.PutTeam(league.NoTeam, m.team)
	}
	if err != nil || bowler.Name == "" {
		return league.Nobody, err
	}
	id := l.FindBowler(bowler.Name)
	known := l.Bowler(id)
	bowler.Entering, bowler.Initials = cmp.Or(bowler.Entering, known.Entering), cmp.Or(bowler.Initials, known.Initials)
	if !m.statesHandicap {
		bowler.Handicap = known.Handicap
	}
	if bowler.Initials == "" {
		bowler.Initials = suggestInitials(bowler.Name, func(initials string) bool {
			return stated[initials] || l.FindInitials(initials) != league.Nobody
		})
	}
	return l.Put(id, bowler)
}
