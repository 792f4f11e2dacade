package cli

import (
	"encoding/json"
	"fmt"
	"strings"

	"tichu-bowl/internal/text"
)

func (p *program) plain(line string) string {
	line = text.Safe(line)
	if p.ascii {
		return strings.Map(text.ASCII, line)
	}
	return line
}

// say prints a line of results, and warn a line of messages.
func (p *program) say(line string)  { p.print(p.plain(line)) }
func (p *program) warn(line string) { _, _ = fmt.Fprintln(p.err, p.plain(line)) }

// sayTable prints rows in columns, of which the first labels are set to the left.
func (p *program) sayTable(rows [][]string, labels int) {
	for _, line := range text.Table(rows, labels) {
		p.say(line)
	}
}

// sayJSON prints one object on a line.
func (p *program) sayJSON(object any) {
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
	p.print(out.String())
}

func (p *program) print(line string) {
	if _, err := fmt.Fprintln(p.out, line); err != nil {
		p.unwritten = err
	}
}
