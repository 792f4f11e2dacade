package tichu

// Score is points for each team, indexed by Team.
type Score [2]int

// Plus returns the sum of two scores.
func (s Score) Plus(other Score) Score {
	return Score{s[TeamA] + other[TeamA], s[TeamB] + other[TeamB]}
}

// Result is the count of a finished round.
type Result struct {
	// DoubleWin is set when partners went out first and second.
	DoubleWin bool
	// First went out first. Last was left with cards, unless it was a double win.
	First, Last Seat
	// LastTricks are the points in Last's tricks, which went to First. LastHand
	// are those in Last's hand, which went to the other team.
	LastTricks, LastHand int
	// Cards is the card points after those moves, or 200 to 0 for a double win.
	Cards Score
	// Calls is what each seat's Tichu won or lost.
	Calls [Seats]int
	// Score is Cards and Calls together.
	Score Score
}

// Result counts a round whose phase is Over. Before that it is the zero Result.
func (t *Table) Result() Result {
	if t.phase != Over {
		return Result{}
	}
	tally := t.Tally()
	result := Result{
		DoubleWin: tally.DoubleWin, First: tally.First, Last: t.holderFrom(0),
		Cards: tally.Cards(), Score: tally.Score(),
	}
	for seat := range Seats {
		result.Calls[seat] = tally.CallPoints(seat)
	}
	if !result.DoubleWin {
		result.LastTricks, result.LastHand = t.won[result.Last].Points(), t.lastHand().Points()
	}
	return result
}

// Tally returns what a scorekeeper would write down of a round whose phase is Over.
// Before that it has only the calls.
func (t *Table) Tally() Tally {
	tally := Tally{First: NoSeat, Calls: t.calls}
	if t.phase != Over {
		return tally
	}
	for seat := range Seats {
		if t.place[seat] == 1 {
			tally.First = seat
		}
	}
	if t.doubleWin() {
		tally.DoubleWin, tally.Winners = true, tally.First.Team()
		return tally
	}
	var cards Score
	last := t.holderFrom(0)
	for seat := range Seats {
		if seat != last {
			cards[seat.Team()] += t.won[seat].Points()
		}
	}
	cards[tally.First.Team()] += t.won[last].Points()
	cards[last.Team().Other()] += t.lastHand().Points()
	tally.Points = cards[TeamA]
	return tally
}

func (t *Table) lastHand() CardSet { return Deck &^ t.Played() }
