package setup_test

import (
	"testing"

	"tichu-bowl/tui/internal/driver"
)

func TestTichuSetupRefuses(t *testing.T) {
	t.Parallel()
	driver.RefusesAtSetup(t, "Tichu", func(d *driver.Driver) { d.Field("Names") },
		driver.Refusal{"no names", "", "Type the players' names"},
		driver.Refusal{"five names", "a, b, c, d, e", "4 names are needed, not 5."},
		driver.Refusal{"a digit", "Mina, Al3x, Joon, Sora", "“Al3x” holds “3”."},
		driver.Refusal{"a lone jamo", "민수, ㅋ, 지우, 하준", "“ㅋ” holds “ㅋ”."},
		driver.Refusal{"a name twice", "Mina, Alex, mina, Sora", "“mina” is named twice."},
		driver.Refusal{"a long name", "일이삼사오육칠, b, c, d", "is too long"},
	)
	driver.RefusesAtSetup(t, "Tichu", func(d *driver.Driver) { d.Write("a b c d").Field("Target").Press("ctrl+u") },
		driver.Refusal{"a low target", "99", "from 100 to 10,000, not “99”."},
		driver.Refusal{"a high target", "10001", "not “10001”."},
		driver.Refusal{"a target in words", "lots", "not “lots”."},
	)
}
