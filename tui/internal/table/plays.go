package table

import (
	"cmp"
	"slices"

	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// playPicker picks a combination.
type playPicker struct{ picker }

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

// legalPlays starts with the cheapest.
func (p *playPicker) legalPlays() []tichu.Combination {
	plays := p.game.AppendPlays(nil, p.game.Seat, p.game.Hand)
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
	return p.game.View().Judge(tichu.SetOf(cards...), phoenix)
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

func (p *playPicker) play(play tichu.Combination, err error) {
	if err != nil {
		p.refuse(err)
		return
	}
	p.act(tichu.PlayOf(p.game.Seat, play))
}
