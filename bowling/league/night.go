package league

import (
	"maps"
	"slices"

	"tichu-bowl/bowling"
)

// night is what has been entered for a week. Its pairings are nil while they follow the schedule.
type night struct {
	pairings []Pairing
	sheets   map[TeamID]Sheet
	// day is the week's own date, and matchDays those of teams that bowl on another.
	day       Day
	matchDays map[TeamID]Day
	// holidays is how many weeks are left out before this one.
	holidays      int
	positionRound bool
	figures       map[BowlerID]Figures
}

func checkWeek(week int) error {
	if week < 1 || week > MaxWeeks {
		return Refusal{Reason: NoSuchWeek, High: MaxWeeks}
	}
	return nil
}

func (s *Season) night(week int) night {
	if week < 1 || week > len(s.weeks) {
		return night{}
	}
	return s.weeks[week-1]
}

func (s *Season) changeNight(week int, change func(*night)) {
	weeks := make([]night, max(week, len(s.weeks)))
	copy(weeks, s.weeks)
	n := &weeks[week-1]
	n.sheets, n.matchDays, n.figures = copied(n.sheets), copied(n.matchDays), copied(n.figures)
	change(n)
	s.weeks = weeks
}

func copied[K comparable, V any](old map[K]V) map[K]V {
	if old == nil {
		return map[K]V{}
	}
	return maps.Clone(old)
}

func (s *Season) anyEntry(match func(Entry) bool) bool {
	for _, n := range s.weeks {
		for _, sheet := range n.sheets {
			if sheet.has(match) {
				return true
			}
		}
	}
	return false
}

func (s *Season) changeEntries(change func(*Entry)) {
	for i := range s.weeks {
		s.changeNight(i+1, func(n *night) {
			for team, sheet := range n.sheets {
				n.sheets[team] = sheet.clone()
				for _, games := range n.sheets[team].Places {
					for game := range games {
						change(&games[game])
					}
				}
			}
		})
	}
}

// Fixed reports whether a week's pairings are its own: it has been entered, or they were set.
func (s *Season) Fixed(week int) bool { return s.night(week).pairings != nil }

// Entered reports whether a team has a sheet for a week.
func (s *Season) Entered(week int, team TeamID) bool {
	_, entered := s.night(week).sheets[team]
	return entered
}

// LastWeek returns the last week that has a score or a forfeit, or 0.
func (s *Season) LastWeek() int {
	for i, n := range slices.Backward(s.weeks) {
		for _, sheet := range n.sheets {
			if sheet.Forfeit || sheet.Forfeits != 0 || sheet.has(func(e Entry) bool { return e.State == Bowled }) {
				return i + 1
			}
		}
	}
	return 0
}

// Sheet returns a copy of a team's night or, if none was entered, a sheet with
// its line-up and no scores. In singles that has no places: add one for each who comes.
func (s *Season) Sheet(week int, team TeamID) Sheet {
	if sheet, entered := s.night(week).sheets[team]; entered {
		return sheet.clone()
	}
	var sheet Sheet
	if s.rules.Singles {
		return sheet
	}
	for _, bowler := range s.lineup(week, team) {
		sheet.Places = append(sheet.Places, slices.Repeat([]Entry{{Bowler: bowler}}, s.rules.Games))
	}
	return sheet
}

// lineup is whoever last started for a team and is still on its roster. The rest of
// the roster fills the other places.
func (s *Season) lineup(week int, team TeamID) []BowlerID {
	for week > 0 && !s.Entered(week, team) {
		week--
	}
	lineup := make([]BowlerID, s.rules.Lineup)
	for place, games := range s.night(week).sheets[team].Places {
		if starter := games[0].Bowler; s.Bowler(starter).Team == team {
			lineup[place] = starter
		}
	}
	if !slices.Contains(lineup, Nobody) {
		return lineup
	}
	for _, bowler := range s.Roster(team) {
		if empty := slices.Index(lineup, Nobody); empty >= 0 && !slices.Contains(lineup, bowler) {
			lineup[empty] = bowler
		}
	}
	return lineup
}

// Enter enters a team's night, or corrects it, and so fixes the week's pairings.
func (s *Season) Enter(week int, team TeamID, sheet Sheet) error {
	if err := checkWeek(week); err != nil {
		return err
	}
	pairings := s.Pairings(week)
	if !s.hasTeam(team) || len(sheet.Places) != s.rules.Lineup && !s.rules.Singles || sheet.Forfeits>>s.rules.Games != 0 {
		return Refusal{Reason: NoSuchEntry}
	}
	if err := s.checkSheet(sheet); err != nil {
		return err
	}
	if !slices.ContainsFunc(pairings, func(p Pairing) bool { return slices.Contains(p[:], team) }) {
		pairings = append(pairings, Pairing{team, NoTeam}) // It joined after that week was paired.
	}
	s.changeNight(week, func(n *night) { n.pairings, n.sheets[team] = pairings, sheet.clone() })
	return nil
}

func (s *Season) checkSheet(sheet Sheet) error {
	for place, games := range sheet.Places {
		if len(games) != s.rules.Games {
			return Refusal{Reason: NoSuchEntry}
		}
		for game, e := range games {
			if err := s.checkEntry(e); err != nil {
				return err
			}
			for _, earlier := range sheet.Places[:place] {
				if id := e.sharedWith(earlier[game]); id != Nobody {
					return Refusal{Reason: InTwoPlaces, Text: s.Bowler(id).Name}
				}
			}
		}
	}
	return nil
}

// sharedWith returns who is in both entries, or Nobody.
func (e Entry) sharedWith(other Entry) BowlerID {
	for _, id := range []BowlerID{e.Bowler, e.Finisher} {
		if id != Nobody && (id == other.Bowler || id == other.Finisher) {
			return id
		}
	}
	return Nobody
}

func (s *Season) checkEntry(e Entry) error {
	hasBalls := e.Balls != bowling.Game{}
	switch {
	case e.State > Absent, e.Bowler == Nobody && e != Entry{},
		e.Bowler != Nobody && !s.hasBowler(e.Bowler), e.Finisher != Nobody && !s.hasBowler(e.Finisher):
		return Refusal{Reason: NoSuchEntry}
	case e.Finisher != Nobody && e.Finisher == e.Bowler:
		return Refusal{Reason: InTwoPlaces, Text: s.Bowler(e.Bowler).Name}
	case !isScore(e.Pins),
		hasBalls && e.State == Bowled && (!e.Balls.Finished() || e.Balls.Total() != e.Pins):
		return Refusal{Reason: BadScore, High: bowling.PerfectGame}
	}
	return nil
}

// ClearWeek takes out a week's scores. Its pairings stay.
func (s *Season) ClearWeek(week int) {
	if s.Fixed(week) {
		s.changeNight(week, func(n *night) { n.sheets = nil })
	}
}
