package table

import (
	"cmp"
	"slices"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

var bombKey = kit.Press("b")

// offers are what can be done beside answering the prompt. They depend on public
// facts alone.
func (t *Screen) offers() kit.Commands {
	front := t.front()
	switch {
	case t.covered():
		return append(t.bombOffer(), t.callOffer(flow.Nobody)...)
	case front.allows == allowsCall:
		return append(t.hint(), t.callOffer(front.shows)...)
	case front.allows == allowsNothing:
		return t.hint()
	case t.answering.Question == flow.Wish:
		return slices.Concat(t.hint(), t.bombOffer(), t.callOffer(flow.Nobody)) // Whoever wishes has played, and cannot call.
	}
	return slices.Concat(t.bombOffer(), t.callOffer(front.shows), t.hint())
}

func (t *Screen) bombOffer() kit.Commands {
	if !t.game.OffersBomb() {
		return nil
	}
	return kit.Commands{bombKey.Command("table.bomb", t.askWhoBombs)}
}

// callOffer is for the seat whose hand is open or, for Nobody, for anyone at this screen.
func (t *Screen) callOffer(seat tichu.Seat) kit.Commands {
	if !t.game.OffersCall(seat) {
		return nil
	}
	return kit.Commands{kit.Press("ctrl+t").Command("table.small", func() { t.askWhoCalls(seat) })}
}

func (t *Screen) interrupt(p *openPrompt) {
	t.interruption, t.message = p, kit.Span{}
	t.refresh()
}

func (t *Screen) endInterruption() { t.interrupt(nil) }

func (t *Screen) askWhoBombs() {
	if seat := t.game.Alone(); seat != flow.Nobody {
		if err := t.askBomb(seat); err != nil {
			t.refuse(err)
		}
		return
	}
	context := t.promptContext()
	p := newWordPrompt(context, message.New("table.who-bombs"), context.game.Names(t.game.Holders()), func(name string) error {
		seat, err := context.person(name)
		if err != nil {
			return err
		}
		return t.askBomb(seat)
	})
	p.cancel, p.firstNumber = t.endInterruption, new(1)
	t.interrupt(&openPrompt{p, flow.Nobody, flow.Nobody, allowsNothing})
}

func (t *Screen) askBomb(bomber tichu.Seat) error {
	view := seat.Look(t.client, bomber)
	if err := view.CheckBomb(); err != nil {
		return err
	}
	p := &bombPrompt{newPlayPicker(t.promptContext(), t.game.JudgeBomb), t.endInterruption}
	p.aiming.Aim = t.game.Aim()
	if t.game.Hosted {
		p.set(view.Bombs()[0].String()) // In a race, Enter throws the lowest bomb that wins.
	}
	t.interrupt(&openPrompt{p, bomber, bomber, allowsCall})
	return nil
}

// askWhoCalls interrupts the game for Small Tichu. It suggests the seat that asks
// or else the one that is awaited, so that Enter confirms.
func (t *Screen) askWhoCalls(seat tichu.Seat) {
	p := newCallPrompt(t.promptContext(), "table.who-calls", t.callSmall)
	p.cancel = t.endInterruption
	callers := t.game.Callers()
	if seat == flow.Nobody {
		seat = cmp.Or(callers&flow.Only(t.front().shows), callers).Sole()
	}
	if seat != flow.Nobody {
		p.suggest(t.game.Players[seat])
	}
	t.interrupt(&openPrompt{p, t.uncovered, flow.Nobody, allowsNothing})
}

// callSmall also ends the caller's first look, which has nothing left to decide.
func (t *Screen) callSmall(callers flow.CallSmall) {
	if !t.send(callers) {
		return
	}
	looker, asked := flow.Only(t.uncovered)&callers.Speakers(), t.client.Snapshot(flow.Nobody).Asked
	if asked.Question == flow.FirstLook && asked.Seats&looker != 0 && t.options.Lesson == nil {
		t.answer(flow.Proceed{Question: flow.FirstLook, Seats: looker})
	}
	t.endInterruption()
}

// lastCall answers for the whole table, before the first card closes the calls.
func (t *Screen) lastCall(callers flow.CallSmall) {
	if !t.send(callers) {
		return
	}
	if asked := t.client.Snapshot(flow.Nobody).Asked; asked.Question == flow.LastCall {
		t.send(flow.Proceed(asked))
	}
	t.refresh()
}
