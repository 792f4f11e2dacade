package locale

import (
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
)

// SuitSymbol returns ♠, ♦, ♥ or ♣.
func SuitSymbol(suit tichu.Suit) string { return [...]string{"♠", "♦", "♥", "♣"}[suit] }

// Card names a card.
func (l Lang) Card(card tichu.Card) string {
	switch card {
	case tichu.Dog:
		return l.T("card.dog")
	case tichu.MahJong:
		return "1"
	case tichu.Phoenix:
		return l.T("card.phoenix")
	case tichu.Dragon:
		return l.T("card.dragon")
	}
	return card.Rank().String() + SuitSymbol(card.Suit())
}

// Cards names cards in hand order.
func (l Lang) Cards(cards tichu.CardSet) string {
	var names []string
	for card := range cards.All() {
		names = append(names, l.Card(card))
	}
	return strings.Join(names, " ")
}

// Combination says what a combination is: "pair of 9s".
func (l Lang) Combination(c tichu.Combination) string {
	switch c.Cards() {
	case 0:
		return ""
	case tichu.SetOf(tichu.Phoenix):
		return l.T("card.lone-phoenix", c.Rank())
	case tichu.SetOf(tichu.Dog), tichu.SetOf(tichu.Dragon):
		return l.Cards(c.Cards())
	}
	return l.T([...]message.Key{
		tichu.Single: "card.single", tichu.Pair: "card.pair", tichu.Triple: "card.triple",
		tichu.FullHouse: "card.full-house", tichu.Straight: "card.straight", tichu.Stairs: "card.stairs",
		tichu.FourOfAKind: "card.four", tichu.StraightFlush: "card.flush",
	}[c.Kind()], c.Rank(), c.Len(), c.Len()/2)
}

// Action words an action in full, hidden cards and all, without who does it.
func (l Lang) Action(a tichu.Action, names [tichu.Seats]string) string {
	switch a.Verb {
	case tichu.CallLarge:
		return l.T("table.large")
	case tichu.CallSmall:
		return l.T("table.small")
	case tichu.DeclineLarge:
		return l.T("table.no-call")
	case tichu.Give:
		to := a.Seat.Others()
		return l.T("table.deed-give", l.Card(a.Gifts[0]), names[to[0]], l.Card(a.Gifts[1]), names[to[1]], l.Card(a.Gifts[2]), names[to[2]])
	case tichu.Play:
		return l.Cards(a.Cards)
	case tichu.Pass:
		return l.T("table.pass")
	case tichu.Wish:
		if a.Rank == tichu.NoRank {
			return l.T("table.deed-no-wish")
		}
		return l.T("table.wish", a.Rank)
	case tichu.Take:
		return l.T("table.take-trick")
	case tichu.GiveDragon:
		return l.T("table.deed-dragon", names[a.To])
	}
	return l.T("table.deed-wait")
}
