package table

import (
	"slices"

	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// playPicker picks a combination.
type playPicker struct {
	picker
	aiming seat.Aiming
}

func newPlayPicker(context promptContext, judge seat.Judge) playPicker {
	p := playPicker{picker: newPicker(context)}
	p.suits = judge
	return p
}

// send reports whether a command was accepted.
func (p *playPicker) send(command flow.Command) bool {
	accepted := p.answer(command)
	p.aiming.Sent(p.game, accepted)
	return accepted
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

func (p *playPicker) judge() seat.Verdict { return p.game.Verdict(p.typed(), p.suits) }

// verdict says what the line makes or, as advice, why it cannot be played.
func (p *playPicker) verdict() (verdict, advice kit.Span) {
	v := p.judge()
	if v.Refusal != nil {
		return kit.Span{}, kit.Muted.Of(p.env.Error(v.Refusal))
	}
	return kit.Good.Of("✓ " + p.env.Say(v.Makes)), kit.Accent.Of(p.env.Say(v.Warning))
}

// play sends what the line makes, and reports whether it was accepted.
func (p *playPicker) play() bool {
	v := p.judge()
	if v.Refusal != nil && !p.aiming.Missed(p.game) {
		p.refuse(v.Refusal)
		return false
	}
	return p.send(flow.Act{Action: tichu.PlayOf(p.game.Seat, v.Play), Aim: p.aiming.Aim})
}
