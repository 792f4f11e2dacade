package pad

import (
	"fmt"
	"strings"
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

const (
	magic = "tichu-pad"

	// Marks are comments, so a reader that knows only the rounds may pass over them.
	markStart     = "#!"
	calledMark    = "called"
	uncountedMark = "uncounted"
)

// Is reports whether a file says that it is a pad.
func Is(data []byte) bool { return record.Starts(text.Start(data), magic) }

// Parse reads a pad. An error is always a record.LineError.
func Parse(data []byte) (*Pad, error) {
	p := New(record.Header{Rules: tichu.House()})
	format := record.Format{
		Magic: magic, NotOne: "pad.not-a-pad", Needs: []string{"players"},
		Line: p.readLine, Comment: p.readMark,
	}
	source, err := record.Decode(data)
	if err != nil {
		return nil, err
	}
	if _, err := format.Read(source, &p.Header); err != nil {
		return nil, err
	}
	if p.Players == (record.Players{}) {
		return nil, record.LineError{Line: 1, Cause: message.Err("pad.no-players")}
	}
	return p, nil
}

func (p *Pad) readLine(verb string, words []string) error {
	if verb != "round" {
		return message.Err("pad.unknown-verb", text.Excerpt(verb))
	}
	round, scored, err := p.readRound(words)
	if err == nil && !scored {
		err = message.Err("record.form", roundForm)
	}
	if err != nil {
		return err
	}
	return p.Add(round)
}

// readMark takes what it knows from a comment, and never refuses one.
func (p *Pad) readMark(line string) {
	mark, isMark := strings.CutPrefix(strings.TrimSpace(line), markStart)
	words := text.Words(mark)
	if !isMark || len(words) == 0 {
		return
	}
	round, scored, err := p.readRound(words[1:])
	switch name := strings.ToLower(words[0]); {
	case err != nil:
	case name == calledMark:
		p.Called = round.Calls
	case name == uncountedMark && scored && round.Check() == nil && len(p.rounds) < mostRounds:
		p.rounds = append(p.rounds, round)
	}
}

// Bytes returns the pad's file.
func (p *Pad) Bytes() []byte {
	out := fmt.Appendf(nil, "%s 1\nplayers %s\nrules %s\n", magic, strings.Join(p.Players[:], " "), p.Rules)
	if !p.Date.IsZero() {
		out = fmt.Appendln(out, "date", p.Date.Format(time.RFC3339))
	}
	counted := len(p.Rounds())
	for _, round := range p.rounds[:counted] {
		out = fmt.Appendln(out, "round", p.formatRound(round))
	}
	for _, round := range p.rounds[counted:] {
		out = fmt.Appendln(out, markStart, uncountedMark, p.formatRound(round))
	}
	if calls := p.formatCalls(p.Called); calls != "" {
		out = fmt.Appendln(out, markStart, calledMark+calls)
	}
	// With this at its end, a save is always replaced whole: an added line that was
	// cut short could read as another round.
	total := p.Total()
	return fmt.Appendln(out, "# total", total[tichu.TeamA], ":", total[tichu.TeamB])
}
