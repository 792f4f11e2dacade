// Package outside uses tui as another module can: without naming an internal
// type. It is only compiled, and must never be changed to make it compile.
package outside

import (
	"errors"
	"os"

	"tichu-bowl/bowling"
	"tichu-bowl/tichu"
	"tichu-bowl/tui"
)

// Use gives each internal type in tui's API what an outsider has for it.
func Use(rules *tichu.Rules, match *bowling.Match, seed *uint64) (string, error) {
	options := tui.Options{Lang: "ko", ASCII: true, Data: "folder", Seed: seed}
	for _, start := range []tui.Start{
		nil,
		tui.Tichu([]string{"Mina"}, rules, "easy"),
		tui.Bowling(match),
		tui.Record(nil),
	} {
		options.Start = start
	}
	err := tui.Run(options, os.Stdin, os.Stdout)
	if crash, ok := errors.AsType[tui.CrashError](err); ok {
		return crash.Trace + crash.Saved, crash.Unwrap()
	}
	return string(options.Lang) + string(options.Data), err
}
