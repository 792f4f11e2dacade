package tui_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

func TestLanguageAndDisplayAreRemembered(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{}).InColour().Open("Settings")
	assert.NotEqual(t, d.Screen(), d.Frame)
	d.Field("Colour").Press("space").Field("ASCII only").Press("space")
	assert.Equal(t, d.Screen(), d.Frame)
	d.Press("esc").Open("한국어").Sees("지난 게임")
	d.Restart().Open("설정").Sees("색 < 끔 >", "ASCII만 사용 < 켬 >")
}
