// Package table is the Tichu screens: set-up, the table and the replay. It draws
// views and sends actions, and leaves every ruling to package tichu.
package table

import (
	"slices"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/record"
	"tichu-bowl/internal/store"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// nobody stands where a seat would, for "no hand is uncovered".
const nobody = tichu.Seats

// prompt is what the table is asking for: a small model with its own keys.
type prompt interface {
	bind(*kit.Page)
	draw(kit.Canvas)
}

// Model is the table. The rules say what the game waits for; the model keeps
// only whose hand is uncovered and what is being typed.
type Model struct {
	env  *kit.Env
	game *record.Game
	file *store.Save

	scene   scene
	prompt  prompt
	message kit.Span
	// uncovered is the seat whose cards are on the screen, or nobody.
	uncovered tichu.Seat
	opening   opening
	slip      *slip
	// hints counts those asked for, so that a late one is known.
	hints int
	// tutor is set in a lesson, which has no file.
	tutor *tutor
}

func open(env *kit.Env, game *record.Game, file *store.Save) *Model {
	m := &Model{env: env, game: game, file: file}
	m.uncovered = m.alone()
	m.scene.bottom = m.nearest(m.person) % tichu.Seats
	env.Hold(m)
	if len(game.Rounds()) == 0 {
		m.deal()
	} else {
		m.advance()
	}
	return m
}

// Wake covers the hand, since anyone may have picked the laptop up meanwhile,
// and sets the computer players going again.
func (m *Model) Wake() {
	if _, waiting := m.prompt.(*watching); waiting {
		m.advance()
	} else if seat := m.uncovered; seat != m.alone() {
		m.public(&curtain{m, seat, m.prompt})
	}
}

// Page lets the prompt bind its keys, and adds those that hold throughout.
func (m *Model) Page() kit.Page {
	page := m.scene.page()
	m.prompt.bind(&page)
	if m.tutor != nil {
		page.Detail, page.Status = m.tutor.detail(m.env), nil
		return page
	}
	if m.slip != nil {
		// It has no button, so it goes early, where a full key bar still shows it.
		page.Keys = slices.Insert(page.Keys, min(1, len(page.Keys)), kit.Undo.Does("table.take-back", m.takeBack))
	}
	if len(m.scene.scores) > 0 {
		page.Keys = append(page.Keys, kit.Press("#").Does("table.key-sheet", m.showSheet))
	}
	return page
}

// Draw draws the table as the prompt wants it.
func (m *Model) Draw(c kit.Canvas) { m.prompt.draw(c) }

// drawTable draws all that is public, and under it the message or else advice.
func (m *Model) drawTable(c kit.Canvas, advice kit.Span) layout {
	l := newLayout(c)
	if m.tutor != nil {
		l = m.tutor.draw(m.env, c)
	}
	m.scene.draw(l)
	l.own.Text(0, 0, m.scene.seatLine(m.scene.bottom)...)
	if m.message.Text != "" {
		advice = m.message
	}
	l.advice.Paragraph(0, advice.Style, advice.Text)
	return l
}

func (m *Model) showSheet() {
	last := len(m.scene.scores) - 1
	m.env.Open(&sheet{scene: newScene(m.env, m.game.At(last, len(m.game.Rounds()[last].Actions)), 0)})
}

// view is the only way by which a screen learns of a hand.
func (m *Model) view(seat tichu.Seat) tichu.View {
	round := m.game.Round()
	return round.View(seat)
}

// act carries out a person's action, or says why not and changes nothing.
func (m *Model) act(a tichu.Action) {
	if err := m.apply(a); err != nil {
		if m.tutor != nil && m.scene.Awaits(a.Seat) {
			m.askPerson() // A lesson says what to type instead, so the line starts empty.
		}
		m.refuse(err)
		return
	}
	if round := m.game.Round(); round.Phase() == tichu.Wishing {
		m.advance()
	} else {
		m.handOver()
	}
}

// handOver ends a player's go. It covers the hand even if that player is next
// again, since the laptop may be on its way already.
func (m *Model) handOver() {
	m.message = kit.Span{} // It may be a hint.
	m.uncovered = m.alone()
	m.advance()
}

// apply makes an action part of the game, on disk before anything shows it.
func (m *Model) apply(a tichu.Action) error {
	if m.tutor != nil {
		if err := m.tutor.judge(m, a); err != nil {
			return err
		}
	}
	before := len(m.game.Rounds()[len(m.game.Rounds())-1].Actions)
	if err := m.game.Apply(a); err != nil {
		return err
	}
	m.noteSlip(a, before)
	m.message = kit.Span{}
	m.save()
	return nil
}

// refuse shows an error, and reports whether there was one.
func (m *Model) refuse(err error) bool {
	if err != nil {
		m.message = kit.Bad.Of(m.explain(err))
	}
	return err != nil
}

func (m *Model) explain(err error) string { return m.env.Error(locale.Seated(err, m.game.Players)) }

func (m *Model) deal() {
	if m.refuse(m.game.Deal()) {
		return
	}
	m.opening, m.slip, m.message = opening{}, nil, kit.Span{}
	m.save()
	m.advance()
}

func (m *Model) rematch() { m.env.Replace(Start(m.env, m.game.Header)) }
