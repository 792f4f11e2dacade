package seat

import (
	"cmp"
	"slices"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
)

// onTurn is the table as it lies, with the turn at the viewer's seat.
func (v *View) onTurn() *tichu.View {
	view := v.View()
	view.Table = view.AsIfTurn(view.Seat)
	return view
}

// Plays returns what the viewer could play in turn, the cheapest first.
func (v *View) Plays() []tichu.Combination {
	return cheapestFirst(v.onTurn().AppendPlays(nil, v.Seat, v.Hand))
}

// Bombs returns the viewer's bombs that beat the table, the lowest first.
func (v *View) Bombs() []tichu.Combination {
	return cheapestFirst(tichu.AppendBombs(nil, v.Hand, v.Top()))
}

// CheckBomb says why the viewer has no bomb to be asked for, or nil. In a race there
// is no time to pick, so at a hosted table it must be one that wins.
func (v *View) CheckBomb() error {
	switch {
	case len(tichu.AppendBombs(nil, v.Hand, tichu.Combination{})) == 0:
		return message.Err("table.holds-no-bomb", v.Players[v.Seat])
	case v.Hosted && len(v.Bombs()) == 0:
		return message.Err("table.no-winning-bomb")
	}
	return nil
}

// CanPass reports whether the viewer could pass in turn.
func (v *View) CanPass() bool { return v.onTurn().MayPass(v.Seat, v.Hand) }

// Pass returns the viewer's pass or, ahead of their turn, a pass for the rest of the trick.
func (v *View) Pass(aim flow.Aim) flow.Command {
	if v.IsTurn() {
		return flow.Act{Action: tichu.Action{Verb: tichu.Pass, Seat: v.Seat}, Aim: aim}
	}
	return flow.PassAhead{Seat: v.Seat, On: true, Aim: aim}
}

func cheapestFirst(plays []tichu.Combination) []tichu.Combination {
	slices.SortStableFunc(plays, func(a, b tichu.Combination) int {
		return cmp.Or(cmp.Compare(cost(a), cost(b)), cmp.Compare(a.Len(), b.Len()))
	})
	return plays
}

// cost orders plays from the cheapest: by rank, then with the Phoenix or the
// Dragon, then bombs.
func cost(play tichu.Combination) int {
	switch {
	case play.IsBomb():
		return 100*play.Len() + int(play.Rank())
	case play.Cards().Has(tichu.Dragon):
		return 50
	case play.Cards().Has(tichu.Phoenix):
		return 20 + int(play.Rank())
	}
	return int(play.Rank())
}

// Dimmed returns the cards that are in none of some plays, whatever their suit.
func (v *View) Dimmed(plays []tichu.Combination) tichu.CardSet {
	cards := v.Hand
	for _, play := range plays {
		cards &^= play.Cards()
		for card := range play.Cards().All() {
			if !card.Special() && !play.IsBomb() {
				cards &^= tichu.Deck.OfRank(card.Rank())
			}
		}
	}
	return cards
}

// Duty is what a turn asks of a hand.
type Duty uint8

// The duties.
const (
	MustPass Duty = iota
	BeatOrPass
	MeetWish
	Lead
)

// Duty returns what the viewer's turn asks of them.
func (v *View) Duty() Duty {
	switch {
	case len(v.Plays()) == 0:
		return MustPass
	case v.CanPass():
		return BeatOrPass
	case v.Wish() != tichu.NoRank && v.Hand.OfRank(v.Wish()) != 0:
		return MeetWish
	}
	return Lead
}
