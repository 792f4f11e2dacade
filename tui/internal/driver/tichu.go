package driver

import (
	_ "embed"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/importer"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tui"
)

// Scripts are lines of a record, parted by semicolons. After the exchange:
//
//	Mina  1 2s 3d 4h 5c 6s 8s 8d 9s 9d Qs Kd As phoenix
//	Alex  dog 2d 3s 4s 5s 7s 7d 7h 7c 10s 10d Js Ks Ad
//	Joon  2h 3h 4d 5d 6d 6h 8h 9h 10h Jd Qd Kh Ah dragon
//	Sora  2c 3c 4c 5h 6c 8c 9c 10c Jh Jc Qh Qc Kc Ac
const (
	Dealt = "round;" +
		"deal Mina 1 2s 2d 2h 2c 6s 8s 8d 9s 9d Qs Kd As phoenix;" +
		"deal Alex 3s 3d 3h 3c 7s 7d 7h 7c 10s 10d Js Ks Ad dog;" +
		"deal Joon 4s 4d 4h 4c 6d 6h 8h 9h 10h Jd Qd Kh Ah dragon;" +
		"deal Sora 5s 5d 5h 5c 6c 8c 9c 10c Jh Jc Qh Qc Kc Ac;"
	Decided   = Dealt + "large Mina no;large Alex no;large Joon no;large Sora no;"
	Exchanged = Decided + "give Mina 2d 2h 2c;give Alex 3h 3c 3d;give Joon 4c 4h 4s;give Sora 5c 5s 5d;"
	// Mina is to lead her second trick.
	OnLead = Exchanged + "play Mina As;pass Alex;pass Joon;pass Sora;take Mina;"
	// Alex is to answer a 6, or a pair of 8s.
	OnSix    = Exchanged + "play Mina 6s;"
	OnEights = Exchanged + "play Mina 8s 8d;"
	Wishing  = Exchanged + "play Mina 1;"
	// Joon has won a trick with the Dragon.
	DragonWon = OnSix + "pass Alex;play Joon dragon;pass Sora;pass Mina;pass Alex;"
	// Mina has gone out, and everyone but Alex has passed on her last card.
	MinaOut = OnLead + "play Mina 8s 8d 9s 9d;pass Alex;pass Joon;pass Sora;take Mina;" +
		"play Mina Qs;pass Alex;pass Joon;pass Sora;take Mina;play Mina Kd;pass Alex;pass Joon;pass Sora;take Mina;" +
		"play Mina 1 2s 3d 4h 5c 6s phoenix;call Mina x;pass Alex;pass Joon;"
)

// RecordOf puts a header before a script.
func RecordOf(rules, script string) string {
	return "tichu-record 1\nplayers Mina Alex Joon Sora\nrules " + rules +
		"\ndirection counter-clockwise\nseed 7\ndate 2026-03-14T19:30:00Z\n" + strings.ReplaceAll(script, ";", "\n")
}

// Parse reads a record that must be sound.
func Parse(t testing.TB, source string) *record.Game {
	t.Helper()
	game, err := record.Parse([]byte(source))
	require.NoError(t, err)
	return game
}

// Continuing opens a saved record from the menu.
func Continuing(t testing.TB, source string) *Driver {
	t.Helper()
	data := store.Folder(t.TempDir())
	Shelve(t, data, store.Tichu, GamesNight, source)
	return Launch(t, tui.Options{Data: data}).Open("Continue Tichu")
}

// AtTable continues a game that has come as far as a script.
func AtTable(t testing.TB, rules, script string) *Driver {
	t.Helper()
	return Continuing(t, RecordOf(rules, script))
}

// DrawnGame is two rounds under the house rules, 30:70 and 70:30, to a target of 100.
//
//go:embed testdata/house-draw.tichu
var DrawnGame string

// UpToRound cuts a record before the line that starts a round, counted from 1.
func UpToRound(source string, round int) string {
	return strings.Join(strings.Split(source, "\nround\n")[:round], "\nround\n") + "\n"
}

var handOver = regexp.MustCompile(`Hand the keyboard to (\pL+)\(`)

// Awaited returns whom the curtain asks for, or nothing if there is no curtain.
func (d *Driver) Awaited() string {
	if found := handOver.FindStringSubmatch(d.Screen()); found != nil {
		return found[1]
	}
	return ""
}

// LastSaved checks how the game on disk ends.
func (d *Driver) LastSaved(script string) *Driver {
	d.T.Helper()
	want, saved := strings.ReplaceAll(script, ";", "\n")+"\n", d.Saved(store.Tichu)
	require.Equal(d.T, want, saved[max(0, len(saved)-len(want)):], d.Screen())
	return d
}

// FromRecord starts at a record, as if it were named on the command line.
func FromRecord(game *record.Game) tui.Start { return tui.File(importer.Parsed{Record: game}, "", "") }

// WithComputers continues a script with computer players in some seats.
func WithComputers(t *testing.T, rules, seats, script string) *Driver {
	return Continuing(t, RecordOf(rules, "computers "+seats+";"+script))
}

// Swapping exchanges pairs of cards wherever a script names them.
func Swapping(script string, pairs ...string) string {
	var both []string
	for _, pair := range pairs {
		a, b, _ := strings.Cut(pair, "/")
		for _, end := range []string{" ", ";"} {
			both = append(both, a+end, b+end, b+end, a+end)
		}
	}
	return strings.NewReplacer(both...).Replace(script)
}

// AtPad starts a game on the score pad.
func AtPad(t testing.TB) *Driver {
	return Launch(t, tui.Options{}).Open("Score pad").Enter("Mina, Alex, Joon, Sora")
}

// FourRounds stands at 295 : 505.
func (d *Driver) FourRounds() *Driver { return d.Enter("35", "qe80", "kml", "80") }

// AtStandings has had three games on the pad, in one of which Mina was spelt Minah.
func AtStandings(t testing.TB, lang locale.Lang) *Driver {
	data := store.Folder(t.TempDir())
	for i, game := range []string{
		"Mina Alex Joon Sora;round 35;round double=A first=Mina small=Mina",
		"Minah Joon Alex Sora;round double=A small=Sora",
		"Mina Alex Sora Kai;round 20 first=Kai large=Kai",
	} {
		content := "tichu-pad 1;rules house target=200;players " + game
		Shelve(t, data, store.Pad, GamesNight.AddDate(0, 0, i), strings.ReplaceAll(content, ";", "\n"))
	}
	return Launch(t, tui.Options{Data: data, Lang: lang}).Press("t")
}

// AtEveningPeople has typed nine people for an evening whose games have two rounds.
func AtEveningPeople(t testing.TB, lang locale.Lang) *Driver {
	d := Launch(t, tui.Options{Lang: lang, Start: tui.Evening()}).Press("down", "right", "down", "left", "left", "enter")
	return d.Enter("Mina, Alex, Joon, Sora, Kate, Jürg, Jo Ann, 남궁알렉산더, Bartholomeus")
}

// AtEvening has finished the game at one table, and scored a round at the other.
func AtEvening(t testing.TB, lang locale.Lang) *Driver {
	return AtEveningPeople(t, lang).Press("enter", "1").Enter("70", "60").Press("n").Enter("15").Press("esc")
}
