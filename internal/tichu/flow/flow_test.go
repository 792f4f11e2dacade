package flow

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

const (
	mina tichu.Seat = iota
	alex
	joon
	sora
)

// Scripts are lines of a record, parted by semicolons. Alex holds four 7s.
const (
	dealt = "round;" +
		"deal Mina 1 2s 2d 2h 2c 6s 8s 8d 9s 9d Qs Kd As phoenix;" +
		"deal Alex 3s 3d 3h 3c 7s 7d 7h 7c 10s 10d Js Ks Ad dog;" +
		"deal Joon 4s 4d 4h 4c 6d 6h 8h 9h 10h Jd Qd Kh Ah dragon;" +
		"deal Sora 5s 5d 5h 5c 6c 8c 9c 10c Jh Jc Qh Qc Kc Ac;"
	decided   = dealt + "large Mina no;large Alex no;large Joon no;large Sora no;"
	exchanged = decided + "give Mina 2d 2h 2c;give Alex 3h 3c 3d;give Joon 4c 4h 4s;give Sora 5c 5s 5d;"
	onSix     = exchanged + "play Mina 6s;"
	allPassed = onSix + "pass Alex;pass Joon;pass Sora;"
	dragonWon = onSix + "pass Alex;play Joon dragon;pass Sora;pass Mina;pass Alex;"
)

func gameAt(t *testing.T, rules, script string) *Flow {
	t.Helper()
	source := "tichu-record 1;players Mina Alex Joon Sora;seed 1;rules " + rules + ";" + script
	recorded, err := record.Parse([]byte(strings.ReplaceAll(source, ";", "\n")))
	require.NoError(t, err)
	g, err := New(recorded, Options{})
	require.NoError(t, err)
	return g
}

func act(t *testing.T, g *Flow, line string) error {
	t.Helper()
	action, err := g.record.Players.ParseLine(line)
	require.NoError(t, err)
	return g.Do(Act{Action: action})
}

func TestWhoIsAskedWhat(t *testing.T) {
	const computers = "computers - easy - easy;"
	people, machines := Only(mina)|Only(joon), Only(alex)|Only(sora)
	for _, c := range []struct {
		name, rules, script string
		// want is each question in turn, if everyone proceeds.
		want []Asked
	}{
		{"everyone decides on Grand Tichu", "house", dealt + "large Joon yes;", []Asked{{LargeTichu, Everyone &^ Only(joon)}}},
		{"computer players give first", "house", computers + decided, []Asked{{Exchange, machines}}},
		{"the house hears calls before the lead", "house", computers + exchanged,
			[]Asked{{FirstLook, machines}, {FirstLook, people}, {LastCall, people}, {Turn, Only(mina)}}},
		{"the official rules leave calls open", "official", computers + exchanged, []Asked{{FirstLook, people}, {Turn, Only(mina)}}},
		{"one person needs no last call", "house", "computers - easy easy easy;" + exchanged,
			[]Asked{{FirstLook, Everyone &^ Only(mina)}, {FirstLook, Only(mina)}, {Turn, Only(mina)}}},
		{"the 1 asks for a wish", "house", exchanged + "play Mina 1;", []Asked{{Wish, Only(mina)}}},
		{"a trick is taken at once where nobody may bomb", "house", allPassed, []Asked{{}}},
		{"a trick waits for bombs", "official", computers + allPassed, []Asked{{LastBomb, machines}, {LastBomb, people}, {}}},
		{"the Dragon is given after the wait", "official", dragonWon, []Asked{{LastBomb, Everyone}, {DragonGift, Only(joon)}}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := gameAt(t, c.rules, c.script)
			asked := []Asked{g.Asked()}
			for g.Do(Proceed(g.Asked())) == nil {
				asked = append(asked, g.Asked())
			}
			assert.Equal(t, c.want, asked)
		})
	}
}

