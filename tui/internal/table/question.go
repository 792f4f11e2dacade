package table

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/bot"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/record"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// question asks for a word or two, which may be typed, stepped to or clicked.
type question struct {
	m       *Model
	ask     func() string
	options []string
	line    *kit.Input
	answer  func(string) error
	// cancel is set if the question can be walked away from.
	cancel func()
	// extras have keys, but no buttons beside the options.
	extras kit.Commands
}

// words words a message when it is drawn, so that it follows a change of language.
func (m *Model) words(key locale.Key, args ...any) func() string {
	return func() string { return m.env.T(key, args...) }
}

// comeBack returns a way back to the present prompt, with its line as it is.
func (m *Model) comeBack() func() {
	prompt, seat := m.prompt, m.uncovered
	return func() {
		m.message = kit.Span{}
		if _, waiting := prompt.(*watching); waiting {
			m.advance()
		} else if seat == nobody {
			m.public(prompt)
		} else {
			m.private(seat, prompt)
		}
	}
}

func (q *question) chosen() int {
	return slices.IndexFunc(q.options, func(option string) bool { return strings.EqualFold(option, strings.TrimSpace(q.line.Value())) })
}

func (q *question) submit() {
	q.m.message = kit.Span{}
	q.m.refuse(q.answer(q.line.Value()))
}

func (q *question) bind(page *kit.Page) {
	step := func(step int) {
		q.line.Set(q.options[kit.CycleChoice(q.chosen(), step, len(q.options))])
		q.m.message = kit.Span{}
	}
	page.Field = func(msg tea.KeyMsg) {
		q.m.message = kit.Span{}
		q.line.Key(msg)
	}
	page.Keys = []kit.Binding{kit.Enter.Does("key.confirm", q.submit), kit.Tab.Steps("key.choose", step).Quiet()}
	if q.chosen() >= 0 || strings.TrimSpace(q.line.Value()) == "" {
		page.Keys = append(page.Keys, kit.LeftRight.Steps("key.choose", step))
	}
	page.Keys = append(page.Keys, q.extras.Keys()...)
	if q.cancel != nil {
		page.Keys = append(page.Keys, kit.Esc.Does("key.cancel", q.cancel))
	}
}

func (q *question) draw(c kit.Canvas) {
	l := q.m.drawTable(c, kit.Plain.Of(q.ask()))
	q.m.drawOpenHand(l)
	buttons := make([]kit.Button, len(q.options))
	for i, option := range q.options {
		buttons[i] = kit.Button{Label: option, Press: func() {
			q.line.Set(option)
			q.submit()
		}}
	}
	kit.Buttons(l.buttons, q.chosen(), buttons)
	q.line.Prompt(l.line)
}

func newWishPrompt(m *Model, seat tichu.Seat) *question {
	q := &question{m: m, ask: m.words("table.ask-wish"), line: kit.NewInput(""), options: []string{record.FormatWish(tichu.NoRank)}}
	for rank := tichu.Rank(2); rank <= tichu.Ace; rank++ {
		q.options = append(q.options, rank.String())
	}
	q.answer = func(typed string) error {
		rank, err := record.ParseWish(strings.Map(text.Qwerty, typed))
		if err == nil {
			m.act(tichu.Action{Verb: tichu.Wish, Seat: seat, Rank: rank})
		}
		return err
	}
	q.extras = m.hint(seat, bot.Player.Advise, func(a tichu.Action) { q.line.Set(record.FormatWish(a.Rank)) })
	q.extras = append(q.extras, m.interruptions(nobody)...)
	return q
}

func newDragonPrompt(m *Model) *question {
	seat, players := m.scene.Turn(), m.scene.players
	m.scene.bottom = seat
	q := &question{
		m: m, ask: m.words("table.ask-dragon", players[seat], m.scene.Trick().Points()),
		line: kit.NewInput(""), options: []string{players[seat.Previous()], players[seat.Next()]},
		answer: func(name string) error {
			to, err := players.Find(name)
			if err == nil {
				m.act(tichu.Action{Verb: tichu.GiveDragon, Seat: seat, To: to})
			}
			return err
		},
	}
	q.extras = m.hint(seat, bot.Player.Advise, func(a tichu.Action) { q.line.Set(players[a.To]) })
	return q
}
