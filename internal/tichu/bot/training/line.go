package training

import (
	"context"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// line is one way that a round goes on after the exchange.
type line struct {
	policy.Playout
	// silent is how many of policy.Speakers have had nothing to say since the last action.
	silent int
	// plays is the speaker's options, and is empty where they are policy.FollowUps.
	plays []tichu.Combination
}

func (l *line) copyFrom(other *line) {
	l.Playout, l.silent, l.plays = other.Playout, other.silent, append(l.plays[:0], other.plays...)
}

func (l *line) speaker() tichu.Seat { return policy.Speakers(&l.Table)[l.silent] }

func (l *line) act(a tichu.Action) {
	l.Do(a)
	l.silent = 0
}

// listOptions reports whether the speaker has a choice.
func (l *line) listOptions() bool {
	p := l.Position(l.speaker())
	l.plays = l.plays[:0]
	if l.Phase() != tichu.Playing && l.Turn() == p.Seat {
		return len(policy.FollowUps(&l.Table)) > 1
	}
	l.plays = policy.Sensible(policy.AppendLegal(l.plays, &p), &p)
	return len(l.plays) > 1
}

// rate returns the listed option that an evaluator chooses.
func (l *line) rate(e *policy.Evaluator) int {
	p := l.Position(l.speaker())
	if len(l.plays) > 0 {
		return e.RatePlays(&p, l.plays)
	}
	return e.RateFollowUps(&p)
}

// choose carries out a listed option.
func (l *line) choose(option int) {
	switch {
	case len(l.plays) == 0:
		l.act(policy.FollowUps(&l.Table)[option])
	case l.Phase() == tichu.Taking && l.plays[option] == policy.Pass:
		l.silent++ // The bombs are held back.
	default:
		l.Choose(l.speaker(), l.plays[option])
		l.silent = 0
	}
}

// advance plays a line on to the learner's next choice. It returns false at the end of the round.
func (w *worker) advance(l *line) bool {
	for l.Phase() != tichu.Over {
		switch seat := l.speaker(); {
		case !policy.MayAct(&l.Table, seat):
			l.silent++
		case w.occupants[seat] == easyPlayer:
			if a, acts := l.easyActs(seat); acts {
				l.act(a)
			} else {
				l.silent++
			}
		case policy.MayConsiderSmall(&l.Table, seat) && w.wouldCall(l, seat, tichu.Small):
			l.act(tichu.Action{Verb: tichu.CallSmall, Seat: seat})
		case l.Phase() == tichu.Playing && l.Turn() != seat:
			l.silent++
		case !l.listOptions():
			l.choose(0)
		case w.occupants[seat] == olderVersion:
			l.choose(l.rate(w.older))
		default:
			return true
		}
	}
	return false
}

func (l *line) easyActs(seat tichu.Seat) (tichu.Action, bool) {
	return bot.Player{Level: record.Easy}.Act(context.Background(), bot.View{View: l.View(seat)})
}

// plainOption returns which of the round's listed plays Easy would make, or -1 if
// the choice is not of a play.
func (w *worker) plainOption() int {
	if len(w.round.plays) == 0 {
		return -1
	}
	p := w.round.Position(w.round.speaker())
	return w.evaluator.Plainest(&p, w.round.plays)
}
