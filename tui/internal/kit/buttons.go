package kit

// Button is a labelled thing to press.
type Button struct {
	Label string
	Press func()
}

// Buttons draws buttons in the middle of a row, and marks the one in focus, if
// focus is the index of one.
func Buttons(c Canvas, focus int, buttons []Button) {
	const roomyButtons = 8
	lines, width, pad := make([]Line, len(buttons)), 0, " "
	if len(buttons) > roomyButtons {
		pad = ""
	}
	for i, button := range buttons {
		lines[i] = Line{Muted.Of("[" + pad), Plain.Of(button.Label), Muted.Of(pad + "]")}
		if i == focus {
			lines[i] = Line{Selected.Of("[▸" + button.Label + pad + "]")}
		}
		width += lines[i].Width() + 1
	}
	x := (c.W - width + 1) / 2
	for i, line := range lines {
		c.Sub(x, 0, line.Width(), 1).OnClick(buttons[i].Press)
		x = c.Text(x, 0, line...) + 1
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
