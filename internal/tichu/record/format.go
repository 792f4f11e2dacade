package record

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// titleLines is how many lines of other text may stand above the first line.
const titleLines = 5

// Format is the layout that records and score pads share: a line that names the
// format, header lines, and then everything from the first "round" on.
type Format struct {
	Magic string
	// Later counts the versions after the first.
	Later int
	// Players, if set, reads the players line in the place of a record's rule for names.
	Players func(words []string) (Players, error)
	// NotOne refuses a text that lacks the first line.
	NotOne message.Key
	// Needs are the header lines that must come before a round.
	Needs []string
	// Line reads any other line. The verb is in lower case, and words is reused.
	Line func(verb string, words []string) error
	// Comment gets each line that holds no words.
	Comment func(line string)
}

// Starts reports whether a text starts with a format's first line.
func Starts(source, magic string) bool {
	titles := 0
	for line := range strings.Lines(source) {
		words := appendWords(nil, line)
		if len(words) == 0 {
			continue
		}
		if strings.EqualFold(words[0], magic) {
			return true
		}
		if titles++; titles > titleLines {
			break
		}
	}
	return false
}

// appendWords splits a line, without its comment.
func appendWords(words []string, line string) []string {
	line, _, _ = strings.Cut(text.Clean(line), "#")
	return text.AppendWords(words, line)
}

// Read fills a header, and returns which of its lines were stated. An error is
// always a LineError.
func (f Format) Read(source string, header *Header) (stated []string, err error) {
	if !Starts(source, f.Magic) {
		return nil, LineError{1, message.Err(f.NotOne)}
	}
	r, number := formatReader{Format: f, header: header}, 0
	var words []string
	for line := range strings.Lines(source) {
		number++
		words = appendWords(words[:0], line)
		if len(words) == 0 {
			f.Comment(line)
		} else if err := r.read(strings.ToLower(words[0]), words[1:]); err != nil {
			return nil, LineError{number, err}
		}
	}
	return r.stated, nil
}

type formatReader struct {
	Format
	header           *Header
	stated           []string
	started, inRound bool
}

func (r *formatReader) read(verb string, words []string) error {
	switch {
	case verb == r.Magic:
		return r.readMagic(words)
	case !r.started:
		return nil // A title.
	case verb == "round":
		for _, needed := range r.Needs {
			if !slices.Contains(r.stated, needed) {
				return message.Err("record.header-missing", needed)
			}
		}
		r.inRound = true
	}
	if at := slices.IndexFunc(headerLines, func(line headerLine) bool { return line.verb == verb }); at >= 0 {
		return r.readHeader(headerLines[at], words)
	}
	return r.Line(verb, words)
}

func (r *formatReader) readMagic(words []string) error {
	switch stated, _ := strconv.Atoi(strings.Join(words, " ")); {
	case r.started:
		return message.Err("record.header-twice", r.Magic)
	case stated > version+r.Later:
		return message.Err("record.newer", stated)
	case stated < version:
		return expecting(r.Magic+" 1", errForm)
	}
	r.started = true
	return nil
}

func (r *formatReader) readHeader(line headerLine, words []string) (err error) {
	switch {
	case r.inRound:
		return message.Err("record.header-late", line.verb)
	case slices.Contains(r.stated, line.verb):
		return message.Err("record.header-twice", line.verb)
	}
	r.stated = append(r.stated, line.verb)
	if line.verb == "players" && r.Players != nil {
		r.header.Players, err = r.Players(words)
		return err
	}
	return expecting(line.form, line.read(r.header, words))
}
