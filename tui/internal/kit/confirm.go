package kit

import "tichu-bowl/internal/text"

// Confirm asks a question on a screen of its own, and calls do after a yes.
// Enter alone answers no, so a double press destroys nothing.
func (e *Env) Confirm(title, question string, do func()) {
	const width = 64
	yes := func() {
		e.Back()
		do()
	}
	focus, buttons := 0, []Button{{e.T("key.no"), e.Back}, {e.T("key.yes"), yes}}
	e.Open(Simple(func() Page {
		keys := append(ButtonKeys(&focus, buttons), Press("y").Does("key.yes", yes), Press("n").Does("key.no", e.Back))
		return Page{Title: title, Keys: keys}
	}, func(c Canvas) {
		lines := text.Wrap(question, width-4)
		c = c.Middle(width, len(lines)+6).Panel("")
		for y, line := range lines {
			c.Centre(1+y, Plain.Of(line))
		}
		Buttons(c.Sub(0, c.H-2, c.W, 1), focus, buttons)
	}))
}
