package table

import (
	"slices"
	"strings"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// askWhoCalls interrupts the game for Small Tichu. The name of the seat that
// asks, if one does, is filled in, and Enter confirms it.
func (m *Model) askWhoCalls(seat tichu.Seat) {
	back := m.comeBack()
	q := newSmallQuestion(m, "table.who-calls", func() {
		if m.tutor != nil {
			m.advance()
			return
		}
		hidden := m.scene.leadHidden
		m.scene = newScene(m.env, m.game, m.scene.bottom)
		m.scene.leadHidden = hidden
		back()
	})
	q.cancel = back
	if seat = min(seat, m.alone()); seat != nobody {
		q.line.Set(m.scene.players[seat])
	}
	m.message = kit.Span{}
	m.ask(q)
}

// newLastSmallCall asks the table once more, before the first card closes the calls.
func newLastSmallCall(m *Model) *question {
	return newSmallQuestion(m, "table.who-calls-last", func() {
		m.opening.smallAsked = true
		m.advance()
	})
}

func newSmallQuestion(m *Model, ask locale.Key, then func()) *question {
	q := &question{m: m, ask: m.words(ask), line: kit.NewInput(""), options: []string{m.env.T("table.nobody")}}
	for seat := range tichu.Seats {
		if m.person(seat) && m.scene.MayCallSmall(seat) {
			q.options = append(q.options, m.scene.players[seat])
		}
	}
	q.answer = func(typed string) error {
		calls, err := m.smallCalls(typed)
		for i := 0; err == nil && i < len(calls); i++ {
			err = m.apply(calls[i])
		}
		if err == nil {
			then()
		}
		return err
	}
	return q
}

// smallCalls reads who calls. It returns all of the calls or, if any is refused, none.
func (m *Model) smallCalls(typed string) ([]tichu.Action, error) {
	names := text.Words(typed)
	if len(names) == 0 {
		return nil, locale.Err("table.callers-empty")
	}
	var calls []tichu.Action
	trial := m.game.Round()
	for _, name := range names {
		seat, err := m.seatFor(name)
		call := tichu.Action{Verb: tichu.CallSmall, Seat: seat}
		switch {
		case err != nil && len(names) == 1 && meansNobody(name):
			return nil, nil
		case err != nil:
			return nil, err
		case slices.Contains(calls, call):
			return nil, locale.Err("record.name-twice", name)
		}
		if err := trial.Apply(call); err != nil {
			return nil, err
		}
		calls = append(calls, call)
	}
	return calls, nil
}

func meansNobody(word string) bool {
	return slices.Contains([]string{"x", "nobody", "none", "no", "n", "-", "0", "없음"}, strings.ToLower(strings.Map(text.Qwerty, word)))
}
