package tichu

// Call is a player's bet on going out first.
type Call uint8

// The calls.
const (
	NoCall Call = iota
	Small
	Large
)

// Stake returns the points that the call wins or loses.
func (c Call) Stake() int { return 100 * int(c) }
