//go:build unix

package e2e

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

var (
	kills    = flag.Int("kills", 10, "how often to kill the program, at least")
	killSeed = flag.Uint64("kill-seed", 1, "the seed that picks the moments")
)

const keysPerKill = 60

func TestNoAcceptedActionIsLostToSIGKILL(t *testing.T) {
	t.Parallel()
	// People's games are third-party data, which may be absent.
	people, _ := filepath.Glob("../../shared/data/tichu/real/*.tichu")
	paths := append([]string{"../internal/tichu/record/testdata/game.tichu"}, people...)
	p := &players{t: t, random: rand.New(rand.NewPCG(*killSeed, 0))}
	games := 0
	for ; p.kills < *kills; games++ {
		data, err := os.ReadFile(paths[games%len(paths)])
		require.NoError(t, err)
		script, err := record.Parse(data)
		require.NoError(t, err)
		p.play(script)
	}
	t.Logf("%d kills in %d games and %d keys; %d came before the key's frame", p.kills, games, p.keys, p.early)
}

// players play a recorded game by keystroke, while the program is being killed.
type players struct {
	t                  *testing.T
	random             *rand.Rand
	keys, kills, early int

	data, path string
	window     *window
	saved      []byte
}

func (p *players) play(script *record.Game) {
	p.data, p.saved = p.t.TempDir(), nil
	dir := store.Folder(p.data).SaveDir(store.Tichu)
	game := script.At(0, 0)
	for number, round := range script.Rounds() {
		// The program would shuffle, so the recorded deal is added to the save between rounds.
		content := game.Bytes()
		if number > 0 {
			dealt := script.At(number, 0).Bytes()
			content = append(content, dealt[bytes.LastIndex(dealt, []byte("round\n")):]...)
			require.NoError(p.t, os.WriteFile(p.path, content, 0o600))
		} else {
			save := dir.New(time.Now())
			require.NoError(p.t, save.Write(content, false))
			save.Close()
			p.path = save.Path()
		}
		game = p.read()
		for moves := 0; len(game.Scores()) == number; moves++ {
			require.Less(p.t, moves, 10*len(round.Actions), "round %d does not end", number+1)
			game = p.move(game, round)
		}
		p.stop()
	}
	require.Equal(p.t, script.Scores(), game.Scores())
	require.Equal(p.t, script.Outcome(), game.Outcome())
}

func (p *players) stop() {
	if p.window != nil {
		p.window.discard()
		p.window = nil
	}
}

// read returns the saved game, which must hold all that it ever held.
func (p *players) read() *record.Game {
	data, err := os.ReadFile(p.path)
	require.NoError(p.t, err)
	require.True(p.t, bytes.HasPrefix(data, p.saved), "the save has lost something")
	game, _, err := record.ParseSave(data)
	require.NoError(p.t, err)
	p.saved = data[:bytes.LastIndexByte(data, '\n')+1]
	return game
}

// move answers what the screen asks, and returns the game as it is then saved.
func (p *players) move(game *record.Game, script record.Round) *record.Game {
	if p.window == nil {
		p.window = open(p.t, command(p.data)).frame().press(enter)
		return p.read()
	}
	done := func(g *record.Game) []tichu.Action { return g.Rounds()[len(g.Rounds())-1].Actions }
	screen := p.window.screen()
	keys, action := nextKeys(screen, game, without(script.Actions, done(game)))
	shown := p.press(keys)
	after := p.read()
	if shown && action != nil {
		require.Empty(p.t, without([]tichu.Action{*action}, done(after)[len(done(game)):]),
			"%q is not saved after %q at:\n%s", game.Players.Line(*action), keys, screen)
	}
	return after
}

// press may kill the program. It reports whether the last key's frame was shown.
func (p *players) press(keys []string) bool {
	for i, key := range keys {
		p.keys++
		if p.random.IntN(keysPerKill) > 0 {
			p.window.press(key)
			continue
		}
		shown := killAfter(p.t, p.window, key, p.random.IntN(1000))
		p.stop()
		if p.kills++; !shown {
			p.early++
		}
		return shown && i == len(keys)-1
	}
	return true
}

// killAfter kills the program soon after a key, and reports whether
// the key's frame was shown.
func killAfter(t *testing.T, w *window, key string, microseconds int) bool {
	w.send(key)
	// Spinning can stop within a save, which is shorter than the shortest sleep.
	for until := time.Now().Add(time.Duration(microseconds) * time.Microsecond); time.Now().Before(until); {
		continue
	}
	require.NoError(t, w.cmd.Process.Kill())
	return w.await(frameEnd)
}

// without takes one of each done action out of a script.
func without(script, done []tichu.Action) []tichu.Action {
	left := slices.Clone(script)
	for _, d := range done {
		if at := slices.IndexFunc(left, func(a tichu.Action) bool { return a.Verb == d.Verb && a.Seat == d.Seat && a.Cards == d.Cards }); at >= 0 {
			left = slices.Delete(left, at, at+1)
		}
	}
	return left
}

// nextKeys returns the keys that answer a screen, and the action that they make, if any.
func nextKeys(screen string, game *record.Game, left []tichu.Action) ([]string, *tichu.Action) {
	shows := func(key message.Key, args ...any) bool {
		message := locale.English.T(key, args...)
		return strings.Contains(screen, message[:min(len(message), 40)])
	}
	round, names := game.Round(), game.Players
	var lift []string
	if shows("table.space-shows") {
		lift = []string{" "}
	}
	// The table asks for decisions and gifts in its own order, and Small Tichu can wait for the play.
	a := left[slices.IndexFunc(left, func(a tichu.Action) bool {
		switch {
		case round.Phase() < tichu.Playing:
			return a.Verb != tichu.CallSmall && shows("table.hand-over", names[a.Seat]+"(")
		case a.Verb == tichu.CallSmall:
			return round.Phase() == tichu.Playing || round.BombWindow() && !shows("table.ask-dragon", names[round.Turn()], 0)
		}
		return true
	})]
	cards := paste(tichu.FormatCards(a.Cards, a.Rank))
	switch {
	case a.Verb == tichu.CallLarge:
		return append(lift, "y"), &a
	case a.Verb == tichu.DeclineLarge:
		return append(lift, "n"), &a
	case a.Verb == tichu.Give:
		return append(lift, paste(strings.Join(strings.Fields(names.Line(a))[2:], " ")), enter), &a
	case a.Verb == tichu.CallSmall:
		return []string{ctrlT, ctrlU, paste(names[a.Seat]), enter}, &a
	case round.Played() == 0 && lift != nil:
		return lift, nil
	case shows("table.ask-look"):
		return []string{"n"}, nil
	case shows("table.who-calls-last"):
		return []string{"x", enter}, nil
	case a.Verb == tichu.Play && (a.Seat != round.Turn() || round.Phase() != tichu.Playing):
		return []string{"b", paste(names[a.Seat]), enter, " ", cards, enter}, &a
	case a.Verb == tichu.Play:
		return append(lift, cards, enter), &a
	case a.Verb == tichu.Pass:
		return append(lift, "p", enter), &a
	case a.Verb == tichu.Wish:
		return append(lift, paste(record.FormatWish(a.Rank)), enter), &a
	case a.Verb == tichu.Take:
		return []string{enter}, &a
	case shows("table.last-chance", names[a.Seat]):
		return []string{enter}, nil
	}
	return []string{paste(names[a.To]), enter}, &a
}
