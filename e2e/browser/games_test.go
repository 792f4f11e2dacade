package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/serve/guesttest"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
)

// player makes a move if one is asked of it, and reports whether it was.
type player interface{ move() bool }

// nextAction names the first of some actions that a page waits for.
const nextAction = `names => names.find(name => document.querySelector(
	(name === "next" ? "" : "[data-awaited] ") + "[data-action=" + name + "]:enabled")) ?? ""`

// move plays what the page suggests.
func (p *phone) move() bool {
	switch name := read[string](p, nextAction, []string{"no-call", "give-to", "go-on", "wish", "dragon", "next", "suggest", "pass"}); name {
	case "":
		return false
	case "give-to":
		p.give(p.hand()[:3])
	case "suggest":
		picked := `[data-card][aria-pressed="true"]`
		p.tap(action(name)).sees(picked).tap(action("play")).loses(picked)
	default:
		p.press(action(name))
	}
	return true
}

// playOut goes on to the end of the game, whose totals every phone must show.
func playOut(h *host, phones []*phone, others ...player) {
	for _, p := range phones {
		others = append(others, p)
	}
	for over := false; !over; {
		phones[0].until("anyone's move", func() (moved bool) {
			for _, p := range others {
				moved = p.move() || moved
			}
			over = h.saved().Outcome() != tichu.Unfinished
			return moved || over
		})
	}
	game := h.saved()
	for _, p := range phones {
		p.sees(action("rematch")).reads(locale.English.Say(game.Players.Verdict(game.Outcome())))
		for team, total := range game.Total() {
			assert.Equal(h.t, fmt.Sprint(total), p.text(fmt.Sprintf(`header [data-team="%s"] b`, tichu.Team(team))))
		}
	}
	h.t.Logf("%d rounds, %v", len(game.Rounds()), game.Total())
}

// BenchmarkDealtGames has four phones play shuffled cards. It is too long for every run of the tests, but it asserts.
func BenchmarkDealtGames(b *testing.B) {
	for seed, rules := range []string{"house", "official"} {
		b.Run(rules, func(b *testing.B) {
			for b.Loop() {
				h := newHost(b, "--players", strings.Join(names[:], ","), "--rules", rules+",target=100", "--seed", fmt.Sprint(seed+1))
				phones := seatFour(h)
				phones[0].sees(screen("table"))
				playOut(h, phones)
			}
		})
	}
}

func TestTwoPhonesPlayWithATerminalAndAComputerFromTheLobbyOn(t *testing.T) {
	t.Parallel()
	h := newHost(t, "--rules", "house,target=100", "--seed", "3", "--bots", "easy")
	mina := newPhone(t, h.link()).send("name", "Mina").sees(screen("lobby")).press(choice("sit", "0"))
	joon := newPhone(t, h.link()+"?name=Joon").press(choice("sit", "2"))
	alex := terminal{guesttest.Join(t, h.sshPort, h.code+"+Alex", guesttest.NewKey(t)), h, 1}
	alex.Sees("Mina", "Joon").Type("2")
	mina.loses(choice("sit", "1")).tap(action("start")).sees(screen("table"))

	require.Equal(t, names[:3], h.saved().Players[:3])
	require.NotEmpty(t, h.saved().Computers[3])
	playOut(h, []*phone{mina, joon}, alex)
	alex.Sees(locale.English.Say(h.saved().Players.Verdict(h.saved().Outcome())))
}

// terminal is an ssh guest who makes the simplest moves.
type terminal struct {
	*guesttest.Guest
	host *host
	seat tichu.Seat
}

func (g terminal) asks(key message.Key, facts ...any) bool {
	words := strings.Fields(locale.English.T(key, facts...))
	return g.Shows(strings.Join(words[:min(4, len(words))], " "))
}

func (g terminal) move() bool {
	for key, keys := range map[message.Key]string{"table.ask-large": "n", "table.ask-look": "n"} {
		if g.asks(key) {
			g.Type(keys).Until("the next question", func() bool { return !g.asks(key) })
			return true
		}
	}
	saved := g.host.saved()
	game, err := flow.New(saved, flow.Options{SkipOpening: true})
	require.NoError(g.host.t, err)
	asked := game.Asked()
	if asked.Question == flow.NextRound && g.asks("table.next-round") {
		g.Type("\r")
		g.settle()
	}
	key, isAction := map[flow.Question]message.Key{
		flow.Exchange: "table.give-how", flow.Turn: "table.your-turn", flow.Wish: "table.ask-wish", flow.DragonGift: "table.ask-dragon",
	}[asked.Question]
	if !isAction || !asked.Seats.Has(g.seat) || !g.asks(key, names[g.seat], 0) {
		return false
	}
	asked.Seats = flow.Only(g.seat)
	a := game.Simplest(asked).(flow.Act).Action
	keys := strings.Join(strings.Fields(saved.Players.Line(a))[2:], " ")
	switch a.Verb {
	case tichu.Pass:
		keys = "p"
	case tichu.GiveDragon:
		keys = saved.Players[a.To]
	}
	g.Type(keys + "\r")
	g.settle()
	return true
}

// settle waits until the screen has caught up with the guest's own keys.
func (g terminal) settle() {
	g.Type("/").Sees("enter send").Type("\r").Loses("enter send")
}
