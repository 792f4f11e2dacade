package bot

import (
	"context"
	goflag "flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/tichu"
)

var soak = goflag.Int("soak", 1, "multiplies the rounds played in search of an illegal action")

func cards(t testing.TB, text string) tichu.CardSet {
	list, _, err := tichu.ParseCards(text)
	require.NoError(t, err)
	return tichu.SetOf(list...)
}

// onlooker is shown each moment at which a seat is asked to act.
type onlooker func(r *Round, deal tichu.Deal, done []tichu.Action, seat tichu.Seat)

func eachDecision(t testing.TB, rules tichu.Rules, rounds int, see onlooker) {
	eachDecisionOf(t, Normal, rules, rounds, see)
}

// eachDecisionOf plays seeded rounds with one level in every seat.
func eachDecisionOf(t testing.TB, level Level, rules tichu.Rules, rounds int, see onlooker) {
	for seed := range uint64(rounds) {
		deal := tichu.Shuffle(rand.NewPCG(seed, 99))
		r, err := Follow(rules, deal, nil)
		require.NoError(t, err)
		var done []tichu.Action
		for r.Phase() != tichu.Over {
			for _, seat := range Speakers(&r.Table) {
				if !mayAct(&r.Table, seat) {
					continue
				}
				see(r, deal, done, seat)
				if a, acts := (Player{Level: level}).Act(t.Context(), r.View(seat)); acts {
					require.NoError(t, r.Apply(a))
					done = append(done, a)
					break
				}
			}
		}
	}
}

func play(t *testing.T, arena Arena) Standing {
	standing, err := arena.Run(t.Context(), func(Standing) {})
	require.NoError(t, err)
	require.Equal(t, arena.Deals, standing.Deals)
	return standing
}

func TestNoLevelActsIllegallyOrStalls(t *testing.T) {
	for _, rules := range []tichu.Rules{tichu.House(), tichu.Official()} {
		for _, levels := range [][2]Level{{Random, Random}, {Easy, Random}, {Normal, Random}, {Normal, Easy}, {Normal, Normal}} {
			play(t, Arena{Levels: levels, Deals: 100 * *soak, Rules: rules})
		}
		play(t, Arena{Levels: [2]Level{Strong, Random}, Deals: *soak, Rules: rules, Effort: 60})
		play(t, Arena{Levels: [2]Level{Strong, Normal}, Deals: *soak, Rules: rules, Effort: 60})
	}
}

func TestTheQuickLevelsBeatTheOnesBelow(t *testing.T) {
	assert.Greater(t, play(t, Arena{Levels: [2]Level{Easy, Random}, Deals: 500, Rules: tichu.House()}).Margin(), 100.0)
	assert.Greater(t, play(t, Arena{Levels: [2]Level{Normal, Easy}, Deals: 500, Rules: tichu.House()}).Margin(), 40.0)
}

func TestALevelDrawsWithItselfSinceEachDealIsPlayedFromBothSides(t *testing.T) {
	standing := play(t, Arena{Levels: [2]Level{Normal, Normal}, Deals: 50, Rules: tichu.Official()})
	assert.Zero(t, standing.Margin())
	assert.Equal(t, standing.Sides[0], standing.Sides[1])
}

func TestTheIntervalIsOfTheMeanLeadOverDeals(t *testing.T) {
	// Two deals led by 100 and by 300 over their two rounds: 50 and 150 a round.
	standing := Standing{Deals: 2, sum: 400, squares: 100*100 + 300*300}
	assert.InDelta(t, 100, standing.Margin(), 1e-9)
	assert.InDelta(t, 1.96*50, standing.Interval(), 1e-9)
}

func TestTheNumberOfCoresChangesNothing(t *testing.T) {
	arena := Arena{Levels: [2]Level{Normal, Random}, Deals: 60, Seed: 5, Rules: tichu.Official(), Cores: 1}
	alone := play(t, arena)
	arena.Cores = 5
	assert.Equal(t, alone, play(t, arena))
	eachDecision(t, tichu.Official(), 1, func(r *Round, _ tichu.Deal, _ []tichu.Action, seat tichu.Seat) {
		one, _ := Player{Level: Strong, Effort: 200, Cores: 1}.Act(t.Context(), r.View(seat))
		many, _ := Player{Level: Strong, Effort: 200, Cores: 5}.Act(t.Context(), r.View(seat))
		require.Equal(t, one, many)
	})
}

// swapHidden redeals, among the other seats, the cards that nobody has seen move.
func swapHidden(deal tichu.Deal, done []tichu.Action, seat tichu.Seat, random *rand.Rand) tichu.Deal {
	pinned := tichu.SetOf(tichu.MahJong)
	for _, a := range done {
		pinned |= a.Cards | tichu.SetOf(a.Gifts[:]...)
	}
	var loose []*tichu.Card
	for _, other := range seat.Others() {
		for i, card := range deal[other] {
			if !pinned.Has(card) {
				loose = append(loose, &deal[other][i])
			}
		}
	}
	random.Shuffle(len(loose), func(a, b int) { *loose[a], *loose[b] = *loose[b], *loose[a] })
	return deal
}

