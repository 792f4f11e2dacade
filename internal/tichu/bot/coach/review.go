package coach

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync/atomic"

	"tichu-bowl/internal/parallel"
	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/bot/search"
	"tichu-bowl/tichu"
)

// ReviewEffort is the play-outs that a review may use to find a better move.
const ReviewEffort = 800

const (
	leastLoss    = 8
	mostMistakes = 5
)

// ReviewOptions says whose decisions to judge, and how hard to think.
type ReviewOptions struct {
	// Seats is all four if it is empty.
	Seats []tichu.Seat
	Seed  uint64
	// Effort is ReviewEffort if zero.
	Effort int
	// Cores is all if zero. It changes no result.
	Cores int
}

// Verdict is the coach's opinion of one decision, from what its player could know.
type Verdict struct {
	// Step is the index of the action. A Small Tichu that was not called has that of
	// the play that ended the chance, whoever made it, so steps may repeat.
	Step int
	// Call is the Tichu that was decided on, or NoCall for a play or the exchange.
	Call tichu.Call
	// Made and Better are DeclineLarge for "no call" of either size. Better is Made,
	// and Points is 0, unless another move gains beyond doubt.
	Made, Better tichu.Action
	// Points is what Better adds to the team's lead in the round, on average.
	Points int
}

// Review judges each call, exchange and turn with a choice, in the order made. It
// fails only if ctx ends.
func Review(ctx context.Context, round *bot.Round, options ReviewOptions) ([]Verdict, error) {
	verdicts, views := decisions(round, options.Seats)
	player := bot.Player{Seed: options.Seed, Effort: cmp.Or(options.Effort, ReviewEffort), Cores: 1}
	var next atomic.Int64
	parallel.OnCores(options.Cores, func() {
		for i := int(next.Add(1) - 1); i < len(verdicts) && ctx.Err() == nil; i = int(next.Add(1) - 1) {
			verdicts[i].judge(ctx, player.Search(&views[i]), round.Total)
		}
	})
	return verdicts, ctx.Err()
}

// Costliest returns the few verdicts worth showing, at most one a step, in the order made.
func Costliest(verdicts []Verdict) []Verdict {
	byCost := slices.SortedStableFunc(slices.Values(verdicts), func(a, b Verdict) int { return cmp.Compare(b.Points, a.Points) })
	var mistakes []Verdict
	for _, v := range byCost {
		taken := slices.ContainsFunc(mistakes, func(m Verdict) bool { return m.Step == v.Step })
		if v.Points >= leastLoss && len(mistakes) < mostMistakes && !taken {
			mistakes = append(mistakes, v)
		}
	}
	slices.SortFunc(mistakes, func(a, b Verdict) int { return cmp.Compare(a.Step, b.Step) })
	return mistakes
}

// decisions lists what some seats decided, and the view from which each did.
func decisions(round *bot.Round, seats []tichu.Seat) (verdicts []Verdict, views []bot.View) {
	r := round.Before(0)
	for step, a := range round.Actions {
		for _, v := range decidedBy(&r.Round, a) {
			if len(seats) == 0 || slices.Contains(seats, v.Made.Seat) {
				v.Step, v.Better = step, v.Made
				verdicts, views = append(verdicts, v), append(views, r.View(v.Made.Seat))
			}
		}
		policy.Must(r.Apply(a))
	}
	return verdicts, views
}

// decidedBy lists the decisions that a legal action makes.
func decidedBy(r *tichu.Round, a tichu.Action) (decisions []Verdict) {
	switch a.Verb {
	case tichu.CallLarge, tichu.DeclineLarge:
		return []Verdict{{Call: tichu.Large, Made: a}}
	case tichu.CallSmall:
		return []Verdict{{Call: tichu.Small, Made: a}}
	case tichu.Give:
		return []Verdict{{Made: a}}
	}
	if r.Phase() != tichu.Playing || r.Turn() != a.Seat {
		return nil
	}
	for seat := range tichu.Seats {
		if a.Verb == tichu.Play && policy.MayConsiderSmall(&r.Table, seat) {
			decisions = append(decisions, Verdict{Call: tichu.Small, Made: noCall(seat)})
		}
	}
	if len(policy.AppendLegal(nil, &policy.Position{Table: &r.Table, Seat: a.Seat, Hand: r.Hand(a.Seat)})) > 1 {
		decisions = append(decisions, Verdict{Made: a})
	}
	return decisions
}

// judge compares the move made with Strong's.
func (v *Verdict) judge(ctx context.Context, s *search.Search, total tichu.Score) {
	made, better := v.Made, v.strongsMove(ctx, s, total)
	if made.Verb == tichu.DeclineLarge {
		_, made = search.CallActions(made.Seat, v.Call)
	}
	if sameButForSuits(made, better) {
		return
	}
	if points, stdErr := s.Compare(ctx, better, made); points >= 1 && points > 2*stdErr {
		v.Better, v.Points = better, int(math.Round(points))
		if better.Verb == 0 {
			v.Better = noCall(made.Seat)
		}
	}
}

func (v *Verdict) strongsMove(ctx context.Context, s *search.Search, total tichu.Score) tichu.Action {
	p := &s.Position
	switch {
	case v.Made.Verb == tichu.Give:
		return s.Gifts(ctx)[0].Action
	case v.Call == tichu.NoCall:
		return s.Plays(ctx, v.Made, 0)[0].Action
	case p.Call(p.Seat.Partner()) != tichu.NoCall, v.Call == tichu.Small && !mayWeighSmall(p.Table):
		_, no := search.CallActions(p.Seat, v.Call)
		return no
	}
	return s.Call(ctx, v.Call, total)[0].Action
}

// mayWeighSmall is false while it is better to wait, and once a call cannot be made good.
func mayWeighSmall(t *tichu.Table) bool { return t.Phase() >= tichu.Playing && !policy.AnyoneOut(t) }

func sameButForSuits(a, b tichu.Action) bool {
	sameGifts := slices.EqualFunc(a.Gifts[:], b.Gifts[:], func(a, b tichu.Card) bool { return a.Rank() == b.Rank() })
	return a.Verb == b.Verb && sameGifts && plan.SameRanks(a.Cards, b.Cards) && policy.PlayOf(a).IsBomb() == policy.PlayOf(b).IsBomb()
}
