package bot

import (
	"math"
	"math/rand/v2"

	"tichu-bowl/tichu"
)

const (
	// siblings is how many times each position is played out. Comparing them
	// with each other takes the luck of the deal out of the lesson.
	siblings = 4
	// curiosity is the points that a unit of entropy is worth, which keeps
	// second-best options in play and their ratings meaningful.
	curiosity = 2.5
)

// trial is a decision made in self-play, kept until its outcome is known.
type trial struct {
	net    *network
	seat   tichu.Seat
	chosen int
	decision
}

// student plays against itself and gathers the gradient of its score.
type student struct {
	*rand.Rand
	thinker  thinker
	gradient *weights
	trials   []trial
	used     int
	odds     []float64
}

func newStudent(b *brain, seed uint64) *student {
	s := &student{Rand: rand.New(rand.NewPCG(seed, 0)), gradient: new(weights)}
	s.thinker.brain, s.thinker.student = b, s
	return s
}

func (s *student) keep(net *network, seat tichu.Seat, d *decision, chosen int) {
	if s.used == len(s.trials) {
		s.trials = append(s.trials, trial{})
	}
	t := &s.trials[s.used]
	s.used++
	t.net, t.seat, t.chosen, t.situation = net, seat, chosen, d.situation
	t.options, t.ratings = append(t.options[:0], d.options...), append(t.ratings[:0], d.ratings...)
}

// softmax turns ratings into the odds of choosing each option.
func (s *student) softmax(ratings []float32) []float64 {
	s.odds = s.odds[:0]
	total := 0.0
	for _, rating := range ratings {
		s.odds = append(s.odds, math.Exp(float64(rating)))
		total += s.odds[len(s.odds)-1]
	}
	for i := range s.odds {
		s.odds[i] /= total
	}
	return s.odds
}

// explore draws an option by its odds.
func (s *student) explore(net *network, seat tichu.Seat, d *decision) int {
	chosen, draw := 0, s.Float64()
	for _, odds := range s.softmax(d.ratings)[:len(d.ratings)-1] {
		if draw -= odds; draw < 0 {
			break
		}
		chosen++
	}
	s.keep(net, seat, d, chosen)
	return chosen
}

// calls decides on a Tichu, with some noise so that bolder calls get tried.
func (s *student) calls(r *tichu.Round, seat tichu.Seat, odds float64) bool {
	th := &s.thinker
	calling := th.chance(&r.Table, seat, r.Hand(seat))+0.06*s.NormFloat64() > odds || s.IntN(300) == 0
	if calling || s.IntN(4) == 0 {
		th.describeCall(&r.Table, seat, r.Hand(seat), calling)
		th.brain.chance.rate(&th.decision)
		s.keep(&th.brain.chance, seat, &th.decision, 0)
	}
	return calling
}

// practice is a round in self-play.
type practice struct {
	tichu.Round
	gave  [tichu.Seats]tichu.Card
	asked bool // about Small Tichu, under the house rules
}

func (s *student) step(p *practice) {
	r, th := &p.Round, &s.thinker
	if r.Phase() > tichu.Exchanging {
		for seat := range tichu.Seats {
			if (!p.asked || r.Rules().SmallBeforeOwnPlay) && mayConsiderSmall(&r.Table, seat) && s.calls(r, seat, smallOdds) {
				must(r.Apply(tichu.Action{Verb: tichu.CallSmall, Seat: seat}))
			}
		}
		p.asked = true
		th.step(r, &p.gave)
		return
	}
	deciding := r.Phase() == tichu.Deciding
	for seat := range tichu.Seats {
		a := tichu.Action{Verb: tichu.DeclineLarge, Seat: seat}
		if !deciding {
			a.Verb, a.Gifts = tichu.Give, th.gifts(&r.Table, seat, r.Hand(seat))
			p.gave[seat] = a.Gifts[0]
		} else if r.Call(seat.Partner()) == tichu.NoCall && s.calls(r, seat, largeOdds) {
			a.Verb = tichu.CallLarge
		}
		must(r.Apply(a))
	}
}

// study plays a deal up to a random point, and from there several times over.
func (s *student) study() {
	round, err := tichu.NewRound([]tichu.Rules{tichu.House(), tichu.Official()}[s.IntN(2)], tichu.Shuffle(s))
	must(err)
	start := practice{Round: round}
	s.used = 0
	for steps := 1 + s.IntN(3)/2*s.IntN(70) + s.IntN(2); steps > 0 && start.Phase() != tichu.Over; steps-- {
		s.step(&start)
	}
	var (
		ends   [siblings]practice
		bounds [siblings + 1]int
		total  float64
	)
	bounds[0] = s.used
	for i := range ends {
		for ends[i] = start; ends[i].Phase() != tichu.Over; {
			s.step(&ends[i])
		}
		bounds[i+1] = s.used
		total += float64(lead(&ends[i].Table, 0))
	}
	for i := range ends {
		advantage := (siblings*float64(lead(&ends[i].Table, 0)) - total) / (siblings - 1)
		for j := range s.trials[:bounds[i+1]] {
			if t := &s.trials[j]; t.net == &s.thinker.brain.chance && (j < bounds[0] || j >= bounds[i]) {
				s.learn(t, []float64{float64(flag(ends[i].Place(t.seat) == 1)) - logistic(float64(t.ratings[0]))})
			} else if j >= bounds[i] {
				s.learnChoice(t, advantage*float64(1-2*int(t.seat.Team())))
			}
		}
	}
}

// learnChoice moves toward a choice that beat its siblings, or away from one that did not.
func (s *student) learnChoice(t *trial, advantage float64) {
	slopes, meanRating := s.softmax(t.ratings), 0.0
	for i, odds := range slopes {
		meanRating += odds * float64(t.ratings[i])
	}
	for i, odds := range slopes {
		slopes[i] = (advantage*(float64(flag(i == t.chosen))-odds) - curiosity*odds*(float64(t.ratings[i])-meanRating)) / 100
	}
	s.learn(t, slopes)
}

// learn adds to the gradient, given the slope of the score in each option's rating.
func (s *student) learn(t *trial, slopes []float64) {
	const negligible = 0.002
	gradient, shared := s.gradient.of(s.thinker.brain, t.net), zeroSums()
	var all [hiddenUnits]float32
	learned := false
	for i, slope := range slopes {
		// A slope too small to be worth the work is rounded up or down at random.
		if math.Abs(slope) < negligible {
			if s.Float64()*negligible > math.Abs(slope) {
				continue
			}
			slope = math.Copysign(negligible, slope)
		}
		if !learned {
			t.net.add(&shared, &t.situation)
			learned = true
		}
		sums := shared
		t.net.add(&sums, &t.options[i])
		var units [hiddenUnits]float32
		for unit := range units {
			active := int(sums[unit/4] >> (16*(unit%4) + 15) & 1)
			units[unit] = float32(slope) * float32(active*(1-2*(unit/(hiddenUnits/2))))
			all[unit] += units[unit]
		}
		gradient.add(&t.options[i], &units)
	}
	if learned {
		gradient.add(&t.situation, &all)
	}
}
