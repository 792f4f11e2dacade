package saves

import (
	"time"

	"tichu-bowl/internal/notice"
	"tichu-bowl/internal/retry"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/kit"
)

// Shared is what the screens at this machine's keyboard have in common. A guest's
// screens get only the kit's part, and so cannot reach the data folder.
type Shared struct {
	*kit.Env
	Data     store.Folder
	Writer   *retry.Writer
	Settings *Settings
	Games    *Games
	Notices  *notice.Log
	Now      func() time.Time
	// Seed returns a fresh random number.
	Seed func() uint64
}
