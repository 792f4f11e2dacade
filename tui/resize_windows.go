package tui

import "context"

// watchSize does nothing: on Windows, Bubble Tea reads resizes along with keys.
func watchSize(context.Context, func()) {}
