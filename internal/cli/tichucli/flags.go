package tichucli

import (
	"strconv"
	"strings"

	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

const mostEffort = 1_000_000

// tableFlags is what the flags say of a new game. Zero is a flag that was not given.
type tableFlags struct {
	players *string
	rules   *tichu.Rules
	seed    *uint64
	level   record.Level
}

func (t *tableFlags) add(c *console.Command) {
	console.Flag(c, &t.players, "players", c.T("cli.flag-players"), func(value string) (*string, error) { return &value, nil })
	rulesFlag(c, &t.rules)
	seedFlag(c, &t.seed)
	console.ChoiceFlag(c, &t.level, "bots", "cli.flag-bots", levelNames()...)
}

// names reads up to four names, which are none if the flag was not given.
func (t *tableFlags) names(parse func(string) ([]string, error)) ([]string, error) {
	if t.players == nil {
		return nil, nil
	}
	names, err := parse(*t.players)
	if err == nil && len(names) > int(tichu.Seats) {
		err = message.Err("record.names-count", int(tichu.Seats), len(names))
	}
	return names, err
}

func rulesFlag(c *console.Command, rules **tichu.Rules) {
	offers := []string{
		"house", "official", "house,bombs=any-time", "house,small=before-own-play",
		"house,tie=play-on", "house,target=500", "official,target=500",
	}
	console.Flag(c, rules, "rules", c.T("cli.flag-rules"), func(spec string) (*tichu.Rules, error) {
		parsed, err := tichu.ParseRules(spec)
		return &parsed, err
	}, offers...)
}

func seedFlag(c *console.Command, seed **uint64) {
	console.Flag(c, seed, "seed", c.T("cli.flag-seed"), func(value string) (*uint64, error) {
		value = strings.TrimSpace(value)
		if number, err := strconv.ParseUint(value, 10, 64); err == nil {
			return &number, nil
		}
		if negative, err := strconv.ParseInt(value, 10, 64); err == nil {
			return new(uint64(negative)), nil
		}
		return nil, message.Err("cli.not-a-number", text.Excerpt(value))
	})
}

func levelNames() (names []string) {
	for _, level := range record.Levels() {
		names = append(names, string(level))
	}
	return names
}
