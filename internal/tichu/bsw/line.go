package bsw

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
)

type lineKind uint8

const (
	unknown lineKind = iota
	blank
	gameEnd

	// The headings of a round's parts, in their order.
	eightHeading
	handsHeading
	exchangeHeading
	playHeading

	hand
	grand
	small
	give
	bombHolders
	play
	pass
	wish
	dragonGift
	result
)

// headings has the lines that are only words, without their dashes.
var headings = map[string]lineKind{
	"gr.tichukarten": eightHeading,
	"startkarten":    handsHeading,
	"schupfen:":      exchangeHeading,
	"rundenverlauf":  playHeading,
	"end game":       gameEnd,
}

// line is what one line of a log says.
type line struct {
	number int
	kind   lineKind
	seat   tichu.Seat
	// name is whoever holds the seat, on a line that starts with one.
	name  string
	cards []tichu.Card
	rank  tichu.Rank
	score tichu.Score
	// unended says that the file stops in this line, which may have been longer.
	unended bool
}

// readLine reads a line without regard to those around it. With an error, it still
// gives the line's kind if that is clear.
func readLine(source string) (line, error) {
	words := text.AppendWords(make([]string, 0, 1+tichu.HandSize), text.Clean(source))
	switch {
	case len(words) == 0 || words[0][0] == '#':
		return line{kind: blank}, nil
	case words[0][0] == '(':
		return readPlayerLine(words)
	}
	plain := strings.Join(words, " ")
	if kind, found := headings[strings.ToLower(strings.Trim(plain, "- "))]; found {
		return line{kind: kind}, nil
	}
	label, value, _ := strings.Cut(plain, ":")
	value = strings.TrimSpace(value)
	switch strings.ToLower(strings.TrimSpace(label)) {
	case "grosses tichu":
		return readSeat(grand, value)
	case "tichu":
		return readSeat(small, value)
	case "drache an":
		return readSeat(dragonGift, value)
	case "bombe":
		return line{kind: bombHolders}, nil
	case "wunsch":
		return readWish(value)
	case "ergebnis":
		return readResult(value)
	}
	return line{}, unknownLine(words)
}

func unknownLine(words []string) error {
	return message.Err("log.unknown-line", text.Excerpt(strings.Join(words, " ")))
}

// readSeat reads "(2)name".
func readSeat(kind lineKind, word string) (line, error) {
	if len(word) < 3 || word[0] != '(' || word[1] < '0' || word[1] > '3' || word[2] != ')' {
		return line{}, message.Err("log.bad-seat", text.Excerpt(word))
	}
	if strings.ContainsRune(word, utf8.RuneError) {
		return line{}, message.Err("log.garbled-name", text.Excerpt(word))
	}
	return line{kind: kind, seat: tichu.Seat(word[1] - '0'), name: word[3:]}, nil
}

func readPlayerLine(words []string) (line, error) {
	player, plays := strings.CutSuffix(words[0], ":")
	l, err := readSeat(hand, player)
	if err != nil {
		return l, err
	}
	cards := words[1:]
	switch {
	case plays:
		l.kind = play
	case len(cards) == 1 && strings.EqualFold(cards[0], "passt."):
		l.kind, cards = pass, nil
	case len(cards) > 0 && strings.EqualFold(cards[0], "gibt:"):
		l.kind, cards = give, gifts(cards[1:])
	case len(cards) != firstLook && len(cards) != tichu.HandSize:
		if _, err := readCards(cards[:min(1, len(cards))]); err != nil {
			return line{}, unknownLine(words)
		}
		_, err = readCards(cards)
		return l, cmp.Or(err, message.Err("log.hand-size", len(cards)))
	}
	l.cards, err = readCards(cards)
	if err == nil && l.kind == give && len(l.cards) != len(tichu.Gifts{}) {
		err = message.Err("record.gift-count", len(l.cards))
	}
	return l, err
}

// gifts picks the cards out of "x: CARD - y: CARD - z: CARD -", where a name may be
// empty or look like a card or a dash.
func gifts(words []string) (cards []string) {
	for i := 1; i < len(words); i++ {
		if strings.HasSuffix(words[i-1], ":") {
			cards = append(cards, words[i])
		}
	}
	return cards
}

func readWish(word string) (line, error) {
	rank, found := ranks[strings.ToLower(word)]
	if !found {
		return line{kind: wish}, message.Err("log.bad-wish", text.Excerpt(word))
	}
	return line{kind: wish, rank: rank}, nil
}

// readResult reads "165 - -65".
func readResult(value string) (line, error) {
	first, second, _ := strings.Cut(value, " - ")
	a, errA := strconv.ParseInt(first, 10, 16)
	b, errB := strconv.ParseInt(second, 10, 16)
	if errA != nil || errB != nil {
		return line{kind: result}, message.Err("record.form", "Ergebnis: 165 - -65")
	}
	return line{kind: result, score: tichu.Score{int(a), int(b)}}, nil
}
