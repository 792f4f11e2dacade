package seat

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
)

// After the exchange everyone has a whole suit, which is worth 25, and one special card.
const (
	suited = "round;deal Mina 1 2s 2d 2h 2c 6s 7s 8s 9s 10s Js Qs Ks As;deal Alex dog 3s 3d 3h 3c 6d 7d 8d 9d 10d Jd Qd Kd Ad;" +
		"deal Joon dragon 4s 4d 4h 4c 6h 7h 8h 9h 10h Jh Qh Kh Ah;deal Sora phoenix 5s 5d 5h 5c 6c 7c 8c 9c 10c Jc Qc Kc Ac;" +
		"large Mina no;large Alex no;large Joon no;large Sora no;give Mina 2d 2h 2c;give Alex 3h 3c 3s;give Joon 4c 4s 4d;give Sora 5s 5d 5h;"
	minaOut   = suited + "small Mina;small Joon;play Mina 1 2s 3s 4s 5s 6s 7s 8s 9s 10s Js Qs Ks As;call Mina x;pass Alex;"
	doubleWin = minaOut + "play Joon 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh Ah;pass Sora;pass Alex;take Joon;play Joon dragon;"
	joonLast  = minaOut + "pass Joon;pass Sora;take Mina;play Alex 2d 3d 4d 5d 6d 7d 8d 9d 10d Jd Qd Kd Ad;pass Joon;pass Sora;take Alex;" +
		"play Alex dog;play Sora phoenix;pass Joon;take Sora;play Sora 2c 3c 4c 5c 6c 7c 8c 9c 10c Jc Qc Kc Ac;"
)

func TestTheCountSaysWhereThePointsCameFrom(t *testing.T) {
	small := message.Key("table.small")
	calls := []CountRow{
		{line(Good, "table.call-made", "Mina", small), [2]string{"+100", ""}},
		{line(Bad, "table.call-lost", "Joon", small), [2]string{"-100", ""}},
	}
	for script, cards := range map[string][]CountRow{
		doubleWin: {{line(Accent, "table.double-win"), [2]string{"200", "0"}}},
		joonLast: {
			{line(Plain, "table.count-tricks"), [2]string{"25", "25"}},
			{line(Plain, "table.count-last-tricks", "Joon", "Mina"), [2]string{"+0", ""}},
			{line(Plain, "table.count-last-hand", "Joon", tichu.TeamB), [2]string{"", "+50"}},
		},
	} {
		assert.Equal(t, append(cards, calls...), Count(&hosted(t, "house", script, flow.Nobody).Public))
	}
}

func TestThoseLeftWithCardsComeLast(t *testing.T) {
	for script, want := range map[string][]tichu.Seat{doubleWin: {mina, joon, alex, sora}, joonLast: {mina, alex, sora, joon}} {
		order := Order(&hosted(t, "house", script, flow.Nobody).Public)
		var seats []tichu.Seat
		for _, finisher := range order {
			seats = append(seats, finisher.Seat)
		}
		assert.Equal(t, want, seats)
		assert.Equal(t, line(Muted, "table.left-with", 14), order[3].Line)
	}
}