func TestNoDecisionChangesWhenTheHiddenCardsAreMovedAbout(t *testing.T) {
	random, compared := rand.New(rand.NewPCG(1, 1)), 0
	eachDecision(t, tichu.Official(), 2, func(r *Round, deal tichu.Deal, done []tichu.Action, seat tichu.Seat) {
		moved, err := Follow(tichu.Official(), swapHidden(deal, done, seat, random), done)
		if err != nil || moved.Hand(seat.Next()) == r.Hand(seat.Next()) {
			return // The new hands would have had to meet a wish, or are no different.
		}
		compared++
		for _, level := range Levels() {
			player := Player{Level: level, Effort: 100}
			want, _ := player.Act(t.Context(), r.View(seat))
			got, _ := player.Act(t.Context(), moved.View(seat))
			require.Equal(t, want, got, level)
		}
	})
	assert.Greater(t, compared, 50)
}

func TestImaginedDealsFitAllThatIsKnown(t *testing.T) {
	th, lacking := borrowThinker(), 0
	// Random players make the wishes that go unmet, and so show what is lacking.
	eachDecisionOf(t, Random, tichu.House(), 30, func(r *Round, _ tichu.Deal, done []tichu.Action, seat tichu.Seat) {
		if r.Phase() < tichu.Playing || len(done)%8 != 0 {
			return
		}
		v := r.View(seat)
		guess := newSearch(t.Context(), &v, 1, 1).walks[0].next(th)
		require.Equal(t, v.Hand, guess.Hand(seat))
		for i, other := range seat.Others() {
			require.True(t, (guess.Hand(other) | r.PlayedBy(other)).Has(v.Gave[i]))
			require.Zero(t, guess.Hand(other)&r.Lacks(other))
			lacking += r.Lacks(other).Len()
		}
	})
	assert.Positive(t, lacking)
}

func TestNoLevelSpoilsItsPartnersTichuOrBombsItsTrick(t *testing.T) {
	eachDecision(t, tichu.Official(), 150, func(r *Round, _ tichu.Deal, _ []tichu.Action, seat tichu.Seat) {
		for _, level := range []Level{Easy, Normal} {
			a, acts := Player{Level: level}.Act(t.Context(), r.View(seat))
			played, _ := tichu.Combine(a.Cards, a.Rank)
			if !acts || a.Verb != tichu.Play || !r.MayPass(seat, r.Hand(seat)) || r.Call(seat) != tichu.NoCall {
				continue
			}
			if a.Cards == r.Hand(seat) {
				require.False(t, callStands(&r.Table, seat.Partner()))
			} else {
				require.False(t, played.IsBomb() && r.TopSeat() == seat.Partner())
			}
		}
	})
}

func TestAPartnerWhoHasCalledIsGivenATopCard(t *testing.T) {
	given := 0
	eachDecision(t, tichu.House(), 100, func(r *Round, _ tichu.Deal, _ []tichu.Action, seat tichu.Seat) {
		if r.Phase() == tichu.Exchanging && r.Call(seat.Partner()) != tichu.NoCall && topCards(r.Hand(seat)) > 0 {
			a, _ := Player{Level: Normal}.Act(t.Context(), r.View(seat))
			require.GreaterOrEqual(t, a.Gifts[1].Rank(), tichu.Ace)
			given++
		}
	})
	assert.Positive(t, given)
}

func TestPlans(t *testing.T) {
	for _, c := range []struct {
		name, hand string
		plays      int
	}{
		{"loose cards go one by one", "2s 5d 9h dog dragon", 5},
		{"a triple takes a pair along", "3s 3d 3h 8s 8d", 1},
		{"neighbouring pairs are stairs", "4s 4d 5s 5d 6h 6c", 1},
		{"a straight may break a pair", "1 2s 3d 4h 4c 5s", 2},
		{"two straights may overlap", "2s 3d 4h 5c 5s 6d 6h 7c 8s 9d", 2},
		{"the Phoenix fills a gap", "3s 4d phoenix 6h 7c", 1},
		{"a bomb stays whole", "5s 5d 5h 5c 6s 7d 8h 9c", 5},
	} {
		t.Run(c.name, func(t *testing.T) {
			hand := cards(t, c.hand)
			p := newPlan(hand)
			assert.Equal(t, c.plays, p.plays(hand))
		})
	}
}

func TestThePackedNetworkAgreesWithPlainArithmetic(t *testing.T) {
	random, w := rand.New(rand.NewPCG(2, 2)), new(weights)
	w.each(func(n, f, u int) { w[n][f][u] = float32(random.IntN(2*weightScale)-weightScale) / weightScale })
	net := &decodeBrain(w.encode()).play
	for range 100 {
		var d decision
		var sums [hiddenUnits]float32
		for _, f := range []*features{&d.situation, d.newOption()} {
			for range 15 {
				f.add(random.IntN(featureCount))
			}
			for _, feature := range f.list() {
				for unit := range sums {
					sums[unit] += w[0][feature][unit]
				}
			}
		}
		var want float32
		for unit := range hiddenUnits / 2 {
			want += max(0, sums[unit]) - max(0, sums[unit+hiddenUnits/2])
		}
		net.rate(&d)
		require.InDelta(t, want*outputScale, d.ratings[0], 1e-3)
	}
}

