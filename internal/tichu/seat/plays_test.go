package seat

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
)

const (
	onQueen  = onLead + "play Mina Qs;"
	onEights = exchanged + "play Mina 8s 8d;"
	onDragon = onSix + "pass Alex;play Joon dragon;"
)

func TestPlaysComeCheapestFirst(t *testing.T) {
	for _, c := range []struct {
		name, script string
		seat         tichu.Seat
		plays        string
	}{
		{"a bomb comes after higher cards", onQueen, alex, "Ks, Ad, 7s 7d 7h 7c"},
		{"the Dragon comes after the ace, ahead of the turn too", onQueen, joon, "Kh, Ah, dragon"},
		{"the Phoenix comes after the ace", onSix + "play Alex Js;pass Joon;pass Sora", mina, "Qs, Kd, As, phoenix"},
		{"a wish leaves only what meets it", wishing + "call Mina K", alex, "Ks"},
		{"a longer bomb comes after a higher one", onDragon, sora,
			"8c 9c 10c Jc Qc, 9c 10c Jc Qc Kc, 10c Jc Qc Kc Ac, 8c 9c 10c Jc Qc Kc, 9c 10c Jc Qc Kc Ac, 8c 9c 10c Jc Qc Kc Ac"},
	} {
		var want, got []tichu.CardSet
		for line := range strings.SplitSeq(c.plays, ", ") {
			want = append(want, setOf(t, line))
		}
		for _, play := range hosted(t, "house", c.script, c.seat).Plays() {
			got = append(got, play.Cards())
		}
		assert.Equal(t, want, got, c.name)
	}
}

func TestCardsInNoPlayAreDimmed(t *testing.T) {
	for _, c := range []struct {
		name, script string
		seat         tichu.Seat
		lit          string
	}{
		{"a pair, and a bomb", onEights, alex, "10s 10d 7s 7d 7h 7c"},
		{"either suit of a rank will do", wishing + "call Mina 10", alex, "10s 10d"},
		{"a bomb needs its own suit", onDragon, sora, "8c 9c 10c Jc Qc Kc Ac"},
		{"two pairs, and the cards of a bomb", onEights, sora, "Jh Jc Qh Qc 8c 9c 10c Kc Ac"},
	} {
		v := hosted(t, "house", c.script, c.seat)
		assert.Equal(t, setOf(t, c.lit), v.Hand&^v.Dimmed(v.Plays()), c.name)
	}
	v := hosted(t, "house", onEights, joon)
	assert.Equal(t, v.Hand, v.Dimmed(v.Plays()), "nothing to play")
}

func TestWhatATurnAsksOfAHand(t *testing.T) {
	assert.Equal(t, Lead, hosted(t, "house", onLead, mina).Duty())
	assert.Equal(t, BeatOrPass, hosted(t, "house", onSix, alex).Duty())
	assert.Equal(t, MeetWish, hosted(t, "house", wishing+"call Mina K", alex).Duty())
	assert.Equal(t, BeatOrPass, hosted(t, "house", wishing+"call Mina Q", alex).Duty(), "a wish that the hand cannot meet")
	assert.Equal(t, MustPass, hosted(t, "house", onEights+"pass Alex", joon).Duty())
}

func TestAPassAheadOfTheTurnIsForTheRestOfTheTrick(t *testing.T) {
	v := hosted(t, "house", onSix, alex)
	assert.Equal(t, flow.Act{Action: tichu.Action{Verb: tichu.Pass, Seat: alex}, Aim: v.Aim()}, v.Pass(v.Aim()))
	assert.Equal(t, flow.PassAhead{Seat: sora, On: true, Aim: v.Aim()}, hosted(t, "house", onSix, sora).Pass(v.Aim()))
}

func TestWhoIsAskedForABomb(t *testing.T) {
	const bombed = onSix + "play Sora 8c 9c 10c Jc Qc"
	assert.NoError(t, hosted(t, "official", onSix, alex).CheckBomb())
	assert.Equal(t, message.Err("table.holds-no-bomb", "Joon"), hosted(t, "official", onSix, joon).CheckBomb())
	assert.Equal(t, message.Err("table.no-winning-bomb"), hosted(t, "official", bombed, alex).CheckBomb())
	assert.NoError(t, shared(t, "official", bombed, alex).CheckBomb())
}
