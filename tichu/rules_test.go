package tichu_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "tichu-bowl/tichu"
)

func TestReadingRules(t *testing.T) {
	for _, c := range []struct {
		name, spec string
		want       Rules
	}{
		{"the house rules", "house", Rules{Target: 1000}},
		{"the official rules", "official", Rules{SmallBeforeOwnPlay: true, BombsAnyTime: true, TiePlaysOn: true, Target: 1000}},
		{"house with a later Small Tichu", "house small=before-own-play", Rules{SmallBeforeOwnPlay: true, Target: 1000}},
		{"house with bombs at any time", "house,bombs=any-time", Rules{BombsAnyTime: true, Target: 1000}},
		{"house without draws", "house tie=play-on", Rules{TiePlaysOn: true, Target: 1000}},
		{"official with an earlier Small Tichu", "official small=after-exchange", Rules{BombsAnyTime: true, TiePlaysOn: true, Target: 1000}},
		{"official with bombs in turn", "official bombs=own-turn", Rules{SmallBeforeOwnPlay: true, TiePlaysOn: true, Target: 1000}},
		{"official with draws", "official tie=draw", Rules{SmallBeforeOwnPlay: true, BombsAnyTime: true, Target: 1000}},
		{"the shortest game", "house target=100", Rules{Target: 100}},
		{"the longest game", "house target=10000", Rules{Target: 10000}},
		{"letter case and spaces do not matter", " House , TARGET = 500 ", Rules{Target: 500}},
	} {
		t.Run(c.name, func(t *testing.T) {
			assert.Equal(t, c.want, must(ParseRules(c.spec)))
			assert.Equal(t, c.want, must(ParseRules(c.want.String())), "written and read back")
		})
	}
}

func TestTheRuleSetsGoByTheirNames(t *testing.T) {
	assert.Equal(t, "house", House().String())
	assert.Equal(t, "official", Official().String())
}

func TestWhatIsNotRules(t *testing.T) {
	for _, c := range []struct {
		name, spec string
		want       Refusal
	}{
		{"nothing at all", " ", Refusal{Reason: UnknownRules}},
		{"an unknown rule set", "club", Refusal{Reason: UnknownRules, Text: "club"}},
		{"an option without a rule set", "target=500", Refusal{Reason: UnknownRules, Text: "target=500"}},
		{"an unknown option", "house jokers=2", Refusal{Reason: UnknownOption, Text: "jokers=2"}},
		{"another option's value", "house bombs=draw", Refusal{Reason: UnknownOption, Text: "bombs=draw"}},
		{"an option without a value", "house tie", Refusal{Reason: UnknownOption, Text: "tie"}},
		{"a target under 100", "house target=99", Refusal{Reason: BadTarget, Text: "99"}},
		{"a target over 10,000", "house target=10001", Refusal{Reason: BadTarget, Text: "10001"}},
		{"a target that is no number", "house target=lots", Refusal{Reason: BadTarget, Text: "lots"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := ParseRules(c.spec)
			assert.Equal(t, c.want, err)
		})
	}
}

func FuzzParseRules(f *testing.F) {
	for _, seed := range []string{"", "house", "official,target=500", "HOUSE bombs = any-time tie=play-on", "official small=after-exchange", "house ="} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, spec string) {
		rules, err := ParseRules(spec)
		if err != nil {
			require.Contains(t, []Reason{UnknownRules, UnknownOption, BadTarget}, reasonOf(t, err))
			return
		}
		assert.True(t, rules.Target >= MinTarget && rules.Target <= MaxTarget, "target %d", rules.Target)
		assert.Equal(t, rules, must(ParseRules(rules.String())))
	})
}
