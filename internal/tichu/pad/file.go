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
	begunMark     = "begun"
)

// Is reports whether a file says that it is a pad.
func Is(data []byte) bool { return record.Starts(text.Start(data), magic) }

// Parse reads a pad. An error is always a record.LineError.
func Parse(data []byte) (*Pad, error) {
	p := New(record.Header{Rules: tichu.House()})
	format := record.Format{
		Magic: magic, Later: 1, Players: readPlayers, NotOne: "pad.not-a-pad", Needs: []string{"players"},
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
	switch {
	case verb == "round":
		return p.readRoundLine(words)
	case verb != "swap" && verb != "end":
		return message.Err("pad.unknown-verb", text.Excerpt(verb))
	case p.Players == (record.Players{}):
		return message.Err("record.header-missing", "players")
	case p.ended:
		return p.errOver()
	case verb == "swap":
		return p.readSwap(words)
	case len(words) > 0:
		return message.Err("record.form", "end")
	}
	// It stands even where the target was reached, which a correction may undo.
	p.ended = true
	return nil
}

func (p *Pad) readRoundLine(words []string) error {
	round, scored, err := p.readRound(words)
	if err == nil && !scored {
		err = message.Err("record.form", roundForm)
	}
	if err != nil {
		return err
	}
	return p.Add(round)
}

func (p *Pad) readSwap(words []string) error {
	names, err := unquote(words)
	if err != nil {
		return err
	}
	if len(names) != 2 {
		return message.Err("record.form", `swap NAME "NEW NAME"`)
	}
	seat, err := p.Seated(len(p.rounds)).Find(names[0])
	if err != nil {
		return err
	}
	return p.Swap(len(p.rounds), seat, names[1])
}

// readMark takes what it knows from a comment, and never refuses one.
func (p *Pad) readMark(line string) {
	mark, isMark := strings.CutPrefix(strings.TrimSpace(line), markStart)
	words := text.Words(mark)
	if !isMark || len(words) == 0 {
		return
	}
	if begun, err := time.Parse(time.RFC3339, words[len(words)-1]); err == nil && words[0] == begunMark {
		p.begun = begun
	}
	p.readLimit(words)
	round, scored, err := p.readRound(words[1:])
	switch name := strings.ToLower(words[0]); {
	case err != nil, p.ended:
	case name == calledMark:
		p.Called = round.Calls
	case name == uncountedMark && scored && round.Check() == nil && len(p.rounds) < mostRounds:
		p.rounds = append(p.rounds, round)
	}
}

// version is the earliest version of the format that can hold the pad.
func (p *Pad) version() int {
	if p.ended || len(p.swaps) > 0 || p.Players.Words() != p.Players {
		return 2
	}
	return 1
}

// Bytes returns the pad's file.
func (p *Pad) Bytes() []byte {
	out := fmt.Appendf(nil, "%s %d\nplayers", magic, p.version())
	for _, name := range p.Players {
		out = fmt.Append(out, " ", quote(name))
	}
	out = fmt.Appendf(out, "\nrules %s\n", p.Rules)
	if !p.Date.IsZero() {
		out = fmt.Appendln(out, "date", p.Date.Format(time.RFC3339))
	}
	if !p.Begun().Equal(p.Date) {
		out = fmt.Appendln(out, markStart, begunMark, p.begun.Format(time.RFC3339))
	}
	out = p.appendRounds(out)
	if calls := formatCalls(p.Seated(len(p.rounds)), p.Called); calls != "" {
		out = fmt.Appendln(out, markStart, calledMark+calls)
	}
	if p.Limit() > 0 {
		// After the rounds, so that it cannot end a game that the players went on with.
		out = fmt.Appendln(out, markStart, limitMark, p.limit)
	}
	if p.ended {
		out = fmt.Appendln(out, "end")
	}
	// With this at its end, a save is always replaced whole: an added line that was
	// cut short could read as another round.
	total := p.Total()
	return fmt.Appendln(out, "# total", total[tichu.TeamA], ":", total[tichu.TeamB])
}

func (p *Pad) appendRounds(out []byte) []byte {
	counted, seated, swaps := len(p.Rounds()), p.Players, p.swaps
	for i := range len(p.rounds) + 1 {
		for ; len(swaps) > 0 && swaps[0].from == i; swaps = swaps[1:] {
			out = fmt.Appendln(out, "swap", quote(seated[swaps[0].seat]), quote(swaps[0].name))
			seated[swaps[0].seat] = swaps[0].name
		}
		if i < counted {
			out = fmt.Appendln(out, "round", formatRound(seated, p.rounds[i]))
		} else if i < len(p.rounds) {
			out = fmt.Appendln(out, markStart, uncountedMark, formatRound(seated, p.rounds[i]))
		}
	}
	return out
}
