package league

import "slices"

// Pairing is two teams on a pair of lanes, the left one first. On a bye the second is NoTeam.
type Pairing [2]TeamID

// Bye reports whether the team has no opponent.
func (p Pairing) Bye() bool { return p[1] == NoTeam }

// Pairings returns a week's pairings, in the order of their lanes. Weeks count from 1.
func (s *Season) Pairings(week int) []Pairing {
	switch {
	case s.Fixed(week):
		return slices.Clone(s.night(week).pairings)
	case s.rules.Singles:
		return []Pairing{{Club, NoTeam}}
	case s.PositionRound(week):
		return byPosition(s.Results(s.lastBegunBefore(week)).Standings)
	}
	// The round robin waits for a position round.
	weeksDone := max(1, week) - 1
	for earlier := range weeksDone {
		if s.PositionRound(earlier + 1) {
			weeksDone--
		}
	}
	if weeksDone >= len(s.schedule) {
		return scheduled(len(s.teams), weeksDone+1)[weeksDone]
	}
	return slices.Clone(s.schedule[weeksDone])
}

func (s *Season) lastBegunBefore(week int) int {
	for week--; week > 0 && len(s.night(week).sheets) == 0; {
		week--
	}
	return week
}

// PositionRound reports whether a week pairs first with second, third with fourth and so on.
func (s *Season) PositionRound(week int) bool { return s.night(week).positionRound }

// SetPositionRound makes a week a position round, or an ordinary one. Its pairings follow
// the standings until its first sheet is entered, and from then on they stay.
func (s *Season) SetPositionRound(week int, on bool) error {
	if s.rules.Singles {
		return Refusal{Reason: NoTeams}
	}
	return s.changeWeek(week, func(n *night) {
		if n.positionRound = on; len(n.sheets) == 0 {
			n.pairings = nil
		}
	})
}

func byPosition(standings []Standing) (pairings []Pairing) {
	for at, standing := range standings {
		if at%2 == 0 {
			pairings = append(pairings, Pairing{})
		}
		pairings[at/2][at%2] = standing.Team
	}
	return pairings
}

// scheduled returns the first weeks of the round robin. Week by week, two pairings change lanes
// whenever that puts their teams where they have bowled less often.
func scheduled(teams, weeks int) (schedule [][]Pairing) {
	pairs := teams / 2
	visits := make([]int, (teams+1)*pairs)
	worn := func(p Pairing, lanes int) int { return visits[int(p[0])*pairs+lanes] + visits[int(p[1])*pairs+lanes] }
	for week := range weeks {
		pairings := roundRobin(teams, week)
		for improved := true; improved; {
			improved = false
			for a := range pairs {
				for b := range a {
					if worn(pairings[a], b)+worn(pairings[b], a) < worn(pairings[a], a)+worn(pairings[b], b) {
						pairings[a], pairings[b], improved = pairings[b], pairings[a], true
					}
				}
			}
		}
		for lanes, p := range pairings[:pairs] {
			visits[int(p[0])*pairs+lanes]++
			visits[int(p[1])*pairs+lanes]++
		}
		schedule = append(schedule, pairings)
	}
	return schedule
}

// roundRobin is the circle method: the first team stays, and the rest move round it by
// one place a week. It starts with 1 v 2, 3 v 4 and so on.
func roundRobin(teams, weeksDone int) []Pairing {
	size := teams + teams%2
	circle := make([]TeamID, size)
	for i := range size / 2 {
		circle[i], circle[size-1-i] = TeamID(2*i+1), TeamID(2*i+2)
	}
	circle = append(circle[:1], rotate(circle[1:], weeksDone)...)
	var pairings, bye []Pairing
	for i := range size / 2 {
		left, right := circle[i], circle[size-1-i]
		switch {
		case int(max(left, right)) > teams:
			bye = []Pairing{{min(left, right), NoTeam}}
		case weeksDone%2 == 1:
			pairings = append(pairings, Pairing{right, left})
		default:
			pairings = append(pairings, Pairing{left, right})
		}
	}
	return append(rotate(pairings, weeksDone), bye...)
}

func rotate[T TeamID | Pairing](items []T, by int) []T {
	by %= len(items)
	return slices.Concat(items[by:], items[:by])
}

// pairedTeams checks pairings, and returns the teams in them.
func (s *Season) pairedTeams(week int, pairings []Pairing) (map[TeamID]bool, error) {
	paired := map[TeamID]bool{}
	for _, pairing := range pairings {
		if !s.hasTeam(pairing[0]) || !pairing.Bye() && !s.hasTeam(pairing[1]) {
			return nil, Refusal{Reason: NoSuchEntry}
		}
		for _, team := range pairing {
			if paired[team] {
				return nil, Refusal{Reason: PairedTwice, Text: s.TeamName(team)}
			}
			paired[team] = team != NoTeam
		}
	}
	return paired, checkWeek(week)
}

// RestorePairings gives a week exactly the pairings that it had. They leave out a team that joined later.
func (s *Season) RestorePairings(week int, pairings []Pairing) error {
	if _, err := s.pairedTeams(week, pairings); err != nil {
		return err
	}
	if len(pairings) == 0 {
		return Refusal{Reason: NoSuchEntry}
	}
	s.changeNight(week, func(n *night) { n.pairings = slices.Clone(pairings) })
	return nil
}

// SetPairings overrides the schedule of a week. The other pairings stay where they
// can, and teams that have lost their opponents meet each other.
func (s *Season) SetPairings(week int, stated ...Pairing) error {
	paired, err := s.pairedTeams(week, stated)
	if err != nil {
		return err
	}
	pairings := slices.Clone(stated)
	var left []TeamID
	for _, old := range s.Pairings(week) {
		if !old.Bye() && !paired[old[0]] && !paired[old[1]] {
			pairings = append(pairings, old)
			continue
		}
		left = append(left, slices.DeleteFunc(old[:], func(team TeamID) bool { return team == NoTeam || paired[team] })...)
	}
	for pair := range slices.Chunk(left, 2) {
		pairings = append(pairings, Pairing(append(pair, NoTeam)))
	}
	if len(stated) < len(pairings) {
		s.keepLanes(week, pairings)
	}
	s.changeNight(week, func(n *night) { n.pairings = pairings })
	return nil
}

// keepLanes orders pairings by where their first teams were to bowl, with byes last.
func (s *Season) keepLanes(week int, pairings []Pairing) {
	old := s.Pairings(week)
	place := func(p Pairing) int {
		if p.Bye() {
			return len(old)
		}
		return slices.IndexFunc(old, func(o Pairing) bool { return slices.Contains(o[:], p[0]) })
	}
	slices.SortStableFunc(pairings, func(a, b Pairing) int { return place(a) - place(b) })
}
