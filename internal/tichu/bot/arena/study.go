package arena

import (
	"context"
	"math"
	"slices"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// Part is a kind of decision.
type Part int

// The parts of a round.
const (
	LargeCall Part = iota
	Exchange
	SmallCall
	EarlyPlay
	LatePlay
	Parts
)

func (p Part) String() string {
	return [Parts]string{"Grand Tichu", "exchange", "Small Tichu", "early plays", "late plays"}[p]
}

// lateUnseen is the most unseen cards at a late play.
const lateUnseen = 26

// judgedAfter is the actions that a line is played on for, before the value network judges it.
const judgedAfter = 24

// Study measures what the first team of a match gains over a baseline, in the same
// seats of the same deals and against the same opponents.
type Study struct {
	Match
	Baseline Team
}

// Findings is the first team's gain in points a round.
type Findings struct {
	// Scored is by the scores: its lead, less the baseline's.
	Scored Mean
	// Parts is by each decision at which the two differ. The baseline plays both
	// on for a few turns, and the network that sees all hands judges the rest.
	// Judged is their sum.
	Parts  [Parts]Mean
	Judged Mean
}

// Run plays the deals, and reports after each.
func (s Study) Run(ctx context.Context, progress func(Findings)) (Findings, error) {
	var found Findings
	err := eachDeal(ctx, s.Match, s.playRound, func(rounds [2]gains) {
		judged := 0
		for part := range Parts {
			points := rounds[0].parts[part] + rounds[1].parts[part]
			found.Parts[part].add(points)
			judged += points
		}
		found.Judged.add(judged)
		found.Scored.add(rounds[0].scored + rounds[1].scored)
		progress(found)
	})
	return found, err
}

// gains is Findings for one round.
type gains struct {
	scored int
	parts  [Parts]int
}

func (s Study) playRound(ctx context.Context, deal uint64, first tichu.Team) (g gains, err error) {
	cards, seed := s.deal(deal)
	own, baseline := seated(ctx, s.Teams, first, seed), seated(ctx, [2]Team{s.Baseline, s.Teams[1]}, first, seed)
	control, err := Play(s.Rules, cards, baseline)
	if err != nil {
		return g, err
	}
	r, err := Play(s.Rules, cards, func(r *bot.Round, seat tichu.Seat) (tichu.Action, bool) {
		a, acts := own(r, seat)
		if seat.Team() != first {
			return a, acts
		}
		if usual, usuallyActs := baseline(r, seat); acts != usuallyActs || acts && a != usual {
			g.parts[partOf(r, seat, a, usual)] += judge(r, seat, a, acts, baseline) - judge(r, seat, usual, usuallyActs, baseline)
		}
		return a, acts
	})
	g.scored = policy.Lead(&r.Table, tichu.Seat(first)) - policy.Lead(&control.Table, tichu.Seat(first))
	return g, err
}

func partOf(r *bot.Round, seat tichu.Seat, a, other tichu.Action) Part {
	switch {
	case r.Phase() == tichu.Deciding:
		return LargeCall
	case a.Verb == tichu.CallSmall, other.Verb == tichu.CallSmall:
		return SmallCall
	case r.Phase() == tichu.Exchanging:
		return Exchange
	case (tichu.Deck &^ r.Played() &^ r.Hand(seat)).Len() > lateUnseen:
		return EarlyPlay
	}
	return LatePlay
}

// judge returns the lead that a seat can expect if it makes an action now, or none.
func judge(from *bot.Round, seat tichu.Seat, a tichu.Action, acts bool, ask Asker) int {
	r, now := from.Before(len(from.Actions)), len(from.Actions)
	forced := func(r *bot.Round, speaker tichu.Seat) (tichu.Action, bool) {
		if speaker == seat && len(r.Actions) == now {
			return a, acts
		}
		return ask(r, speaker)
	}
	// The turns are counted from the first play, and a fault in a player shows in the round itself.
	start := func() int {
		return max(now, slices.IndexFunc(r.Actions, func(a tichu.Action) bool { return a.Verb == tichu.Play }))
	}
	for r.Phase() != tichu.Over && (r.Played() == 0 || len(r.Actions) <= start()+judgedAfter) {
		if step(r, forced) != nil {
			return 0
		}
	}
	return int(math.Round(r.Worth(seat)))
}
