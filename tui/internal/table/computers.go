package table

import (
	"context"
	"slices"
	"strings"
	"time"

	"tichu-bowl/internal/bot"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/record"
	"tichu-bowl/internal/store"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// Seating fills the seats that people leave with computer players, each of its level.
func Seating(lang locale.Lang, people []string, levels []bot.Level) (players record.Players, computers record.Computers) {
	spare := slices.DeleteFunc(strings.Fields(lang.T("table.computer-names")), func(name string) bool {
		return slices.ContainsFunc(people, func(person string) bool { return strings.EqualFold(person, name) })
	})
	for seat := copy(players[:], people); seat < len(players); seat++ {
		players[seat], computers[seat] = spare[seat-len(people)], levels[seat-len(people)]
	}
	return players, computers
}

func (m *Model) person(seat tichu.Seat) bool { return m.game.Computers[seat] == "" }

// alone returns the only person at the table, who needs no curtain, or nobody.
func (m *Model) alone() tichu.Seat {
	only := nobody
	for seat := range tichu.Seats {
		if m.person(seat) && only != nobody {
			return nobody
		} else if m.person(seat) {
			only = seat
		}
	}
	return only
}

// nearestPerson is nearest among people.
func (m *Model) nearestPerson(wanted func(tichu.Seat) bool) tichu.Seat {
	return m.nearest(func(seat tichu.Seat) bool { return m.person(seat) && wanted(seat) })
}

// seatFor finds a person by name: nobody may answer for a computer player.
func (m *Model) seatFor(name string) (tichu.Seat, error) {
	seat, err := m.scene.players.Find(name)
	if err == nil && !m.person(seat) {
		return seat, locale.Err("table.is-computer", m.scene.players[seat])
	}
	return seat, err
}

// decision is one of the things that a computer player can be asked.
type decision func(bot.Player, context.Context, bot.View) (tichu.Action, bool)

// consult asks computer players, off the UI goroutine, until one acts; if none
// does, it goes on with otherwise. A paced answer takes the whole pause however
// easy it was, so that the wait says nothing about a hand.
func (m *Model) consult(wanted func(tichu.Seat) bool, decide decision, paced bool, otherwise func()) {
	round := m.game.Round()
	speakers := bot.Speakers(&round.Table)
	asked := slices.DeleteFunc(speakers[:], func(seat tichu.Seat) bool { return m.person(seat) || !wanted(seat) })
	if len(asked) == 0 {
		otherwise()
		return
	}
	var views []bot.View
	followed := m.game.Followed()
	for _, seat := range asked {
		views = append(views, followed.View(seat))
	}
	if m.tutor != nil {
		decide = m.tutor.script()
	}
	ctx, cancel := context.WithCancel(context.Background())
	w := &watching{m, cancel}
	m.public(w)
	header, sleep, due := m.game.Header, m.env.Sleep, time.Now()
	if paced {
		due = due.Add(pause(m.env.Settings.Pace))
	}
	m.env.Background(func() func() {
		var a tichu.Action
		acts := slices.ContainsFunc(views, func(v bot.View) (acts bool) {
			a, acts = decide(bot.Player{Level: header.Computers[v.Seat], Seed: header.Seed}, ctx, v)
			return acts
		})
		sleep(time.Until(due))
		return func() {
			// Behind the menu or a help page the game stands still; Wake asks again.
			if ctx.Err() != nil || m.env.Top() != kit.Screen(m) {
				return
			}
			if !acts {
				otherwise()
			} else if !m.refuse(m.apply(a)) {
				m.slip = nil
				m.advance()
			}
		}
	})
}

// computersMove lets the computer players that the game waits for act.
func (m *Model) computersMove(otherwise func()) {
	m.consult(m.scene.Awaits, bot.Player.Act, m.scene.Phase() >= tichu.Playing, otherwise)
}

func pause(pace store.Pace) time.Duration {
	switch pace {
	case store.Slow:
		return 1600 * time.Millisecond
	case store.Fast:
		return 350 * time.Millisecond
	}
	return 850 * time.Millisecond
}

// watching is the wait while computer players think.
type watching struct {
	m    *Model
	stop context.CancelFunc
}

func (w *watching) bind(page *kit.Page) { page.Keys = w.m.interruptions(nobody).Keys() }

func (w *watching) draw(c kit.Canvas) {
	l := w.m.drawTable(c, kit.Muted.Of(w.m.env.T("table.computers-play")))
	w.m.drawOpenHand(l)
	kit.Buttons(l.buttons, -1, w.m.interruptions(nobody).Buttons(w.m.env))
}
