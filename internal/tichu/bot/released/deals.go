package released

import (
	"math/rand/v2"

	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// hands is a guess at who holds what.
type hands = [tichu.Seats]tichu.CardSet

// Steps of a dealSampler before its first deal is used, and between deals.
const warmUpSteps, stepsBetween = 60, 5

// dealSampler wanders among the deals that fit a view, by swapping cards between the
// hidden hands, and lingers where the evidence is best explained (Metropolis).
type dealSampler struct {
	*rand.Rand
	view       *view
	guess      hands
	likelihood [tichu.Seats]float64
	started    bool
	source     rand.PCG
}

func (w *dealSampler) next(e *evaluator) tichu.Round {
	steps := stepsBetween
	if !w.started {
		w.guess, w.started, steps = dealUnseen(&w.view.View, w.Rand), true, warmUpSteps
		for _, seat := range w.view.Seat.Others() {
			w.likelihood[seat] = e.likelihood(w.view, seat, w.guess[seat])
		}
	}
	for range steps {
		w.step(e)
	}
	round, err := w.view.Imagine(w.guess)
	policy.Must(err)
	return round
}

func (w *dealSampler) step(e *evaluator) {
	v, seats, skipped := w.view, w.view.Seat.Others(), w.IntN(3)
	a, b := seats[(skipped+1)%3], seats[(skipped+2)%3]
	guess, gifts := w.guess, tichu.SetOf(v.Gave[:]...)
	for range 1 + w.IntN(4) {
		fromA, fromB := guess[a]&^gifts&^v.Lacks(b), guess[b]&^gifts&^v.Lacks(a)
		if fromA == 0 || fromB == 0 {
			return
		}
		swapped := w.anyOf(fromA) | w.anyOf(fromB)
		guess[a], guess[b] = guess[a]^swapped, guess[b]^swapped
	}
	likeA, likeB := e.likelihood(v, a, guess[a]), e.likelihood(v, b, guess[b])
	if w.Float64()*w.likelihood[a]*w.likelihood[b] <= likeA*likeB {
		w.guess, w.likelihood[a], w.likelihood[b] = guess, likeA, likeB
	}
}

func (w *dealSampler) anyOf(cards tichu.CardSet) tichu.CardSet {
	for range w.IntN(cards.Len()) {
		cards &= cards - 1
	}
	return cards & -cards
}

// dealUnseen gives the others what they were given, keeps from them what they
// have shown they lack, and deals the rest evenly.
func dealUnseen(v *tichu.View, random *rand.Rand) hands {
	const patience = 50
	others := v.Seat.Others()
	unseen := tichu.Deck &^ v.Played() &^ v.Hand
	var known hands
	var lacked tichu.CardSet
	known[v.Seat] = v.Hand
	for i, seat := range others {
		known[seat] = unseen & tichu.SetOf(v.Gave[i])
		unseen &^= known[seat]
		lacked |= v.Lacks(seat)
	}
	for try := 0; ; try++ {
		if guess := known; try == patience {
			dealAmong(v, others, &guess, unseen, false, random)
			return guess
		} else if dealAmong(v, others, &guess, unseen&lacked, true, random) {
			dealAmong(v, others, &guess, unseen&^lacked, false, random)
			return guess
		}
	}
}

// dealAmong deals cards to seats by the room that each has left. It fails if
// nobody can take one.
func dealAmong(v *tichu.View, seats [3]tichu.Seat, guess *hands, cards tichu.CardSet, mindLacks bool, random *rand.Rand) bool {
	for ; cards != 0; cards &= cards - 1 {
		card := cards & -cards
		var room [3]int
		for i, seat := range seats {
			if !mindLacks || v.Lacks(seat)&card == 0 {
				room[i] = v.Left(seat) - guess[seat].Len()
			}
		}
		all := room[0] + room[1] + room[2]
		if all == 0 {
			return false
		}
		draw := random.IntN(all)
		guess[seats[flag(draw >= room[0])+flag(draw >= room[0]+room[1])]] |= card
	}
	return true
}
