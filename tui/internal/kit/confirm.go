package kit

import "tichu-bowl/internal/text"

type confirm struct {
	env             *Env
	title, question string
	focus           int
	do              func()
}

// Confirm asks a question on a screen of its own, and calls do after a yes.
// Enter alone answers no, so a double press destroys nothing.
func (e *Env) Confirm(title, question string, do func()) {
	e.Open(&confirm{env: e, title: title, question: question, do: do})
}

func (q *confirm) yes() {
	q.env.Back()
	q.do()
}

func (q *confirm) buttons() []Button {
	return []Button{{q.env.T("key.no"), q.env.Back}, {q.env.T("key.yes"), q.yes}}
}

func (q *confirm) Page() Page {
	return Page{Title: q.title, Keys: append(ButtonKeys(&q.focus, q.buttons()),
		Press("y").Does("key.yes", q.yes), Press("n").Does("key.no", q.env.Back))}
}

func (q *confirm) Draw(c Canvas) {
	const width = 64
	lines := text.Wrap(q.question, width-4)
	c = c.Middle(width, len(lines)+6).Panel("")
	for y, line := range lines {
		c.Centre(1+y, Plain.Of(line))
	}
	Buttons(c.Sub(0, c.H-2, c.W, 1), q.focus, q.buttons())
}
