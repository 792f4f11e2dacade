package coach

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/parallel"
	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/policy"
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
	// Names is the players, for the reasons.
	Names [tichu.Seats]string
	Seed  uint64
	// Effort is ReviewEffort if zero.
	Effort int
	// Cores is all if zero. It changes no result.
	Cores int
}

// Verdict is the coach's opinion of one decision, from what its player could know.
type Verdict struct {
	// Step is the index of the action. A Small Tichu that was not called, or a bomb
	// that was held back, has that of the action that ended the chance, so steps may repeat.
	Step int
	// Call is the Tichu that was decided on, or NoCall for any other decision.
	Call tichu.Call
	// Made and Better are DeclineLarge for "no call" of either size, and a pass for
	// holding a bomb back. Better is Made, and Points is 0, unless another move gains beyond doubt.
	Made, Better tichu.Action
	// Points is what Better adds to the team's lead in the round, on average.
	Points int
	// Why is the reason for Better, as a hint gives it, where Points is enough to be shown.
	Why []message.Message
}

// Review judges each decision of a round, in the order made. It fails only if ctx ends.
func Review(ctx context.Context, round *bot.Round, options ReviewOptions) ([]Verdict, error) {
	verdicts, views := decisions(round, options.Seats)
	c := Coach{bot.Player{Seed: options.Seed, Effort: cmp.Or(options.Effort, ReviewEffort), Cores: 1}, options.Names}
	var next atomic.Int64
	parallel.OnCores(options.Cores, func() {
		for i := int(next.Add(1) - 1); i < len(verdicts) && ctx.Err() == nil; i = int(next.Add(1) - 1) {
			c.judge(ctx, &verdicts[i], views[i])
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
	case tichu.Give, tichu.Wish:
		return []Verdict{{Made: a}}
	}
	hasChoice := func(seat tichu.Seat) bool {
		return len(policy.AppendLegal(nil, &policy.Position{Table: &r.Table, Seat: seat, Hand: r.Hand(seat)})) > 1
	}
	takes := a.Verb == tichu.Take || a.Verb == tichu.GiveDragon
	for seat := range tichu.Seats {
		switch {
		case a.Verb == tichu.Play && r.Turn() == a.Seat && policy.MayConsiderSmall(&r.Table, seat):
			decisions = append(decisions, Verdict{Call: tichu.Small, Made: noCall(seat)})
		case takes && seat != a.Seat && hasChoice(seat):
			decisions = append(decisions, Verdict{Made: tichu.Action{Verb: tichu.Pass, Seat: seat}})
		}
	}
	if a.Verb == tichu.GiveDragon || !takes && hasChoice(a.Seat) {
		decisions = append(decisions, Verdict{Made: a})
	}
	return decisions
}
