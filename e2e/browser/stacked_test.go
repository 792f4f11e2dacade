package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/tichu"
)

var names = [tichu.Seats]string{"Mina", "Alex", "Joon", "Sora"}

// stackedHands are as they stand after the exchange, which brings each its first three cards.
var stackedHands = [tichu.Seats][]string{
	strings.Fields("2s 3s 4s 2d 3d 4d 1 dragon 7s 8d 9s 10d phoenix As"),
	strings.Fields("2c 3c 5s 6h 6c 7h 8s 9c 10s Js Jh Jc Qs dog"),
	strings.Fields("2h 3h 4h 5d 6d 7d 8h 9h 10h Jd Qd Ah Ad Ac"),
	strings.Fields("4c 5h 5c 6s 7c 8c 9d 10c Qh Qc Ks Kd Kh Kc"),
}

func stackedGifts(seat int) (gifts []string) {
	for position := range 3 {
		gifts = append(gifts, stackedHands[(seat+1+position)%len(names)][position])
	}
	return gifts
}

// stackedHost hosts the stacked deal, with some lines of the record after it.
func stackedHost(t testing.TB, header string, lines ...string) *host {
	text := fmt.Sprintf("tichu-record 1\nplayers %s\n%s\nround\n", strings.Join(names[:], " "), header)
	for seat, name := range names {
		text += fmt.Sprintf("deal %s %s\n", name, strings.Join(append(stackedGifts(seat), stackedHands[seat][3:]...), " "))
	}
	path := filepath.Join(t.TempDir(), "stacked.tichu")
	require.NoError(t, os.WriteFile(path, []byte(text+strings.Join(lines, "\n")), 0o600))
	return newHost(t, path)
}

// openingLines are the record up to the exchange, which the seats from the first given one on have made.
func openingLines(firstGiver int) []string {
	lines := []string{"large Mina no", "large Alex no", "large Joon no", "large Sora no"}
	for seat := firstGiver; seat < len(names); seat++ {
		lines = append(lines, fmt.Sprint("give ", names[seat], " ", strings.Join(stackedGifts(seat), " ")))
	}
	return lines
}

func seatFour(h *host) (phones []*phone) {
	for _, name := range names {
		phones = append(phones, newPhone(h.t, h.link()+"?name="+name))
	}
	return phones
}

// play picks cards in the phone's turn, and plays them.
func (p *phone) play(cards string) *phone {
	p.t.Helper()
	picked := strings.Fields(cards)
	return p.sees(action("pass")).pick(picked...).tap(action("play")).loses(card(picked[0]))
}

func pass(phones ...*phone) {
	for _, p := range phones {
		p.t.Helper()
		p.press(action("pass"))
	}
}

func TestFourPhonesPlayAWholeGameWithEveryKindOfMove(t *testing.T) {
	t.Parallel()
	for _, rules := range []string{"house", "official"} {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			h := stackedHost(t, "rules "+rules+" target=100")
			phones := seatFour(h)
			mina, alex, joon, sora := phones[0], phones[1], phones[2], phones[3]
			callAndExchange(h, phones)
			wishAndDragon(h, mina, alex, joon, sora)
			phoenixAndBomb(h, rules == "official", mina, alex, joon, sora)

			sora.play("5c")
			mina.play("As")
			pass(alex, joon, sora)
			mina.play("2s 2d 3s 3d 4s 4d")
			pass(alex, joon, sora)
			alex.play("Js Jh Jc")
			joon.play("Ah Ad Ac")
			pass(sora, alex)
			joon.play("2h 3h 4h 5d 6d 7d 8h 9h 10h Jd Qd")
			sora.sees(screen("result")).reads("400")
			assert.Equal(t, tichu.Score{400, -100}, h.saved().Total(), "a double win with Grand Tichu, and a Small Tichu lost")

			for _, p := range phones {
				p.press(action("rematch"))
			}
			for _, p := range phones {
				assert.Len(t, p.sees(action("no-call")).hand(), 8)
			}
		})
	}
}

func TestAPhoneGoesOnToTheNextRound(t *testing.T) {
	t.Parallel()
	const passes = "\npass Alex\npass Joon\npass Sora\ntake Mina"
	h := stackedHost(t, againstComputers, append(openingLines(0),
		"play Mina 1\ncall Mina x"+passes, "play Mina dragon"+passes+" to Sora", "play Mina 7s 8d 9s 10d phoenix=J"+passes,
		"play Mina As"+passes, "play Mina 2s 2d 3s 3d 4s 4d"+passes,
		"play Alex Js Jh Jc", "play Joon Ah Ad Ac", "pass Sora", "pass Alex", "take Joon", "play Joon 2h 3h 4h 5d 6d 7d 8h 9h 10h Jd Qd",
	)...)
	mina := newPhone(t, h.link()+"?name=Mina").sees(screen("result")).reads("200").press(action("next"))
	assert.Len(t, mina.sees(action("no-call")).hand(), 8)
	assert.Len(t, h.saved().Rounds(), 2)
}

func callAndExchange(h *host, phones []*phone) {
	mina, sora := phones[0], phones[3]
	mina.tap(action("large")).reads("200 points?").press(action("confirm"))
	h.saves("large Mina yes")
	phones[1].tap(action("large")).press(action("cancel"))
	for _, p := range phones[1:] {
		p.press(action("no-call"))
	}
	h.saves("large Alex no")
	for seat, p := range phones {
		p.give(stackedGifts(seat))
	}
	sora.sees(card(stackedHands[3][0])).tap(action("small")).reads("100 points?")
	assert.NotContains(h.t, string(h.saved().Bytes()), "small Sora", "one tap calls nothing")
	sora.press(action("confirm")).loses(action("small"))
	h.saves("small Sora")
	for seat, p := range phones {
		assert.ElementsMatch(h.t, stackedHands[seat], p.sees(card(stackedHands[seat][0])).hand())
		if p.has(action("go-on")) {
			p.press(action("go-on"))
		}
	}
}

func wishAndDragon(h *host, mina, alex, joon, sora *phone) {
	mina.play("1").press(choice("wish", "6"))
	h.saves("call Mina 6")
	alex.sees(action("pass") + ":disabled")
	joon.sees(".wish").tap(action("pass-ahead")).sees(action("stop-passing"))
	alex.play("6h")
	pass(sora) // Joon's turns go by without a tap.
	mina.play("dragon")
	pass(alex, sora)
	mina.press(choice("dragon", "3"))
	h.saves("take Mina to Sora")
}

func phoenixAndBomb(h *host, outOfTurn bool, mina, alex, joon, sora *phone) {
	mina.sees(action("pass")).pick("7s", "8d", "9s", "10d", "phoenix").press(choice("phoenix", "6"))
	mina.sees(choice("phoenix", "J")).tap(action("play")).loses(card("phoenix"))
	assert.Contains(h.t, string(h.saved().Bytes()), "phoenix=6")

	sora.sees(action("pass-ahead") + ":enabled")
	require.Equal(h.t, outOfTurn, sora.has(action("bomb")))
	if outOfTurn {
		sora.tap(action("bomb")).sees(card("Kh") + `[aria-pressed="true"]`).tap(action("play")).loses(card("Kh"))
		mina.sees(action("pass"))
		alex.loses(action("pass"))
	} else {
		pass(alex, joon)
		sora.play("Ks Kd Kh Kc")
	}
	pass(mina, alex, joon)
}
