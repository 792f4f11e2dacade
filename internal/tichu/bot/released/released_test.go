package released

import (
	"context"
	"fmt"
	"hash/fnv"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/bot/arena"
	"tichu-bowl/tichu"
)

// fingerprint hashes every action of some deals, under both rule sets.
func fingerprint(t *testing.T, c arena.Contestant, deals int) string {
	hash := fnv.New64a()
	watched := arena.Pair(func(ctx context.Context, r *arena.Round, seat tichu.Seat) (tichu.Action, bool) {
		a, acts := c(ctx, r, seat)
		if acts {
			_, _ = fmt.Fprint(hash, a)
		}
		return a, acts
	})
	for _, rules := range []tichu.Rules{tichu.House(), tichu.Official()} {
		match := arena.Match{Teams: [2]arena.Team{watched, watched}, Deals: deals, Seed: 1, Rules: rules, Cores: 1}
		_, err := match.Run(t.Context(), func(arena.Standing) {})
		require.NoError(t, err)
	}
	return fmt.Sprintf("%x", hash.Sum64())
}

// The fingerprints are those of the release's own code.
func TestTheYardsticksPlayAsTheyWereReleased(t *testing.T) {
	assert.Equal(t, "3125f44ca1388b79", fingerprint(t, Normal(), 200))
	if runtime.GOARCH == "amd64" { // The release's search rounds differently elsewhere.
		assert.Equal(t, "69924d51c9da6db5", fingerprint(t, Strong(100), 1))
	}
}
