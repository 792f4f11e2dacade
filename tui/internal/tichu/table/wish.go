package table

import (
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// wishPrompt asks whoever played the 1 for a rank.
type wishPrompt struct{ *wordPrompt }

func newWishPrompt(context promptContext) wishPrompt {
	options := []string{record.FormatWish(tichu.NoRank)}
	for rank := tichu.Rank(2); rank <= tichu.Ace; rank++ {
		options = append(options, rank.String())
	}
	return wishPrompt{newWordPrompt(context, message.New("table.ask-wish"), options, func(typed string) error {
		rank, err := record.ParseWish(strings.Map(text.Qwerty, typed))
		if err == nil {
			context.act(tichu.Action{Verb: tichu.Wish, Seat: context.game.Seat, Rank: rank})
		}
		return err
	})}
}

func (p wishPrompt) prepare(a tichu.Action) { p.line.Set(record.FormatWish(a.Rank)) }

// draw adds the exchange, since a wish is most often for the card that was given.
func (p wishPrompt) draw(c kit.Canvas, _ kit.Commands) {
	l := p.drawAsking(c)
	p.drawExchanged(l.hand, l.marks)
}
