package tichu

const doubleWinPoints = 200

// Score is points for each team, indexed by Team.
type Score [2]int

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
	result := Result{DoubleWin: t.doubleWin(), Last: t.holderFrom(0)}
	for seat := range Seats {
		result.Calls[seat] = -t.calls[seat].Stake()
		if t.place[seat] == 1 {
			result.First, result.Calls[seat] = seat, t.calls[seat].Stake()
		}
	}
	if result.DoubleWin {
		result.Cards[result.First.Team()] = doubleWinPoints
	} else {
		t.countCards(&result)
	}
	result.Score = result.Cards
	for seat := range Seats {
		result.Score[seat.Team()] += result.Calls[seat]
	}
	return result
}

func (t *Table) countCards(result *Result) {
	result.LastTricks = t.won[result.Last].Points()
	result.LastHand = (Deck &^ t.Played()).Points()
	for seat := range Seats {
		if seat != result.Last {
			result.Cards[seat.Team()] += t.won[seat].Points()
		}
	}
	result.Cards[result.First.Team()] += result.LastTricks
	result.Cards[result.Last.Team().Other()] += result.LastHand
}
