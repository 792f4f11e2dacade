package review

import "tichu-bowl/tichu"

// Summary is how one player did. Rounds with a stand-in in the seat are left out.
type Summary struct {
	Rounds, Decisions int
	// Mistakes counts every decision that clearly lost points, however few.
	Mistakes int
	// Calls, Exchange and Plays are the points lost by each kind of decision.
	Calls, Exchange, Plays int
}

// Summarise sums up a seat's decisions.
func Summarise(rounds []Judged, seat tichu.Seat) Summary {
	var s Summary
	for _, round := range rounds {
		if round.standIns[seat] {
			continue
		}
		s.Rounds++
		for _, v := range round.verdicts {
			if v.Made.Seat != seat {
				continue
			}
			s.Decisions++
			if v.Points > 0 {
				s.Mistakes++
			}
			switch {
			case v.Call != tichu.NoCall:
				s.Calls += v.Points
			case v.Made.Verb == tichu.Give:
				s.Exchange += v.Points
			default:
				s.Plays += v.Points
			}
		}
	}
	return s
}

// Points returns all the points lost.
func (s Summary) Points() int { return s.Calls + s.Exchange + s.Plays }

// PerRound returns the points lost in an average round.
func (s Summary) PerRound() float64 { return float64(s.Points()) / float64(max(1, s.Rounds)) }
