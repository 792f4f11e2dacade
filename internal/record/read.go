package record

import (
	"errors"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
)

// Limit is the size of the largest record that is read.
const Limit = 8 * text.MiB

// titleLines is how many lines of other text may stand above a record.
const titleLines = 5

// LineError is the first line of a record that cannot be accepted.
type LineError struct {
	Line  int
	Cause error
}

func (e LineError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the error in a form that locale can word, line number included.
func (e LineError) Unwrap() error { return message.Err("file.line", e.Line, e.Cause) }

type reader struct {
	game    *Game
	started bool // the magic line has been read
	titles  int
	seen    map[string]bool
}

// Parse referees a record. An error is always a LineError.
func Parse(data []byte) (*Game, error) { return parse(text.Decode(data)) }

func parse(source string) (*Game, error) {
	r := reader{game: New(Header{Rules: tichu.House()}), seen: map[string]bool{}}
	number := 0
	for line := range strings.Lines(source) {
		number++
		words := wordsOf(line)
		if len(words) == 0 {
			r.game.readMark(line)
			continue
		}
		if err := r.read(strings.ToLower(words[0]), words[1:]); err != nil {
			return nil, LineError{number, err}
		}
		if r.titles > titleLines {
			break
		}
	}
	if !r.started {
		return nil, LineError{1, message.Err("record.not-a-record")}
	}
	if !r.seen["seed"] {
		// Opening the same record twice must not bring new deals.
		hash := fnv.New64a()
		_, _ = hash.Write(r.game.Bytes())
		r.game.Seed = hash.Sum64()
	}
	return r.game, nil
}

// wordsOf splits a line, without its comment.
func wordsOf(line string) []string {
	if comment := strings.IndexAny(line, "#＃"); comment >= 0 {
		line = line[:comment]
	}
	return text.Words(line)
}

func (r *reader) read(verb string, words []string) error {
	if !r.started {
		return r.readMagic(verb, words)
	}
	if form, ok := actionForms[verb]; ok {
		return expecting(form, r.readAction(verb, words))
	}
	switch verb {
	case "round":
		return expecting("round", r.readRound(words))
	case "deal":
		return expecting("deal NAME CARD...", r.readDeal(words))
	case magic:
		return message.Err("record.header-twice", verb)
	}
	at := slices.IndexFunc(headerLines, func(line headerLine) bool { return line.verb == verb })
	switch {
	case at < 0:
		return message.Err("record.unknown-verb", text.Excerpt(verb))
	case r.seen["round"]:
		return message.Err("record.header-late", verb)
	case r.seen[verb]:
		return message.Err("record.header-twice", verb)
	}
	r.seen[verb] = true
	err := headerLines[at].read(&r.game.Header, words)
	r.game = New(r.game.Header)
	return expecting(headerLines[at].form, err)
}

func expecting(form string, err error) error {
	if errors.Is(err, errForm) {
		return message.Err("record.form", form)
	}
	return err
}

func (r *reader) readMagic(verb string, words []string) error {
	if verb != magic {
		r.titles++
		return nil
	}
	switch stated, _ := strconv.Atoi(strings.Join(words, " ")); {
	case stated > version:
		return message.Err("record.newer", stated)
	case stated != version:
		return expecting(magic+" 1", errForm)
	}
	r.started = true
	return nil
}

func (r *reader) readRound(words []string) error {
	for _, needed := range []string{"players", "rules"} {
		if !r.seen[needed] {
			return message.Err("record.header-missing", needed)
		}
	}
	switch {
	case len(words) > 0:
		return errForm
	case r.game.dealing != nil:
		return message.Err("record.deal-missing")
	}
	r.seen["round"], r.game.dealing = true, map[tichu.Seat][tichu.HandSize]tichu.Card{}
	return r.game.state.CanDeal()
}

func (r *reader) readDeal(words []string) error {
	g := r.game
	if g.dealing == nil {
		return message.Err("record.deal-unasked")
	}
	if len(words) == 0 {
		return errForm
	}
	seat, err := g.Players.Find(words[0])
	if err != nil {
		return err
	}
	cards, phoenix, err := tichu.ParseCards(strings.Join(words[1:], " "))
	_, again := g.dealing[seat]
	switch twice := tichu.SetOf(cards...) & g.dealtSoFar(); {
	case err != nil:
		return err
	case phoenix != tichu.NoRank:
		return errForm
	case again:
		return message.Err("record.deal-unasked")
	case len(cards) != tichu.HandSize:
		return message.Err("record.deal-count", len(cards))
	case twice != 0:
		return message.Err("record.deal-twice", twice)
	}
	if g.dealing[seat] = [tichu.HandSize]tichu.Card(cards); len(g.dealing) < int(tichu.Seats) {
		return nil
	}
	return g.DealThis(tichu.Deal{g.dealing[0], g.dealing[1], g.dealing[2], g.dealing[3]})
}

func (r *reader) readAction(verb string, words []string) error {
	switch {
	case !r.seen["round"]:
		return message.Err("record.header-missing", "round")
	case r.game.dealing != nil:
		return message.Err("record.deal-missing")
	}
	a, err := r.game.Players.action(verb, words)
	if err != nil {
		return err
	}
	return r.game.Apply(a)
}
