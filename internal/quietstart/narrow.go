package quietstart

import "syscall"

// With this variable set, x/ansi and lipgloss would count suits and box lines as
// two columns. They read it as they start, which is after this package does.
func init() { _ = syscall.Unsetenv("RUNEWIDTH_EASTASIAN") }
