// Command tichu-bowl is a Tichu table and a bowling scoreboard for the terminal.
package main

import (
	"os"
	"runtime/debug"

	"tichu-bowl/internal/cli"
	"tichu-bowl/internal/quietstart"
)

// memoryLimit has garbage collected before the largest import passes 300 MB. The heap
// would otherwise grow to twice what it holds.
const memoryLimit = 240 << 20

func main() {
	debug.SetMemoryLimit(min(memoryLimit, debug.SetMemoryLimit(-1))) // GOMEMLIMIT may be lower.
	quietstart.Restore()
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
