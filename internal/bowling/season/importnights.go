package season

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

const (
	byeWords     = "bye none 부전 부전승 없음 휴식"
	forfeitWords = "forfeit forfeits forfeited 기권 몰수 몰수패"
	yesWords     = "y yes x true 1 a absent blind o 예 결석 불참"
	weekWords    = "week wk w night 주 주차 제주 제주차 회차"
)

// isOneOf reports whether a cell is one of some words, in any letter case and with any punctuation.
func isOneOf(cell, words string) bool {
	return slices.Contains(strings.Fields(words), spreadsheet.Heading(cell))
}

// sheetNight is what a sheet says of one week.
type sheetNight struct {
	pairings []league.Pairing
	teams    map[league.TeamID]*teamRows
}

// day returns the date that the sheet has for a team, or 0.
func (n *sheetNight) day(team league.TeamID) calendar.Day {
	if rows := n.teams[team]; rows != nil {
		return rows.day
	}
	return 0
}

// nightsReader gathers a sheet's rows by week and team.
type nightsReader struct {
	*League
	nights map[int]*sheetNight
	// week, date and team are those of the row above, which an empty cell repeats.
	week   int
	date   writtenDate
	team   league.TeamID
	added  []string
	passed labels
	// found saves looking again for a name that is a bowler's own.
	found map[string]league.BowlerID
}

// ImportNights is the Import that enters the weeks of a sheet, each in place of what it had.
func (l *League) ImportNights(data []byte, options Options) ([]message.Message, error) {
	before := *l
	r := nightsReader{League: l, nights: map[int]*sheetNight{}, found: map[string]league.BowlerID{}}
	numbered, err := r.readRows(data, options.Source)
	if err != nil {
		return nil, err
	}
	var done summary
	for _, week := range slices.Sorted(maps.Keys(r.nights)) {
		if err := l.enterNight(week, r.nights[week], options, &done); err != nil {
			return nil, err
		}
	}
	if done.weeks == nil {
		return nil, message.Err("season.no-scores")
	}
	if !options.Replace {
		if err := l.checkRepeats(r.nights, &before, options); err != nil {
			return nil, err
		}
	}
	notes := append(done.notes(l), numbered...)
	if len(r.added) > 0 && l.Rules().Singles {
		notes = append(notes, message.New("season.newcomers", strings.Join(r.added, ", ")))
	} else if len(r.added) > 0 {
		notes = append(notes, message.New("season.new-substitutes", strings.Join(r.added, ", ")))
	}
	return append(notes, r.passed.notes()...), nil
}

func (r *nightsReader) readRows(data []byte, source scoresheet.Source) ([]message.Message, error) {
	var rows []scoresheet.LeagueRow
	err := SheetFor(r.Rules(), scoresheet.Nights).Read(data, source, func(row scoresheet.LeagueRow) error {
		rows = append(rows, row)
		return nil
	})
	if err != nil {
		return nil, err
	}
	notes, err := r.numberWeeks(rows)
	for i := 0; err == nil && i < len(rows); i++ {
		err = spreadsheet.InRow(rows[i].Number, r.read(rows[i]))
	}
	if err != nil {
		return nil, err
	}
	return notes, r.readDates(r.nights)
}

// SheetFor returns a kind of sheet as a league with some rules reads it.
func SheetFor(rules league.Rules, kind scoresheet.Kind) scoresheet.Kind {
	if rules.Singles {
		return kind.WithoutTeams()
	}
	return kind
}

func (r *nightsReader) read(row scoresheet.LeagueRow) error {
	name := row.Bowler
	// A row of totals has its label in the last of these cells that it fills.
	if last := cmp.Or(name, row.Team, row.Week, row.Date); r.isLabel(row, last) {
		r.passed = append(r.passed, label{row.Number, last})
		return nil
	}
	if err := r.readWeekAndTeam(row); err != nil {
		return err
	}
	forfeit := isOneOf(name, forfeitWords)
	line, err := r.readScores(row, forfeit)
	switch {
	case err != nil, name == "" && line.forfeits == 0 && !line.scored():
		return err
	case r.week == 0 || r.team == league.NoTeam:
		return message.Err("season.no-week-or-team")
	case name == "" && line.scored():
		return message.Err("season.no-bowler")
	}
	if isOneOf(row.Absent, yesWords) {
		line.markAll(scoresheet.Absent)
	}
	rows := r.teamRows(row.Number)
	if !r.Rules().Singles {
		rows.forfeits |= line.forfeits
		rows.forfeit = rows.forfeit || forfeit || rows.forfeits == 1<<len(line.scores)-1
	}
	if !forfeit && name != "" {
		err = r.addLine(rows, line, name)
	}
	return cmp.Or(err, r.readDateAndOpponent(row))
}

func (r *nightsReader) readWeekAndTeam(row scoresheet.LeagueRow) (err error) {
	if row.Week != "" {
		week, err := ParseWeek(row.Week)
		if err != nil {
			return err
		}
		if week != r.week {
			r.week, r.date, r.team = week, writtenDate{}, league.NoTeam
		}
	}
	if r.Rules().Singles {
		r.team = league.Club
	} else if row.Team != "" && row.Team != r.TeamName(r.team) {
		r.team, err = r.findTeam(row.Team)
	}
	return err
}

