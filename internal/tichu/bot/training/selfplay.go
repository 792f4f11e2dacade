package training

import (
	"math/rand/v2"
	"slices"

	"tichu-bowl/internal/tichu/bot/network"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// occupant is who plays a seat in self-play.
type occupant uint8

const (
	learner occupant = iota
	easyPlayer
	olderVersion
)

// drawnShare is how many of the learner's choices are drawn by their odds, which
// keeps the rounds varied.
const drawnShare = 0.25

// step is a choice of a play, and what the value network made of the round before it.
type step struct {
	// choice is nil for the step that stands for the Small Tichu calls.
	choice, critic *example
	// value is the lead that team A could expect.
	value    float64
	branches []branch
}

// worker plays rounds and gathers gradients.
type worker struct {
	*rand.Rand
	source    rand.PCG
	trainer   *Trainer
	evaluator *policy.Evaluator
	older     *policy.Evaluator
	gradients [policy.Roles]parameters
	examples  [policy.Roles]examples
	backward  *backward
	tally     tally
	others    []int

	// The round in play.
	round      line
	branchLine line
	occupants  [tichu.Seats]occupant
	moment     policy.Moment
	boldness   [tichu.Seats]float64
	steps      []step
	calls      []*example
	latest     *example
}

func newWorker(t *Trainer) *worker {
	w := &worker{trainer: t, backward: new(backward), evaluator: policy.NewEvaluator(&t.weights), older: policy.NewEvaluator(&t.older)}
	w.Rand = rand.New(&w.source)
	for role := range policy.Roles {
		w.gradients[role] = newParameters(role)
	}
	return w
}

// explore mostly takes the best option, since branches try the others. It keeps the decision.
func (w *worker) explore(role policy.Role, p *policy.Position, d *network.Decision) int {
	chosen := slices.Index(d.Ratings, slices.Max(d.Ratings))
	if w.trainer.imitating() || w.Float64() < drawnShare {
		chosen = policy.Draw(d.Ratings, w.Rand)
	}
	w.latest = w.examples[role].add(d, p.Seat, chosen)
	return chosen
}

// learn plays some rounds, and adds what they teach to the gradients. Each
// network has its turn, so that its weights stay in the cache.
func (w *worker) learn(rounds int) {
	for range rounds {
		w.playRound()
	}
	for role := range policy.Roles {
		list, weights := &w.examples[min(role, policy.Value)], &w.trainer.Models[role].Weights
		for _, e := range list.all[:list.used] {
			if len(e.slopes) > 0 {
				w.backward.add(&w.gradients[role], weights, w.trainer.weights[role], &e.Decision, e.slopes)
			}
		}
	}
	for role := range policy.Roles {
		w.examples[role].used = 0
	}
}

// seatPlayers mostly seats the learner everywhere. The other rounds keep it from
// counting on a partner or opponents with its own habits.
func (w *worker) seatPlayers() {
	w.occupants, w.moment = [tichu.Seats]occupant{}, policy.Moment{}
	switch lot := w.IntN(100); {
	case lot < 5:
		w.occupants[0] = easyPlayer
	case lot < 10:
		w.occupants[0], w.occupants[2] = easyPlayer, easyPlayer
	case lot < 15:
		w.occupants[0] = olderVersion
	case lot < 23:
		w.occupants[0], w.occupants[2] = olderVersion, olderVersion
	}
	for seat, who := range w.occupants {
		w.moment.Easy[seat] = who == easyPlayer
		// Calls that are a little too bold or too shy get tried, and now and then a wild one.
		w.boldness[seat] = 0.06 * w.NormFloat64()
		if w.IntN(200) == 0 {
			w.boldness[seat] = w.Float64() * 0.6
		}
	}
}

func (w *worker) playRound() {
	rules := tichu.House()
	if w.IntN(4) == 0 {
		rules = tichu.Official()
	}
	dealt, err := tichu.NewRound(rules, tichu.Shuffle(w))
	policy.Must(err)
	w.round, w.steps, w.calls = line{Playout: policy.Playout{Round: dealt}}, w.steps[:0], w.calls[:0]
	w.seatPlayers()
	first := tichu.Seat(w.IntN(int(tichu.Seats)))
	for i := range tichu.Seats {
		w.round.Do(w.decideLarge((first + i) % tichu.Seats))
	}
	w.exchange()
	for w.advance(&w.round) {
		w.takeStep()
	}
	w.creditSteps()
	for _, call := range w.calls {
		outcome := 0.0
		if w.round.Place(call.seat) == 1 {
			outcome = 1
		}
		call.slopes = append(call.slopes, float32(outcome-policy.Logistic(call.rating(0))))
	}
}

func (w *worker) evaluatorOf(seat tichu.Seat) *policy.Evaluator {
	if w.occupants[seat] == olderVersion {
		return w.older
	}
	return w.evaluator
}

func (w *worker) decideLarge(seat tichu.Seat) tichu.Action {
	switch {
	case w.occupants[seat] == easyPlayer:
		a, _ := w.round.easyActs(seat)
		return a
	case w.round.Call(seat.Partner()) == tichu.NoCall && w.wouldCall(&w.round, seat, tichu.Large):
		return tichu.Action{Verb: tichu.CallLarge, Seat: seat}
	}
	return tichu.Action{Verb: tichu.DeclineLarge, Seat: seat}
}

// wouldCall decides on a Tichu. In the round itself, it keeps every call and half of
// the other hands as examples.
func (w *worker) wouldCall(l *line, seat tichu.Seat, call tichu.Call) bool {
	p := l.Position(seat)
	calling := w.evaluator.Chance(&p, true)+w.boldness[seat] > policy.Odds(call)
	if l == &w.round && (calling || w.IntN(2) == 0) {
		if !calling {
			w.evaluator.Chance(&p, false)
		}
		w.calls = append(w.calls, w.examples[policy.Chance].add(&w.evaluator.Decision, seat, 0))
	}
	return calling
}

// takeStep makes the learner's next choice, and may try another option beside it.
func (w *worker) takeStep() {
	p := w.round.Position(w.round.speaker())
	w.studyHands(&p)
	w.evaluator.Explore = w.explore
	chosen := w.round.rate(w.evaluator)
	w.evaluator.Explore = nil
	s := w.judge(w.latest, w.moment)
	if w.trainer.imitating() {
		w.imitate(s.choice)
	} else {
		s.branches = w.tryOthers(s.choice)
	}
	w.steps = append(w.steps, s)
	w.round.choose(chosen)
}

// imitate draws a choice of a play toward Easy's. It leaves the other options some
// odds, so that self-play can still try them.
func (w *worker) imitate(choice *example) {
	const doubt = 0.1
	if plain := w.plainOption(); plain >= 0 {
		for _, odds := range softmax(choice.Ratings) {
			choice.slopes = append(choice.slopes, float32(doubt/float64(choice.Options())-odds))
		}
		choice.slopes[plain] += 1 - doubt
	}
}

func (w *worker) judge(choice *example, m policy.Moment) step {
	s := step{choice: choice, value: w.evaluator.Value(&w.round.Round, 0, m)}
	// Neighbouring steps are much alike, so half of them teach nearly as much as all.
	if choice == nil || w.IntN(2) == 0 {
		s.critic = w.examples[policy.Value].add(&w.evaluator.Decision, w.round.Turn(), 0)
	}
	return s
}

// creditSteps works back from the score. The critic learns by TD(λ), and each
// choice is set against its branch at the same depth.
func (w *worker) creditSteps() {
	outcome := float64(policy.Lead(&w.round.Table, 0))
	next, advantage := outcome, 0.0
	for i := len(w.steps) - 1; i >= 0; i-- {
		s := &w.steps[i]
		advantage, next = next-s.value+w.trainer.settings.Lambda*advantage, s.value
		if s.critic != nil {
			s.critic.slopes = append(s.critic.slopes, float32(forTeam(s.critic.seat, advantage)/policy.PointsPerValue))
		}
		later := outcome
		if j := i + 1 + branchChoices; j < len(w.steps) {
			later = w.steps[j].value
		}
		w.compare(s.choice, later, s.branches)
		w.tally.steps++
		w.tally.squaredErrors += (outcome - s.value) * (outcome - s.value)
	}
}

// forTeam turns points of team A's lead into those of a seat's team.
func forTeam(seat tichu.Seat, points float64) float64 { return points * float64(1-2*int(seat.Team())) }
