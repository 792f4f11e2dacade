package table

import (
	"strconv"

	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tui/internal/kit"
)

// showTricks looks back over the round so far, from what was public.
func (t *Screen) showTricks() {
	var scroll kit.Scroll
	s, opened := t.publicState(), false
	t.env.Open(kit.Simple(func() kit.Page {
		return s.page(append(scroll.Keys(), kit.Press("<").Does("key.back", s.env.Back).Quiet())...)
	}, func(c kit.Canvas) {
		c = c.Middle(100, c.H).Inset(1, 0).Panel(s.env.T("table.tricks"))
		lines := s.trickLines(c.W - 2)
		if !opened {
			opened = true
			scroll.Show(len(lines))
		}
		scroll.Draw(c, lines)
	}))
}

// trickLines has a numbered paragraph for each trick.
func (s *publicState) trickLines(width int) []kit.Line {
	const indent = 4
	var lines []kit.Line
	for number, trick := range seat.Tricks(s.Public) {
		for i, e := range trick {
			switch event, last := s.describeEvent(e), len(lines)-1; {
			case i == 0:
				lines = append(lines, append(kit.Line{kit.Bold.Of(text.Pad(strconv.Itoa(number+1), indent))}, event...))
			case lines[last].Width()+len(" > ")+event.Width() > width:
				lines = append(lines, append(kit.Line{kit.Muted.Of(text.PadLeft("› ", indent))}, event...))
			default:
				lines[last] = append(append(lines[last], kit.Muted.Of(" › ")), event...)
			}
		}
	}
	return lines
}
