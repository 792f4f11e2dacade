package table

import (
	"cmp"
	"slices"

	"tichu-bowl/internal/flow"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// playPicker picks a combination.
type playPicker struct {
	picker
	// aim is the table that the line was picked for. If another play lands first,
	// Enter is refused once, with the reason.
	aim flow.Aim
}

// onTurn is the table as it lies, with the turn at this seat.
func (p *playPicker) onTurn() *tichu.View {
	view := p.game.View()
	view.Table = view.AsIfTurn(view.Seat)
	return view
}

// send makes an action, and reports whether it was accepted.
func (p *playPicker) send(action tichu.Action) bool {
	accepted := p.answer(flow.Act{Action: action, Aim: p.aim})
	p.aim = p.game.Aim()
	return accepted
}

// missed reports whether the table has changed under the line.
func (p *playPicker) missed() bool { return p.aim != flow.Aim{} && p.aim != p.game.Aim() }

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

func (p *playPicker) legalPlays() []tichu.Combination {
	return cheapestFirst(p.onTurn().AppendPlays(nil, p.game.Seat, p.game.Hand))
}

func cheapestFirst(plays []tichu.Combination) []tichu.Combination {
	slices.SortStableFunc(plays, func(a, b tichu.Combination) int {
		return cmp.Or(cmp.Compare(cost(a), cost(b)), cmp.Compare(a.Len(), b.Len()))
	})
	return plays
}

// stepThrough puts the next of some plays on the line, and after them some other lines.
func (p *playPicker) stepThrough(step int, plays []tichu.Combination, others ...string) {
	var lines []string
	for _, play := range plays {
		lines = append(lines, play.String())
	}
	lines = append(lines, others...)
	if len(lines) > 0 {
		// The space lets another card be typed after the play.
		p.set(lines[kit.CycleChoice(slices.Index(lines, p.typed()), step, len(lines))] + " ")
	}
}

// unplayable returns the cards that are in none of the plays, whatever their suit.
func (p *playPicker) unplayable(plays []tichu.Combination) tichu.CardSet {
	cards := p.game.Hand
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

// judge reads the line as a play.
func (p *playPicker) judge() (tichu.Combination, error) {
	cards, phoenix, err := tichu.ParseCards(p.typed())
	if err != nil {
		return tichu.Combination{}, err
	}
	return p.onTurn().Judge(tichu.SetOf(cards...), phoenix)
}

// verdict says what the line makes or, as advice, why it cannot be played.
func (p *playPicker) verdict(play tichu.Combination, err error) (verdict, advice kit.Span) {
	if err != nil {
		return kit.Span{}, kit.Muted.Of(p.env.Error(p.game.Players.Refused(err)))
	}
	words := p.env.Combination(play)
	if wish := p.game.Wish(); wish != tichu.NoRank && play.Cards().OfRank(wish) != 0 {
		words += " · " + p.env.T("table.meets-wish")
	}
	return kit.Good.Of("✓ " + words), kit.Span{}
}

// play sends what the line makes, and reports whether it was accepted.
func (p *playPicker) play(play tichu.Combination, err error) bool {
	if err != nil && !p.missed() {
		p.refuse(err)
		return false
	}
	return p.send(tichu.PlayOf(p.game.Seat, play))
}
