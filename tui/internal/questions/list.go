package questions

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/qna"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// questionList lists the questions. Typing searches them.
type questionList struct {
	*shared
	query        *kit.Input
	index, found qna.Index
	list         kit.List
	button       int
}

func (t *questionList) Wake() {
	t.reload()
	t.index, t.button = t.board.Index(), 0
	t.search()
}

func (t *questionList) search() {
	t.found = t.index.Search(text.Compose(t.query.Value()))
	t.list.Count = len(t.found)
	t.list.Move(0)
}

func (t *questionList) read() { t.env.Open(&thread{shared: t.shared, question: t.found[t.list.At].ID}) }

// ask ends the search once the question is posted, or it might be hidden by it.
func (t *questionList) ask() {
	t.env.Open(t.compose(qna.Post{}, func() {
		t.query.Set("")
		t.list.At = 0
	}))
}

func (t *questionList) changeName() {
	t.env.Open(newSignIn(t.env, t.name, func(name string) {
		t.name = name
		t.env.Back()
	}))
}

func (t *questionList) buttons() []kit.Button {
	env := t.env
	buttons := []kit.Button{
		{Label: env.T("board.read"), Press: t.read},
		{Label: env.T("board.ask"), Press: t.ask},
		{Label: env.T("board.history"), Press: func() { env.Open(&deletions{shared: t.shared}) }},
		{Label: env.T("board.change-name"), Press: t.changeName},
	}
	if len(t.found) == 0 {
		return buttons[1:]
	}
	return buttons
}

func (t *questionList) Page() kit.Page {
	page := t.page(t.env.T("board.questions", len(t.index)), slices.Concat(
		t.list.Keys(), kit.ButtonKeys(&t.button, t.buttons()), []kit.Binding{kit.Press("ctrl+n").Does("board.ask", t.ask)})...)
	page.Field = func(msg tea.KeyMsg) {
		t.query.Key(msg)
		t.list.At, t.button = 0, 0
		t.search()
	}
	return page
}

func (t *questionList) Draw(c kit.Canvas) {
	c = column(c)
	x := c.Text(0, 0, kit.Muted.Of(t.env.T("board.search")+" "))
	t.query.Prompt(c.Sub(x, 0, c.W-x, 1))
	kit.Buttons(c.Sub(0, c.H-2, c.W, 1), t.button, t.buttons())
	c = c.Sub(0, 2, c.W, c.H-5)
	switch {
	case t.problem != nil:
		c.Middle(64, 5).Tail(kit.Bad, t.env.Error(t.problem))
	case len(t.index) == 0:
		c.Centre(c.H/2, kit.Plain.Of(t.env.T("board.empty")))
	case len(t.found) == 0:
		c.Centre(c.H/2, kit.Plain.Of(t.env.T("board.no-match")))
	}
	t.list.Draw(c, 2, func(row kit.Canvas, i int) {
		topic, answers := t.found[i], kit.Good
		if topic.Answers == 0 {
			answers = kit.Muted
		}
		row.Text(0, 0, kit.Bold.Of(firstLine(topic.Text, row.W)))
		row.Text(0, 1, t.byline(topic.Post)...)
		row.Right(1, answers.Of(t.env.T("board.answers", topic.Answers)))
	}, t.read)
}
