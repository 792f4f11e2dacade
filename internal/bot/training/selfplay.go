package training

import (
	"context"
	"math/rand/v2"

	"tichu-bowl/internal/bot"
	"tichu-bowl/internal/bot/network"
	"tichu-bowl/internal/bot/policy"
	"tichu-bowl/internal/bot/released"
	"tichu-bowl/tichu"
)

// occupant is who plays a seat in self-play. The first values are those that
// policy.Moment knows.
type occupant uint8

const (
	learner occupant = iota
	easyPlayer
	releasedNormal
	olderVersion
)

// pointsPerSlope is the points that make a slope of 1.
const pointsPerSlope = 100

// step is a choice of a play, and what the value network made of the round before it.
type step struct {
	// choice is nil for the step that stands for the Small Tichu calls.
	choice, critic *example
	// value is the lead that team A could expect.
	value float64
	// branch is nil for a choice that is judged alone.
	branch *branch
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
	tally     Tally
	odds      []float64

	// The round in play.
	round     policy.Round
	occupants [tichu.Seats]occupant
	moment    policy.Moment
	boldness  [tichu.Seats]float64
	steps     []step
	calls     []*example
	latest    *example
}

func newWorker(t *Trainer) *worker {
	w := &worker{trainer: t, backward: new(backward), evaluator: policy.NewEvaluator(&t.weights), older: policy.NewEvaluator(&t.older)}
	w.Rand, w.evaluator.Explore = rand.New(&w.source), w.explore
	for role := range policy.Roles {
		w.gradients[role] = newParameters(role)
	}
	return w
}

// explore draws an option by its odds, and keeps the decision.
func (w *worker) explore(role policy.Role, p *policy.Position, d *network.Decision) int {
	w.odds = softmax(w.odds, d.Ratings, network.RatingScale)
	w.latest = w.examples[role].add(d, p.Seat, draw(w.odds, w.Rand))
	if role == policy.Play {
		w.tally.addChoice(w.odds[w.latest.chosen])
	}
	return w.latest.chosen
}

