package tui_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/tui/internal/driver"
)

func TestAFaultIsSaidAndItsTraceKept(t *testing.T) {
	t.Parallel()
	d := driver.AtTable(t, "house", driver.OnSix)
	d.Env.Notices.Fault("app.computer-fault", "the first trace")
	d.Env.Notices.Fault("app.computer-fault", "the same again")
	d.Send(nil).Sees("A computer player failed", "fault-1.txt")
	assert.Equal(t, "the first trace", driver.ReadFile(t, d.Env.Data.Path("kept/fault-1.txt")))
	assert.NoFileExists(t, d.Env.Data.Path("kept/fault-2.txt"))
}
