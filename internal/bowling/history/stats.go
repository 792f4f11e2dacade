package history

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/calendar"
)

// Rate is how often something happened, of the times that it could.
type Rate struct{ Count, Of int }

func (r *Rate) add(happened bool) {
	r.Of++
	if happened {
		r.Count++
	}
}

// Ratio returns Count over Of, or false if there was no chance.
func (r Rate) Ratio() (float64, bool) { return float64(r.Count) / float64(max(r.Of, 1)), r.Of > 0 }

// LeaveRate is how often a leave was converted, of the times that it was shot at.
type LeaveRate struct {
	Leave bowling.Leave
	Rate
}

// Stats sums up one bowler. Only games of standard scoring count, and those
// with a total alone count in no rate.
type Stats struct {
	Name string
	// Entries is all the bowler's games, by date, and Scores those that count.
	Entries []*Entry
	Scores  []int
	Pins    int
	High    int
	// These are of the racks bowled at.
	Strikes, Spares, Opens Rate
	// FirstBall is pins over first balls.
	FirstBall Rate
	// These are spares made, of those tried.
	SinglePins, Splits Rate
	// Leaves starts with the commonest.
	Leaves []LeaveRate
	// highSeries is by the length of the series, from one game.
	highSeries []int
}

// Average returns the bowler's average.
func (s *Stats) Average() int { return bowling.Average(s.Pins, len(s.Scores)) }

// Standings sums up each bowler's games within a range, from the best average
// down. Names that differ only in letter case are one bowler.
func Standings(entries []Entry, within calendar.Range) []*Stats {
	bySpelling, byName := map[string]*Stats{}, map[string]*Stats{}
	for i := range entries {
		e := &entries[i]
		if !within.Has(e.Day) {
			continue
		}
		s := bySpelling[e.Bowler]
		if s == nil {
			name := strings.ToUpper(e.Bowler)
			s = cmp.Or(byName[name], &Stats{Name: e.Bowler})
			bySpelling[e.Bowler], byName[name] = s, s
		}
		s.Entries = append(s.Entries, e)
	}
	for _, s := range byName {
		s.count()
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b *Stats) int {
		return cmp.Or(cmp.Compare(b.Average(), a.Average()), cmp.Compare(b.High, a.High), cmp.Compare(a.Name, b.Name))
	})
}

// Find returns the bowler of a name in any letter case, or nil.
func Find(standings []*Stats, name string) *Stats {
	name = alias.Tidy(name)
	if at := slices.IndexFunc(standings, func(s *Stats) bool { return strings.EqualFold(alias.Tidy(s.Name), name) }); at >= 0 {
		return standings[at]
	}
	return nil
}

func (s *Stats) count() {
	matches, leaves := map[matchKey][]seriesGame{}, map[bowling.Leave]Rate{}
	for _, e := range s.Entries {
		if e.Game.Scoring() != bowling.Standard {
			continue
		}
		s.Scores = append(s.Scores, e.Score)
		s.Pins += e.Score
		s.High = max(s.High, e.Score)
		match := matchKey{e.Day, e.Match}
		matches[match] = append(matches[match], seriesGame{number: e.Number, score: e.Score})
		for rack := range e.Game.Racks() {
			s.countRack(rack, leaves)
		}
	}
	for _, games := range matches {
		s.countSeries(games)
	}
	for leave, rate := range leaves {
		s.Leaves = append(s.Leaves, LeaveRate{leave, rate})
	}
	slices.SortFunc(s.Leaves, func(a, b LeaveRate) int {
		return cmp.Or(cmp.Compare(b.Of, a.Of), cmp.Compare(a.Leave, b.Leave))
	})
}

func (s *Stats) countRack(rack bowling.Rack, leaves map[bowling.Leave]Rate) {
	s.Strikes.add(rack.Strike)
	s.Spares.add(rack.Spare)
	s.Opens.add(rack.Open)
	s.FirstBall = Rate{s.FirstBall.Count + rack.First.Pins, s.FirstBall.Of + 1}
	if !rack.Spare && !rack.Open {
		return
	}
	if rack.First.Pins == bowling.RackPins-1 {
		s.SinglePins.add(rack.Spare)
	}
	if rack.First.Split {
		s.Splits.add(rack.Spare)
	}
	if leave := rack.First.Leave; leave != 0 {
		rate := leaves[leave]
		rate.add(rack.Spare)
		leaves[leave] = rate
	}
}

// MovingAverage returns, for each score, the average of it and those just before.
func MovingAverage(scores []int, window int) []int {
	averages, pins := make([]int, len(scores)), 0
	for i, score := range scores {
		pins += score
		if i >= window {
			pins -= scores[i-window]
		}
		averages[i] = bowling.Average(pins, min(i+1, window))
	}
	return averages
}
