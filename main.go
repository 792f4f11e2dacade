// Command tichu-bowl is a Tichu table and a bowling scoreboard for the terminal.
package main

import (
	"os"

	"tichu-bowl/internal/cli"
	"tichu-bowl/internal/quietstart"
)

func main() {
	quietstart.Restore()
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
