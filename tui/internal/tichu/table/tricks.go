package table

import (
	"strconv"

	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// lookBack is the screen of the round's tricks. Like the table, it covers a player's
// cards when another screen comes in front.
type lookBack struct {
	kit.Screen
	table *Screen
}

func (l lookBack) Hide() { l.table.cover() }

// showTricks looks back over the round so far: what was public, and the exchange of the
// player whose hand is uncovered. On a shared keyboard others may be reading along,
// so there the exchange waits for Space.
func (t *Screen) showTricks() {
	var scroll kit.Scroll
	s, opened, recalled := t.publicState(), false, t.game.Alone() != flow.Nobody
	mayRecall := func() bool {
		return t.uncovered != flow.Nobody && t.uncovered == t.game.Seat && t.game.Phase() >= tichu.Playing
	}
	t.env.Open(lookBack{kit.Simple(func() kit.Page {
		keys := append(scroll.Keys(), kit.Press("<").Does("key.back", s.env.Back).Quiet())
		if mayRecall() && !recalled {
			keys = append(keys, kit.Space.Does("table.recall", func() { recalled, opened = true, false }))
		}
		return s.page(keys...)
	}, func(c kit.Canvas) {
		c = c.Middle(100, c.H).Inset(1, 0).Panel(s.env.T("table.tricks"))
		if mayRecall() && recalled {
			t.promptContext().drawExchanged(c, c.Sub(0, 1, c.W, 1))
			c.Rule(2)
			c = c.Sub(0, 3, c.W, c.H-3)
		}
		lines := s.trickLines(c.W - 2)
		if !opened {
			opened = true
			scroll.Show(len(lines))
		}
		scroll.Draw(c, lines)
	}), t})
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
