package questions

import (
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/qna"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// editorLimit is how much text the editor takes, so that a post over the limit
// can be cut down but a stray huge paste cannot freeze the screen.
const editorLimit = 5 * qna.LongestPost

// composer writes a question, or an answer to one.
type composer struct {
	*shared
	question qna.Post
	editor   *kit.Editor
	onButton bool
	refusal  error
	posted   func()
}

// compose starts a post, or goes on with one that was left. The zero question
// stands for a new one.
func (s *shared) compose(question qna.Post, posted func()) kit.Screen {
	return &composer{shared: s, question: question, editor: s.draft(question.ID), posted: posted}
}

func (c *composer) written() string { return text.Compose(c.editor.Value()) }

func (c *composer) post() {
	c.onButton = false
	c.refusal = c.change(func(b *qna.Board) error {
		_, err := b.Post(c.question.ID, c.name, c.written(), c.env.Now())
		return err
	})
	if c.refusal == nil {
		delete(c.drafts, c.draftKey(c.question.ID))
		c.keepDraft(c.question.ID, "")
		c.posted()
		c.env.Back()
	}
}

func (c *composer) edit(msg tea.KeyMsg) {
	c.onButton, c.refusal = false, nil
	before := c.editor.Value()
	// Keys that add no letters always go through, or a full editor could not be cut down.
	length := utf8.RuneCountInString(before) + len(msg.Runes)
	if length > editorLimit && len(msg.Runes) > 0 && !kit.EditsWord(msg) {
		c.refusal = message.Err("qna.too-long", length, qna.LongestPost)
		return
	}
	c.editor.Key(msg)
	if c.editor.Value() != before {
		c.keepDraft(c.question.ID, c.editor.Value())
	}
}

func (c *composer) Page() kit.Page {
	page := c.page("",
		kit.Press("ctrl+s").Does("board.post", c.post),
		kit.Tab.Does("board.to-button", func() { c.onButton = !c.onButton }))
	if c.onButton {
		page.Keys = append(page.Keys, kit.Enter.Does("board.post", c.post))
	}
	page.Field, page.Prose = c.edit, true
	return page
}

func (c *composer) Draw(canvas kit.Canvas) {
	canvas = column(canvas)
	title, focus, count := c.env.T("board.your-question"), -1, kit.Muted
	if c.question.ID != 0 {
		title = c.env.T("board.your-answer", firstLine(c.question.Text, canvas.W-24))
	}
	if c.onButton {
		focus = 0
	}
	length := utf8.RuneCountInString(c.written())
	if length > qna.LongestPost {
		count = kit.Bad
	}
	c.editor.Draw(canvas.Sub(0, 0, canvas.W, canvas.H-3).Panel(title))
	buttons := []kit.Button{{Label: c.env.T("board.post"), Press: c.post}}
	kit.Buttons(canvas.Sub(0, canvas.H-3, canvas.W, 1), focus, buttons)
	canvas.Right(canvas.H-3, count.Of(c.env.T("board.length", length, qna.LongestPost)))
	c.env.Note(canvas.Sub(0, canvas.H-2, canvas.W, 2), c.refusal, kit.Span{})
}
