package tichu

// The range of one team's card points, and what both teams' add up to.
const (
	MinPoints   = -25
	MaxPoints   = 125
	totalPoints = 100

	doubleWinPoints = 200
	pointStep       = 5
)

// NoSeat is nobody.
const NoSeat = Seats

// Tally is all that a round's score depends on: what a scorekeeper writes down.
type Tally struct {
	// Points is team A's card points, unless the round was a double win.
	Points int
	// DoubleWin is set when the Winners went out first and second.
	DoubleWin bool
	Winners   Team
	// First went out first. NoSeat says only that no caller did.
	First Seat
	Calls [Seats]Call
}

// SetPoints notes one team's card points. The other team has the rest.
func (t *Tally) SetPoints(team Team, points int) {
	t.DoubleWin, t.Winners, t.Points = false, TeamA, points
	if team == TeamB {
		t.Points = totalPoints - points
	}
}

// Check returns a Refusal for a round that cannot have happened.
func (t Tally) Check() error {
	switch {
	case t.First > NoSeat, t.Winners > TeamB, max(t.Calls[0], t.Calls[1], t.Calls[2], t.Calls[3]) > Large:
		return Refusal{Reason: BadAction}
	case !t.DoubleWin && (t.Points < MinPoints || t.Points > MaxPoints):
		return Refusal{Reason: PointsOutOfRange}
	case !t.DoubleWin && t.Points%pointStep != 0:
		return Refusal{Reason: PointsNotFives}
	case t.First != NoSeat && !t.couldBeFirst(t.First):
		return Refusal{Reason: FirstNotAWinner, Seat: t.First}
	case t.First != NoSeat:
		return nil
	}
	for seat := range Seats {
		if t.couldBeFirst(seat) && t.Calls[seat] == NoCall {
			return nil
		}
	}
	return Refusal{Reason: ACallerWasFirst}
}

func (t Tally) couldBeFirst(seat Seat) bool { return !t.DoubleWin || seat.Team() == t.Winners }

// Cards returns the card points, or 200 to 0 for a double win.
func (t Tally) Cards() Score {
	if !t.DoubleWin {
		return Score{t.Points, totalPoints - t.Points}
	}
	var cards Score
	cards[t.Winners] = doubleWinPoints
	return cards
}

// CallPoints returns what a seat's Tichu won or lost.
func (t Tally) CallPoints(seat Seat) int {
	if seat == t.First {
		return t.Calls[seat].Stake()
	}
	return -t.Calls[seat].Stake()
}

// Score returns the card points and the calls together.
func (t Tally) Score() Score {
	score := t.Cards()
	for seat := range Seats {
		score[seat.Team()] += t.CallPoints(seat)
	}
	return score
}
