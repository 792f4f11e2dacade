package kit

import (
	"slices"
	"strings"

	"tichu-bowl/internal/text"
)

// KnownNames are offered under a field that lists names, to be ticked instead of typed.
type KnownNames struct {
	// Names may be set late, once they have been read.
	Names []string
	// Ticked, if set, is told how many names the field has after a tick.
	Ticked func(count int)
	at     int
}

func indexOfName(names []string, name string) int {
	return slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

// listed returns the names in a field. A name may have spaces if commas part them, or if it is known.
func (k *KnownNames) listed(typed string) (names []string) {
	whole := strings.ToLower(strings.TrimSpace(typed))
	begins := func(name string) bool { return strings.HasPrefix(strings.ToLower(name), whole) }
	if !strings.Contains(typed, ",") && !slices.ContainsFunc(k.Names, begins) {
		return text.Words(typed)
	}
	for name := range strings.SplitSeq(typed, ",") {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// offer returns the field's whole names and those to choose from: the ones that
// would complete a name being typed, or else all.
func (k *KnownNames) offer(field *Input) (whole, offered []string) {
	typed := text.Clean(field.Value())
	whole = k.listed(typed)
	last := len(whole) - 1
	if last < 0 || strings.HasSuffix(strings.TrimSpace(typed), ",") || indexOfName(k.Names, whole[last]) >= 0 {
		return whole, k.Names
	}
	for _, name := range k.Names {
		if strings.HasPrefix(strings.ToLower(name), strings.ToLower(whole[last])) && indexOfName(whole, name) < 0 {
			offered = append(offered, name)
		}
	}
	if len(offered) == 0 {
		return whole, k.Names
	}
	return whole[:last], offered
}

// tick adds an offered name to the field, or takes it out.
func (k *KnownNames) tick(field *Input, index int) {
	names, offered := k.offer(field)
	name := offered[min(index, len(offered)-1)]
	if at := indexOfName(names, name); at >= 0 {
		names = slices.Delete(names, at, at+1)
	} else {
		names = append(names, name)
	}
	field.Set(strings.Join(append(names, ""), ", ")) // Ready for another to be typed.
	k.at = indexOfName(k.Names, name)
	if k.Ticked != nil && len(names) > 0 {
		k.Ticked(len(names))
	}
}

func (k *KnownNames) keys(field *Input, changed func()) []Binding {
	_, offered := k.offer(field)
	k.at = min(k.at, len(offered)-1)
	return []Binding{
		LeftRight.Steps("key.name", func(step int) { k.at = Cycle(k.at, step, len(offered)) }),
		Space.Does("key.tick", func() {
			k.tick(field, k.at)
			changed()
		}),
	}
}

// draw draws the names that fit on a row, around the cursor's.
func (k *KnownNames) draw(c Canvas, field *Input, focused bool, clicked func()) {
	const mostWidth, marks = 24, len("[+ ]")
	listed, offered := k.offer(field)
	k.at = min(k.at, len(offered)-1)
	row := c.Inset(2, 0)
	label := func(i int) string { return text.Truncate(offered[i], mostWidth) }
	width := func(i int) int { return text.Width(label(i)) + marks }
	first := k.at
	for used := width(first); first > 0 && used+width(first-1) <= row.W; first-- {
		used += width(first - 1)
	}
	if first > 0 {
		c.Text(0, 0, Muted.Of("◂"))
	}
	for i, x := first, 0; i < len(offered); i, x = i+1, x+width(i) {
		if x+width(i) > row.W {
			c.Right(0, Muted.Of("▸"))
			return
		}
		chip := Muted.Of("+ " + label(i))
		if indexOfName(listed, offered[i]) >= 0 {
			chip = Good.Of("✓ " + label(i))
		}
		if row.Text(x, 0, chip); focused && i == k.at {
			c.Text(x+1, 0, Selected.Of("["+chip.Text+"]"))
		}
		row.Sub(x, 0, width(i)-1, 1).OnClick(func() {
			k.tick(field, i)
			clicked()
		})
	}
}
