package season

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
)

// identity tells the copies of a league's file.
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
		if earlier.OwnDay(week) != 0 && earlier.OwnDay(week) != l.OwnDay(week) || !earlier.extras(week).within(l.extras(week)) ||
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
			var now league.Entry
			if place < len(later.Places) { // In singles, a night has as many places as bowlers.
				now = later.Places[place][game]
			}
			corrected := was.State == league.Bowled && (now.State != league.Bowled || now.Pins != was.Pins)
			if was.State == league.Absent && now != was || was.Finisher != league.Nobody && now.Finisher != was.Finisher ||
				!corrected && !startsWith(now.Balls.Balls(), was.Balls.Balls()) {
				return false
			}
		}
	}
	return later.Forfeit || !earlier.Forfeit && earlier.Forfeits&^later.Forfeits == 0
}
