package lanes

import (
	"strconv"

	"tichu-bowl/bowling"
	"tichu-bowl/tui/internal/kit"
)

const deckWidth, deckRows = 20, 4

// deck enters a ball by marking the pins that still stand.
type deck struct {
	standing bowling.Leave
	cursor   int // a pin's number less one
}

// mayStand reports whether a pin can have been standing before the ball.
func mayStand(game bowling.Game, pin int) bool {
	if game.FreshRack() {
		return true
	}
	balls := game.Balls()
	return balls[len(balls)-1].Leave == 0 || balls[len(balls)-1].Leave.Has(pin)
}

func (m *Model) togglePin(pin int) {
	m.deck.cursor, m.message = pin-1, kit.Span{}
	if mayStand(m.facing(), pin) {
		m.deck.standing ^= 1 << (pin - 1)
	} else {
		m.message = kit.Bad.Of(m.env.T("lanes.pin-down", pin))
	}
}

func (m *Model) deckBall() bowling.Ball {
	return bowling.Ball{Pins: m.facing().Standing() - m.deck.standing.Count(), Leave: m.deck.standing}
}

func (m *Model) submitDeck() {
	if ball := m.deckBall(); ball.Pins < 0 {
		m.message = kit.Bad.Of(m.env.T("lanes.too-many-marked", m.facing().Standing()))
	} else {
		m.enter(ball)
	}
}

func (m *Model) deckKeys() []kit.Binding {
	d := m.deck
	return []kit.Binding{
		kit.Enter.Does("key.confirm", m.submitDeck),
		kit.Digits(bowling.RackPins).Steps("lanes.mark-pin", m.togglePin),
		kit.Tab.Does("lanes.counts", func() { m.deck = nil }),
		kit.Press("f").Does("lanes.foul", func() { m.enter(bowling.Ball{Foul: true}) }),
		kit.Press("-").Does("lanes.miss", func() { m.enter(bowling.Ball{}) }).Quiet(),
		kit.LeftRight.Steps("table.move", func(step int) { d.cursor = kit.Cycle(d.cursor, step, bowling.RackPins) }).Quiet(),
		kit.Space.Does("lanes.mark-pin", func() { m.togglePin(d.cursor + 1) }).Quiet(),
	}
}

// drawDeck draws the pins as the bowler sees them, the head pin nearest.
func (m *Model) drawDeck(c kit.Canvas) {
	pin, facing := 0, m.facing()
	for row := range deckRows {
		for place := range row + 1 {
			pin++
			number, at := pin, c.Sub(2*(deckRows-1-row)+4*place, deckRows-1-row, 4, 1)
			label := strconv.Itoa(number % 10)
			switch {
			case m.deck.standing.Has(number):
				at.Text(1, 0, kit.Selected.Of("("+label+")"))
			case mayStand(facing, number):
				at.Text(2, 0, kit.Plain.Of(label))
			default:
				at.Text(2, 0, kit.Muted.Of("·"))
			}
			if m.deck.cursor == number-1 {
				at.Text(0, 0, kit.Accent.Of("▸"))
			}
			at.OnClick(func() { m.togglePin(number) })
		}
	}
}

// deckVerdict says what the marked pins make.
func (m *Model) deckVerdict() kit.Span {
	ball, fresh := m.deckBall(), m.facing().FreshRack()
	switch {
	case ball.Leave == 0:
		return kit.Plain.Of(m.env.T("lanes.mark-how"))
	case fresh && ball.Leave.Split():
		return kit.Accent.Of(m.env.T("lanes.down-split", ball.Pins, ball.Leave))
	}
	return kit.Good.Of(m.env.T("lanes.down", max(0, ball.Pins), ball.Leave))
}
