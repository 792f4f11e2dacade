package kit

import "slices"

// Button is a labelled thing to press.
type Button struct {
	Label string
	Press func()
}

// Buttons draws buttons in the middle of a row, and marks the one in focus, if
// focus is the index of one.
func Buttons(c Canvas, focus int, buttons []Button) {
	const roomyButtons = 8
	lines, pad := make([]Line, len(buttons)), " "
	if len(buttons) > roomyButtons {
		pad = ""
	}
	for i, button := range buttons {
		lines[i] = Line{Muted.Of("[" + pad), Plain.Of(button.Label), Muted.Of(pad + "]")}
		if i == focus {
			lines[i] = Line{Selected.Of("[▸" + button.Label + pad + "]")}
		}
	}
	Bar(c, lines, func(i int) { buttons[i].Press() })
}

// Bar draws things to click, such as buttons or tabs, in the middle of a row.
func Bar(c Canvas, items []Line, click func(index int)) {
	x := (c.W - slices.Concat(items...).Width() - len(items) + 1) / 2
	for i, item := range items {
		c.Sub(x, 0, item.Width(), 1).OnClick(func() { click(i) })
		x = c.Text(x, 0, item...) + 1
	}
}

// ButtonKeys returns the keys that move the focus along buttons and press one.
func ButtonKeys(focus *int, buttons []Button) []Binding {
	move := func(step int) { *focus = CycleChoice(*focus, step, len(buttons)) }
	return []Binding{
		LeftRight.Steps("key.button", move),
		Tab.Steps("key.button", move).Quiet(),
		Enter.Does("key.confirm", func() {
			if *focus >= 0 && *focus < len(buttons) {
				buttons[*focus].Press()
			}
		}),
	}
}
