package tichu

// Verb is what an Action does.
type Verb uint8

// The verbs, each with the fields of Action that it uses beside Seat.
const (
	CallLarge    Verb = iota + 1
	DeclineLarge      // takes the last six cards without calling
	Give              // Gifts
	CallSmall
	Play // Cards, and Rank if the Phoenix's rank is stated
	Pass
	Wish       // Rank, or NoRank for no wish
	Take       // takes a trick that everyone has passed on
	GiveDragon // To: takes a trick won by the Dragon and gives it away
)

// Gifts are the three cards of an exchange: those for, or from, the next
// player, the partner and the previous player.
type Gifts [3]Card

// Action is one thing that one player does.
type Action struct {
	Verb  Verb
	Seat  Seat
	Rank  Rank
	To    Seat
	Gifts Gifts
	Cards CardSet
}

// PlayOf returns the action of playing c.
func PlayOf(seat Seat, c Combination) Action {
	return Action{Verb: Play, Seat: seat, Cards: c.cards, Rank: c.phoenix}
}
