// Package league holds the rules of a bowling league: teams and rosters, the
// schedule, averages and handicaps, points and standings.
//
// A Season holds only what was entered. Results derives all else from it, so a
// correction carries through. The package knows nothing of screens, files, clocks
// or languages, and expects names that are NFC-normalised.
package league

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tichu-bowl/bowling"
)

// The limits of a season.
const (
	minTeams   = 2
	maxTeams   = 48
	maxBowlers = 1000
	maxName    = 40
	// MaxWeeks is the most weeks that a season may have.
	MaxWeeks = 104
)

// TeamID counts the teams from 1, in the order of adding.
type TeamID int

// BowlerID counts the bowlers from 1, in the order of adding.
type BowlerID int

const (
	// NoTeam is the opponent on a bye, and the team of a substitute.
	NoTeam TeamID = 0
	// Club is the one team of a season of singles. It has no name, and everyone is on its roster.
	Club TeamID = 1
	// Nobody is in an empty place of a line-up.
	Nobody BowlerID = 0
)

// Bowler is a member of the league.
type Bowler struct {
	Name, Initials string
	// Entering is the average that they came with, or 0 for none.
	Entering int
	// Team is whose roster they are on now. Nights that were entered do not depend on it.
	Team TeamID
	// Handicap, if it is set, is used in place of the one from their average.
	Handicap Optional
}

// Season is a league's teams, bowlers and nights. No method changes what a copy
// shares, so a copy can be kept to go back to. One that returns a Refusal changes nothing.
type Season struct {
	rules   Rules
	teams   []string
	bowlers []Bowler
	weeks   []night
	start   Day
	// schedule is worked out when the teams change, since each week's lanes depend on all before it.
	schedule [][]Pairing
	// byName finds the bowlers by their folded names.
	byName map[string]BowlerID
}

// NewSeason returns a season of teams with empty rosters. Singles take no teams.
func NewSeason(rules Rules, teams ...string) (Season, error) {
	if err := rules.check(); err != nil {
		return Season{}, err
	}
	s := Season{rules: rules}
	if rules.Singles {
		s.teams = []string{""}
	}
	for _, name := range teams {
		if _, err := s.putTeam(NoTeam, name); err != nil {
			return Season{}, err
		}
	}
	if len(teams) < minTeams && !rules.Singles {
		return Season{}, teamCountRefusal()
	}
	s.reschedule()
	return s, nil
}

func (s *Season) reschedule() {
	if !s.rules.Singles {
		s.schedule = scheduled(len(s.teams), MaxWeeks)
	}
}

func teamCountRefusal() Refusal { return Refusal{Reason: TeamCount, Low: minTeams, High: maxTeams} }

// Rules returns the league's options.
func (s *Season) Rules() Rules { return s.rules }

// SetRules changes the options for the whole season. The size of a line-up and the
// number of games are fixed once a night has been entered.
func (s *Season) SetRules(rules Rules) error {
	if err := rules.check(); err != nil {
		return err
	}
	if rules.Singles != s.rules.Singles {
		return Refusal{Reason: NoTeams}
	}
	if s.anyEntry(func(Entry) bool { return true }) && (rules.Lineup != s.rules.Lineup || rules.Games != s.rules.Games) {
		return Refusal{Reason: ShapeFixed}
	}
	s.rules = rules
	return nil
}

func ids[ID ~int](count int) []ID {
	all := make([]ID, count)
	for i := range all {
		all[i] = ID(i + 1)
	}
	return all
}

func tidy(name string) string { return strings.Join(strings.Fields(name), " ") }

func checkName(name string) error {
	if name == "" {
		return Refusal{Reason: NoName}
	}
	if utf8.RuneCountInString(name) > maxName {
		return Refusal{Reason: NameTooLong, Text: name, High: maxName}
	}
	return nil
}

// Teams returns the teams.
func (s *Season) Teams() []TeamID { return ids[TeamID](len(s.teams)) }

func (s *Season) hasTeam(team TeamID) bool { return team >= 1 && int(team) <= len(s.teams) }

// TeamName returns a team's name, which is empty for NoTeam.
func (s *Season) TeamName(team TeamID) string {
	if !s.hasTeam(team) {
		return ""
	}
	return s.teams[team-1]
}

// FindTeam returns the team of a name in any letter case and spacing, or NoTeam.
func (s *Season) FindTeam(name string) TeamID {
	name = tidy(name)
	return TeamID(1 + slices.IndexFunc(s.teams, func(other string) bool { return strings.EqualFold(other, name) }))
}

// PutTeam renames a team or, for NoTeam, adds one, which joins the schedule of
// the weeks that have not been entered.
func (s *Season) PutTeam(team TeamID, name string) (TeamID, error) {
	put, err := s.putTeam(team, name)
	if put != team {
		s.reschedule()
	}
	return put, err
}

func (s *Season) putTeam(team TeamID, name string) (TeamID, error) {
	name = tidy(name)
	if err := checkName(name); err != nil {
		return team, err
	}
	switch other := s.FindTeam(name); {
	case s.rules.Singles:
		return team, Refusal{Reason: NoTeams}
	case other != NoTeam && other != team:
		return team, Refusal{Reason: NameTaken, Text: name}
	case team == NoTeam && len(s.teams) == maxTeams:
		return team, teamCountRefusal()
	case team == NoTeam:
		s.teams = append(slices.Clip(s.teams), name)
		return TeamID(len(s.teams)), nil
	case !s.hasTeam(team):
		return team, Refusal{Reason: NoSuchEntry}
	}
	s.teams = slices.Clone(s.teams)
	s.teams[team-1] = name
	return team, nil
}

