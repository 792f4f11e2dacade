package table

import (
	"tichu-bowl/internal/flow"
	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

var bombKey = kit.Press("b")

// offers are what can be done beside answering the prompt. They depend on public
// facts alone.
func (t *Table) offers() kit.Commands {
	front := t.front()
	switch {
	case t.covered():
		return t.interruptions(flow.Nobody)
	case !front.interruptible:
		return t.hint()
	case t.answering.Question == flow.Wish:
		return append(t.hint(), t.interruptions(flow.Nobody)...) // Whoever wishes has played, and cannot call.
	}
	return append(t.interruptions(front.shows), t.hint()...)
}

// interruptions are what may be done out of turn, by the seat whose hand is open
// or, for Nobody, by anyone at this screen.
func (t *Table) interruptions(seat tichu.Seat) kit.Commands {
	var offered kit.Commands
	if t.game.BombWindow() && t.holders() != 0 {
		offered = append(offered, bombKey.Command("table.bomb", t.askWhoBombs))
	}
	callers := t.game.Own & flow.Where(t.game.MayCallSmall)
	if callers.Has(seat) || seat == flow.Nobody && callers != 0 {
		offered = append(offered, kit.Press("ctrl+t").Command("table.small", func() { t.askWhoCalls(seat) }))
	}
	return offered
}

// holders are the seats played from this screen that still hold cards.
func (t *Table) holders() flow.Seats {
	return t.game.Own & flow.Where(func(seat tichu.Seat) bool { return t.game.Left(seat) > 0 })
}

func (t *Table) interrupt(p *openPrompt) {
	t.interruption, t.message = p, kit.Span{}
	t.refresh()
}

func (t *Table) endInterruption() { t.interrupt(nil) }

func (t *Table) askWhoBombs() {
	if seat := t.alone(); seat != flow.Nobody {
		if err := t.askBomb(seat); err != nil {
			t.refuse(err)
		}
		return
	}
	context := t.promptContext()
	p := newWordPrompt(context, message.New("table.who-bombs"), context.names(t.holders()), func(name string) error {
		seat, err := context.person(name)
		if err != nil {
			return err
		}
		return t.askBomb(seat)
	})
	p.cancel = t.endInterruption
	t.interrupt(&openPrompt{p, flow.Nobody, flow.Nobody, false})
}

func (t *Table) askBomb(seat tichu.Seat) error {
	if len(tichu.AppendBombs(nil, t.client.Snapshot(seat).Hand, tichu.Combination{})) == 0 {
		return message.Err("table.holds-no-bomb", t.game.Players[seat])
	}
	p := &bombPrompt{playPicker{newPicker(t.promptContext()), t.game.Aim()}, t.endInterruption}
	if t.game.Hosted {
		// In a race there is no time to pick: Enter throws the lowest bomb that wins.
		bombs := p.bombs()
		if len(bombs) == 0 {
			return message.Err("table.no-winning-bomb")
		}
		p.set(bombs[0].String())
	}
	t.interrupt(&openPrompt{p, seat, seat, false})
	return nil
}

// askWhoCalls interrupts the game for Small Tichu. The name of the seat that asks,
// if one does, is filled in, and Enter confirms it.
func (t *Table) askWhoCalls(seat tichu.Seat) {
	p := newCallPrompt(t.promptContext(), "table.who-calls", func(callers flow.CallSmall) {
		if t.send(callers) {
			t.endInterruption()
		}
	})
	p.cancel = t.endInterruption
	if seat == flow.Nobody {
		seat = t.alone()
	}
	if seat != flow.Nobody {
		p.line.Set(t.game.Players[seat])
	}
	t.interrupt(&openPrompt{p, t.uncovered, flow.Nobody, false})
}

// lastCall answers for the whole table, before the first card closes the calls.
func (t *Table) lastCall(callers flow.CallSmall) {
	if !t.send(callers) {
		return
	}
	if asked := t.client.Snapshot(flow.Nobody).Asked; asked.Question == flow.LastCall {
		t.send(flow.Proceed(asked))
	}
	t.refresh()
}