// ParseWeek reads a week's number: "3", "Week 3" or "3주차".
func ParseWeek(typed string) (int, error) {
	typed = alias.Tidy(typed)
	word := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, typed)
	if isOneOf(word, weekWords) {
		typed = strings.TrimFunc(typed, func(r rune) bool { return !unicode.IsDigit(r) })
	}
	week, isNumber := spreadsheet.WholeNumber(typed)
	if !isNumber || CheckWeek(week) != nil {
		return 0, message.Err("season.bad-week", text.Excerpt(typed), league.MaxWeeks)
	}
	return week, nil
}

// findTeam takes a team's name or, as league sheets often have, its number.
func (l *League) findTeam(cell string) (league.TeamID, error) {
	if team := l.FindTeam(alias.Tidy(cell)); team != league.NoTeam {
		return team, nil
	}
	var names []string
	numbered := false
	for _, team := range l.Teams() {
		names = append(names, l.TeamName(team))
		numbered = numbered || strings.ContainsFunc(l.TeamName(team), unicode.IsDigit)
	}
	if number, err := strconv.Atoi(cell); err == nil && !numbered && number >= 1 && number <= len(names) {
		return league.TeamID(number), nil
	}
	return league.NoTeam, message.Err("season.unknown-team", text.Excerpt(cell), strings.Join(names, ", "))
}

func (r *nightsReader) teamRows(number int) *teamRows {
	if r.nights[r.week] == nil {
		r.nights[r.week] = &sheetNight{teams: map[league.TeamID]*teamRows{}}
	}
	teams := r.nights[r.week].teams
	if teams[r.team] == nil {
		teams[r.team] = &teamRows{first: number, week: r.week}
	}
	return teams[r.team]
}

func (r *nightsReader) readScores(row scoresheet.LeagueRow, forfeit bool) (sheetLine, error) {
	line := sheetLine{scores: make([]scoresheet.Score, r.Rules().Games)}
	for game, cell := range row.Games {
		score, err := scoresheet.ReadScore(cell)
		switch {
		case forfeit || err == nil && score.Kind == scoresheet.Empty:
		case err != nil && !isOneOf(cell, forfeitWords):
			return line, err
		case game >= len(line.scores) && err == nil:
			return line, message.Err("season.no-such-game", game+1, len(line.scores))
		case game >= len(line.scores):
		case err != nil:
			line.forfeits = line.forfeits.With(game, true)
		default:
			line.scores[game] = score
		}
	}
	return line, nil
}

// addLine finds a row's bowler, or adds them to the league as a substitute.
func (r *nightsReader) addLine(rows *teamRows, line sheetLine, name string) (err error) {
	if bare, remark, found := strings.Cut(name, "("); found && isOneOf(remark, substituteWords) && r.FindBowler(name) == league.Nobody {
		name = strings.TrimSpace(bare)
	}
	line.bowler = r.findBowler(name)
	kind := scoresheet.Person
	if line.bowler == league.Nobody {
		kind = scoresheet.KindOfName(name)
	}
	switch {
	case line.bowler != league.Nobody:
	case kind == scoresheet.Vacancy:
		line.markAll(scoresheet.Vacant)
	case kind == scoresheet.Absentee:
		line.markAll(scoresheet.Absent)
		whose, _, _ := strings.Cut(name, "(") // Ann (absent)
		line.bowler = r.FindBowler(whose)
		if line.bowler == league.Nobody {
			return message.Err("season.whose-absence", text.Excerpt(name))
		}
	case !line.scored(), r.Rules().Singles && !slices.ContainsFunc(line.scores, isBowled):
		return nil
	default:
		line.bowler, err = r.Put(league.Nobody, league.Bowler{Name: name})
		r.added = append(r.added, name)
	}
	line.regular = r.Bowler(line.bowler).Team == r.team
	rows.lines = append(rows.lines, line)
	return err
}

// findBowler takes a full name, also with the family name and a comma first, or a team member's initials.
func (r *nightsReader) findBowler(name string) league.BowlerID {
	if r.found[name] == league.Nobody {
		family, given, _ := strings.Cut(name, ",")
		r.found[name] = cmp.Or(r.FindBowler(name), r.FindBowler(given+" "+family))
	}
	// Among a whole club, a newcomer's name may well be someone's initials.
	if id := r.found[name]; id != league.Nobody || r.Rules().Singles {
		return id
	}
	if initialled := r.FindInitials(name); r.Bowler(initialled).Team == r.team {
		return initialled
	}
	return league.Nobody
}

func (r *nightsReader) readDateAndOpponent(row scoresheet.LeagueRow) (err error) {
	night := r.nights[r.week]
	if err := r.readDate(row); err != nil {
		return err
	}
	cell, pairing := row.Opponent, league.Pairing{r.team}
	if cell == "" {
		return nil
	}
	pairing[1], err = r.findTeam(cell)
	if err != nil && cell != "-" && !isOneOf(cell, byeWords) {
		return err
	}
	if hasPairing(night.pairings, pairing) {
		return nil
	}
	night.pairings = append(night.pairings, pairing)
	trial := r.Season
	return trial.SetPairings(r.week, night.pairings...)
}

func hasPairing(pairings []league.Pairing, p league.Pairing) bool {
	return slices.Contains(pairings, p) || slices.Contains(pairings, league.Pairing{p[1], p[0]})
}
