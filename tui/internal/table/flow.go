package table

import "tichu-bowl/tichu"

// opening is how far the table is between the exchange and the first card.
type opening struct {
	looked     [tichu.Seats]bool
	smallAsked bool
}

// advance asks for whatever the game is waiting for.
func (m *Model) advance() {
	m.scene = newScene(m.env, m.game, m.scene.bottom)
	s := &m.scene
	switch s.Phase() {
	case tichu.Over:
		m.slip = nil
		m.public(newResult(m))
	case tichu.Deciding:
		seat := m.nearest(s.Awaits)
		m.private(seat, newLargePrompt(m, seat))
	case tichu.Exchanging:
		seat := m.nearest(s.Awaits)
		m.private(seat, newExchange(m, seat))
	case tichu.Wishing:
		m.private(s.Turn(), newWishPrompt(m, s.Turn()))
	case tichu.Taking:
		m.advanceTrick()
	default:
		m.advanceTurn()
	}
}

func (m *Model) advanceTurn() {
	s := &m.scene
	if s.Played() == 0 {
		s.leadHidden = true
		if seat := m.nearest(func(seat tichu.Seat) bool { return !m.opening.looked[seat] }); seat != nobody {
			m.private(seat, newLookPrompt(m, seat))
			return
		}
		if !m.opening.smallAsked && !s.Rules().SmallBeforeOwnPlay && m.nearest(s.MayCallSmall) != nobody {
			m.public(newLastSmallCall(m))
			return
		}
		s.leadHidden = false
	}
	m.private(s.Turn(), newTurn(m, s.Turn()))
}

func (m *Model) advanceTrick() {
	if m.scene.BombWindow() {
		m.public(&trickWait{m})
		return
	}
	// Nobody chose this take, so the pass before it can still be taken back.
	m.takeTrick(m.slip)
}

// takeTrick ends a trick that nobody will bomb, leaving keep to be taken back.
func (m *Model) takeTrick(keep *slip) {
	if m.scene.Top().Cards().Has(tichu.Dragon) {
		m.public(newDragonPrompt(m))
		return
	}
	if !m.refuse(m.apply(tichu.Action{Verb: tichu.Take, Seat: m.scene.Turn()})) {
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

// public asks something with every hand covered.
func (m *Model) public(p prompt) {
	if m.uncovered != nobody {
		m.message.Text = "" // It may name a card.
	}
	m.uncovered, m.prompt = nobody, p
}

// private asks something that shows a hand, behind a curtain unless that hand
// is uncovered already.
func (m *Model) private(seat tichu.Seat, p prompt) {
	m.scene.bottom = seat
	if m.uncovered == seat {
		m.prompt = p
		return
	}
	m.public(&curtain{m, seat, p})
}
