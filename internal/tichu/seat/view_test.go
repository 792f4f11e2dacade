package seat

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/internal/tichu/room"
	"tichu-bowl/tichu"
)

const (
	mina tichu.Seat = iota
	alex
	joon
	sora
)

// Scripts are lines of a record, parted by semicolons. After the exchange:
//
//	Mina  1 2s 3d 4h 5c 6s 8s 8d 9s 9d Qs Kd As phoenix
//	Alex  dog 2d 3s 4s 5s 7s 7d 7h 7c 10s 10d Js Ks Ad
//	Joon  2h 3h 4d 5d 6d 6h 8h 9h 10h Jd Qd Kh Ah dragon
//	Sora  2c 3c 4c 5h 6c 8c 9c 10c Jh Jc Qh Qc Kc Ac
const (
	dealt = "round;deal Mina 1 2s 2d 2h 2c 6s 8s 8d 9s 9d Qs Kd As phoenix;deal Alex 3s 3d 3h 3c 7s 7d 7h 7c 10s 10d Js Ks Ad dog;" +
		"deal Joon 4s 4d 4h 4c 6d 6h 8h 9h 10h Jd Qd Kh Ah dragon;deal Sora 5s 5d 5h 5c 6c 8c 9c 10c Jh Jc Qh Qc Kc Ac;"
	opening = "large Mina no;large Alex no;large Joon no;large Sora no;" +
		"give Mina 2d 2h 2c;give Alex 3h 3c 3d;give Joon 4c 4h 4s;give Sora 5c 5s 5d;"
	exchanged = dealt + opening
	onSix     = exchanged + "play Mina 6s;"
	allPassed = onSix + "pass Alex;pass Joon;pass Sora;"
	onLead    = allPassed + "take Mina;"
	wishing   = exchanged + "play Mina 1;"
	dragonWon = onSix + "pass Alex;play Joon dragon;pass Sora;pass Mina;pass Alex;"
)

// shared is a seat's view at a keyboard that all four pass round.
func shared(t *testing.T, rules, script string, seat tichu.Seat) *View {
	return viewOf(t, rules, script, flow.Options{}, room.Snapshot{Own: flow.Everyone}, seat)
}

// hosted is the view at a seat's own screen or, for Nobody, at a spectator's.
func hosted(t *testing.T, rules, script string, seat tichu.Seat) *View {
	return viewOf(t, rules, script, flow.Options{AskAtOnce: true, OpenHands: true}, room.Snapshot{Own: flow.Only(seat), Hosted: true}, seat)
}

func viewOf(t *testing.T, rules, script string, options flow.Options, screen room.Snapshot, seat tichu.Seat) *View {
	t.Helper()
	source := "tichu-record 1;players Mina Alex Joon Sora;seed 1;rules " + rules + ";" + script
	recorded, err := record.Parse([]byte(strings.ReplaceAll(source, ";", "\n")))
	require.NoError(t, err)
	game, err := flow.New(recorded, options)
	require.NoError(t, err)
	screen.Snapshot = game.Snapshot(seat)
	return &View{screen}
}

func setOf(t *testing.T, line string) tichu.CardSet { return tichu.SetOf(cardsOf(t, line)...) }
