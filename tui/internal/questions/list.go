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

func (q *questionList) Wake() {
	q.reload()
	q.index, q.button = q.board.Index(), 0
	q.search()
}

func (q *questionList) search() {
	q.found = q.index.Search(text.Compose(q.query.Value()))
	q.list.Resize(len(q.found))
}

func (q *questionList) read() { q.env.Open(&thread{shared: q.shared, question: q.found[q.list.At].ID}) }

// ask ends the search once the question is posted, or it might be hidden by it.
func (q *questionList) ask() {
	q.env.Open(q.compose(qna.Post{}, func() {
		q.query.Set("")
		q.list.At = 0
	}))
}

func (q *questionList) buttons() []kit.Button {
	env := q.env
	buttons := []kit.Button{
		{Label: env.T("board.read"), Press: q.read},
		{Label: env.T("board.ask"), Press: q.ask},
		{Label: env.T("board.history"), Press: func() { env.Open(&deletions{shared: q.shared}) }},
		{Label: env.T("board.change-name"), Press: func() { env.Open(q.signIn(env.Back)) }},
	}
	if len(q.found) == 0 {
		return buttons[1:]
	}
	return buttons
}

func (q *questionList) Page() kit.Page {
	keys := slices.Concat(q.list.Keys(), kit.ButtonKeys(&q.button, q.buttons()))
	keys = append(keys, kit.Press("ctrl+n").Does("board.ask", q.ask))
	page := q.page(q.env.T("board.questions", len(q.index)), keys...)
	page.Field = func(msg tea.KeyMsg) {
		q.query.Key(msg)
		q.list.At, q.button = 0, 0
		q.search()
	}
	return page
}

func (q *questionList) Draw(c kit.Canvas) {
	c = column(c)
	x := c.Text(0, 0, kit.Muted.Of(q.env.T("board.search")+" "))
	q.query.Prompt(c.Sub(x, 0, c.W-x, 1))
	kit.Buttons(c.Sub(0, c.H-2, c.W, 1), q.button, q.buttons())
	c = c.Sub(0, 2, c.W, c.H-5)
	switch {
	case q.problem != nil:
		c.Middle(64, 5).Tail(kit.Bad, q.env.Error(q.problem))
	case len(q.index) == 0:
		c.Centre(c.H/2, kit.Plain.Of(q.env.T("board.empty")))
	case len(q.found) == 0:
		c.Centre(c.H/2, kit.Plain.Of(q.env.T("board.no-match")))
	}
	q.list.Draw(c, 2, func(row kit.Canvas, i int) {
		topic, answers := q.found[i], kit.Good
		if topic.Answers == 0 {
			answers = kit.Muted
		}
		row.Text(0, 0, kit.Bold.Of(firstLine(topic.Text, row.W)))
		row.Text(0, 1, q.byline(topic.Post)...)
		row.Right(1, answers.Of(q.env.T("board.answers", topic.Answers)))
	}, q.read)
}