// learn plays some rounds, and adds what they teach to the gradients. Each
// network has its turn, so that its weights stay in the cache.
func (w *worker) learn(rounds int) {
	for range rounds {
		w.playRound()
	}
	for role := range policy.Roles {
		list, weights := &w.examples[role], &w.trainer.Models[role].Weights
		for _, e := range list.all[:list.used] {
			if len(e.slopes) > 0 {
				w.backward.add(&w.gradients[role], weights, w.trainer.weights[role], &e.Decision, e.slopes)
			}
		}
		list.used = 0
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
		w.occupants[0] = releasedNormal
	case lot < 18:
		w.occupants[0], w.occupants[2] = releasedNormal, releasedNormal
	case lot < 23:
		w.occupants[0], w.occupants[2] = olderVersion, olderVersion
	}
	for seat, who := range w.occupants {
		w.moment.Strangers[seat] = uint8(who % olderVersion)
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
	w.round, w.steps, w.calls = policy.Round{Round: dealt}, w.steps[:0], w.calls[:0]
	w.seatPlayers()
	first := tichu.Seat(w.IntN(int(tichu.Seats)))
	for i := range tichu.Seats {
		w.round.Do(w.decideLarge((first + i) % tichu.Seats))
	}
	w.exchange()
	for w.round.Phase() != tichu.Over {
		for _, seat := range policy.Speakers(&w.round.Table) {
			if policy.MayAct(&w.round.Table, seat) && w.act(seat) {
				break
			}
		}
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

// strangerActs asks a player that is not made of these networks.
func (w *worker) strangerActs(seat tichu.Seat) (tichu.Action, bool) {
	view := w.round.View(seat)
	if w.occupants[seat] == easyPlayer {
		return bot.Player{Level: bot.Easy}.Act(context.Background(), bot.View{View: view})
	}
	return released.Act(&view)
}

func (w *worker) isStranger(seat tichu.Seat) bool { return w.moment.Strangers[seat] != 0 }

func (w *worker) evaluatorOf(seat tichu.Seat) *policy.Evaluator {
	if w.occupants[seat] == olderVersion {
		return w.older
	}
	return w.evaluator
}

func (w *worker) decideLarge(seat tichu.Seat) tichu.Action {
	switch {
	case w.isStranger(seat):
		a, _ := w.strangerActs(seat)
		return a
	case w.round.Call(seat.Partner()) == tichu.NoCall && w.wouldCall(seat, tichu.Large):
		return tichu.Action{Verb: tichu.CallLarge, Seat: seat}
	}
	return tichu.Action{Verb: tichu.DeclineLarge, Seat: seat}
}

func (w *worker) wouldCall(seat tichu.Seat, call tichu.Call) bool {
	p := w.round.Position(seat)
	calling := w.evaluator.Chance(&p, true)+w.boldness[seat] > policy.Odds(call)
	if calling || w.IntN(2) == 0 {
		if !calling {
			w.evaluator.Chance(&p, false)
		}
		w.calls = append(w.calls, w.examples[policy.Chance].add(&w.evaluator.Decision, seat, 0))
	}
	return calling
}

// act lets a seat act, and reports whether it did.
func (w *worker) act(seat tichu.Seat) bool {
	r := &w.round
	if w.isStranger(seat) {
		a, acts := w.strangerActs(seat)
		if acts {
			r.Do(a)
		}
		return acts
	}
	if policy.MayConsiderSmall(&r.Table, seat) && w.wouldCall(seat, tichu.Small) {
		r.Do(tichu.Action{Verb: tichu.CallSmall, Seat: seat})
		return true
	}
	p, e := r.Position(seat), w.evaluatorOf(seat)
	w.latest = nil
	switch {
	case r.Phase() == tichu.Playing && r.Turn() != seat:
		return false
	case r.Phase() == tichu.Wishing:
		rank := e.Wish(&p)
		w.recordStep()
		r.Do(tichu.Action{Verb: tichu.Wish, Seat: seat, Rank: rank})
	case r.Phase() == tichu.Taking && r.Turn() == seat:
		a := e.Take(&p)
		w.recordStep()
		r.Do(a)
	default:
		w.studyHands(&p)
		play := e.Play(&p)
		w.imitate(&p)
		w.recordStep()
		if w.mayBranch() {
			w.steps[len(w.steps)-1].branch = w.tryAnother(&p)
		}
		if play == policy.Pass && r.Phase() == tichu.Taking {
			return false
		}
		r.Choose(seat, play)
	}
	return true
}

// imitate, early in training, draws the latest choice toward the released normal's odds.
func (w *worker) imitate(p *policy.Position) {
	if w.latest == nil || !w.trainer.imitating() {
		return
	}
	slopes := softmax(nil, released.Ratings(p, w.evaluator.Options(p)), 1)
	for i := range slopes {
		slopes[i] -= w.odds[i]
	}
	w.latest.setSlopes(slopes, w.Rand)
}

// recordStep asks the value network about the round, if the learner has just had a choice.
func (w *worker) recordStep() {
	if w.latest != nil {
		w.steps = append(w.steps, w.judge(w.latest, w.moment))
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

// creditSteps works back from the score by generalised advantage estimation.
func (w *worker) creditSteps() {
	settings, outcome := &w.trainer.settings, float64(policy.Lead(&w.round.Table, 0))
	next, advantage := outcome, 0.0
	for i := len(w.steps) - 1; i >= 0; i-- {
		s := &w.steps[i]
		advantage, next = next-s.value+settings.Lambda*advantage, s.value
		if s.critic != nil {
			s.critic.slopes = append(s.critic.slopes, float32(forTeam(s.critic.seat, advantage)/policy.PointsPerValue))
		}
		switch {
		case s.branch != nil:
			later := outcome
			if j := i + 1 + branchChoices; j < len(w.steps) {
				later = w.steps[j].value
			}
			w.compare(s.choice, forTeam(s.choice.seat, later), s.branch)
		case s.choice != nil && !w.trainer.imitating():
			w.reinforce(s.choice, forTeam(s.choice.seat, advantage))
		}
		w.tally.addStep(outcome - s.value)
	}
}

// forTeam turns points of team A's lead into those of a seat's team.
func forTeam(seat tichu.Seat, points float64) float64 { return points * float64(1-2*int(seat.Team())) }

// reinforce moves toward a choice that did better than expected, or away from
// one that did worse, and a little toward even odds.
func (w *worker) reinforce(e *example, advantage float64) {
	w.odds = softmax(w.odds, e.Ratings, network.RatingScale)
	mean := 0.0
	for i, odds := range w.odds {
		mean += odds * e.rating(i)
	}
	for i, odds := range w.odds {
		w.odds[i] = -odds * (advantage + w.trainer.entropyBonus()*(e.rating(i)-mean)) / pointsPerSlope
	}
	w.odds[e.chosen] += advantage / pointsPerSlope
	e.setSlopes(w.odds, w.Rand)
}
