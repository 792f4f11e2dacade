package kit

// Cycle moves an index by step, wrapping round a count.
func Cycle(at, step, count int) int {
	if count == 0 {
		return 0
	}
	return ((at+step)%count + count) % count
}

// CycleChoice is Cycle for an index that is negative while nothing is chosen.
// From there a step forward lands on the first, and a step back on the last.
func CycleChoice(at, step, count int) int {
	return Cycle(max(at, -max(step, 0)), step, count)
}

// List is a cursor over rows, of which only those in view are ever drawn.
type List struct {
	At, Count int
	top, page int
}

// Move moves the cursor, stopping at the ends.
func (l *List) Move(by int) { l.At = max(0, min(l.At+by, l.Count-1)) }

// Resize sets the count, and keeps the cursor within it.
func (l *List) Resize(count int) { l.At, l.Count = max(0, min(l.At, count-1)), count }

// Keys returns the keys that move the cursor.
func (l *List) Keys() []Binding {
	return []Binding{
		UpDown.Steps("key.choose", l.Move),
		Paging.Steps("key.page", func(step int) { l.Move(step * max(1, l.page)) }).Quiet(),
		HomeEnd.Steps("key.ends", func(step int) { l.Move(step * l.Count) }).Quiet(),
	}
}

// Draw gives each item in view a canvas of height rows, right of the cursor's
// mark. A click chooses an item, and a second click opens it.
func (l *List) Draw(c Canvas, height int, draw func(item Canvas, index int), open func()) {
	l.Move(0)
	l.page = max(1, c.H/height)
	l.top = max(0, min(max(l.top, l.At-l.page+1), l.At, l.Count-l.page))
	for i := l.top; i < min(l.Count, l.top+l.page); i++ {
		row := c.Sub(0, (i-l.top)*height, c.W, height)
		if i == l.At {
			row.Text(0, 0, Accent.Of("▸"))
		}
		row.OnClick(func() {
			if l.At == i {
				open()
			} else {
				l.At = i
			}
		})
		draw(row.Sub(2, 0, c.W-4, height), i)
	}
	drawMore(c, l.top > 0, l.top+l.page < l.Count)
}

func drawMore(c Canvas, above, below bool) {
	if above {
		c.Right(0, Muted.Of("▲"))
	}
	if below {
		c.Right(c.H-1, Muted.Of("▼"))
	}
}
