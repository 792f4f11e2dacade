package coach

import (
	"flag"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/bottest"
	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/bot/search"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

var hintEffort = flag.Int("hint-effort", 60, "the effort of the hints whose reasons are checked; 0 is the game's own")

// hint is some advice, with the true round before and after it, and the next best move.
type hint struct {
	Advice
	seat          tichu.Seat
	next          tichu.Action
	before, after tichu.Round
}

// kept returns the cards that an action leaves a hand.
func (h *hint) kept(a tichu.Action) tichu.CardSet {
	if a.Verb == tichu.Give {
		return h.before.Hand(h.seat) &^ tichu.SetOf(a.Gifts[:]...)
	}
	return h.before.Hand(h.seat) &^ a.Cards
}

// figuresAgree checks that the figures of a sentence speak for the move advised, and reports whether it has any.
func (h *hint) figuresAgree(t *testing.T, why message.Message) bool {
	figure := func(i int) int { return why.Args[i].(int) }
	calls := h.Action.Verb != tichu.DeclineLarge
	switch why.Key {
	case "coach.chance":
		assert.Equal(t, calls, figure(0) >= figure(1), why)
	case "coach.top-cards":
		assert.True(t, calls && figure(0) >= 2, why)
	case "coach.few-plays", "coach.many-plays":
		assert.Equal(t, calls, figure(0) <= 5, why)
	case "coach.your-call", "coach.partners-call", "coach.our-double-win", "coach.more-cards", "coach.first-out":
		assert.Greater(t, figure(0), figure(1), why)
	case "coach.their-call", "coach.their-double-win", "coach.last", "coach.few-higher", "coach.fewer-plays":
		assert.Less(t, figure(0), figure(1), why)
	case "coach.ahead", "coach.card-points":
		assert.Positive(t, figure(0), why)
	case "coach.contests", "coach.denies-lead", "coach.too-long":
		assert.Equal(t, tichu.Play, h.Action.Verb, why)
	default:
		assert.False(t, slices.ContainsFunc(why.Args, func(arg any) bool { _, is := arg.(int); return is }), "%s has a figure that is not checked", why.Key)
		return false
	}
	return true
}

// holds checks a fact of the cards against the true hands, which the coach cannot
// see, and that the next best move lacks it.
func (h *hint) holds(t *testing.T, why message.Message) {
	kept, otherKept := h.kept(h.Action), h.kept(h.next)
	switch why.Key {
	case "coach.unbeatable":
		for _, other := range h.seat.Others() {
			table := h.after.AsIfTurn(other)
			for _, answer := range table.AppendPlays(nil, other, h.after.Hand(other)) {
				assert.True(t, answer.IsBomb(), "%v on %v", answer, h.after.Top())
			}
		}
	case "coach.cannot-beat":
		assert.Empty(t, h.before.AppendPlays(nil, h.seat, h.before.Hand(h.seat)))
	case "coach.goes-out":
		assert.Zero(t, kept)
	case "coach.partner-first":
		_, threatened := policy.OneCardCaller(&policy.Position{Table: &h.before.Table, Seat: h.seat})
		assert.False(t, threatened, "the opponent's last card decides")
	case "coach.dog":
		assert.Equal(t, h.seat.Partner(), h.after.Turn())
	case "coach.spares":
		card := why.Args[0].(tichu.CardSet).Lowest()
		assert.True(t, kept.Has(card), why)
		assert.Greater(t, sameAs(kept, card).Len(), sameAs(otherKept, card).Len(), why)
	case "coach.sheds":
		card := why.Args[0].(tichu.CardSet).Lowest()
		assert.False(t, kept.Has(card), why)
		assert.Less(t, sameAs(kept, card).Len(), sameAs(otherKept, card).Len(), why)
	case "coach.fewer-plays":
		assert.Equal(t, []any{playsNeeded(kept), playsNeeded(otherKept)}, why.Args)
	case "coach.keeps-bomb":
		assert.True(t, plan.Of(kept).Bombs != 0 && plan.Of(otherKept).Bombs == 0)
	case "coach.close":
		assert.Len(t, h.Why, 1, "a close choice is given no reason")
	}
}

func TestInAThousandHintsEveryReasonIsTrueAndSpeaksForItsMove(t *testing.T) {
	t.Parallel()
	c, said, choices, figures := Coach{Player: bot.Player{Effort: *hintEffort}}, map[message.Key]int{}, 0, 0
	for seed := uint64(0); choices < 1000; seed++ {
		level, rules := []record.Level{record.Normal, record.Easy}[seed%3/2], []tichu.Rules{tichu.House(), tichu.Official()}[seed%2]
		bottest.Play(t, level, rules, seed, func(r *bot.Round, seat tichu.Seat) {
			h, found := hintAt(t, c, r, seat)
			if !found {
				return
			}
			for _, why := range h.Why {
				said[why.Key]++
				h.holds(t, why)
				if h.figuresAgree(t, why) {
					figures++
				}
			}
			if !slices.Contains([]message.Key{"coach.cannot-beat", "coach.only-move", "coach.nothing-to-decide"}, h.Why[0].Key) {
				choices++
			}
		})
	}
	t.Log(said)
	assert.Greater(t, figures, 500)
	for _, key := range []message.Key{"coach.unbeatable", "coach.cannot-beat", "coach.goes-out", "coach.spares", "coach.sheds", "coach.dog", "coach.fewer-plays", "coach.close"} {
		assert.Positive(t, said[key], key)
	}
}

// hintAt is the coach's advice, with one search where asking for the next best as well would take two.
func hintAt(t *testing.T, c Coach, r *bot.Round, seat tichu.Seat) (h hint, found bool) {
	v := r.View(seat)
	a, acts, ranked := c.Player.Weigh(t.Context(), v)
	h = hint{Advice: c.adviceFrom(t.Context(), v, a, acts, ranked), seat: seat, before: r.Round, after: r.Round}
	if policy.MayConsiderSmall(&r.Table, seat) && !acts {
		h.Advice = c.AdviseSmall(v)
		return h, true
	}
	if at := slices.IndexFunc(ranked, func(other search.Candidate) bool { return !alike(other.Action, a) }); at >= 0 {
		h.next = ranked[at].Action
	}
	if acts {
		require.NoError(t, h.after.Apply(h.Action))
	}
	return h, acts
}

func TestTheCardsThatOnlyOneMoveSpendsAreNamedInTheirOwnSuits(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]string{{"Qs Qh", "Qh", "Qs"}, {"Qs Qh", "Qs", "Qh"}, {"Qs dragon", "Qh phoenix", "dragon"}} {
		assert.Equal(t, cards(t, c[2]), surplus(cards(t, c[0]), cards(t, c[1])), c)
	}
}
