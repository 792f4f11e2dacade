package tichu_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/tichu"
)

// The tests seat North, East, South and West in turn order. Hands are written
// "N | E | S | W", a run in one suit as "5s-9s", and a script as steps such as
// "N 5s 5d; ESW pass; N take".
const (
	north tichu.Seat = iota
	east
	south
	west

	seatLetters = "NESW"
)

// The standard deal. Its exchange leaves each player a whole suit and a special
// card: N the spades and the 1, E the diamonds and the Dog, S the hearts and the
// Phoenix, W the clubs and the Dragon.
const (
	dealtHands = "2d 3h 4c 1 5s-As | 2h 3c 4s dog 5d-Ad | 2c 3s 4d phoenix 5h-Ah | 2s 3d 4h dragon 5c-Ac"
	noLarge    = "NESW decline; "
	exchange   = "N give 2d 3h 4c; E give 2h 3c 4s; S give 2c 3s 4d; W give 2s 3d 4h; "
	ready      = noLarge + exchange
)

var bothRules = []string{"house", "official"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func under(t *testing.T, specs []string, test func(*testing.T, tichu.Rules)) {
	t.Helper()
	for _, spec := range specs {
		t.Run(spec, func(t *testing.T) { test(t, must(tichu.ParseRules(spec))) })
	}
}

func list(text string) ([]tichu.Card, tichu.Rank) {
	words := strings.Fields(text)
	if len(words) == 0 {
		return nil, tichu.NoRank
	}
	for i, word := range words {
		if from, to, isRun := strings.Cut(word, "-"); isRun {
			low, high := must(tichu.ParseCard(from)), must(tichu.ParseCard(to))
			var run tichu.CardSet
			for rank := low.Rank(); rank <= high.Rank(); rank++ {
				run |= tichu.SetOf(tichu.NewCard(rank, low.Suit()))
			}
			words[i] = run.String()
		}
	}
	cards, phoenix, err := tichu.ParseCards(strings.Join(words, " "))
	return must(cards, err), phoenix
}

func stated(text string) (tichu.CardSet, tichu.Rank) {
	cards, phoenix := list(text)
	return tichu.SetOf(cards...), phoenix
}

func set(text string) tichu.CardSet {
	cards, _ := stated(text)
	return cards
}

func handsOf(text string) (hands [tichu.Seats]tichu.CardSet) {
	for seat, hand := range strings.Split(text, "|") {
		hands[seat] = set(hand)
	}
	return hands
}

func standardDeal() (deal tichu.Deal) {
	for seat, hand := range strings.Split(dealtHands, "|") {
		cards, _ := list(hand)
		copy(deal[seat][:], cards)
	}
	return deal
}

func seatOf(letter string) tichu.Seat { return tichu.Seat(strings.Index(seatLetters, letter)) }

func actionOf(seat tichu.Seat, text string) tichu.Action {
	plain := map[string]tichu.Verb{"large": tichu.CallLarge, "decline": tichu.DeclineLarge, "small": tichu.CallSmall, "pass": tichu.Pass, "take": tichu.Take, "wish x": tichu.Wish}
	if verb, found := plain[text]; found {
		return tichu.Action{Verb: verb, Seat: seat}
	}
	switch verb, rest, _ := strings.Cut(text, " "); verb {
	case "wish":
		return tichu.Action{Verb: tichu.Wish, Seat: seat, Rank: must(tichu.ParseRank(rest))}
	case "take":
		return tichu.Action{Verb: tichu.GiveDragon, Seat: seat, To: seatOf(strings.TrimPrefix(rest, "to "))}
	case "give":
		give := tichu.Action{Verb: tichu.Give, Seat: seat}
		for i, word := range strings.Fields(rest) {
			give.Gifts[i] = must(tichu.ParseCard(word))
		}
		return give
	}
	cards, phoenix := stated(text)
	return tichu.Action{Verb: tichu.Play, Seat: seat, Cards: cards, Rank: phoenix}
}

func actionsOf(script string) (actions []tichu.Action) {
	for step := range strings.SplitSeq(script, ";") {
		seats, text, _ := strings.Cut(strings.TrimSpace(step), " ")
		for _, letter := range seats {
			actions = append(actions, actionOf(seatOf(string(letter)), text))
		}
	}
	return actions
}

type applier interface{ Apply(tichu.Action) error }

func follow(t *testing.T, to applier, script string) {
	t.Helper()
	for i, action := range actionsOf(script) {
		require.NoError(t, to.Apply(action), "action %d of %q", i+1, script)
	}
}

// dealt is the standard deal after a script.
func dealt(t *testing.T, rules tichu.Rules, script string) *tichu.Round {
	t.Helper()
	r := must(tichu.NewRound(rules, standardDeal()))
	follow(t, &r, script)
	return &r
}

// firstLead has N to lead, and every hand made up to 14 cards.
func firstLead(t *testing.T, rules tichu.Rules, text string) *tichu.Round {
	t.Helper()
	hands, seat := handsOf(text), north
	for card := range (tichu.Deck &^ (hands[north] | hands[east] | hands[south] | hands[west])).All() {
		for hands[seat].Len() == tichu.HandSize {
			seat = seat.Next()
		}
		hands[seat] |= tichu.SetOf(card)
		seat = seat.Next()
	}
	r := must(dealt(t, rules, ready).Imagine(hands))
	return &r
}

// position has N to lead and exactly these hands, of up to nine cards. It gets
// there by playing all the other cards away as singles.
func position(t *testing.T, rules tichu.Rules, text string) *tichu.Round {
	t.Helper()
	r, keep := firstLead(t, rules, text), handsOf(text)
	spare := func(seat tichu.Seat) tichu.CardSet { return r.Hand(seat) &^ keep[seat] }
	apply := func(a tichu.Action) { require.NoError(t, r.Apply(a), "setting up %q", text) }
	play := func(seat tichu.Seat, card tichu.Card) {
		for r.Turn() != seat {
			apply(tichu.Action{Verb: tichu.Pass, Seat: r.Turn()})
		}
		if apply(tichu.Action{Verb: tichu.Play, Seat: seat, Cards: tichu.SetOf(card)}); card == tichu.MahJong {
			apply(tichu.Action{Verb: tichu.Wish, Seat: seat})
		}
	}
	win := func(seat tichu.Seat, card tichu.Card) {
		for play(seat, card); r.Phase() == tichu.Playing; {
			apply(tichu.Action{Verb: tichu.Pass, Seat: r.Turn()})
		}
		if card == tichu.Dragon {
			apply(tichu.Action{Verb: tichu.GiveDragon, Seat: seat, To: seat.Next()})
		} else {
			apply(tichu.Action{Verb: tichu.Take, Seat: seat})
		}
	}
	if spare(north).Has(tichu.Dog) {
		play(north, tichu.Dog)
	}
	for _, seat := range []tichu.Seat{east, south, west, north} {
		play(r.Turn(), spare(r.Turn()).Lowest())
		// All but N save a low card, with which to hand the lead on.
		for spare(seat).Len() > 1 || seat == north && spare(seat) != 0 {
			win(seat, spare(seat).Highest())
		}
	}
	require.Equal(t, keep, [tichu.Seats]tichu.CardSet{r.Hand(north), r.Hand(east), r.Hand(south), r.Hand(west)})
	return r
}

func reasonOf(t *testing.T, err error) tichu.Reason {
	t.Helper()
	var refusal tichu.Refusal
	require.ErrorAs(t, err, &refusal)
	return refusal.Reason
}

// standing says what the round waits for: "E plays", "SW give", "N leads, wish K".
func standing(r *tichu.Round) string {
	if r.Phase() == tichu.Over {
		return "over"
	}
	var who string
	for seat := range tichu.Seats {
		if r.Awaits(seat) {
			who += string(seatLetters[seat])
		}
	}
	what := map[tichu.Phase]string{tichu.Deciding: "decide", tichu.Exchanging: "give", tichu.Playing: "plays", tichu.Wishing: "wishes", tichu.Taking: "takes"}[r.Phase()]
	if r.Phase() == tichu.Playing && r.Top().Kind() == tichu.NoKind {
		what = "leads"
	}
	if r.Wish() != tichu.NoRank {
		what += ", wish " + r.Wish().String()
	}
	return who + " " + what
}

// ruling is a script played from a position or, without hands, from the standard
// deal. It wants the standing at the end, or the Reason that refuses the last step.
type ruling struct {
	name, hands, script string
	want                any
}

func checkRulings(t *testing.T, specs []string, rulings []ruling) {
	t.Helper()
	under(t, specs, func(t *testing.T, rules tichu.Rules) {
		for _, c := range rulings {
			t.Run(c.name, func(t *testing.T) {
				r := dealt(t, rules, "")
				if c.hands != "" {
					r = position(t, rules, c.hands)
				}
				checkScript(t, r, c.script, c.want)
			})
		}
	})
}

func checkScript(t *testing.T, r *tichu.Round, script string, want any) {
	t.Helper()
	actions := actionsOf(script)
	for i, action := range actions {
		before := *r
		err := r.Apply(action)
		checkAdvice(t, &before, action, err == nil)
		if _, refused := want.(tichu.Reason); refused && i == len(actions)-1 {
			assert.Equal(t, want, reasonOf(t, err))
			assert.Equal(t, before, *r, "a refusal changes nothing")
			return
		}
		require.NoError(t, err, "action %d of %q", i+1, script)
	}
	assert.Equal(t, want, standing(r))
}

// checkAdvice holds what players are told they may do to what Apply allowed.
func checkAdvice(t *testing.T, r *tichu.Round, a tichu.Action, allowed bool) {
	t.Helper()
	view := r.View(a.Seat)
	switch a.Verb {
	case tichu.Pass:
		assert.Equal(t, allowed, view.MayPass(a.Seat, view.Hand), "MayPass")
	case tichu.CallSmall:
		assert.Equal(t, allowed, view.MayCallSmall(a.Seat), "MayCallSmall")
	case tichu.Play:
		c, err := view.Judge(a.Cards, a.Rank)
		assert.Equal(t, allowed, err == nil, "Judge of %v", a.Cards)
		listed := slices.ContainsFunc(view.AppendPlays(nil, a.Seat, view.Hand), func(play tichu.Combination) bool {
			alike := play.Kind() == c.Kind() && play.Len() == c.Len() && play.Rank() == c.Rank()
			return play.Cards() == a.Cards || allowed && alike
		})
		assert.Equal(t, allowed, listed, "AppendPlays lists %v", a.Cards)
	}
}
