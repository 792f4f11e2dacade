package tichucli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const strongDeal = `tichu-record 1
players Mina Alex Joon Sora
rules official
round
deal Mina Ks Kd As Ad phoenix dragon 2c 2d 2h 1 2s 3d 4h 5c
deal Alex 3s 3h 3c 7s 7d 7h 8c 10s 10d Js 6s 8s 9s dog
deal Joon 4s 4d 4c 6d 6h 8h 9h 10h Jd Qd Kh Ah Qs 8d
deal Sora 5s 5d 5h 6c 7c 9c 10c Jh Jc Qh Qc Kc Ac 9d
`

const strongOpening = strongDeal + `large Mina no
large Alex no
large Joon no
large Sora no
give Mina 2c 2d 2h
give Alex 3s 3h 6s
give Joon 4s Ah 4c
give Sora 7c 5s 5d
`

func TestAHintIsALineThatTheRecordAccepts(t *testing.T) {
	sh := newShell(t)
	for _, c := range []struct{ record, flags, want string }{
		{strongDeal, "", `^large Mina yes\n$`},
		{strongDeal + "large Mina no\n", "--bot easy", `^large Alex no\n$`},
		{strongDeal, "--seat joon --bot RANDOM", `^large Joon no\n$`},
		{strongOpening, "--effort 100", `^small Mina\nplay Mina .+\n$`},
		{strongOpening, "--seat Sora", `^$`},
		{"tichu-record 1\nplayers A B C D\n", "", `^$`},
	} {
		got := sh.Pipe(c.record, strings.Fields("tichu hint - --seed 1 "+c.flags)...)
		require.Zero(t, got.Status, got.Err)
		assert.Regexp(t, c.want, got.Out)
		assert.Zero(t, sh.Pipe(c.record+got.Out, "tichu", "check", "-").Status)
	}
	assert.Equal(t, 1, sh.Pipe(strongDeal, "tichu", "hint", "-", "--seat", "Bo").Status)
}
