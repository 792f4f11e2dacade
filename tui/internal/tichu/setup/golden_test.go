package setup_test

import (
	"testing"

	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

func TestScreens(t *testing.T) {
	t.Parallel()
	driver.CompareShots(t, []driver.Shot{
		{Name: "setup-ko-small", Start: tui.Tichu(nil, nil, "")},
		{Name: "lesson-en-small", Keys: "l 1 8 d enter"},
	})
}
