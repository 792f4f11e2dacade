package hosted_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/serve"
	"tichu-bowl/internal/serve/guesttest"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/driver"
)

const ctrlR, ctrlT, up, down, esc = "\x12", "\x14", "\x1b[A", "\x1b[B", "\x1b"

func TestAKnownKeyUnderAnotherNameIsAskedWho(t *testing.T) {
	t.Parallel()
	h, mina, alex, _, _ := hostingScript(t, "house", driver.OnSix, host.Choices{})
	kai := guesttest.Join(t, h.port, "code+Kai", h.keys["Alex"]).Sees("Who are you?", "I am Alex", "▸ I am Kai")
	kai.Type("\r").Sees("You are watching")
	assert.NotContains(t, string(kai.Output()), "DOG")
	alex.Type("Ks\r")
	mina.Sees("single K")

	guesttest.Join(t, h.port, "code", h.keys["Alex"]).Sees("▸ Somebody else").Type(up + up + "\r").Sees("DOG")
	assert.Contains(t, alex.LastWords(), "connected again elsewhere")
}

func TestAPlayerAtAHeadlessTableLetsAnotherBackIn(t *testing.T) {
	t.Parallel()
	h, mina, alex, joon, _ := hostingScript(t, "house", driver.OnSix, host.Choices{})
	alex.Drop()
	mina.Sees("away").Type("K").Sees("> K")
	joon.Type(esc).Sees("This table")
	alex = guesttest.Join(t, h.port, "code", nil).Sees("Who has come?").Type("alex\r").Sees("ctrl+r asks for your seat")
	alex.Type(ctrlR).Sees("You have asked for Alex's seat")
	joon.Sees("Somebody asks for Alex's seat")
	assert.Contains(t, string(mina.Sees("Somebody asks for Alex's seat", "> K").Output()), "\a")

	mina.Type(ctrlR).Sees("Is it Alex?").Type("\r").Loses("Somebody asks").Sees("> K")
	alex.Sees("has not given you").Type(ctrlR)
	assert.NotContains(t, string(alex.Sees("You have asked").Output()), "DOG")
	mina.Sees("Somebody asks").Type(ctrlR).Sees("Is it Alex?")
	joon.Sees("Somebody asks").Type(ctrlR).Sees("Is it Alex?").Type(down + "\r")
	mina.Loses("Is it Alex?")
	alex.Sees("DOG", "To come back:").Type("Ks\r")
	joon.Sees("single K")
	assert.NotContains(t, h.saved(), "stand-in")
}

func TestChatLeavesThePersonalCodeInView(t *testing.T) {
	t.Parallel()
	h := hosting(t, serve.Order{Players: []string{"Mina"}})
	mina := guesttest.Join(t, h.port, "code+Mina", nil).Sees("Call Grand Tichu?")
	code := portInLine.FindStringSubmatch(mina.Screen())[2]
	h.join("Kai").Sees("round 1").Type("/" + strings.Repeat("hello ", 30) + "\r")
	assert.True(t, mina.Sees("Kai: hello").Shows(code), mina.Screen())
}

func TestABombOnAPartnersBombIsAskedAboutOnceMore(t *testing.T) {
	t.Parallel()
	h, mina, alex, _, sora := hostingScript(t, "official", driver.OnSix, host.Choices{})
	alex.Type("b\r")
	sora.Sees("B O M B").Type("b\r").Sees("That bomb is your partner Alex's")
	assert.NotContains(t, h.saved(), "play Sora")
	sora.Type("\r")
	mina.Sees("straight flush")
}

func TestACallAfterAPartnersCallIsAskedAboutOnceMore(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ script, call, again, tag string }{
		{driver.Dealt, "y", "y", "(B-L)"}, {driver.OnSix, ctrlT + "\r", "\r", "(B-S)"},
	} {
		_, mina, alex, _, sora := hostingScript(t, "official", c.script, host.Choices{})
		alex.Type(c.call)
		sora.Sees("Alex" + c.tag).Type(c.call).Sees("Your partner Alex has called Tichu already")
		assert.False(t, sora.Shows("Sora"+c.tag))
		sora.Type(c.again)
		mina.Sees("Sora" + c.tag)
	}
}

func TestALatecomerTakesAComputersSeat(t *testing.T) {
	t.Parallel()
	source := strings.TrimSpace(driver.UpToRound(driver.DrawnGame, 2))
	end := strings.LastIndexByte(source, '\n')
	last, game := strings.Fields(source[end:]), driver.Parse(t, source[:end])
	seat, _ := game.Players.Find(last[1])
	for _, other := range []tichu.Seat{seat.Next(), seat.Partner(), seat.Previous()} {
		game.Computers[other] = record.Easy
	}
	h := hosting(t, serve.Order{Game: game})
	player := h.join(last[1]).Sees("YOUR TURN")
	kai := h.join("Kai").Sees("Esc offers a computer player's seat").Type(esc).Sees("'s seat")
	kai.Type(up + up + "\r").Sees("You play from the next round")
	player.Sees("next: Kai").Type(strings.Join(last[2:], " ") + "\r").Sees("replay").Type("\r")
	kai.Sees("Waiting for Kai").Type("\r").Sees("round 2", "Call Grand Tichu?")
	assert.Contains(t, h.saved(), "#! stand-in Kai")
}
