// Package lanes is the bowling screens: set-up, the scoreboard and the
// statistics. It draws a match and sends it steps, and leaves all scoring to
// package bowling.
package lanes

import (
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/history"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
)

// Env is what the bowling screens need.
type Env struct {
	*kit.Env
	Data     store.Folder
	Writer   *saves.Writer
	Settings *saves.Settings
	Games    *saves.Games
	Now      func() time.Time
}

// Model is the scoreboard.
type Model struct {
	env  Env
	log  *history.MatchLog
	file *store.Save
	save func()
	// lone is set when the board shows one game of the history, to correct it.
	lone *history.Entry

	line    *kit.Input
	message kit.Span
	// refused is set while the line holds a refused ball, which typing replaces.
	refused bool
	fix     *correction
	deck    *deck
	top     int // the first bowler in view
	last    int // who rolled last
	// highs is each bowler's best game outside this match, once that is known.
	highs map[string]int
}

// facing returns the game that the next ball typed is rolled into.
func (m *Model) facing() bowling.Game {
	if m.fix != nil {
		return m.fix.facing(m.log.Match())
	}
	match := m.log.Match()
	if up, playing := match.Up(); playing {
		return match.Bowlers()[up].Game
	}
	return finishedGame()
}

// finishedGame refuses every ball, as a match does in which nobody is up.
func finishedGame() bowling.Game {
	game, _ := bowling.ParseGame("XXXXXXXXXXXX", bowling.Standard)
	return game
}

func (m *Model) submit() {
	ball, err := bowling.ParseBall(strings.Map(text.Qwerty, text.Clean(m.line.Value())), m.facing())
	if m.refused = m.refuse(err); !m.refused {
		m.enter(ball)
	}
}

// enter takes a ball from the line or from the pin deck.
func (m *Model) enter(ball bowling.Ball) {
	if m.fix != nil {
		m.correct(ball)
		return
	}
	up, _ := m.log.Match().Up()
	if m.do(history.Roll(ball)) {
		m.last = up
		m.celebrate(m.log.Match().Bowlers()[up])
	}
}

// do takes a step and saves it, or says why not.
func (m *Model) do(step history.Step) bool {
	if m.refuse(m.log.Do(step)) {
		return false
	}
	m.settle()
	m.save()
	return true
}

func (m *Model) refuse(err error) bool {
	if err != nil {
		m.message = kit.Bad.Of(m.env.Error(err))
	}
	return err != nil
}

// settle ends a correction, and clears whatever was half entered.
func (m *Model) settle() {
	m.fix = nil
	m.clear()
}

func (m *Model) clear() {
	m.line.Set("")
	m.message, m.refused = kit.Span{}, false
	if m.deck != nil {
		m.deck.standing = 0
	}
}

func (m *Model) retrace(step func() bool) func() {
	return func() {
		if m.settle(); step() {
			m.save()
		}
	}
}

func (m *Model) edit(msg tea.KeyMsg) {
	if m.refused && msg.Type == tea.KeyRunes {
		m.line.Set("")
	}
	m.message, m.refused = kit.Span{}, false
	m.line.Key(msg)
}

func (m *Model) rematch() {
	match := m.log.Match()
	var entrants []bowling.Entrant
	for _, bowler := range match.Bowlers() {
		entrants = append(entrants, bowler.Entrant)
	}
	if again, err := bowling.NewSeries(match.Format(), entrants...); !m.refuse(err) {
		m.env.Replace(Start(m.env, again))
	}
}

// Page gives the scoreboard the keys of whatever is being entered.
func (m *Model) Page() kit.Page {
	match := m.log.Match()
	page := kit.Page{Title: m.env.T("lanes.title"), Detail: m.detail(), Help: "bowling", Field: m.edit}
	_, playing := match.Up()
	switch {
	case m.fix != nil && m.fix.dropping != nil:
		page.Keys, page.Field = []kit.Binding{kit.Enter.Does("key.confirm", m.commitCorrection)}, nil
	case m.deck != nil && (playing || m.fix != nil):
		page.Keys, page.Field = m.deckKeys(), nil
	case playing || m.fix != nil:
		page.Keys = append([]kit.Binding{kit.Enter.Does("lanes.enter-ball", m.submit)}, m.cursorKeys()...)
		page.Keys = append(page.Keys, kit.Tab.Does("lanes.pins", func() { m.deck = &deck{} }))
	default:
		page.Keys = append(m.endKeys(), m.cursorKeys()...)
	}
	page.Keys = append(page.Keys,
		kit.Undo.Does("lanes.undo", m.retrace(m.log.Undo)),
		kit.Redo.Does("lanes.redo", m.retrace(m.log.Redo)).Quiet())
	if m.fix != nil {
		page.Keys = append(page.Keys, kit.Esc.Does("key.cancel", m.settle))
	} else if m.lone == nil && (m.refused || m.line.Value() == "") {
		// Within a word, such as "strike", a letter is no command.
		for _, c := range m.commands() {
			page.Keys = append(page.Keys, c.Key.Does(c.Label, c.Do).Quiet())
		}
	}
	return page
}

// endKeys is Enter once nobody is up. A ball typed then is still refused by name.
func (m *Model) endKeys() []kit.Binding {
	switch {
	case m.line.Value() != "":
		return []kit.Binding{kit.Enter.Does("key.confirm", m.submit)}
	case m.lone != nil:
		return nil
	case m.log.Match().Finished():
		return []kit.Binding{kit.Enter.Does("lanes.standings", m.showStandings)}
	}
	return []kit.Binding{kit.Enter.Does("lanes.next-game", func() { m.do(history.Step{NextGame: true}) })}
}

func (m *Model) commands() kit.Commands {
	commands := kit.Commands{
		kit.Press("b").Command("lanes.bowlers", func() { m.env.Open(&roster{m: m}) }),
		kit.Press("#").Command("lanes.standings", m.showStandings),
	}
	if up, playing := m.log.Match().Up(); playing {
		return append(commands, kit.Press("k").Command("lanes.skip", func() { m.do(history.Step{Skip: &up}) }))
	} else if m.log.Match().Finished() {
		return append(commands, kit.Press("r").Command("key.rematch", m.rematch))
	}
	return commands
}

func (m *Model) showStandings() { m.env.Open(&standings{m: m}) }
