package tui_test

import (
	"testing"

	"tichu-bowl/tui/internal/driver"
)

func TestScreens(t *testing.T) {
	t.Parallel()
	midTrick := driver.RecordOf("official", driver.Exchanged+"small Joon;play Mina 1;call Mina K;")
	driver.CompareShots(t, []driver.Shot{
		{Name: "menu-en-small", Record: midTrick, Keys: "esc"},
		{Name: "menu-ko-large"},
		{Name: "help-ko-small", Record: midTrick, Keys: "space ?"},
	})
}
