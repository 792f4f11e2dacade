package tichu

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// The range of Rules.Target.
const (
	MinTarget = 100
	MaxTarget = 10_000
)

// Rules are the options on which tables differ.
type Rules struct {
	// SmallBeforeOwnPlay allows Small Tichu until the caller's own first card.
	// Otherwise it is called between the exchange and the round's first card.
	SmallBeforeOwnPlay bool
	// BombsAnyTime allows bombs out of turn while a trick lies on the table.
	BombsAnyTime bool
	// TiePlaysOn adds a round when the teams are level at or past the target.
	// Otherwise the game is a draw.
	TiePlaysOn bool
	// Target is the total that ends the game.
	Target int
}

// House returns the default rules.
func House() Rules { return Rules{Target: 1000} }

// Official returns the publisher's rules.
func Official() Rules {
	return Rules{SmallBeforeOwnPlay: true, BombsAnyTime: true, TiePlaysOn: true, Target: 1000}
}

type option struct {
	name, house, official string
	isOfficial            *bool
}

func (r *Rules) options() [3]option {
	return [3]option{
		{"small", "after-exchange", "before-own-play", &r.SmallBeforeOwnPlay},
		{"bombs", "own-turn", "any-time", &r.BombsAnyTime},
		{"tie", "draw", "play-on", &r.TiePlaysOn},
	}
}

// ParseRules reads "house" or "official" and then any options, separated by
// commas or spaces: "official,target=500".
func ParseRules(spec string) (Rules, error) {
	spec = regexp.MustCompile(`\s*=\s*`).ReplaceAllString(strings.ToLower(spec), "=")
	words := strings.FieldsFunc(spec, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
	if len(words) == 0 {
		return Rules{}, Refusal{Reason: UnknownRules}
	}
	var rules Rules
	switch words[0] {
	case "house":
		rules = House()
	case "official":
		rules = Official()
	default:
		return Rules{}, Refusal{Reason: UnknownRules, Text: words[0]}
	}
	for _, word := range words[1:] {
		if err := rules.set(word); err != nil {
			return Rules{}, err
		}
	}
	return rules, nil
}

func (r *Rules) set(word string) error {
	name, value, _ := strings.Cut(word, "=")
	if name == "target" {
		target, err := strconv.Atoi(value)
		if err != nil || target < MinTarget || target > MaxTarget {
			return Refusal{Reason: BadTarget, Text: value}
		}
		r.Target = target
		return nil
	}
	for _, o := range r.options() {
		if o.name == name && (value == o.house || value == o.official) {
			*o.isOfficial = value == o.official
			return nil
		}
	}
	return Refusal{Reason: UnknownOption, Text: word}
}

// String returns the rules as ParseRules reads them.
func (r Rules) String() string {
	words := []string{"house"}
	for _, o := range r.options() {
		if *o.isOfficial {
			words = append(words, o.name+"="+o.official)
		}
	}
	if len(words) > len(r.options()) {
		words = []string{"official"}
	}
	if r.Target != House().Target {
		words = append(words, "target="+strconv.Itoa(r.Target))
	}
	return strings.Join(words, " ")
}
