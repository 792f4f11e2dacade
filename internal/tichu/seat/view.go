// Package seat is what a seat is asked, offered and told, as plain data. A terminal
// and a page both draw from it, so they cannot disagree. It leaves every ruling to
// package tichu, and knows no screen and no language.
package seat

import (
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/room"
	"tichu-bowl/tichu"
)

// View is a game as one screen sees it, with the cards of at most one of its seats.
type View struct{ room.Snapshot }

// Look returns the game from one of a client's seats or, for any other, what is public.
func Look(client *room.Client, seat tichu.Seat) View { return View{client.Snapshot(seat)} }

// Alone returns the only seat that is played from this screen, or Nobody.
func (v *View) Alone() tichu.Seat { return v.Own.Sole() }

// Holders returns this screen's seats that still hold cards.
func (v *View) Holders() flow.Seats {
	return v.Own & flow.Where(func(seat tichu.Seat) bool { return v.Left(seat) > 0 })
}

// Callers returns this screen's seats that may call Small Tichu.
func (v *View) Callers() flow.Seats { return v.Own & flow.Where(v.MayCallSmall) }

// Watching reports whether the screen is a spectator's.
func (v *View) Watching() bool { return v.Hosted && v.Own == 0 }

// Names returns the players of some seats, in turn order.
func (v *View) Names(seats flow.Seats) []string {
	var names []string
	for seat := range seats.All() {
		names = append(names, v.Players[seat])
	}
	return names
}

// ShowsReceived says to keep who gave what in view, as is done until the seat's first
// play where no first look may have shown it.
func (v *View) ShowsReceived() bool {
	return v.Seat != flow.Nobody && v.Own.Len() == 1 && v.Phase() >= tichu.Playing && v.PlayedBy(v.Seat) == 0
}
