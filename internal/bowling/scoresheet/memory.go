package scoresheet

import (
	"runtime/debug"

	"tichu-bowl/internal/text"
)

// LimitMemory has garbage collected before a large import passes 300 MB, where
// the heap would otherwise grow to twice what it holds. It returns its own undoing.
func LimitMemory() (undo func()) {
	const limit = 240 * text.MiB
	before := debug.SetMemoryLimit(-1)
	if before <= limit {
		return func() {}
	}
	debug.SetMemoryLimit(limit)
	return func() { debug.SetMemoryLimit(before) }
}
