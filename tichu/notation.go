package tichu

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// ParseRank reads a rank from 2 to Ace, in any letter case. T is the ten.
func ParseRank(text string) (Rank, error) {
	text = strings.TrimSpace(text)
	if text == "10" {
		return 10, nil
	}
	if len(text) == 1 {
		if at := strings.IndexRune("23456789tjqka", unicode.ToLower(rune(text[0]))); at >= 0 {
			return Rank(at + 2), nil
		}
	}
	return NoRank, Refusal{Reason: NotARank, Text: text}
}

// ParseCard reads one card: a rank and a suit ("10h", "Ks", "q♦") or the
// English or Korean name of a special card.
func ParseCard(text string) (Card, error) {
	word := strings.TrimRightFunc(strings.TrimSpace(text), isVariationSelector)
	symbol, size := utf8.DecodeLastRuneInString(word)
	if suit, known := suitOf(unicode.ToLower(symbol)); known {
		if rank, err := ParseRank(word[:len(word)-size]); err == nil {
			return NewCard(rank, suit), nil
		}
	}
	switch strings.ToLower(word) {
	case "dog", "개":
		return Dog, nil
	case "1", "bird", "mahjong", "새", "참새", "마작":
		return MahJong, nil
	case "phoenix", "phx", "ph", "봉", "봉황":
		return Phoenix, nil
	case "dragon", "drg", "dr", "용":
		return Dragon, nil
	}
	return 0, Refusal{Reason: NotACard, Text: text}
}

func isVariationSelector(r rune) bool { return r == '\uFE0E' || r == '\uFE0F' }

func suitOf(symbol rune) (Suit, bool) {
	switch symbol {
	case 's', '♠', '♤':
		return Spades, true
	case 'd', '♦', '♢', '◆', '◇':
		return Diamonds, true
	case 'h', '♥', '♡':
		return Hearts, true
	case 'c', '♣', '♧':
		return Clubs, true
	}
	return 0, false
}

// ParseCards reads cards separated by commas or spaces, in the order given, and
// the Phoenix's rank if it is stated as in "phoenix=9".
func ParseCards(text string) ([]Card, Rank, error) {
	var seen CardSet
	cards, phoenix := make([]Card, 0, HandSize), NoRank
	separates := func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }
	for word := range strings.FieldsFuncSeq(closeUpEquals(text), separates) {
		name, rank, stated := strings.Cut(word, "=")
		card, err := ParseCard(name)
		if err != nil || stated && card != Phoenix {
			return nil, NoRank, Refusal{Reason: NotACard, Text: word}
		}
		if stated {
			if phoenix, err = ParseRank(rank); err != nil {
				return nil, NoRank, err
			}
		}
		if seen.Has(card) {
			return nil, NoRank, Refusal{Reason: CardTwice, Cards: SetOf(card)}
		}
		seen |= SetOf(card)
		cards = append(cards, card)
	}
	if len(cards) == 0 {
		return nil, NoRank, Refusal{Reason: NoCards}
	}
	return cards, phoenix, nil
}

func closeUpEquals(text string) string {
	before, after, found := strings.Cut(text, "=")
	if !found {
		return text
	}
	return strings.TrimSpace(before) + "=" + strings.TrimSpace(after)
}

// FormatCards writes cards as ParseCards reads them, stating the Phoenix's rank
// unless that is NoRank.
func FormatCards(cards CardSet, phoenix Rank) string {
	if phoenix == NoRank {
		return cards.String()
	}
	return strings.Replace(cards.String(), "phoenix", "phoenix="+phoenix.String(), 1)
}
