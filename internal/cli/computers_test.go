package cli

import (
	"encoding/json"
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
		got := sh.pipe(c.record, strings.Fields("tichu hint - --seed 1 "+c.flags)...)
		require.Zero(t, got.status, got.err)
		assert.Regexp(t, c.want, got.out)
		assert.Zero(t, sh.pipe(c.record+got.out, "tichu", "check", "-").status)
	}
	assert.Equal(t, exitFailure, sh.pipe(strongDeal, "tichu", "hint", "-", "--seat", "Bo").status)
}

func TestTheArenaReportsTheSameMatchForTheSameSeed(t *testing.T) {
	sh := newShell(t)
	match := func(seed string) (result arenaResult) {
		got := sh.run("tichu", "arena", "normal", "Random", "--deals", "40", "--seed", seed, "--rules", "official",
			"--json")
		require.NoError(t, json.Unmarshal([]byte(got.out), &result))
		assert.Contains(t, got.err, "deal 1 of 40")
		assert.Positive(t, result.RoundsPerSecond)
		result.RoundsPerSecond = 0
		return result
	}
	first := match("1")
	assert.Equal(t, first, match("1"))
	assert.NotEqual(t, first.Margin, match("2").Margin)
	assert.Greater(t, first.Margin, first.CI95)
	assert.Zero(t, first.Teams[1].SmallCalled+first.Teams[1].LargeCalled)
	assert.Contains(t, sh.run("tichu", "arena", "easy", "easy", "--deals", "1").out, "easy over easy: +0.0 ± 0.0")
}

func TestTheArenaRefusesWrongUsage(t *testing.T) {
	for _, line := range []string{"easy", "easy expert", "easy easy --deals 0", "easy easy --effort lots"} {
		assert.Equal(t, exitUsage, newShell(t).run(strings.Fields("tichu arena "+line)...).status, line)
	}
}

func TestCompletionOffersCommandsFlagsAndTheirValues(t *testing.T) {
	sh := newShell(t)
	for line, want := range map[string]string{
		"tichu ":                  "arena",
		"tichu --r":               "--rules",
		"tichu --rules ":          "official",
		"tichu --bots ":           "strong",
		"tichu arena easy ":       "normal",
		"--lang ":                 "ko",
		"bowling import --dates ": "dmy",
		"tichu check ":            "tichu",
		"bowling score --no":      "--no-tap",
		"bowling score -":         "--json",
	} {
		assert.Contains(t, sh.run(strings.Split("__complete "+line, " ")...).out, want, line)
	}
	for _, shell := range []string{"bash", "zsh", "fish", "powershell"} {
		assert.Contains(t, sh.run("completion", shell).out, "__complete")
		assert.Contains(t, sh.run("completion", shell, "--help", "--lang", "ko").out, "셸 설정 파일")
	}
}