// RemoveTeam takes out a team before any night is entered. Its bowlers become
// substitutes, and later teams move up by one.
func (s *Season) RemoveTeam(team TeamID) error {
	switch {
	case !s.hasTeam(team):
		return Refusal{Reason: NoSuchEntry}
	case s.anyEntry(func(Entry) bool { return true }):
		return Refusal{Reason: SeasonBegun}
	case len(s.teams) <= minTeams:
		return teamCountRefusal()
	}
	s.teams, s.bowlers = slices.Concat(s.teams[:team-1], s.teams[team:]), slices.Clone(s.bowlers)
	s.reschedule()
	for week := range s.weeks {
		s.changeNight(week+1, func(n *night) { n.pairings, n.sheets, n.matchDays = nil, nil, nil })
	}
	for i, bowler := range s.bowlers {
		if bowler.Team == team {
			s.bowlers[i].Team = NoTeam
		} else if bowler.Team > team {
			s.bowlers[i].Team--
		}
	}
	return nil
}

// Bowlers returns everyone in the league.
func (s *Season) Bowlers() []BowlerID { return ids[BowlerID](len(s.bowlers)) }

// Roster returns a team's bowlers or, for NoTeam, the substitutes.
func (s *Season) Roster(team TeamID) []BowlerID {
	return slices.DeleteFunc(s.Bowlers(), func(id BowlerID) bool { return s.bowlers[id-1].Team != team })
}

func (s *Season) hasBowler(id BowlerID) bool { return id >= 1 && int(id) <= len(s.bowlers) }

// Bowler returns a bowler, who for Nobody is the zero Bowler.
func (s *Season) Bowler(id BowlerID) Bowler {
	if !s.hasBowler(id) {
		return Bowler{}
	}
	return s.bowlers[id-1]
}

// FindBowler returns the bowler of a full name in any letter case and spacing, or Nobody.
func (s *Season) FindBowler(name string) BowlerID { return s.byName[folded(name)] }

// folded gives one spelling to the names that strings.EqualFold takes as equal.
func folded(name string) string {
	return strings.Map(func(r rune) rune {
		for unicode.SimpleFold(r) > r {
			r = unicode.SimpleFold(r)
		}
		return r
	}, tidy(name))
}

// FindInitials returns the bowler who has some initials, or Nobody.
func (s *Season) FindInitials(initials string) BowlerID {
	initials = strings.ToUpper(tidy(initials))
	return BowlerID(1 + slices.IndexFunc(s.bowlers, func(b Bowler) bool { return b.Initials == initials }))
}

// PutBowler changes a bowler or, for Nobody, adds one. No two have the same name or initials.
func (s *Season) PutBowler(id BowlerID, bowler Bowler) (_ BowlerID, err error) {
	bowler.Name = tidy(bowler.Name)
	if s.rules.Singles {
		bowler.Team = Club
	}
	if err := checkName(bowler.Name); err != nil {
		return id, err
	}
	bowler.Initials, err = bowling.ParseInitials(bowler.Initials)
	named, initialled := s.FindBowler(bowler.Name), s.FindInitials(bowler.Initials)
	switch {
	case named != Nobody && named != id:
		return id, Refusal{Reason: NameTaken, Text: bowler.Name}
	case err != nil:
		return id, err
	case initialled != Nobody && initialled != id:
		return id, bowling.Refusal{Reason: bowling.InitialsTaken, Text: bowler.Initials}
	case !isScore(bowler.Entering), !isScore(bowler.Handicap.Value):
		return id, Refusal{Reason: BadScore, High: bowling.PerfectGame}
	case bowler.Team != NoTeam && !s.hasTeam(bowler.Team), id != Nobody && !s.hasBowler(id):
		return id, Refusal{Reason: NoSuchEntry}
	case id == Nobody && len(s.bowlers) == maxBowlers:
		return id, Refusal{Reason: BowlerCount, High: maxBowlers}
	case id == Nobody:
		id = BowlerID(len(s.bowlers) + 1)
	}
	s.byName = copied(s.byName)
	delete(s.byName, folded(s.Bowler(id).Name))
	s.byName[folded(bowler.Name)] = id
	bowlers := make([]Bowler, max(int(id), len(s.bowlers)))
	copy(bowlers, s.bowlers)
	s.bowlers, bowlers[id-1] = bowlers, bowler
	return id, nil
}

// RemoveBowler takes out a bowler who is in no night's line-up. Later bowlers move up by one.
func (s *Season) RemoveBowler(id BowlerID) error {
	if !s.hasBowler(id) {
		return Refusal{Reason: NoSuchEntry}
	}
	if s.anyEntry(func(e Entry) bool { return e.Bowler == id || e.Finisher == id }) {
		return Refusal{Reason: HasBowled, Text: s.Bowler(id).Name}
	}
	s.bowlers = slices.Concat(s.bowlers[:id-1], s.bowlers[id:])
	s.byName = map[string]BowlerID{}
	for i, bowler := range s.bowlers {
		s.byName[folded(bowler.Name)] = BowlerID(i + 1)
	}
	s.changeEntries(func(e *Entry) {
		for _, later := range []*BowlerID{&e.Bowler, &e.Finisher} {
			if *later > id {
				*later--
			}
		}
	})
	s.dropFigures(id)
	return nil
}

func isScore(pins int) bool { return pins >= 0 && pins <= bowling.PerfectGame }
