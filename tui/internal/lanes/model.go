// Package lanes is the bowling screens. It draws a match and sends it steps, and
// leaves all scoring to package bowling.
package lanes

import (
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/league"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// Model is the scoreboard.
type Model struct {
	env     *kit.Env
	night   *league.Night
	file    *store.Save
	line    *kit.Input
	message kit.Span
	board   board
}

func open(env *kit.Env, night *league.Night, file *store.Save) *Model {
	m := &Model{env: env, night: night, file: file, line: kit.NewInput("")}
	env.Hold(m)
	return m
}

// Start opens the scoreboard on a new match.
func Start(env *kit.Env, match bowling.Match) kit.Screen {
	m := open(env, league.NewNight(env.Now(), match), env.Data.Shelf(store.Bowling).New(env.Now()))
	m.save()
	return m
}

// Resume opens a saved match.
func Resume(env *kit.Env, file *store.Save, data []byte) (kit.Screen, error) {
	night, cut, err := league.ParseNight(data)
	if err != nil {
		return nil, err
	}
	m := open(env, night, file)
	if cut {
		m.message = kit.Accent.Of(env.T("file.cut-off"))
	}
	return m, nil
}

// Describe sums up a saved match.
func Describe(lang locale.Lang, data []byte) (kit.Summary, error) {
	night, _, err := league.ParseNight(data)
	if err != nil {
		return kit.Summary{}, err
	}
	return summary(lang, night), nil
}

func summary(lang locale.Lang, night *league.Night) kit.Summary {
	match := night.Match()
	var players, winners []string
	for _, bowler := range match.Bowlers() {
		players = append(players, fmt.Sprint(bowler.Initials, " ", bowler.Game.Total()))
	}
	for _, i := range match.Winners() {
		winners = append(winners, match.Bowlers()[i].Initials)
	}
	s := kit.Summary{Date: night.Date, Players: strings.Join(players, ", "), Finished: match.Finished(), Result: lang.T("lanes.wins", strings.Join(winners, ", "))}
	if up, ok := match.Up(); ok {
		s.Result = lang.T("lanes.frame", match.Bowlers()[up].Game.FramesDone()+1)
	}
	return s
}

// Summary sums up the match as it stands.
func (m *Model) Summary() kit.Summary { return summary(m.env.Lang, m.night) }

// File returns where the match is saved.
func (m *Model) File() *store.Save { return m.file }

func (m *Model) save() {
	content, finished := m.night.Bytes(), m.night.Match().Finished()
	m.env.Save(m.file.Path(), func() error { return m.file.Write(content, finished) })
}

func (m *Model) submit() {
	match := m.night.Match()
	up, _ := match.Up()
	ball, err := bowling.ParseBall(strings.Map(text.Qwerty, text.Clean(m.line.Value())), match.Bowlers()[up].Game)
	if err == nil {
		err = m.night.Do(league.Roll(ball))
	}
	if err != nil {
		m.message = kit.Bad.Of(m.env.Error(err))
		return
	}
	m.changed(true)
}

func (m *Model) changed(really bool) {
	m.line.Set("")
	if m.message = (kit.Span{}); really {
		m.save()
	}
}

func (m *Model) rematch() {
	var names []string
	for _, bowler := range m.night.Match().Bowlers() {
		names = append(names, bowler.Initials)
	}
	match, _ := bowling.NewMatch(bowling.Standard, names...)
	m.env.Replace(Start(m.env, match))
}

// Page gives the scoreboard its keys.
func (m *Model) Page() kit.Page {
	page := kit.Page{Title: m.env.T("lanes.title"), Detail: m.Summary().Result, Help: "bowling", Field: func(msg tea.KeyMsg) { m.line.Key(msg) }}
	page.Keys = []kit.Binding{
		kit.Enter.Does("lanes.enter-ball", m.submit),
		kit.Undo.Does("lanes.undo", func() { m.changed(m.night.Undo()) }),
		kit.Redo.Does("lanes.redo", func() { m.changed(m.night.Redo()) }).Quiet(),
	}
	if m.night.Match().Finished() {
		page.Keys = append(page.Keys, kit.Press("r").Does("key.rematch", m.rematch))
	}
	return page
}

// Draw draws the board and the prompt under it.
func (m *Model) Draw(c kit.Canvas) {
	const promptRows = 4
	match := m.night.Match()
	up, playing := match.Up()
	c = c.Middle(80, c.H)
	y := m.board.draw(m.env, c.Sub(0, 0, c.W, c.H-promptRows), match, up)
	c = c.Sub(1, y, c.W-2, promptRows)
	if game := match.Bowlers()[up].Game; playing {
		c.Text(0, 0, kit.Bold.Of(m.env.T("lanes.up", match.Bowlers()[up].Initials, game.FramesDone()+1, game.BallsInFrame()+1, game.Standing())))
	} else {
		c.Text(0, 0, kit.Selected.Of(" ★ "+m.Summary().Result+" ★ "))
	}
	m.line.Prompt(c.Sub(0, 1, c.W, 1))
	c.Paragraph(2, m.message.Style, m.message.Text)
}
