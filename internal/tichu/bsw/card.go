package bsw

import (
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
)

// The site's cards are German: Bube and Dame, Hund and Drache, and suits by colour.
var (
	ranks = map[string]tichu.Rank{
		"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10,
		"b": tichu.Jack, "d": tichu.Queen, "k": tichu.King, "a": tichu.Ace,
	}
	suits    = map[byte]tichu.Suit{'s': tichu.Spades, 'b': tichu.Diamonds, 'r': tichu.Hearts, 'g': tichu.Clubs}
	specials = map[string]tichu.Card{"ma": tichu.MahJong, "hu": tichu.Dog, "ph": tichu.Phoenix, "dr": tichu.Dragon}
)

func readCards(words []string) ([]tichu.Card, error) {
	cards := make([]tichu.Card, 0, len(words))
	var seen tichu.CardSet
	for _, word := range words {
		card, found := readCard(strings.ToLower(word))
		if !found {
			return nil, message.Err("log.not-a-card", text.Excerpt(word))
		}
		if seen.Has(card) {
			return nil, message.Err("tichu.card-twice", tichu.SetOf(card))
		}
		seen |= tichu.SetOf(card)
		cards = append(cards, card)
	}
	return cards, nil
}

func readCard(word string) (tichu.Card, bool) {
	if suit, found := suits[word[0]]; found {
		rank, found := ranks[word[1:]]
		return tichu.NewCard(rank, suit), found
	}
	card, found := specials[word]
	return card, found
}
