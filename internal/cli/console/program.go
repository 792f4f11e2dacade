// Package console is what every command shares: its flags, output and progress, and
// the way to the full-screen program. It has no command of either game.
package console

import (
	"io"
	"os"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui"
)

// Program is one run of the command line.
type Program struct {
	locale.Lang
	In          io.Reader
	Out, ErrOut io.Writer
	ASCII       bool
	Data        store.Folder
	// Unwritten is why some results could not be printed.
	Unwritten error
}

// Show opens the full-screen program.
func (p *Program) Show(start tui.Start, seed *uint64) error {
	return p.OnTerminal(seed, func(options tui.Options, in, out *os.File) error {
		options.Start = start
		return tui.Run(options, in, out)
	})
}

// OnTerminal runs something that needs the terminal itself.
func (p *Program) OnTerminal(seed *uint64, run func(options tui.Options, in, out *os.File) error) error {
	in, inIsFile := p.In.(*os.File)
	out, outIsFile := p.Out.(*os.File)
	if !inIsFile || !outIsFile {
		return message.Err("app.no-terminal")
	}
	return run(tui.Options{Lang: p.Lang, ASCII: p.ASCII, Data: p.Data, Seed: seed, Warn: p.Warn}, in, out)
}

// Read returns the content of a file, or of standard input for "-".
func (p *Program) Read(path string, limit int) ([]byte, error) {
	if path == "-" {
		return text.Read(p.In, limit)
	}
	return store.ReadFile(path, limit)
}
