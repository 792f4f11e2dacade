package record

import (
	"errors"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
)

// errForm says that a line has the wrong words; the reader adds the right ones.
var errForm = errors.New("malformed line")

var actionForms = map[string]string{
	"large": "large NAME yes|no",
	"give":  "give NAME CARD CARD CARD",
	"small": "small NAME",
	"play":  "play NAME CARD...",
	"pass":  "pass NAME",
	"call":  "call NAME RANK|x",
	"take":  "take NAME [to NAME]",
}

// Line writes an action as a line of a record, without the newline.
func (p Players) Line(a tichu.Action) string {
	name := p[a.Seat]
	switch a.Verb {
	case tichu.CallLarge:
		return "large " + name + " yes"
	case tichu.DeclineLarge:
		return "large " + name + " no"
	case tichu.Give:
		return "give " + name + " " + inOrder(a.Gifts[:])
	case tichu.CallSmall:
		return "small " + name
	case tichu.Play:
		return "play " + name + " " + tichu.FormatCards(a.Cards, a.Rank)
	case tichu.Wish:
		return "call " + name + " " + FormatWish(a.Rank)
	case tichu.Take:
		return "take " + name
	case tichu.GiveDragon:
		return "take " + name + " to " + p[a.To]
	}
	return "pass " + name
}

func inOrder(cards []tichu.Card) string {
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = card.String()
	}
	return strings.Join(names, " ")
}

// ParseLine reads what Line writes.
func (p Players) ParseLine(line string) (tichu.Action, error) {
	verb, rest, _ := strings.Cut(line, " ")
	form, known := actionForms[verb]
	if !known {
		return tichu.Action{}, errUnknownVerb(verb)
	}
	a, err := p.action(verb, text.Words(rest))
	return a, expecting(form, err)
}

// action reads the words of a line that starts with one of actionForms.
func (p Players) action(verb string, words []string) (a tichu.Action, err error) {
	if len(words) == 0 {
		return a, errForm
	}
	if a.Seat, err = p.Find(words[0]); err != nil {
		return a, err
	}
	words = words[1:]
	rest := strings.Join(words, " ")
	switch {
	case verb == "play":
		var cards []tichu.Card
		cards, a.Rank, err = tichu.ParseCards(rest)
		a.Verb, a.Cards = tichu.Play, tichu.SetOf(cards...)
	case verb == "give":
		a.Verb = tichu.Give
		a.Gifts, err = parseGifts(rest)
	case verb == "call":
		a.Verb = tichu.Wish
		a.Rank, err = ParseWish(rest)
	case verb == "large":
		var yes bool
		a.Verb = tichu.DeclineLarge
		if yes, err = either(words, "yes", "no"); yes {
			a.Verb = tichu.CallLarge
		}
	case verb == "take" && len(words) == 2 && strings.EqualFold(words[0], "to"):
		a.Verb = tichu.GiveDragon
		a.To, err = p.Find(words[1])
	case len(words) > 0:
		err = errForm
	case verb == "take":
		a.Verb = tichu.Take
	case verb == "small":
		a.Verb = tichu.CallSmall
	default:
		a.Verb = tichu.Pass
	}
	return a, err
}

func parseGifts(typed string) (tichu.Gifts, error) {
	cards, phoenix, err := tichu.ParseCards(text.Clean(typed))
	if err != nil {
		return tichu.Gifts{}, err
	}
	return GiftsOf(cards, phoenix)
}

// GiftsOf takes cards as they were typed for the three of an exchange.
func GiftsOf(cards []tichu.Card, phoenix tichu.Rank) (tichu.Gifts, error) {
	switch {
	case phoenix != tichu.NoRank:
		return tichu.Gifts{}, tichu.Refusal{Reason: tichu.BadPhoenixRank, Rank: phoenix}
	case len(cards) != len(tichu.Gifts{}):
		return tichu.Gifts{}, message.Err("record.gift-count", len(cards))
	}
	return tichu.Gifts(cards), nil
}

// ParseWish reads the rank called with the 1, or x for none.
func ParseWish(typed string) (tichu.Rank, error) {
	switch word := strings.TrimSpace(text.Clean(typed)); strings.ToLower(word) {
	case "":
		return tichu.NoRank, message.Err("record.wish-empty")
	case "x":
		return tichu.NoRank, nil
	default:
		return tichu.ParseRank(word)
	}
}

// FormatWish writes a wish as ParseWish reads it.
func FormatWish(rank tichu.Rank) string {
	if rank == tichu.NoRank {
		return "x"
	}
	return rank.String()
}
