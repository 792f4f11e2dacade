package seat

import (
	"slices"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
)

// Judge says what cards would count as, or why they cannot be played.
type Judge func(cards tichu.CardSet, phoenix tichu.Rank) (tichu.Combination, error)

// Pick is what a line names.
type Pick struct {
	// Cards are in the line's order. One that is written with its suit may not be held.
	Cards   []tichu.Card
	Phoenix tichu.Rank

	items []item
	hand  tichu.CardSet
	judge Judge
}

// ReadPick reads typed cards against a hand. A rank alone leaves its suit to the program.
// Among suits it prefers those that judge, if there is
// one, accepts; then those that break the fewest bombs; then those that are no bomb.
// With an error it still returns the cards that it could make out.
func ReadPick(line string, hand tichu.CardSet, judge Judge) (Pick, error) {
	items, phoenix, err := scan(line)
	items, heldErr := heldItems(items, hand)
	switch {
	case err != nil:
	case heldErr != nil:
		err = heldErr
	case len(items) == 0:
		err = tichu.Refusal{Reason: tichu.NoCards}
	}
	p := Pick{Phoenix: phoenix, items: items, hand: hand, judge: judge}
	p.Cards = p.chooseSuits(items)
	return p, err
}

// heldItems drops a card that is named twice, and a rank that the hand has run out of.
func heldItems(items []item, hand tichu.CardSet) (kept []item, err error) {
	var seen tichu.CardSet
	spare := hand &^ exactCards(items)
	for _, it := range items {
		var fault error
		switch left := spare.OfRank(it.rank); {
		case it.rank == tichu.NoRank && seen.Has(it.card):
			fault = tichu.Refusal{Reason: tichu.CardTwice, Cards: tichu.SetOf(it.card)}
		case it.rank == tichu.NoRank:
			seen |= tichu.SetOf(it.card)
		case hand.OfRank(it.rank) == 0:
			fault = message.Err("table.rank-not-held", it.rank)
		case left == 0:
			fault = message.Err("table.rank-too-few", it.rank, hand.OfRank(it.rank).Len())
		default:
			spare &^= tichu.SetOf(left.Lowest())
		}
		if fault == nil {
			kept = append(kept, it)
		} else if err == nil {
			err = fault
		}
	}
	return kept, err
}

func exactCards(items []item) (cards tichu.CardSet) {
	for _, it := range items {
		if it.rank == tichu.NoRank {
			cards |= tichu.SetOf(it.card)
		}
	}
	return cards
}

// chooseSuits tries every choice. A hand has a few hundred at most.
func (p Pick) chooseSuits(items []item) []tichu.Card {
	bombs, cards := tichu.AppendBombs(nil, p.hand, tichu.Combination{}), make([]tichu.Card, len(items))
	var best []tichu.Card
	var bestMerit int
	var fill func(at int, spare tichu.CardSet)
	fill = func(at int, spare tichu.CardSet) {
		switch {
		case at == len(items):
			if merit := p.merit(tichu.SetOf(cards...), bombs); best == nil || merit > bestMerit {
				best, bestMerit = slices.Clone(cards), merit
			}
		case items[at].rank == tichu.NoRank:
			cards[at] = items[at].card
			fill(at+1, spare)
		default:
			for card := range spare.OfRank(items[at].rank).All() {
				cards[at] = card
				spare &^= tichu.SetOf(card) // Later items of this rank take later suits, so no choice comes twice.
				fill(at+1, spare)
			}
		}
	}
	fill(0, p.hand&^exactCards(items))
	return best
}

func (p Pick) merit(cards tichu.CardSet, bombs []tichu.Combination) int {
	const playable, bombKept, noBomb = 1000, 2, 1
	merit := noBomb
	play, accepted := p.judged(cards)
	if accepted {
		merit += playable
	}
	if play.IsBomb() {
		merit -= noBomb
	}
	for _, bomb := range bombs {
		if bomb.Cards()&cards == 0 || play.IsBomb() && bomb.Cards()&^cards == 0 {
			merit += bombKept
		}
	}
	return merit
}

func (p Pick) judged(cards tichu.CardSet) (tichu.Combination, bool) {
	if p.judge == nil {
		return tichu.Combination{}, false
	}
	play, err := p.judge(cards, p.Phoenix)
	return play, err == nil
}

// OtherSuits returns, where the suits decide whether these ranks are a bomb, the
// line with one suit added that makes them the other thing.
func (p Pick) OtherSuits() (line string, found bool) {
	chosen, accepted := p.judged(tichu.SetOf(p.Cards...))
	if !accepted || chosen.Kind() != tichu.Straight && chosen.Kind() != tichu.StraightFlush {
		return "", false
	}
	for at, it := range p.items {
		if it.rank == tichu.NoRank {
			continue
		}
		for card := range p.hand.OfRank(it.rank).All() {
			items := slices.Clone(p.items)
			items[at] = item{card: card}
			if other, accepted := p.judged(tichu.SetOf(p.chooseSuits(items)...)); accepted && other.IsBomb() != chosen.IsBomb() {
				return lineOf(items), true
			}
		}
	}
	return "", false
}

func lineOf(items []item) string {
	words := make([]string, len(items))
	for i, it := range items {
		words[i] = it.String()
	}
	return strings.Join(words, " ")
}
