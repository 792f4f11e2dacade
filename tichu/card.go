package tichu

import "strconv"

// Rank is a card's height: 1 for the Mah Jong, then 2 to 10 and the pictures.
type Rank uint8

// The ranks that have names. NoRank stands for "not stated" or "no wish".
const (
	NoRank Rank = 0
	Jack   Rank = 11
	Queen  Rank = 12
	King   Rank = 13
	Ace    Rank = 14

	phoenixRank Rank = 15
	dragonRank  Rank = 16
)

// String returns the rank as it is written on a card.
func (r Rank) String() string {
	if r >= Jack && r <= Ace {
		return string("JQKA"[r-Jack])
	}
	return strconv.Itoa(int(r))
}

func (r Rank) natural() bool { return r >= 2 && r <= Ace }

// Suit is one of the four suits. Suits order a hand but never rank.
type Suit uint8

// The suits, in hand order.
const (
	Spades Suit = iota
	Diamonds
	Hearts
	Clubs
)

const suitLetters = "sdhc"

// Card is one of the 56 cards. Cards compare in hand order.
type Card uint8

// The special cards. Every other card is rank*4 + suit, which gives each rank
// four bits of a CardSet.
const (
	Dog     Card = 0
	MahJong Card = 4
	Phoenix Card = 60
	Dragon  Card = 61
)

// NewCard returns the card of a rank from 2 to Ace in a suit.
func NewCard(rank Rank, suit Suit) Card { return Card(rank)<<2 | Card(suit) }

// Rank returns the card's rank. The Dog's is below the 1; the Phoenix's and the
// Dragon's are above the Ace.
func (c Card) Rank() Rank {
	if c == Dragon {
		return dragonRank
	}
	return Rank(c >> 2)
}

// Suit returns the suit of a card that is not special.
func (c Card) Suit() Suit { return Suit(c & 3) }

// Special reports whether c is the Dog, the Mah Jong, the Phoenix or the Dragon.
func (c Card) Special() bool { return !naturals.Has(c) }

// String returns the card in the notation that ParseCard reads.
func (c Card) String() string {
	switch c {
	case Dog:
		return "dog"
	case MahJong:
		return "1"
	case Phoenix:
		return "phoenix"
	case Dragon:
		return "dragon"
	}
	return c.Rank().String() + string(suitLetters[c.Suit()])
}
