package flow

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnAimComesBackAsItWasWritten(t *testing.T) {
	seen := map[Aim]bool{{}: true}
	for _, script := range []string{exchanged, onSix, allPassed + "take Mina", dragonWon} {
		public := gameAt(t, "house", script).Snapshot(Nobody)
		aim := public.Aim()
		assert.Equal(t, aim, ParseAim(aim.String()))
		assert.NotContains(t, seen, aim, "each table has an aim of its own")
		seen[aim] = true
	}
}

func TestWhatIsNotAnAimIsNone(t *testing.T) {
	for _, written := range []string{"", "1", "1-ff", "one-0-0", "1-0-z", "1-0-10000000000000000"} {
		assert.Zero(t, ParseAim(written), written)
	}
}
