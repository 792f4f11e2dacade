package tui_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/locale"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

// Moving down shows the note of each row of a menu or a form.
func TestNoLineIsCutOffInTheSmallestWindow(t *testing.T) {
	t.Parallel()
	const mostRows = 20
	for _, c := range everyScreen() {
		for _, lang := range []locale.Lang{locale.English, locale.Korean} {
			t.Run(c.name+" "+string(lang), func(t *testing.T) {
				t.Parallel()
				d := c.start(t)
				d.Env.Lang = lang
				d.Send(nil)
				for range mostRows {
					if !assert.Empty(t, d.App.CutOff(), d.Screen()) {
						return
					}
					d.Press("down")
				}
			})
		}
	}
}

func TestNoHintIsCutOffInTheSmallestWindow(t *testing.T) {
	t.Parallel()
	// The first decisions of a round have the longest reasons.
	const seeds, decisions = 4, 3
	for _, lang := range []locale.Lang{locale.English, locale.Korean} {
		for seed := range uint64(seeds) {
			d := driver.Launch(t, tui.Options{Lang: lang, Seed: &seed, Start: tui.Tichu([]string{"남궁알렉산더"}, nil, "easy")})
			for range decisions {
				assert.Empty(t, d.Press("!").App.CutOff())
				d.Press("enter")
			}
		}
	}
}
