package lanes_test

import (
	"testing"

	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

func TestTheBowlersAreRemembered(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{}).Open("Bowling").Enter("2").Write("zed, Al").Field("Order").Press("right", "enter").Sees("▸AL")
	d.Restart().Open("Bowling").Sees("> 2", "> Al, zed")
}