func TestTheStoredWeightsFitTheFeatures(t *testing.T) {
	assert.Len(t, storedWeights, len(new(weights).encode()))
}

func TestFittingLearnsFromNothing(t *testing.T) {
	var learned *brain
	Fit(20_000, func(_ int, data []byte) { learned = decodeBrain(data) })
	th := &thinker{brain: learned}
	best := cards(t, "As Ad Ah dragon phoenix Ks Kd Kh 3s 4d 5h 6c 7s 8d")
	worst := cards(t, "dog 2s 2d 3h 4c 5s 7d 7h 8c 9s 10d Qh 4s 9h")
	assert.Greater(t, th.chance(openingTable, 0, best), th.chance(openingTable, 0, worst)+0.1)
}

func TestTheCoachAdvisesAsStrongActsAndSaysWhy(t *testing.T) {
	player := Player{Level: Strong, Effort: 100}
	eachDecision(t, tichu.Official(), 1, func(r *Round, _ tichu.Deal, _ []tichu.Action, seat tichu.Seat) {
		advice := player.Advise(t.Context(), r.View(seat))
		if a, acts := player.Act(t.Context(), r.View(seat)); acts {
			require.Equal(t, a, advice.Action)
		} else {
			require.Zero(t, advice.Action.Verb)
		}
		require.Regexp(t, `^[A-Z0-9][^{]+\.$`, worded(advice))
	})
}

func TestAPlayIsCalledUnbeatableOnlyIfItIs(t *testing.T) {
	for _, c := range []struct {
		play, unseen string
		want         bool
	}{
		{"As", "Kh Ad", false}, {"As", "phoenix", true}, {"dragon", "phoenix As", false},
		{"Ks Kd", "Ah 2s", false}, {"Ks Kd", "Ah phoenix", true},
	} {
		played, err := tichu.Combine(cards(t, c.play), tichu.NoRank)
		require.NoError(t, err)
		assert.Equal(t, c.want, beatable(played, cards(t, c.unseen)), c)
	}
}

func TestTheReviewFindsLegalBetterPlaysInARoundPlayedAtRandom(t *testing.T) {
	deal := tichu.Shuffle(rand.NewPCG(3, 3))
	r, err := Follow(tichu.House(), deal, nil)
	require.NoError(t, err)
	var actions []tichu.Action
	for seat := tichu.Seat(0); r.Phase() != tichu.Over; seat = seat.Next() {
		if a, acts := (Player{Level: Random}).Act(t.Context(), r.View(seat)); acts {
			require.NoError(t, r.Apply(a))
			actions = append(actions, a)
		}
	}
	mistakes := Review(t.Context(), tichu.House(), deal, actions)
	require.NotEmpty(t, mistakes)
	for _, mistake := range mistakes {
		assert.GreaterOrEqual(t, mistake.Points, leastLoss)
		assert.NotEqual(t, actions[mistake.Step], mistake.Better)
		_, err := Follow(tichu.House(), deal, append(slices.Clone(actions[:mistake.Step]), mistake.Better))
		assert.NoError(t, err)
	}
}

// searches returns the turns of some rounds at which there is a choice.
func searches(b *testing.B, rounds int) []View {
	var views []View
	eachDecision(b, tichu.House(), rounds, func(r *Round, _ tichu.Deal, _ []tichu.Action, seat tichu.Seat) {
		if len(borrowThinker().legalOptions(&r.Table, seat, r.Hand(seat))) > 1 {
			views = append(views, r.View(seat))
		}
	})
	return views
}

// Run under GOMAXPROCS=1 and 2 to compare one core with two.
func BenchmarkStrongDecision(b *testing.B) {
	views := searches(b, 8)
	var times []time.Duration
	for b.Loop() {
		for _, view := range views {
			start := time.Now()
			Player{Level: Strong}.Act(context.Background(), view)
			times = append(times, time.Since(start))
		}
	}
	slices.Sort(times)
	b.ReportMetric(float64(len(views)), "decisions")
	b.ReportMetric(float64(times[len(times)/2].Microseconds())/1000, "ms-median")
	b.ReportMetric(float64(times[len(times)*99/100].Microseconds())/1000, "ms-p99")
}

func BenchmarkPlayOut(b *testing.B) {
	views, th := searches(b, 8), borrowThinker()
	random := rand.New(rand.NewPCG(1, 1))
	for i := 0; b.Loop(); i++ {
		v := &views[i/64%len(views)].View
		round, _ := v.Imagine(dealUnseen(v, random))
		th.outcome(round, v, playAction(v.Seat, th.play(&v.Table, v.Seat, v.Hand)))
	}
}
