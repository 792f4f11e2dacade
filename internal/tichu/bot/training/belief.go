package training

import (
	"slices"

	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// studyHands, at a few choices in a hundred, has the belief network place the
// unseen cards, and tells it after each where the card really was.
func (w *worker) studyHands(p *policy.Position) {
	if w.IntN(200+10*p.Unseen().Len()) >= 14 || w.trainer.imitating() {
		return
	}
	type placing struct{ first, holders, truth int }
	var placings []placing
	e := w.evaluator
	e.DescribeUnseen(p)
	hands, unplaced := p.Known()
	for unplaced != 0 {
		card := unplaced.Highest()
		holders := p.AppendHolders(make([]tichu.Seat, 0, 3), &hands, card, unplaced)
		truth := slices.IndexFunc(holders, func(seat tichu.Seat) bool { return w.round.Hand(seat).Has(card) })
		if len(holders) > 1 {
			placings = append(placings, placing{e.Decision.Options(), len(holders), truth})
			for _, seat := range holders {
				e.DescribePlacing(p, seat, hands[seat], unplaced)
			}
		}
		hands[holders[truth]] |= tichu.SetOf(card)
		unplaced &^= tichu.SetOf(card)
	}
	e.Weights[policy.Belief].Rate(&e.Decision)
	study := w.examples[policy.Belief].add(&e.Decision, p.Seat, 0)
	for _, each := range placings {
		odds := softmax(study.Ratings[each.first:][:each.holders])
		odds[each.truth]--
		for _, miss := range odds {
			study.slopes = append(study.slopes, float32(-miss))
		}
	}
}
