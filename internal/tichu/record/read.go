package record

import (
	"errors"
	"hash/fnv"
	"slices"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
)

// Limit is the size of the largest record that is read.
const Limit = 8 * text.MiB

// LineError is the first line of a record that cannot be accepted.
type LineError struct {
	Line  int
	Cause error
}

func (e LineError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the error in a form that locale can word, line number included.
func (e LineError) Unwrap() error { return message.Err("file.line", e.Line, e.Cause) }

// errUnknownVerb is a line that starts with no word of the format.
func errUnknownVerb(verb string) error { return message.Err("record.unknown-verb", text.Excerpt(verb)) }

type reader struct {
	game  *Game
	dealt bool // a round line has been read
}

// Is reports whether a file says that it is a record.
func Is(data []byte) bool { return Starts(text.Start(data), magic) }

// Parse referees a record. An error is always a LineError.
func Parse(data []byte) (*Game, error) {
	source, err := Decode(data)
	if err != nil {
		return nil, err
	}
	return parse(source)
}

// Decode is text.Decode with a LineError.
func Decode(data []byte) (string, error) {
	source, err := text.Decode(data)
	if fault, ok := errors.AsType[text.UndecodedError](err); ok {
		return "", LineError{fault.Line, message.Err("file.not-utf8")}
	}
	return source, nil
}

func parse(source string) (*Game, error) {
	r := reader{game: New(Header{Rules: tichu.House()})}
	format := Format{
		Magic: magic, NotOne: "record.not-a-record", Needs: []string{"players", "rules"},
		Line: r.read, Comment: r.game.readMark,
	}
	stated, err := format.Read(source, &r.game.Header)
	if err != nil {
		return nil, err
	}
	r.start()
	r.game.takeNames()
	if !slices.Contains(stated, "seed") {
		// Opening the same record twice must not bring new deals.
		hash := fnv.New64a()
		_, _ = hash.Write(r.game.Bytes())
		r.game.Seed = hash.Sum64()
	}
	return r.game, nil
}

// start gives the game the header's rules, once those are known.
func (r *reader) start() {
	if !r.dealt {
		r.game.state = tichu.NewGame(r.game.Rules)
	}
}

func (r *reader) read(verb string, words []string) error {
	if form, ok := actionForms[verb]; ok {
		return expecting(form, r.readAction(verb, words))
	}
	switch verb {
	case "round":
		return expecting("round", r.readRound(words))
	case "deal":
		return expecting("deal NAME CARD...", r.readDeal(words))
	}
	return errUnknownVerb(verb)
}

func expecting(form string, err error) error {
	if errors.Is(err, errForm) {
		return message.Err("record.form", form)
	}
	return err
}

func (r *reader) readRound(words []string) error {
	switch {
	case len(words) > 0:
		return errForm
	case r.game.dealing != nil:
		return message.Err("record.deal-missing")
	}
	r.start()
	r.dealt, r.game.dealing = true, map[tichu.Seat][tichu.HandSize]tichu.Card{}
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
	case !r.dealt:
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
