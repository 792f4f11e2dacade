package questions

import (
	"cmp"
	"slices"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/qna"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// thread shows a question and its answers.
type thread struct {
	*shared
	question       qna.ID
	posts          []qna.Post
	chosen, button int
	scroll         kit.Scroll
	// follow is set until the chosen post has been scrolled into view.
	follow  bool
	refusal error
}

func (t *thread) Wake() {
	t.reload()
	before := len(t.posts)
	t.posts = t.board.Thread(t.question)
	if before > 0 && len(t.posts) > before {
		t.chosen, t.follow = len(t.posts)-1, true
	}
	t.chosen = max(0, min(t.chosen, len(t.posts)-1))
	t.button, t.refusal = 0, nil
}

func (t *thread) choose(step int) {
	t.chosen = kit.Cycle(t.chosen, step, len(t.posts))
	t.follow, t.refusal = true, nil
}

func kindName(kind qna.Kind) message.Key {
	if kind == qna.Question {
		return "board.question"
	}
	return "board.answer"
}

func (t *thread) askDelete() {
	env, post := t.env, t.posts[t.chosen]
	posts, err := t.board.ToDelete(post.ID, t.name)
	t.refusal = err
	if err != nil {
		return
	}
	question := env.T("board.ask-delete", kindName(post.Kind()), firstLine(post.Text, 40))
	if len(posts) > 1 {
		question += "\n" + env.T("board.with-answers", len(posts)-1)
	}
	env.Confirm(env.T("board.title"), question, func() {
		err := t.change(func(b *qna.Board) error { return b.Delete(post.ID, t.name, env.Now()) })
		if err == nil && post.Kind() == qna.Question {
			env.Back()
			return
		}
		t.Wake()
		t.refusal = err
	})
}

func (t *thread) buttons() []kit.Button {
	return []kit.Button{
		{Label: t.env.T("board.reply"), Press: func() { t.env.Open(t.compose(t.posts[0], func() {})) }},
		{Label: t.env.T("key.delete"), Press: t.askDelete},
	}
}

func (t *thread) Page() kit.Page {
	page := t.page(t.env.T("board.number", t.question))
	if len(t.posts) > 0 {
		page.Keys = slices.Concat(
			[]kit.Binding{kit.Tab.Steps("board.other-post", t.choose)},
			kit.ButtonKeys(&t.button, t.buttons()),
			t.scroll.Keys(),
			[]kit.Binding{kit.Delete.Does("key.delete", t.askDelete)})
	}
	return page
}

func (t *thread) Draw(c kit.Canvas) {
	c = column(c)
	if len(t.posts) == 0 {
		c.Middle(64, 4).Paragraph(0, kit.Bad, t.env.Error(cmp.Or(t.problem, qna.ErrNotFound)))
		return
	}
	var lines []kit.Line
	for i, post := range t.posts {
		mark, edge, style := kit.Plain.Of("  "), kit.Muted.Of("  │ "), kit.Plain
		if i == t.chosen {
			mark, edge.Style = kit.Accent.Of("▸ "), kit.Accent
			if t.follow {
				t.scroll.Show(len(lines))
				t.follow = false
			}
		}
		if post.Kind() == qna.Question {
			style = kit.Bold
		}
		heading := kit.Line{mark, kit.Accent.Of(t.env.T(kindName(post.Kind())) + " ")}
		lines = append(lines, append(heading, t.byline(post)...))
		for paragraph := range strings.SplitSeq(post.Text, "\n") {
			for _, line := range text.Wrap(text.Safe(paragraph), c.W-6) {
				lines = append(lines, kit.Line{edge, style.Of(line)})
			}
		}
		lines = append(lines, nil)
	}
	t.scroll.Draw(c.Sub(0, 0, c.W, c.H-3), lines)
	kit.Buttons(c.Sub(0, c.H-3, c.W, 1), t.button, t.buttons())
	t.env.Note(c.Sub(0, c.H-2, c.W, 2), t.refusal, kit.Span{})
}
