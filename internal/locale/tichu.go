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
