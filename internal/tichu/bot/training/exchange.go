package training

import (
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// exchange plays the exchange. The value network then compares some cards that
// the learner picked with another, all else being the same.
func (w *worker) exchange() {
	before, picks := w.round.Playout, &w.examples[policy.Give]
	firstPick := picks.used
	var gifts [tichu.Seats]tichu.Gifts
	w.evaluator.Explore = w.explore
	for seat := range tichu.Seats {
		gifts[seat] = w.gifts(seat)
		w.round.Do(tichu.Action{Verb: tichu.Give, Seat: seat, Gifts: gifts[seat]})
	}
	w.evaluator.Explore = nil
	moment := w.moment
	moment.BeforeCalls = true
	w.steps = append(w.steps, w.judge(nil, moment))
	for i, pick := range picks.all[firstPick:picks.used] {
		var branches []branch
		for _, other := range w.drawOthers(pick, giftEagerness) {
			changed, r := gifts, before.Round
			changed[pick.seat] = w.giftsWith(before.Position(pick.seat), gifts[pick.seat], i%len(policy.GiftOrder), other)
			for seat := range tichu.Seats {
				policy.Must(r.Apply(tichu.Action{Verb: tichu.Give, Seat: seat, Gifts: changed[seat]}))
			}
			branches = append(branches, branch{other, w.evaluator.Value(&r, 0, moment)})
		}
		w.compare(pick, w.steps[0].value, branches)
	}
	if w.IntN(8) == 0 {
		w.forgetGifts()
	}
}

func (w *worker) gifts(seat tichu.Seat) tichu.Gifts {
	if w.occupants[seat] == easyPlayer {
		a, _ := w.round.easyActs(seat)
		return a.Gifts
	}
	p := w.round.Position(seat)
	return w.evaluatorOf(seat).Gifts(&p)
}

// giftsWith changes one pick to another of its options. A later pick that no
// longer can be made is made anew.
func (w *worker) giftsWith(p policy.Position, gifts tichu.Gifts, pick, option int) tichu.Gifts {
	e := w.evaluator
	for i, to := range policy.GiftOrder {
		if i == pick {
			gifts[to] = e.GiftChoices(&p, to)[option]
		} else if !p.Hand.Has(gifts[to]) {
			cards := e.GiftChoices(&p, to)
			gifts[to] = cards[e.RateGifts(&p, to, cards)]
		}
		p = p.Without(gifts[to], to)
	}
	return gifts
}

// forgetGifts makes the networks do without most of the exchange, as they must
// for the other seats of an imagined deal.
func (w *worker) forgetGifts() {
	for seat := range w.round.Exchanges {
		e, kept := &w.round.Exchanges[seat], w.IntN(3)
		for i := range e.Gave {
			if i != kept {
				e.Gave[i], e.Received[i] = 0, 0
			}
		}
	}
}
