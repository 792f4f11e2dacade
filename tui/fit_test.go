package tui_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/locale"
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
