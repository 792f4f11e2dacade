package season

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
)

// mostFormer keeps corrections from filling a league's file.
const mostFormer = 20_000

// lineage is what a league's file keeps of its past.
type lineage struct {
	// id is shared by the file's copies. Leagues of earlier releases have none.
	id string
	// former is the scores that were corrected or dropped, the earliest first. They tell a
	// corrected file from a different one, and a sheet's row from another game.
	former []score
}

// score is a finished game of a team's night.
type score struct {
	Week   int           `json:"week"`
	Team   league.TeamID `json:"team"`
	Day    calendar.Day  `json:"day"`
	Bowler string        `json:"bowler"`
	Game   int           `json:"game"`
	Pins   int           `json:"pins"`
}

type teamNight struct {
	week int
	team league.TeamID
}

func (p lineage) with(dropped []score) lineage {
	if len(dropped) > 0 {
		p.former = slices.Concat(p.former, dropped)
		p.former = p.former[max(0, len(p.former)-mostFormer):]
	}
	return p
}

func (p lineage) byNight() map[teamNight][]score {
	nights := map[teamNight][]score{}
	for _, s := range p.former {
		nights[teamNight{s.Week, s.Team}] = append(nights[teamNight{s.Week, s.Team}], s)
	}
	return nights
}

// addTo gives a former score to the game of its night that it became, by a change of
// its pins, its day or its bowler's name.
func (s score) addTo(games []history.LeagueGame) {
	at := slices.IndexFunc(games, func(g history.LeagueGame) bool {
		return g.Number == s.Game && g.Bowler == s.Bowler && (g.Day == s.Day || g.Score == s.Pins)
	})
	if at < 0 {
		at = slices.IndexFunc(games, func(g history.LeagueGame) bool {
			return g.Number == s.Game && g.Day == s.Day && g.Score == s.Pins
		})
	}
	if at >= 0 {
		games[at].Former = append(games[at].Former, history.Score{Day: s.Day, Bowler: s.Bowler, Pins: s.Pins})
	}
}

func (l *League) nightScores(week int, team league.TeamID) (scores []score) {
	if !l.Entered(week, team) {
		return nil
	}
	for _, entries := range l.Sheet(week, team).Places {
		for game, e := range entries {
			if e.State == league.Bowled {
				scores = append(scores, score{week, team, l.Day(week), l.Bowler(e.Bowler).Name, game + 1, e.Pins})
			}
		}
	}
	return scores
}

// scoresNotIn returns the scores that another state of the league lacks.
func (l *League) scoresNotIn(other *League) (lacking []score) {
	for week, last := 1, l.LastWeek(); week <= last; week++ {
		for _, team := range l.Teams() {
			own, others := l.nightScores(week, team), other.nightScores(week, team)
			if !slices.Equal(own, others) {
				lacking = append(lacking, slices.DeleteFunc(own, func(s score) bool { return slices.Contains(others, s) })...)
			}
		}
	}
	return lacking
}

func identity() store.Identity { return store.Identity{Key: keyOf, Continues: continues} }

// keyOf returns a league's id or else its name, whichever starts its first line.
func keyOf(start []byte) string {
	before, _, _ := bytes.Cut(start, []byte(`"rules"`))
	source, _ := text.DecodeSave(before)
	var h header
	_ = json.Unmarshal([]byte(source+`"rules":""}`), &h) // A damaged file has no key.
	if h.ID != "" {
		return h.ID
	}
	return strings.ToLower(h.Name)
}

// continues reports whether all that a file has is in a later one, or was corrected there.
func continues(laterFile, earlierFile []byte) bool {
	later, laterPast, laterErr := parse(laterFile)
	earlier, earlierPast, earlierErr := parse(earlierFile)
	if laterErr != nil || earlierErr != nil || !startsWith(laterPast.former, earlierPast.former) {
		return false
	}
	corrected := map[score]bool{}
	for _, s := range laterPast.former[len(earlierPast.former):] {
		corrected[s] = true
	}
	lost := slices.ContainsFunc(earlier.scoresNotIn(later), func(s score) bool { return !corrected[s] })
	return !lost && later.hasSetupOf(earlier) && later.hasNightsOf(earlier)
}

func startsWith[T comparable](list, start []T) bool {
	return len(list) >= len(start) && slices.Equal(list[:len(start)], start)
}

func (l *League) hasSetupOf(earlier *League) bool {
	a, b := l.header(), earlier.header()
	sameOptions := a.Name == b.Name && a.Rules == b.Rules && a.Start == b.Start && a.Weeks == b.Weeks && a.FirstLane == b.FirstLane
	return sameOptions && startsWith(a.Teams, b.Teams) &&
		!slices.ContainsFunc(earlier.Bowlers(), func(id league.BowlerID) bool { return l.Bowler(id) != earlier.Bowler(id) })
}

// hasNightsOf compares all that a night has but its scores.
func (l *League) hasNightsOf(earlier *League) bool {
	for week := 1; week <= league.MaxWeeks; week++ {
		if earlier.days[week] != 0 && earlier.days[week] != l.days[week] ||
			earlier.Fixed(week) && !slices.Equal(earlier.Pairings(week), l.Pairings(week)) {
			return false
		}
		for _, team := range earlier.Teams() {
			if earlier.Entered(week, team) && !sheetContinues(l.Sheet(week, team), earlier.Sheet(week, team)) {
				return false
			}
		}
	}
	return true
}

func sheetContinues(later, earlier league.Sheet) bool {
	for place, entries := range earlier.Places {
		for game, was := range entries {
			now := later.Places[place][game]
			corrected := was.State == league.Bowled && (now.State != league.Bowled || now.Pins != was.Pins)
			if was.State == league.Absent && now != was || was.Finisher != league.Nobody && now.Finisher != was.Finisher ||
				!corrected && !startsWith(now.Balls.Balls(), was.Balls.Balls()) {
				return false
			}
		}
	}
	return later.Forfeit || !earlier.Forfeit
}
