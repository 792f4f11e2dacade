package hosted

import (
	"slices"

	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/tui/internal/kit"
)

var requestKey = kit.Press("ctrl+r")

// question is a few answers to choose from, drawn over whatever is there.
type question struct {
	env     *kit.Env
	ask     func() (words string, answers []kit.Button)
	cancel  func()
	answers kit.List
}

func (q *question) choose() {
	_, answers := q.ask()
	answers[q.answers.At].Press()
}

func (q *question) Page() kit.Page {
	keys := append(q.answers.Keys(), kit.Enter.Does("key.confirm", q.choose))
	if q.cancel != nil {
		keys = append(keys, kit.Esc.Does("key.back", q.cancel))
	}
	return kit.Page{Title: q.env.T("table.title"), Keys: keys}
}

func (q *question) Draw(c kit.Canvas) {
	const width = 60
	words, answers := q.ask()
	c = c.Middle(width, len(text.Wrap(words, width-4))+len(answers)+5)
	c.Clear()
	c = c.Panel("")
	y := c.Paragraph(1, kit.Accent, words) + 1
	q.answers.Draw(c.Sub(0, y, c.W, len(answers)), 1, func(row kit.Canvas, i int) {
		row.Text(0, 0, kit.Bold.Of(answers[i].Label))
	}, q.choose)
}

// askWho asks which person has come with a known key. It starts on the answer that throws nobody out.
func (s *screen) askWho() *question {
	names := s.view.Who
	return &question{env: s.env, answers: kit.List{At: len(names) - 1, Count: len(names)}, ask: func() (string, []kit.Button) {
		answers := make([]kit.Button, len(names))
		for i, name := range names {
			answers[i] = kit.Button{Label: s.env.T("host.i-am", name), Press: func() {
				s.try(s.connection.Identify(name))
				s.lobby.suggestSeat()
			}}
			if name == "" {
				answers[i].Label = s.env.T("host.somebody-else")
			}
		}
		return s.env.T("host.which-person"), answers
	}}
}

// openRequest asks about the first request for a seat. It starts on the answer that shows no hand.
func (s *screen) openRequest() {
	request := s.view.Requests[0]
	answer := func(let bool) func() {
		return func() {
			if slices.Contains(s.connection.View().Requests, request) {
				s.try(s.connection.Answer(request.Guest, let))
			}
		}
	}
	s.answering = request
	s.request = &question{env: s.env, cancel: func() { s.request = nil }, answers: kit.List{Count: 2}, ask: func() (string, []kit.Button) {
		t := s.env.T
		return t("host.request", request.Player), []kit.Button{{Label: t("host.refuse"), Press: answer(false)}, {Label: t("host.let-in"), Press: answer(true)}}
	}}
}

// followRequests rings for a new request. Only the room's table opens it unasked: at a
// player's, it would take a key that was meant for the game.
func (s *screen) followRequests(before []host.Request) {
	if !slices.Contains(s.view.Requests, s.answering) {
		s.request = nil
	}
	if slices.ContainsFunc(s.view.Requests, func(r host.Request) bool { return !slices.Contains(before, r) }) {
		s.env.Ring()
		if s.roomsTable() && s.request == nil {
			s.openRequest()
		}
	}
}

// requestKeys ask for a seat back, or answer somebody who does.
func (s *screen) requestKeys() []kit.Binding {
	switch {
	case s.view.Requests != nil:
		return []kit.Binding{requestKey.Does("host.answer", s.openRequest)}
	case s.view.Claim != "" && !s.view.Asking:
		return []kit.Binding{requestKey.Does("host.ask-seat", func() {
			s.name = nil
			s.try(s.connection.AskForSeat())
		})}
	}
	return nil
}
