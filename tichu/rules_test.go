package tichu_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/tichu"
)

func TestReadingRules(t *testing.T) {
	for _, c := range []struct {
		name, spec string
		want       tichu.Rules
	}{
		{"the house rules", "house", tichu.Rules{Target: 1000}},
		{"the official rules", "official", tichu.Rules{SmallBeforeOwnPlay: true, BombsAnyTime: true, TiePlaysOn: true, Target: 1000}},
		{"house with a later Small Tichu", "house small=before-own-play", tichu.Rules{SmallBeforeOwnPlay: true, Target: 1000}},
		{"house with bombs at any time", "house,bombs=any-time", tichu.Rules{BombsAnyTime: true, Target: 1000}},
		{"house without draws", "house tie=play-on", tichu.Rules{TiePlaysOn: true, Target: 1000}},
		{"official with an earlier Small Tichu", "official small=after-exchange", tichu.Rules{BombsAnyTime: true, TiePlaysOn: true, Target: 1000}},
		{"official with bombs in turn", "official bombs=own-turn", tichu.Rules{SmallBeforeOwnPlay: true, TiePlaysOn: true, Target: 1000}},
		{"official with draws", "official tie=draw", tichu.Rules{SmallBeforeOwnPlay: true, BombsAnyTime: true, Target: 1000}},
		{"the shortest game", "house target=100", tichu.Rules{Target: 100}},
		{"the longest game", "house target=10000", tichu.Rules{Target: 10000}},
		{"letter case and spaces do not matter", " House , TARGET = 500 ", tichu.Rules{Target: 500}},
	} {
		t.Run(c.name, func(t *testing.T) {
			assert.Equal(t, c.want, must(tichu.ParseRules(c.spec)))
			assert.Equal(t, c.want, must(tichu.ParseRules(c.want.String())), "written and read back")
		})
	}
}

func TestTheRuleSetsGoByTheirNames(t *testing.T) {
	assert.Equal(t, "house", tichu.House().String())
	assert.Equal(t, "official", tichu.Official().String())
}

func TestWhatIsNotRules(t *testing.T) {
	for _, c := range []struct {
		name, spec string
		want       tichu.Refusal
	}{
		{"nothing at all", " ", tichu.Refusal{Reason: tichu.UnknownRules}},
		{"an unknown rule set", "club", tichu.Refusal{Reason: tichu.UnknownRules, Text: "club"}},
		{"an option without a rule set", "target=500", tichu.Refusal{Reason: tichu.UnknownRules, Text: "target=500"}},
		{"an unknown option", "house jokers=2", tichu.Refusal{Reason: tichu.UnknownOption, Text: "jokers=2"}},
		{"another option's value", "house bombs=draw", tichu.Refusal{Reason: tichu.UnknownOption, Text: "bombs=draw"}},
		{"an option without a value", "house tie", tichu.Refusal{Reason: tichu.UnknownOption, Text: "tie"}},
		{"a target under 100", "house target=99", tichu.Refusal{Reason: tichu.BadTarget, Text: "99"}},
		{"a target over 10,000", "house target=10001", tichu.Refusal{Reason: tichu.BadTarget, Text: "10001"}},
		{"a target that is no number", "house target=lots", tichu.Refusal{Reason: tichu.BadTarget, Text: "lots"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := tichu.ParseRules(c.spec)
			assert.Equal(t, c.want, err)
		})
	}
}

func FuzzParseRules(f *testing.F) {
	for _, seed := range []string{"", "house", "official,target=500", "HOUSE bombs = any-time tie=play-on", "official small=after-exchange", "house ="} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, spec string) {
		rules, err := tichu.ParseRules(spec)
		if err != nil {
			require.Contains(t, []tichu.Reason{tichu.UnknownRules, tichu.UnknownOption, tichu.BadTarget}, reasonOf(t, err))
			return
		}
		assert.True(t, rules.Target >= tichu.MinTarget && rules.Target <= tichu.MaxTarget, "target %d", rules.Target)
		assert.Equal(t, rules, must(tichu.ParseRules(rules.String())))
	})
}
