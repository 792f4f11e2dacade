package console

import (
	"encoding/json"
	"fmt"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

func (p *Program) plain(line string) string {
	line = text.Safe(line)
	if p.ASCII {
		return strings.Map(text.ASCII, line)
	}
	return line
}

// Print prints lines of results.
func (p *Program) Print(lines ...string) {
	for _, line := range lines {
		p.PrintRaw(p.plain(line))
	}
}

// Done prints what a change did, unless it failed.
func (p *Program) Done(err error, key message.Key, args ...any) error {
	if err == nil {
		p.Print(p.T(key, args...))
	}
	return err
}

// Warn prints a line on standard error.
func (p *Program) Warn(line string) { _, _ = fmt.Fprintln(p.ErrOut, p.plain(line)) }

// WarnOf is Warn for errors that do not end the command.
func (p *Program) WarnOf(problems ...error) {
	for _, problem := range problems {
		p.Warn(p.Error(problem))
	}
}

// PrintJSON prints one object on a line.
func (p *Program) PrintJSON(object any) {
	line, _ := json.Marshal(object) // Plain data cannot fail.
	var out strings.Builder
	for _, r := range string(line) {
		// JSON lets some control characters through unescaped.
		if r >= 0x7F && text.Safe(string(r)) != string(r) {
			fmt.Fprintf(&out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	p.PrintRaw(out.String())
}

// PrintRaw prints text that is safe already.
func (p *Program) PrintRaw(line string) {
	if _, err := fmt.Fprintln(p.Out, line); err != nil {
		p.Unwritten = err
	}
}
