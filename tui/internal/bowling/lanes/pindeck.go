package lanes

import (
	"strconv"

	"tichu-bowl/bowling"
	"tichu-bowl/tui/internal/kit"
)

const deckWidth, deckRows = 20, 4

// pinDeck enters a ball by marking the pins that still stand.
type pinDeck struct {
	promptContext
	// close goes back to typing counts.
	close    func()
	standing bowling.Leave
	cursor   int // a pin's number less one
}

func (d *pinDeck) clear() { d.standing = 0 }

// mayStand reports whether a pin can have been standing before the ball.
func mayStand(game bowling.Game, pin int) bool {
	if game.FreshRack() {
		return true
	}
	balls := game.Balls()
	leave := balls[len(balls)-1].Leave
	return leave == 0 || leave.Has(pin)
}

func (d *pinDeck) toggle(pin int) {
	d.cursor = pin - 1
	d.say(kit.Span{})
	if mayStand(d.game(), pin) {
		d.standing ^= 1 << (pin - 1)
	} else {
		d.say(kit.Bad.Of(d.env.T("lanes.pin-down", pin)))
	}
}

func (d *pinDeck) ball() bowling.Ball {
	return bowling.Ball{Pins: d.game().Standing() - d.standing.Count(), Leave: d.standing}
}

func (d *pinDeck) submit() {
	if ball := d.ball(); ball.Pins < 0 {
		d.say(kit.Bad.Of(d.env.T("lanes.too-many-marked", d.game().Standing())))
	} else {
		d.enter(ball)
	}
}

func (d *pinDeck) move(step int) { d.cursor = kit.Cycle(d.cursor, step, bowling.RackPins) }

func (d *pinDeck) keys() []kit.Binding {
	return []kit.Binding{
		kit.Enter.Does("key.confirm", d.submit),
		kit.Digits(bowling.RackPins).Steps("lanes.mark-pin", d.toggle),
		kit.Tab.Does("lanes.counts", d.close),
		kit.Press("f").Does("lanes.foul", func() { d.enter(bowling.Ball{Foul: true}) }),
		kit.Press("-").Does("lanes.miss", func() { d.enter(bowling.Ball{}) }).Quiet(),
		kit.LeftRight.Steps("table.move", d.move).Quiet(),
		kit.Space.Does("lanes.mark-pin", func() { d.toggle(d.cursor + 1) }).Quiet(),
	}
}

// draw draws the pins as the bowler sees them, the head pin nearest, and returns
// the room beside them.
func (d *pinDeck) draw(c kit.Canvas) kit.Canvas {
	pin, game := 0, d.game()
	for row := range deckRows {
		for place := range row + 1 {
			pin++
			number, at := pin, c.Sub(2*(deckRows-1-row)+4*place, deckRows-1-row, 4, 1)
			label := strconv.Itoa(number % 10)
			switch {
			case d.standing.Has(number):
				at.Text(1, 0, kit.Selected.Of("("+label+")"))
			case mayStand(game, number):
				at.Text(2, 0, kit.Plain.Of(label))
			default:
				at.Text(2, 0, kit.Muted.Of("·"))
			}
			if d.cursor == number-1 {
				at.Text(0, 0, kit.Accent.Of("▸"))
			}
			at.OnClick(func() { d.toggle(number) })
		}
	}
	beside := c.Sub(deckWidth, 0, c.W-deckWidth, c.H)
	beside.Text(0, 1, d.result())
	return beside
}

// result says what the marked pins make.
func (d *pinDeck) result() kit.Span {
	ball, fresh := d.ball(), d.game().FreshRack()
	switch {
	case ball.Leave == 0:
		return kit.Plain.Of(d.env.T("lanes.mark-how"))
	case fresh && ball.Leave.Split():
		return kit.Accent.Of(d.env.T("lanes.down-split", ball.Pins, ball.Leave))
	}
	return kit.Good.Of(d.env.T("lanes.down", max(0, ball.Pins), ball.Leave))
}
