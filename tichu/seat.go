package tichu

// Seat is a place at the table, from 0 to 3 in turn order.
type Seat uint8

// Seats is the number of players.
const Seats Seat = 4

// Next returns the seat that plays after s.
func (s Seat) Next() Seat { return (s + 1) % Seats }

// Partner returns the seat opposite s.
func (s Seat) Partner() Seat { return (s + 2) % Seats }

// Previous returns the seat that plays before s.
func (s Seat) Previous() Seat { return (s + 3) % Seats }

// Others returns the other three seats in turn order, which is the order of Gifts.
func (s Seat) Others() [3]Seat { return [3]Seat{s.Next(), s.Partner(), s.Previous()} }

// Team returns the team of s.
func (s Seat) Team() Team { return Team(s % 2) }

// Team is one of the two partnerships.
type Team uint8

// TeamA has seats 0 and 2, TeamB seats 1 and 3.
const (
	TeamA Team = iota
	TeamB
)

// Other returns the opposing team.
func (t Team) Other() Team { return t ^ 1 }

// String returns "A" or "B".
func (t Team) String() string { return string('A' + rune(t)) }

type seatSet uint8

const everySeat seatSet = 1<<Seats - 1

func only(seat Seat) seatSet { return 1 << (seat % Seats) }

func (s seatSet) has(seat Seat) bool { return s&only(seat) != 0 }
