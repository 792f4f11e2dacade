package questions_test

import (
	"testing"

	"tichu-bowl/tui/internal/driver"
)

func TestScreens(t *testing.T) {
	t.Parallel()
	driver.CompareShots(t, []driver.Shot{
		{Name: "thread-ko-small", Keys: "3 민 아 enter enter 몇 space 시 ? ctrl+s enter enter 7 시 ctrl+s"},
	})
}
