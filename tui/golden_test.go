package tui

import (
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/exp/golden"
	"github.com/stretchr/testify/assert"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/locale"
)

// After a change that is meant, run: go test ./tui -run Screens -update
func TestScreens(t *testing.T) {
	korean := strings.NewReplacer("Mina", "민아", "Alex", "남궁알렉산더", "Joon", "준", "Sora", "소라")
	midTrick := recordOf("official", exchanged+"small Joon;play Mina 1;call Mina K;")
	match, _ := bowling.NewMatch(bowling.Standard, "PJS", "김유진")
	const balls = "x enter 8 enter 1 enter 8 enter / enter f enter 9 enter 7 enter 5 enter"
	for _, c := range []struct {
		// name ends in the language and the display.
		name   string
		record string
		start  Start
		keys   string
	}{
		{name: "menu-en-small", record: midTrick, keys: "esc"},
		{name: "menu-ko-large"},
		{name: "setup-ko-small", start: Tichu(nil, nil, "")},
		{name: "large-tichu-en-small", record: recordOf("house", dealt), keys: "space"},
		{name: "exchange-ko-small", record: recordOf("house", decided), keys: "space up left up"},
		{name: "curtain-en-small", record: midTrick},
		{name: "turn-en-small", record: midTrick, keys: "space tab"},
		{name: "turn-ko-large", record: midTrick, keys: "space tab"},
		{name: "bomb-en-ascii", record: recordOf("official", onSix+"play Sora 8c 9c 10c Jc Qc Kc Ac;"), keys: "space"},
		{name: "tricks-en-small", record: recordOf("house", minaOut), keys: "<"},
		{name: "dragon-ko-small", record: recordOf("house", dragonWon)},
		{name: "count-en-large", record: upToRound(drawnGame(t), 2)},
		{name: "count-ko-small", record: upToRound(drawnGame(t), 2)},
		{name: "replay-en-small", record: drawnGame(t), keys: "down down right"},
		{name: "help-ko-small", record: midTrick, keys: "space ?"},
		{name: "lesson-en-small", keys: "l 1 8 d enter"},
		{name: "thread-ko-small", keys: "3 민 아 enter enter 몇 space 시 ? ctrl+s enter enter 7 시 ctrl+s"},
		{name: "lanes-en-small", start: Bowling(&match), keys: balls},
	} {
		t.Run(c.name, func(t *testing.T) {
			options := Options{Lang: locale.English, ASCII: strings.HasSuffix(c.name, "-ascii"), Start: c.start}
			if strings.Contains(c.name, "-ko-") {
				options.Lang, c.record = locale.Korean, korean.Replace(c.record)
			}
			if c.record != "" {
				options.Start = fromRecord(parse(t, c.record))
			}
			d := launch(t, options).press(strings.Fields(c.keys)...)
			if strings.HasSuffix(c.name, "-large") {
				d.resize(120, 40)
			}
			golden.RequireEqual(t, d.frame+"\n")
			if options.ASCII {
				assert.False(t, strings.ContainsFunc(d.frame, func(r rune) bool { return r > unicode.MaxASCII }))
			}
		})
	}
}
