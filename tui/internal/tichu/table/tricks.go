package table

import (
	"strconv"

	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tui/internal/kit"
)

// tricks looks back over the round so far, from what was public.
type tricks struct {
	state  *publicState
	scroll kit.Scroll
	opened bool
}

func (t *tricks) Page() kit.Page {
	page := t.state.page()
	page.Keys = append(t.scroll.Keys(), kit.Press("<").Does("key.back", t.state.env.Back).Quiet())
	return page
}

func (t *tricks) Draw(c kit.Canvas) {
	c = c.Middle(100, c.H).Inset(1, 0).Panel(t.state.env.T("table.tricks"))
	lines := t.lines(c.W - 2)
	if !t.opened {
		t.opened = true
		t.scroll.Show(len(lines))
	}
	t.scroll.Draw(c, lines)
}

// lines has a numbered paragraph for each trick.
func (t *tricks) lines(width int) []kit.Line {
	const indent = 4
	var lines []kit.Line
	for number, trick := range seat.Tricks(t.state.Public) {
		for i, e := range trick {
			switch event, last := t.state.describeEvent(e), len(lines)-1; {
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
