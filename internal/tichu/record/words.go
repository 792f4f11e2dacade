package record

import (
	"strings"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
)

func init() {
	locale.Register(cardName)
	locale.Register(cardNames)
	locale.Register(combinationName)
	locale.Register(func(l locale.Lang, refusal tichu.Refusal) string {
		return l.Error(Players{"1", "2", "3", "4"}.Refused(refusal))
	})
}

// SuitSymbol returns ♠, ♦, ♥ or ♣.
func SuitSymbol(suit tichu.Suit) string { return [...]string{"♠", "♦", "♥", "♣"}[suit] }

func cardName(l locale.Lang, card tichu.Card) string {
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

func cardNames(l locale.Lang, cards tichu.CardSet) string {
	var names []string
	for card := range cards.All() {
		names = append(names, cardName(l, card))
	}
	return strings.Join(names, " ")
}

// combinationName says what a combination is: "pair of 9s".
func combinationName(l locale.Lang, c tichu.Combination) string {
	switch c.Cards() {
	case 0:
		return ""
	case tichu.SetOf(tichu.Phoenix):
		return l.T("card.lone-phoenix", c.Rank())
	case tichu.SetOf(tichu.Dog), tichu.SetOf(tichu.Dragon):
		return cardNames(l, c.Cards())
	}
	return l.T([...]message.Key{
		tichu.Single: "card.single", tichu.Pair: "card.pair", tichu.Triple: "card.triple",
		tichu.FullHouse: "card.full-house", tichu.Straight: "card.straight", tichu.Stairs: "card.stairs",
		tichu.FourOfAKind: "card.four", tichu.StraightFlush: "card.flush",
	}[c.Kind()], c.Rank(), c.Len(), c.Len()/2)
}

// Deed words an action in full, hidden cards and all, without who does it.
func (p Players) Deed(a tichu.Action) message.Message {
	switch a.Verb {
	case tichu.CallLarge:
		return message.New("table.large")
	case tichu.CallSmall:
		return message.New("table.small")
	case tichu.DeclineLarge:
		return message.New("table.no-call")
	case tichu.Give:
		to := a.Seat.Others()
		return message.New("table.deed-give", a.Gifts[0], p[to[0]], a.Gifts[1], p[to[1]], a.Gifts[2], p[to[2]])
	case tichu.Play:
		return message.New("table.one", a.Cards)
	case tichu.Pass:
		return message.New("table.pass")
	case tichu.Wish:
		if a.Rank == tichu.NoRank {
			return message.New("table.deed-no-wish")
		}
		return message.New("table.wish", a.Rank)
	case tichu.Take:
		return message.New("table.take-trick")
	case tichu.GiveDragon:
		return message.New("table.deed-dragon", p[a.To])
	}
	return message.New("table.deed-wait")
}
