package bot_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/bottest"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// disguise moves every seat round the table and changes the suits.
type disguise struct {
	shift tichu.Seat
	suits [4]tichu.Suit
}

// disguises has every order of the suits at every seat.
func disguises() (all []disguise) {
	for n := range 4 * 256 {
		d := disguise{tichu.Seat(n / 256), [4]tichu.Suit{tichu.Suit(n & 3), tichu.Suit(n >> 2 & 3), tichu.Suit(n >> 4 & 3), tichu.Suit(n >> 6 & 3)}}
		if len(slices.Compact(slices.Sorted(slices.Values(d.suits[:])))) == len(d.suits) {
			all = append(all, d)
		}
	}
	return all
}

func (d disguise) card(card tichu.Card) tichu.Card {
	if card.Special() {
		return card
	}
	return tichu.NewCard(card.Rank(), d.suits[card.Suit()])
}

func (d disguise) action(a tichu.Action) tichu.Action {
	changed := tichu.Action{Verb: a.Verb, Seat: (a.Seat + d.shift) % tichu.Seats, Rank: a.Rank}
	if a.Verb == tichu.GiveDragon {
		changed.To = (a.To + d.shift) % tichu.Seats
	}
	for i, card := range a.Gifts {
		changed.Gifts[i] = d.card(card)
	}
	for card := range a.Cards.All() {
		changed.Cards |= tichu.SetOf(d.card(card))
	}
	return changed
}

// view returns what the record's first player knows at its end.
func (d disguise) view(t *testing.T, game *record.Game) bot.View {
	var deal tichu.Deal
	for seat := range tichu.Seats {
		for i, card := range game.Latest().Deal[seat] {
			deal[(seat+d.shift)%tichu.Seats][i] = d.card(card)
		}
	}
	r, err := bot.Follow(game.Rules, deal, nil)
	require.NoError(t, err)
	for _, a := range game.Latest().Actions {
		require.NoError(t, r.Apply(d.action(a)))
	}
	return r.View(d.shift)
}

// The positions and their answers are model-labelled.
func TestPositionsThatAPartnerWouldGroanAt(t *testing.T) {
	t.Parallel()
	playsAlone := func(rank tichu.Rank) func(tichu.Action) bool {
		return func(a tichu.Action) bool { return a.Cards.Len() == 1 && a.Cards.Lowest().Rank() == rank }
	}
	givesPartner := func(rank tichu.Rank) func(tichu.Action) bool {
		return func(a tichu.Action) bool { return a.Verb == tichu.Give && a.Gifts[1].Rank() == rank }
	}
	for name, right := range map[string]func(tichu.Action) bool{
		"out-before-opposing-caller": playsAlone(tichu.King),
		"guard-one-card-caller":      playsAlone(tichu.Dragon.Rank()),
		"high-card-first":            playsAlone(tichu.Jack),
		"dog-for-grand":              playsAlone(tichu.Dog.Rank()),
		"give-special-to-large":      givesPartner(tichu.Dragon.Rank()),
		"give-best-to-large":         givesPartner(tichu.King),
		"forces-itself-out":          func(a tichu.Action) bool { return a.Verb == tichu.Play && a.Cards.Len() <= 2 },
	} {
		t.Run(name, func(t *testing.T) {
			data, err := os.ReadFile(filepath.Join("testdata", "positions", name+".tichu"))
			require.NoError(t, err)
			game, err := record.Parse(data)
			require.NoError(t, err)
			for seed, d := range disguises() {
				for _, level := range []record.Level{record.Easy, record.Normal, record.Strong} {
					a, _ := bot.Player{Level: level, Seed: uint64(seed), Effort: 50}.Act(t.Context(), d.view(t, game))
					require.True(t, right(a), "%s, %v: %+v", level, d, a)
				}
			}
		})
	}
}

// canGoOutFirst reports whether the seat on lead can, by some leads, go out before
// the one other player, who holds a card and plays it whenever they can.
func canGoOutFirst(r tichu.Round, seat tichu.Seat) bool {
	return slices.ContainsFunc(r.AppendPlays(nil, seat, r.Hand(seat)), func(play tichu.Combination) bool {
		after := r
		policy.Must(after.Play(seat, play))
		return answer(&after, seat) && (after.Left(seat) == 0 || canGoOutFirst(after, seat))
	})
}

// answer plays on to the seat's next lead, and reports whether the other player still holds their card.
func answer(r *tichu.Round, seat tichu.Seat) bool {
	for r.Left(seat) > 0 && (r.Turn() != seat || r.Phase() != tichu.Playing) {
		switch {
		case r.Phase() != tichu.Playing:
			policy.Must(r.Apply(policy.FollowUps(&r.Table)[0]))
		case len(r.AppendPlays(nil, r.Turn(), r.Hand(r.Turn()))) > 0:
			return false
		default:
			policy.Must(r.Apply(tichu.Action{Verb: tichu.Pass, Seat: r.Turn()}))
		}
	}
	return true
}

func TestOneAgainstOneEveryLevelLeadsAroundALastCardWheneverItCan(t *testing.T) {
	t.Parallel()
	tried := 0
	for seed := range uint64(1500) {
		bottest.Play(t, record.Random, tichu.House(), seed, func(r *bot.Round, seat tichu.Seat) {
			v := r.View(seat)
			p := v.Position()
			leads := r.Phase() == tichu.Playing && r.Top().Kind() == tichu.NoKind && r.Wish() == tichu.NoRank
			if !leads || p.Unseen().Len() != 1 || v.Hand.Len() > 7 || !canGoOutFirst(r.Round, seat) {
				return
			}
			plain := finishedBy(t, record.Easy, r)
			assert.Zero(t, plain.Left(seat), "%v against %v", v.Hand, p.Unseen())
			// The others may see more points in staying last.
			for _, level := range []record.Level{record.Normal, record.Strong} {
				assert.GreaterOrEqual(t, policy.Lead(finishedBy(t, level, r), seat), policy.Lead(plain, seat), "%s: %v against %v", level, v.Hand, p.Unseen())
			}
			tried++
		})
	}
	assert.Greater(t, tried, 200)
}

func finishedBy(t *testing.T, level record.Level, from *bot.Round) *tichu.Table {
	r := from.Before(len(from.Actions))
	for r.Phase() != tichu.Over {
		a, _ := bot.Player{Level: level}.Act(t.Context(), r.View(r.Turn()))
		require.NoError(t, r.Apply(a))
	}
	return &r.Table
}