func TestAPauseCannotBeCutShort(t *testing.T) {
	opening := gameAt(t, "house", exchanged)
	for _, line := range []string{"play Mina 6s", "play Alex Ks", "pass Sora"} {
		assert.ErrorContains(t, act(t, opening, line), "The first card waits", "the refusal must not say who leads")
	}
	assert.ErrorIs(t, act(t, gameAt(t, "official", allPassed), "take Mina"), ErrNotAsked)
}

func TestABombOpensTheWindowAgain(t *testing.T) {
	g := gameAt(t, "official", allPassed)
	require.NoError(t, g.Do(Proceed{LastBomb, Only(sora)}))
	for _, line := range []string{"play Alex 7s 7d 7h 7c", "pass Joon", "pass Sora", "pass Mina"} {
		require.NoError(t, act(t, g, line))
	}
	assert.Equal(t, Asked{LastBomb, Everyone}, g.Asked())
}

func TestCallsAreMadeTogetherOrNotAtAll(t *testing.T) {
	g := gameAt(t, "house", exchanged+"small Joon;")
	before := g.Record().Bytes()
	assert.ErrorContains(t, g.Do(CallSmall{mina, joon}), "Joon has already called")
	assert.Equal(t, before, g.Record().Bytes())
	require.NoError(t, g.Do(CallSmall{sora, mina}))
	assert.Equal(t, string(before)+"small Sora\nsmall Mina\n", string(g.Record().Bytes()))
}

func TestTakeBack(t *testing.T) {
	for _, c := range []struct {
		name    string
		then    []Command
		allowed bool
	}{
		{"at once", nil, true},
		{"after a look at one's own hand", []Command{Uncover{sora}}, true},
		{"not once another hand is uncovered", []Command{Uncover{mina}}, false},
		{"not after a call", []Command{CallSmall{joon}}, false},
		{"not once people have let the trick go", []Command{Proceed{LastBomb, Everyone}, Act{Action: tichu.Action{Verb: tichu.Take}}}, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := gameAt(t, "official", onSix+"pass Alex;pass Joon;")
			before := g.Snapshot(sora)
			require.NoError(t, act(t, g, "pass Sora"))
			for _, command := range c.then {
				require.NoError(t, g.Do(command))
			}
			require.Error(t, g.Do(TakeBack{alex}))
			require.Equal(t, c.allowed, g.Do(TakeBack{sora}) == nil)
			if c.allowed {
				assert.Equal(t, before, g.Snapshot(sora))
			}
		})
	}
}

// randomCommand answers the game's question in any legal way.
func randomCommand(g *Flow, random *rand.Rand) Command {
	if command, due := g.Due(); due {
		return command
	}
	asked := g.Asked()
	s := g.Snapshot(asked.Seats.From(tichu.Seat(random.IntN(4))))
	a := tichu.Action{Seat: s.Seat}
	switch asked.Question {
	case NextRound:
		return Deal{}
	case LargeTichu:
		a.Verb = tichu.DeclineLarge
	case Exchange:
		a.Verb, a.Gifts = tichu.Give, tichu.Gifts(slices.Collect(s.Hand.All())[random.IntN(11):])
	case Wish:
		a.Verb, a.Rank = tichu.Wish, tichu.Rank(2+random.IntN(13))
	case DragonGift:
		a.Verb, a.To = tichu.GiveDragon, s.Seat.Next()
	case FirstLook, LastCall:
		return Proceed{asked.Question, Only(s.Seat)}
	default:
		plays := s.AppendPlays(nil, s.Seat, s.Hand)
		switch {
		case len(plays) > 0 && (!s.MayPass(s.Seat, s.Hand) || random.IntN(3) > 0):
			a = tichu.PlayOf(s.Seat, plays[random.IntN(len(plays))])
		case asked.Question == LastBomb:
			return Proceed{asked.Question, Only(s.Seat)}
		default:
			a.Verb = tichu.Pass
		}
	}
	return Act{Action: a}
}

