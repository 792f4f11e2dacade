//go:build unix

package e2e

import (
	"math/rand/v2"
	"net/http"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/serve/guesttest"
	"tichu-bowl/internal/serve/phonetest"
	"tichu-bowl/tichu"
)

func TestASeatMovesBetweenAPhoneAndATerminal(t *testing.T) {
	t.Parallel()
	save := watchedSave{t: t, data: t.TempDir()}
	_, at := inviting(t, save.data, "--players", "Mina,Alex")
	alex := phonetest.Join(t, at.link, "Alex")
	first := phonetest.Join(t, at.link, "Mina")
	hand := first.Shows("table").Cards()
	line := sshLine.FindStringSubmatch(first.Send(phonetest.TapOf("move")).Command + "\n")
	require.NotNil(t, line)

	terminal := guesttest.Join(t, line[1], line[2], nil).Sees("Call Grand Tichu?")
	assert.True(t, first.Ending().Final)
	assert.True(t, first.Open().Ending().Final, "the phone does not take the seat back by itself")
	terminal.Type("n").Loses("Call Grand Tichu?")

	assert.Subset(t, first.Reload().State().Cards(), hand)
	assert.Contains(t, terminal.LastWords(), "connected again elsewhere")

	terminal = guesttest.Join(t, line[1], line[2], nil).Sees("round 1")
	other := phonetest.Join(t, strings.Replace(at.link, at.code, line[2], 1), "")
	assert.Contains(t, terminal.LastWords(), "connected again elsewhere")
	assert.Equal(t, at.link, other.Link, "the personal code does not stay in the address")
	other = other.Reload()
	assert.Subset(t, other.State().Cards(), hand)
	alex.Shows("table")
	alex.Do("no-call")
	exchange := other.Until("the exchange", func(s phonetest.State) bool { return s.Ask.Awaited })
	other.Do("give " + strings.Join(exchange.Cards()[:3], " "))
	save.read()
	assert.Contains(t, string(save.saved), "large Mina no")
	assert.Contains(t, string(save.saved), "give Mina")
	assert.NotContains(t, string(save.saved), "stand-in")
}

// phoneEvening is four phones at a host that keeps being killed.
type phoneEvening struct {
	watchedSave
	random *rand.Rand
	host   *exec.Cmd
	phones [tichu.Seats]*phonetest.Phone
	// These count what has happened. unanswered are the taps whose replies a break took.
	taps, drops, reloads, kills, unanswered int
}

func TestNoTapOrSeatIsLostToDropsReloadsAndKills(t *testing.T) {
	t.Parallel()
	e := &phoneEvening{random: rand.New(rand.NewPCG(*killSeed, 0))}
	for games := 1; e.drops+e.reloads+e.kills < *breaks; games++ {
		e.watchedSave = watchedSave{t: t, data: t.TempDir()}
		rules := [...]string{"house", "official"}[games%2] + ",target=100"
		var at invitation
		e.host, at = inviting(t, e.data, "--players", strings.Join(guestNames[:], ","), "--rules", rules, "--bomb-wait", "1")
		for seat := range tichu.Seats {
			e.phones[seat] = phonetest.Join(t, at.link, guestNames[seat])
		}
		e.phones[0].Shows("table")
		e.play()
		kill(e.host)
		require.NoError(t, command(e.data, "tichu", "check", e.path()).Run())
		assert.NotContains(t, string(e.saved), "stand-in")
		t.Logf("%d drops, %d reloads and %d kills in %d games and %d taps, %d unanswered", e.drops, e.reloads, e.kills, games, e.taps, e.unanswered)
	}
}

func (e *phoneEvening) play() {
	moved := time.Now()
	for seat := tichu.Seat(0); e.read().Outcome() == tichu.Unfinished && e.drops+e.reloads+e.kills < *breaks; seat = seat.Next() {
		require.Less(e.t, time.Since(moved), phonetest.Patience, "the game is stuck")
		if tap, asked := e.phones[seat].Simplest(); !asked {
			time.Sleep(time.Millisecond)
		} else if e.tap(seat, tap) {
			moved = time.Now()
		}
	}
}

// recorded counts a seat's saved actions of a tap's kind. Not every tap is recorded.
func (e *phoneEvening) recorded(seat tichu.Seat, tap phonetest.Tap) (actions int, isRecorded bool) {
	verb, isRecorded := map[string]tichu.Verb{
		"no-call": tichu.DeclineLarge, "give": tichu.Give, "play": tichu.Play, "pass": tichu.Pass, "wish": tichu.Wish, "dragon": tichu.GiveDragon,
	}[tap.Do]
	for _, round := range e.read().Rounds() {
		for _, action := range round.Actions {
			if action.Seat == seat && action.Verb == verb {
				actions++
			}
		}
	}
	return actions, isRecorded
}

// tap sends one, now and then into a break, and reports whether it was accepted.
func (e *phoneEvening) tap(seat tichu.Seat, tap phonetest.Tap) bool {
	p, replied := e.phones[seat], make(chan phonetest.Reply)
	tap = p.Number(tap)
	before, isRecorded := e.recorded(seat, tap)
	e.taps++
	go func() { replied <- p.Send(tap) }()
	how := e.random.IntN(12)
	time.Sleep(time.Duration(e.random.IntN(2000)) * time.Microsecond)
	switch how {
	case 0:
		e.kills++
		kill(e.host)
	case 1:
		e.drops++
		p.Drop()
	case 2:
		e.reloads++
		e.phones[seat] = p.Reload()
	}
	reply := <-replied
	accepted := reply.Status == http.StatusOK && reply.Refusal == ""
	if reply.Status == 0 {
		e.unanswered++
	}
	switch {
	case how == 0 && e.read().Outcome() == tichu.Unfinished:
		e.restart()
		assert.NotEmpty(e.t, p.Send(tap).Refusal, "a tap from before the kill acts again")
	case how == 1:
		again := p.Open().Send(tap)
		accepted = accepted || again.Refusal == ""
		fallthrough
	case how == 2:
		e.checkSeat(seat)
	}
	if after, _ := e.recorded(seat, tap); accepted && isRecorded {
		require.Greater(e.t, after, before, "%+v was accepted, but is not saved", tap)
	}
	if how != 0 && how != 2 {
		p.Until("the tap's state", func(s phonetest.State) bool { return s.Done >= tap.Number })
	}
	return accepted
}

func (e *phoneEvening) restart() {
	var at invitation
	e.host, at = inviting(e.t, e.data, e.path())
	for seat, p := range e.phones {
		p.Drop()
		p.Link = at.link // Another test's connection may have taken the port meanwhile.
		p.Open()
		e.checkSeat(tichu.Seat(seat))
	}
}

// checkSeat must find the seat's own hand on its phone.
func (e *phoneEvening) checkSeat(seat tichu.Seat) {
	e.phones[seat].Until(guestNames[seat]+"'s hand", func(s phonetest.State) bool {
		round := e.read().Round()
		held, _, err := tichu.ParseCards(strings.Join(s.Cards(), " "))
		return s.Name == guestNames[seat] && (round.Phase() == tichu.Over || (err == nil || s.Hand == nil) && tichu.SetOf(held...) == round.View(seat).Hand)
	})
}
