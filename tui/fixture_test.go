package tui

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/importer"
	"tichu-bowl/internal/tichu/record"
)

// Scripts are lines of a record, parted by semicolons. After the exchange:
//
//	Mina  1 2s 3d 4h 5c 6s 8s 8d 9s 9d Qs Kd As phoenix
//	Alex  dog 2d 3s 4s 5s 7s 7d 7h 7c 10s 10d Js Ks Ad
//	Joon  2h 3h 4d 5d 6d 6h 8h 9h 10h Jd Qd Kh Ah dragon
//	Sora  2c 3c 4c 5h 6c 8c 9c 10c Jh Jc Qh Qc Kc Ac
const (
	dealt = "round;" +
		"deal Mina 1 2s 2d 2h 2c 6s 8s 8d 9s 9d Qs Kd As phoenix;" +
		"deal Alex 3s 3d 3h 3c 7s 7d 7h 7c 10s 10d Js Ks Ad dog;" +
		"deal Joon 4s 4d 4h 4c 6d 6h 8h 9h 10h Jd Qd Kh Ah dragon;" +
		"deal Sora 5s 5d 5h 5c 6c 8c 9c 10c Jh Jc Qh Qc Kc Ac;"
	decided   = dealt + "large Mina no;large Alex no;large Joon no;large Sora no;"
	exchanged = decided + "give Mina 2d 2h 2c;give Alex 3h 3c 3d;give Joon 4c 4h 4s;give Sora 5c 5s 5d;"
	// Mina is to lead her second trick.
	onLead = exchanged + "play Mina As;pass Alex;pass Joon;pass Sora;take Mina;"
	// Alex is to answer a 6, or a pair of 8s.
	onSix    = exchanged + "play Mina 6s;"
	onEights = exchanged + "play Mina 8s 8d;"
	wishing  = exchanged + "play Mina 1;"
	// Joon has won a trick with the Dragon.
	dragonWon = onSix + "pass Alex;play Joon dragon;pass Sora;pass Mina;pass Alex;"
	// Mina has gone out, and everyone but Alex has passed on her last card.
	minaOut = onLead + "play Mina 8s 8d 9s 9d;pass Alex;pass Joon;pass Sora;take Mina;" +
		"play Mina Qs;pass Alex;pass Joon;pass Sora;take Mina;play Mina Kd;pass Alex;pass Joon;pass Sora;take Mina;" +
		"play Mina 1 2s 3d 4h 5c 6s phoenix;call Mina x;pass Alex;pass Joon;"
)

func recordOf(rules, script string) string {
	return "tichu-record 1\nplayers Mina Alex Joon Sora\nrules " + rules +
		"\ndirection counter-clockwise\nseed 7\ndate 2026-03-14T19:30:00Z\n" + strings.ReplaceAll(script, ";", "\n")
}

func parse(t testing.TB, source string) *record.Game {
	t.Helper()
	game, err := record.Parse([]byte(source))
	require.NoError(t, err)
	return game
}

// continuing opens a saved record from the menu.
func continuing(t testing.TB, source string) *driver {
	t.Helper()
	data := store.Folder(t.TempDir())
	shelve(t, data, store.Tichu, gamesNight, source)
	return launch(t, Options{Data: data}).open("Continue Tichu")
}

// atTable continues a game that has come as far as a script.
func atTable(t testing.TB, rules, script string) *driver {
	t.Helper()
	return continuing(t, recordOf(rules, script))
}

// atLanes starts a match through its set-up.
func atLanes(t testing.TB, count, initials string) *driver {
	t.Helper()
	return launch(t, Options{}).open("Bowling").enter(count, initials)
}

// drawnGame is two rounds under the house rules, 30:70 and 70:30, to a target of 100.
func drawnGame(t testing.TB) string { return readFile(t, "testdata/house-draw.tichu") }

// upToRound cuts a record before the line that starts a round, counted from 1.
func upToRound(source string, round int) string {
	return strings.Join(strings.Split(source, "\nround\n")[:round], "\nround\n") + "\n"
}

// inSecondRound is a script after the first round of drawnGame.
func inSecondRound(t testing.TB, script string) string {
	return upToRound(drawnGame(t), 2) + strings.ReplaceAll(script, ";", "\n")
}

var handOver = regexp.MustCompile(`Hand the keyboard to (\pL+)\(`)

// awaited returns whom the curtain asks for, or nothing if there is no curtain.
func (d *driver) awaited() string {
	if found := handOver.FindStringSubmatch(d.screen()); found != nil {
		return found[1]
	}
	return ""
}

// lookRound gives everyone the first look after the exchange.
func (d *driver) lookRound() *driver {
	return d.press("space", "n", "space", "n", "space", "n", "space", "n")
}

// lastSaved checks how the game on disk ends.
func (d *driver) lastSaved(script string) *driver {
	d.t.Helper()
	want, saved := strings.ReplaceAll(script, ";", "\n")+"\n", d.saved(store.Tichu)
	require.Equal(d.t, want, saved[max(0, len(saved)-len(want)):], d.screen())
	return d
}

func fromRecord(game *record.Game) Start { return File(importer.Parsed{Record: game}, "", "") }
