package record

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
)

// A record's lines call each seat by a word of English letters or Hangul. A player with
// any other name gets such a word, and a mark gives the name.

// nameless is the word for a player whose name has no such letter.
const nameless = "Player"

var umlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "Ä", "Ae", "Ö", "Oe", "Ü", "Ue", "ß", "ss")

// spelling is the words that a file had for some names.
type spelling struct{ names, words Players }

// Words returns what a record's lines call each seat.
func (h *Header) Words() Players {
	if h.spelling.names == h.Players {
		return h.spelling.words
	}
	return h.Players.Words()
}

// Words returns a distinct word for each name, which is the name itself where it can be.
func (p Players) Words() (words Players) {
	taken := func(word string) bool {
		return slices.ContainsFunc(words[:], func(other string) bool { return strings.EqualFold(other, word) })
	}
	for seat, name := range p {
		if name != "" && checkNames([]string{name}, briefName) == nil && !taken(name) {
			words[seat] = name
		}
	}
	for seat, name := range p {
		if words[seat] != "" {
			continue
		}
		word := cmp.Or(letters(name, NameWidth), nameless)
		for suffix := 'B'; taken(word); suffix++ {
			word = cmp.Or(letters(name, NameWidth-1), nameless) + string(suffix)
		}
		words[seat] = word
	}
	return words
}

// letters returns as many of a name's letters as fit in some columns, without accents.
func letters(name string, columns int) string {
	kept := ""
	for _, r := range umlauts.Replace(name) {
		letter, err := ParseName(string(r))
		if err != nil {
			letter, err = ParseName(norm.NFD.String(string(r))[:1])
		}
		if text.Width(kept+letter) > columns {
			break
		}
		if err == nil {
			kept += letter
		}
	}
	return kept
}

// takeNames gives the players the names that marks have stated, once every line has been read.
func (h *Header) takeNames() {
	names, words := h.spelling.names, h.Players
	for seat := range names {
		names[seat] = cmp.Or(names[seat], words[seat])
	}
	h.spelling = spelling{}
	if names != words {
		h.Players, h.spelling = names, spelling{names, words}
	}
}

// FindSeat returns the seat of a player's name or word, in any letter case.
func (h *Header) FindSeat(name string) (tichu.Seat, error) {
	if seat, err := h.Players.Find(name); err == nil {
		return seat, nil
	}
	return h.Words().Find(name)
}
