package table

import (
	"tichu-bowl/internal/bot"
	"tichu-bowl/tichu"
)

// opening is how far the table is between the exchange and the first card.
type opening struct {
	computersAsked bool
	looked         [tichu.Seats]bool
	smallAsked     bool
}

func (o *opening) skip() { *o = opening{true, [tichu.Seats]bool{true, true, true, true}, true} }

// advance asks for whatever the game is waiting for.
func (m *Model) advance() {
	m.scene = newScene(m.env, m.game, m.scene.bottom)
	switch s := &m.scene; {
	case m.tutor != nil && m.tutor.Over():
		m.public(graduate(m))
	case s.Phase() == tichu.Over:
		m.slip = nil
		m.public(newResult(m))
	case s.Phase() == tichu.Taking:
		m.advanceTrick()
	case s.Phase() == tichu.Playing && s.Played() == 0:
		m.advanceOpening()
	default:
		m.computersMove(m.askPerson)
	}
}

func (m *Model) askPerson() {
	switch seat := m.nearest(m.scene.Awaits); m.scene.Phase() {
	case tichu.Deciding:
		m.private(seat, newLargePrompt(m, seat))
	case tichu.Exchanging:
		m.private(seat, newExchange(m, seat))
	case tichu.Wishing:
		m.private(seat, newWishPrompt(m, seat))
	case tichu.Taking:
		m.public(newDragonPrompt(m))
	default:
		m.private(seat, newTurn(m, seat))
	}
}

// advanceOpening shows everyone what they were given, and hears the Small Tichus.
func (m *Model) advanceOpening() {
	s, o := &m.scene, &m.opening
	s.leadHidden = true
	switch unseen := m.nearestPerson(func(seat tichu.Seat) bool { return !o.looked[seat] }); {
	case !o.computersAsked && !s.Rules().SmallBeforeOwnPlay:
		m.consult(s.MayCallSmall, bot.Player.ConsiderSmall, false, func() {
			o.computersAsked = true
			m.advanceOpening()
		})
	case unseen != nobody:
		m.private(unseen, newLookPrompt(m, unseen))
	case !o.smallAsked && !s.Rules().SmallBeforeOwnPlay && m.alone() == nobody && m.nearestPerson(s.MayCallSmall) != nobody:
		m.public(newLastSmallCall(m))
	default:
		s.leadHidden = false
		m.computersMove(m.askPerson)
	}
}

// advanceTrick gives everyone who holds cards the chance to bomb, where the rules do.
func (m *Model) advanceTrick() {
	s := &m.scene
	mayBomb := func(seat tichu.Seat) bool { return s.BombWindow() && s.Left(seat) > 0 }
	m.consult(func(seat tichu.Seat) bool { return mayBomb(seat) && seat != s.Turn() }, bot.Player.Act, true, func() {
		if m.nearestPerson(mayBomb) != nobody {
			m.public(&trickWait{m})
		} else {
			// Nobody chose this take, so the pass before it can still be taken back.
			m.takeTrick(m.slip)
		}
	})
}

// takeTrick ends a trick that nobody will bomb, leaving keep to be taken back.
func (m *Model) takeTrick(keep *slip) {
	if m.scene.Top().Cards().Has(tichu.Dragon) {
		m.computersMove(m.askPerson)
	} else if !m.refuse(m.apply(tichu.Action{Verb: tichu.Take, Seat: m.scene.Turn()})) {
		m.slip = keep
		m.advance()
	}
}

// nearest returns the first seat that is wanted, going round from the one at
// the keyboard, or nobody.
func (m *Model) nearest(wanted func(tichu.Seat) bool) tichu.Seat {
	seat := m.scene.bottom
	for range tichu.Seats {
		if wanted(seat) {
			return seat
		}
		seat = seat.Next()
	}
	return nobody
}

// ask changes the prompt, and drops any thinking that was meant for the old one.
func (m *Model) ask(p prompt) {
	if w, waiting := m.prompt.(*watching); waiting {
		w.stop()
	}
	m.prompt = p
}

// public asks something with every hand covered, unless only one person plays.
func (m *Model) public(p prompt) {
	if m.uncovered != m.alone() {
		m.message.Text = "" // It may name a card.
	}
	m.uncovered = m.alone()
	m.ask(p)
}

// private asks something that shows a hand, behind a curtain unless that hand
// is uncovered already.
func (m *Model) private(seat tichu.Seat, p prompt) {
	if m.scene.bottom = seat; m.uncovered == seat {
		m.ask(p)
	} else {
		m.public(&curtain{m, seat, p})
	}
}
