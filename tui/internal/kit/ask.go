package kit

type asking struct {
	env    *Env
	page   Page
	title  string
	rows   func() []Row
	form   Form
	submit func() (*Input, error)
	then   func()
}

// Ask opens a form of text fields on a screen of its own. It closes once submit
// returns no error; with one, submit also returns the field to blame.
func (e *Env) Ask(page Page, title string, rows []Row, submit func() (*Input, error)) {
	e.AskChanging(page, title, func() []Row { return rows }, submit)
}

// AskChanging is Ask for rows that follow the answers.
func (e *Env) AskChanging(page Page, title string, rows func() []Row, submit func() (*Input, error)) {
	e.Open(e.Question(page, title, rows, submit, e.Back))
}

// Question is the screen of AskChanging, for a form that leads on to something else.
func (e *Env) Question(page Page, title string, rows func() []Row, submit func() (*Input, error), then func()) Screen {
	return &asking{env: e, page: page, title: title, rows: rows, submit: submit, then: then}
}

func (a *asking) Page() Page {
	page := a.page
	page.Keys = []Binding{Enter.Does("key.confirm", func() {
		if field, err := a.submit(); err != nil {
			a.form.Refuse(a.rows(), field, a.env.Error(err))
		} else {
			a.then()
		}
	})}
	a.form.Bind(&page, a.rows())
	return page
}

func (a *asking) Draw(c Canvas) { a.form.Draw(c, a.title, a.rows()) }
