package bot

import (
	"math/rand/v2"
	"slices"

	"tichu-bowl/tichu"
)

// random makes any legal play or pass with equal chance, and never calls Tichu.
type random struct {
	*thinker
	*rand.Rand
}

func (random) callsLarge(*tichu.View) bool { return false }

func (random) callsSmall(*tichu.View) bool { return false }

func (r random) gives(v *tichu.View) tichu.Gifts {
	cards := slices.Collect(v.Hand.All())
	r.Shuffle(len(cards), func(a, b int) { cards[a], cards[b] = cards[b], cards[a] })
	return tichu.Gifts(cards)
}

func (r random) plays(v *tichu.View) tichu.Combination {
	options := r.legalOptions(&v.Table, v.Seat, v.Hand)
	return options[r.IntN(len(options))]
}

func (r random) wishes(*tichu.View) tichu.Rank { return everyWish()[r.IntN(len(everyWish()))] }

func everyWish() []tichu.Rank {
	return []tichu.Rank{tichu.NoRank, 2, 3, 4, 5, 6, 7, 8, 9, 10, tichu.Jack, tichu.Queen, tichu.King, tichu.Ace}
}

func (r random) takes(v *tichu.View) tichu.Action {
	a := take(&v.Table)
	if a.Verb == tichu.GiveDragon && r.IntN(2) == 0 {
		a.To = a.To.Partner()
	}
	return a
}
