package table

import (
	"slices"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/flow"
)

// newCallPrompt asks who calls Small Tichu, which may be nobody.
func newCallPrompt(context promptContext, ask message.Key, call func(flow.CallSmall)) *wordPrompt {
	game := context.game
	options := append([]string{context.env.T("table.nobody")}, context.game.Names(game.Callers())...)
	p := newWordPrompt(context, message.New(ask), options, func(typed string) error {
		callers, err := context.callers(typed)
		if err == nil {
			call(callers)
		}
		return err
	})
	p.firstNumber = new(0)
	return p
}

func (p promptContext) callers(typed string) (flow.CallSmall, error) {
	names := text.Words(typed)
	if len(names) == 0 {
		return nil, message.Err("table.callers-empty")
	}
	var callers flow.CallSmall
	for _, name := range names {
		seat, err := p.person(name)
		switch {
		case err != nil && len(names) == 1 && meansNobody(name):
			return nil, nil
		case err != nil:
			return nil, err
		case slices.Contains(callers, seat):
			return nil, message.Err("record.name-twice", name)
		}
		callers = append(callers, seat)
	}
	return callers, nil
}

func meansNobody(word string) bool {
	word = strings.ToLower(strings.Map(text.Qwerty, word))
	return slices.Contains([]string{"x", "nobody", "none", "no", "n", "-", "0", "없음"}, word)
}