func randomGame(t *testing.T, seed uint64) (*Flow, *rand.Rand) {
	header := record.Header{Players: record.Players{"A", "B", "C", "D"}, Rules: tichu.House(), Seed: seed}
	random := rand.New(rand.NewPCG(seed, 0))
	if seed%2 == 0 {
		header.Rules = tichu.Official()
	}
	header.Rules.Target = 200
	for seat := range header.Computers {
		if random.IntN(2) == 0 {
			header.Computers[seat] = record.Easy
		}
	}
	g, err := New(record.New(header), Options{})
	require.NoError(t, err)
	return g, random
}

func TestAnsweringWhatIsAskedFinishesAnyGame(t *testing.T) {
	for seed := range uint64(40) {
		g, random := randomGame(t, seed)
		for steps := 0; g.Asked().Question != GameOver; steps++ {
			require.Less(t, steps, 10_000)
			require.NoError(t, g.Do(randomCommand(g, random)), "seed %d", seed)
		}
		replayed, err := record.Parse(g.Record().Bytes())
		require.NoError(t, err)
		assert.Equal(t, g.Snapshot(Nobody).Scores, replayed.Scores())
	}
}

// shuffledHidden plays the round again with the cards that a viewer has not seen
// dealt otherwise. It reports false if the other hands could not have played so.
func shuffledHidden(g *Flow, viewer tichu.Seat, random *rand.Rand) (*Flow, bool) {
	s := g.Snapshot(viewer)
	seen := s.Played() | s.Hand | tichu.SetOf(s.Gave[:]...)
	hidden := slices.Collect((tichu.Deck &^ seen).All())
	var swapped [64]tichu.Card
	for card := range seen.All() {
		swapped[card] = card
	}
	for i, to := range random.Perm(len(hidden)) {
		swapped[hidden[i]] = hidden[to]
	}
	round, header := g.record.Latest(), g.record.Header
	header.Seed++
	for seat := range round.Deal {
		for i, card := range round.Deal[seat] {
			round.Deal[seat][i] = swapped[card]
		}
	}
	other := *g
	other.record = record.New(header)
	legal := other.record.DealThis(round.Deal) == nil
	for _, a := range round.Actions {
		if a.Verb == tichu.Give {
			a.Gifts = tichu.Gifts{swapped[a.Gifts[0]], swapped[a.Gifts[1]], swapped[a.Gifts[2]]}
		}
		legal = legal && other.record.Apply(a) == nil
	}
	return &other, legal
}

func TestASnapshotIsTheSameWhateverTheHiddenHandsHold(t *testing.T) {
	compared := map[Question]int{}
	for seed := range uint64(20) {
		g, random := randomGame(t, seed)
		for g.Asked().Question < NextRound {
			viewer := tichu.Seat(random.IntN(5))
			leadKnown := g.Asked().Question == Turn && g.Snapshot(viewer).playedNothing()
			if other, legal := shuffledHidden(g, viewer, random); legal && !leadKnown {
				require.Equal(t, g.Snapshot(viewer), other.Snapshot(viewer), "seed %d", seed)
				compared[g.Asked().Question]++
			}
			require.NoError(t, g.Do(randomCommand(g, random)))
		}
	}
	for question := LargeTichu; question < NextRound; question++ {
		assert.NotZero(t, compared[question], "question %d", question)
	}
}

func (s Snapshot) playedNothing() bool { return s.Played() == 0 }

func TestAReplayHoldsNoRoundInPlayAndNoSeed(t *testing.T) {
	g, random := randomGame(t, 3)
	assert.Empty(t, NewReplay(g.Record()).Rounds())
	for g.Moment().round == 1 {
		require.NoError(t, g.Do(randomCommand(g, random)))
	}
	replay := NewReplay(g.Record())
	assert.Equal(t, g.Record().Rounds()[:1], replay.Rounds())
	assert.Zero(t, replay.game.Seed)
}
