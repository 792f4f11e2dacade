// Package training fits the computer players' networks: first to the easy
// level's choices, then by self-play, with a critic that sees all four hands.
// It learns from no recorded game, and is no part of the shipped binary.
package training

import (
	"math"
	"math/rand/v2"
	"sync"

	"tichu-bowl/internal/tichu/bot/policy"
)

const (
	// workers is fixed, so that a run does not depend on the machine's cores.
	workers = 2
	// Each worker plays this many spells of rounds for one step of the weights.
	spells, spellRounds = 3, 48
	batchRounds         = workers * spells * spellRounds
	// olderEvery is the batches after which the older version is brought up to date.
	olderEvery = 2000
)

// Settings is the plan of a run. It may change when the run is resumed.
type Settings struct {
	// Rounds is the length of the whole run, of which the first Imitation copy the easy level.
	Rounds, Imitation int
	// Rate is Adam's learning rate. It falls to zero over the last part of the run.
	Rate float64
	// Lambda is how far the critic's target reaches past its own next estimate, from 0 to 1.
	Lambda float64
}

// checkpoint is all that a run needs to go on.
type checkpoint struct {
	Stamp  uint64
	Played int
	Models []*model
	Older  []parameters
}

// Trainer is a run of training.
type Trainer struct {
	checkpoint
	settings       Settings
	weights, older policy.Weights
	workers        [workers]*worker
}

// New starts a run from weights that an earlier one wrote or, with nil, from random ones.
func New(from *policy.Weights, settings Settings) *Trainer {
	c, random := checkpoint{Stamp: policy.Stamp()}, rand.New(rand.NewPCG(1, 1))
	for role := range policy.Roles {
		m := newModel(role, random)
		if from != nil {
			m.Weights.load(from[role])
		}
		m.Average = m.Weights.clone()
		c.Models, c.Older = append(c.Models, m), append(c.Older, m.Weights.clone())
	}
	return resume(c, settings)
}

func resume(c checkpoint, settings Settings) *Trainer {
	t := &Trainer{checkpoint: c, settings: settings}
	for role := range policy.Roles {
		t.weights[role], t.older[role] = role.NewNetwork(), role.NewNetwork()
		t.Models[role].Weights.round(t.weights[role])
		t.Older[role].round(t.older[role])
	}
	for i := range t.workers {
		t.workers[i] = newWorker(t)
	}
	return t
}

// Weights returns the networks, averaged over the latest steps to even out their noise.
func (t *Trainer) Weights() *policy.Weights {
	weights := new(policy.Weights)
	for role := range policy.Roles {
		weights[role] = role.NewNetwork()
		t.Models[role].Average.round(weights[role])
	}
	return weights
}

// Done reports whether the run has played all its rounds.
func (t *Trainer) Done() bool { return t.Played >= t.settings.Rounds }

func (t *Trainer) imitating() bool { return t.Played < t.settings.Imitation }

// cooling is 1 for the first part of the run, and then falls to 0.
func (t *Trainer) cooling() float64 {
	const coolingShare = 0.7
	return min(1, float64(t.settings.Rounds-t.Played)/float64(t.settings.Rounds)/coolingShare)
}

// Batch plays a few hundred rounds and takes one step.
func (t *Trainer) Batch() {
	var group sync.WaitGroup
	for i, w := range t.workers {
		group.Go(func() {
			w.source.Seed(uint64(t.Played)*0x9E3779B97F4A7C15+1, uint64(i+1)*0xD1B54A32D192ED03)
			for range spells {
				w.learn(spellRounds)
			}
		})
	}
	group.Wait()
	for role := range policy.Roles {
		group.Go(func() { t.step(role) })
	}
	group.Wait()
	t.Played += batchRounds
	batches := t.Played / batchRounds
	if batches%olderEvery == 0 || t.imitating() && batches%50 == 0 {
		for role := range policy.Roles {
			t.Older[role] = t.Models[role].Weights.clone()
			t.Older[role].round(t.older[role])
		}
	}
}

func (t *Trainer) step(role policy.Role) {
	gradient := &t.workers[0].gradients[role]
	for _, w := range t.workers[1:] {
		gradient.take(&w.gradients[role])
	}
	rate := t.settings.Rate * t.cooling()
	if t.imitating() {
		rate *= 3 // Copying is far less noisy than self-play.
	}
	if role >= policy.Value {
		rate *= 2.5 // The critic's target is less noisy than a choice's.
	}
	t.Models[role].step(gradient, rate)
	t.Models[role].Weights.round(t.weights[role])
}

// tally sums up how self-play has gone.
type tally struct{ steps, squaredErrors, branches float64 }

// Progress returns, for the first worker since the last call, the root mean square of the
// points by which the critic missed the score, and how many other options a choice was set against.
func (t *Trainer) Progress() (valueError, branches float64) {
	sums := t.workers[0].tally
	t.workers[0].tally = tally{}
	return math.Sqrt(sums.squaredErrors / sums.steps), sums.branches / sums.steps
}
