// Package bsw reads the game logs of the site Brettspielwelt as records under the
// official rules. It leaves every ruling to package tichu, and knows no files.
package bsw

import (
	"cmp"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// titleLines is how many lines of other text may stand above a game.
const titleLines = 5

// Logged is one game of a log, or why it was refused.
type Logged struct {
	Record *record.Game
	// Corrections are the rounds that the site scored wrongly. Record has the right scores.
	Corrections []Correction
	// Notes say what was corrected, assumed or left out.
	Notes []message.Message
	// Err is a record.LineError. The other fields are then empty.
	Err error
}

// Correction is a round, counted from 1, whose score in the log is not the rules'.
type Correction struct {
	Round, Line   int
	Stated, Score tichu.Score
}

// Is says whether data starts as a log does.
func Is(data []byte) bool {
	titles := 0
	for source := range strings.Lines(text.Start(data)) {
		switch l, _ := readLine(source); {
		case l.kind == eightHeading || l.kind == handsHeading:
			return true
		case l.kind != blank:
			titles++
		}
		if titles > titleLines {
			break
		}
	}
	return false
}

// Parse referees the games of a log, of which there is at least one. A refused
// game stops no other. A log states no target: with 0, Parse works it out.
func Parse(data []byte, target int) []Logged {
	lines, err := text.DecodeSave(data) // A log may stop within a character.
	if err != nil {
		_, err = record.Decode(data)
		return []Logged{{Err: err}}
	}
	var games []Logged
	var r reader
	finish := func() {
		games = append(games, r.games(target)...)
		r = reader{}
	}
	number := 0
	for source := range strings.Lines(lines) {
		number++
		l, err := readLine(source)
		l.number = number
		switch {
		case l.kind == blank:
		case l.kind == gameEnd:
			finish()
		case r.err != nil:
		case l.kind == eightHeading:
			r.err = r.endRound(number)
			r.open = &round{line: number, part: eightHeading}
		case !strings.HasSuffix(source, "\n"):
			r.readUnended(l, err)
		default:
			r.err = r.read(l, err)
		}
	}
	finish()
	if len(games) == 0 {
		return []Logged{{Err: record.LineError{Line: 1, Cause: message.Err("log.no-deal")}}}
	}
	return games
}

// reader gathers the rounds between two ends of a game.
type reader struct {
	rounds []*round
	// open is the round whose lines are being read.
	open   *round
	titles int
	notes  []note
	err    error
}

// note is something to say about a line.
type note struct {
	line int
	says message.Message
}

func (r *reader) note(line int, says message.Message) { r.notes = append(r.notes, note{line, says}) }

func (r *reader) read(l line, unreadable error) error {
	switch {
	case r.open == nil && l.kind == unknown && r.titles < titleLines:
		r.titles++
		return nil
	case unreadable != nil:
		return at(l.number, unreadable)
	case r.open == nil:
		return at(l.number, message.Err("log.no-heading"))
	}
	return at(l.number, r.open.read(l))
}

// readUnended reads a last line that lacks its newline, unless it is plainly cut off.
func (r *reader) readUnended(l line, unreadable error) {
	l.unended = true
	// A round's points come to whole hundreds.
	shortScore := l.kind == result && (l.score[0]+l.score[1])%100 != 0
	if shortScore || r.read(l, unreadable) != nil {
		r.note(l.number, message.New("log.cut-off"))
	}
}

// endRound referees the open round, now that another starts at a line.
func (r *reader) endRound(next int) error {
	switch {
	case r.open == nil:
		return nil
	case r.open.part < exchangeHeading:
		r.note(r.open.line, message.New("log.dropped"))
		return nil
	}
	if err := r.keepRound(); err != nil {
		return err
	}
	if !r.open.over {
		return at(next, message.Err("log.round-unfinished"))
	}
	return nil
}

func (r *reader) keepRound() error {
	r.rounds = append(r.rounds, r.open)
	return r.open.referee()
}

// games ends the reading. Where nothing of a game was read, it returns none.
func (r *reader) games(target int) []Logged {
	if r.open != nil && r.open.dealt() {
		// An illegal move comes before any line that stopped the reading.
		r.err = cmp.Or(r.keepRound(), r.err)
	}
	if r.err == nil && r.open != nil && len(r.rounds) == 0 {
		r.err = at(r.open.line, message.Err("log.no-deal"))
	}
	if r.err != nil {
		return []Logged{{Err: r.err}}
	}
	return assemble(r.rounds, r.notes, target)
}

// at gives an error, if there is one, its line.
func at(line int, err error) error {
	if err == nil {
		return nil
	}
	return record.LineError{Line: line, Cause: err}
}
