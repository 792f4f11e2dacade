package table

import (
	"cmp"
	"slices"

	"tichu-bowl/internal/flow"
	"tichu-bowl/internal/pick"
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

func newPlayPicker(context promptContext, judge pick.Judge) playPicker {
	p := playPicker{picker: newPicker(context)}
	p.suits = judge
	return p
}

func (p promptContext) judgePlay(cards tichu.CardSet, phoenix tichu.Rank) (tichu.Combination, error) {
	return p.onTurn().Judge(cards, phoenix)
}

// onTurn is the table as it lies, with the turn at this seat.
func (p promptContext) onTurn() *tichu.View {
	view := p.game.View()
	view.Table = view.AsIfTurn(view.Seat)
	return view
}

// send reports whether a command was accepted, and aims the line afresh.
func (p *playPicker) send(command flow.Command) bool {
	accepted := p.answer(command)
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
	named, err := p.read()
	if err != nil {
		return tichu.Combination{}, err
	}
	return p.suits(tichu.SetOf(named.Cards...), named.Phoenix)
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
	return kit.Good.Of("✓ " + words), p.bombWarning(play)
}

// bombWarning speaks up where the suits that the program chose decide whether the
// line is a bomb.
func (p *playPicker) bombWarning(play tichu.Combination) kit.Span {
	named, _ := p.read()
	switch other, found := named.OtherSuits(); {
	case found && play.IsBomb():
		return kit.Accent.Of(p.env.T("table.is-bomb-or", other))
	case found:
		return kit.Accent.Of(p.env.T("table.could-be-bomb", other))
	case play.Kind() == tichu.StraightFlush:
		return kit.Accent.Of(p.env.T("table.is-bomb"))
	}
	return kit.Span{}
}

// play sends what the line makes, and reports whether it was accepted.
func (p *playPicker) play(play tichu.Combination, err error) bool {
	if err != nil && !p.missed() {
		p.refuse(err)
		return false
	}
	return p.send(flow.Act{Action: tichu.PlayOf(p.game.Seat, play), Aim: p.aim})
}
