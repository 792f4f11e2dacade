package kit

import "tichu-bowl/internal/message"

// Submit acts on a form's answers or, with an error, returns the field to blame.
type Submit func() (*Input, error)

// Question is a form on a screen of its own.
type Question struct {
	Form
	page  Page
	title string
	rows  func() []Row
}

// Question returns a form whose Enter, under a label, submits it. It stays open
// unless submit leads elsewhere.
func (e *Env) Question(page Page, title string, enter message.Key, rows func() []Row, submit Submit) *Question {
	q := &Question{page: page, title: title, rows: rows}
	q.page.Keys = []Binding{Enter.Does(enter, func() {
		if field, err := submit(); err != nil {
			q.Refuse(rows(), field, e.Error(err))
		}
	})}
	return q
}

// Ask opens a Question that closes once submit returns no error.
func (e *Env) Ask(page Page, title string, rows []Row, submit Submit) {
	e.AskChanging(page, title, func() []Row { return rows }, submit)
}

// AskChanging is Ask for rows that follow the answers.
func (e *Env) AskChanging(page Page, title string, rows func() []Row, submit Submit) {
	e.Open(e.Question(page, title, "key.confirm", rows, func() (*Input, error) {
		field, err := submit()
		if err == nil {
			e.Back()
		}
		return field, err
	}))
}

// AskText is Ask for one field, which starts with a value.
func (e *Env) AskText(page Page, title, label, note, value string, submit func(typed string) error) {
	field := NewInput(value)
	e.Ask(page, title, []Row{{Label: label, Note: note, Input: field}}, func() (*Input, error) { return field, submit(field.Value()) })
}

// Page adds the form's keys to the page.
func (q *Question) Page() Page {
	page := q.page
	q.Bind(&page, q.rows())
	return page
}

// Draw draws the form.
func (q *Question) Draw(c Canvas) { q.Form.Draw(c, q.title, q.rows()) }
