package room

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// Once Mina has led, Alex holds four 7s and Sora a straight flush.
const (
	dealt = "round;deal Mina 1 2s 2d 2h 2c 6s 8s 8d 9s 9d Qs Kd As phoenix;deal Alex 3s 3d 3h 3c 7s 7d 7h 7c 10s 10d Js Ks Ad dog;" +
		"deal Joon 4s 4d 4h 4c 6d 6h 8h 9h 10h Jd Qd Kh Ah dragon;deal Sora 5s 5d 5h 5c 6c 8c 9c 10c Jh Jc Qh Qc Kc Ac;"
	led = dealt + "large Mina no;large Alex no;large Joon no;large Sora no;" +
		"give Mina 2d 2h 2c;give Alex 3h 3c 3d;give Joon 4c 4h 4s;give Sora 5c 5s 5d;play Mina 6s;"
)

func seated(t *testing.T, script string, options Options) (clients [tichu.Seats]*Client) {
	header := "tichu-record 1;players Mina Alex Joon Sora;rules official;direction counter-clockwise;seed 7;"
	game, err := record.Parse([]byte(strings.ReplaceAll(header+script, ";", "\n")))
	require.NoError(t, err)
	r, _ := open(t, game, options)
	for s := range tichu.Seats {
		clients[s] = r.Join(flow.Only(s))
	}
	return clients
}

func bomb(t *testing.T, c *Client, cards string) error {
	s := c.Snapshot(c.seats.Sole())
	var set tichu.CardSet
	for card := range s.Hand.All() {
		if strings.Contains(" "+cards+" ", " "+card.String()+" ") {
			set |= tichu.SetOf(card)
		}
	}
	require.Equal(t, len(strings.Fields(cards)), set.Len())
	return c.Do(flow.Act{Action: tichu.Action{Verb: tichu.Play, Seat: s.Seat, Cards: set}, Aim: s.Aim()})
}

func asked(t *testing.T, err error) {
	t.Helper()
	assert.ErrorAs(t, err, new(ConfirmError))
}

func TestABombOnAPartnersFreshBombIsAskedAboutOnce(t *testing.T) {
	const sevens, flush = "7s 7d 7h 7c", "8c 9c 10c Jc Qc"
	for after, asks := range map[time.Duration]bool{0: true, freshBomb - time.Millisecond: true, freshBomb: false} {
		synctest.Test(t, func(t *testing.T) {
			clients := seated(t, led, hostedOptions(0))
			require.NoError(t, bomb(t, clients[1], sevens))
			wait(after)
			if asks {
				before := clients[3].Snapshot(3)
				asked(t, bomb(t, clients[3], flush))
				assert.Equal(t, before, clients[3].Snapshot(3))
			}
			assert.NoError(t, bomb(t, clients[3], flush))
		})
	}
}

func TestABombOnAnOpponentsBombIsNotAskedAbout(t *testing.T) {
	clients := seated(t, strings.NewReplacer("Jd", "Jh", "Jh", "Jd", "Qd", "Qh", "Qh", "Qd").Replace(led), hostedOptions(0))
	require.NoError(t, bomb(t, clients[1], "7s 7d 7h 7c"))
	assert.NoError(t, bomb(t, clients[2], "8h 9h 10h Jh Qh"))
}

func TestACallAfterAPartnersCallIsAskedAboutEachTimeItIsMeantAfresh(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		clients := seated(t, dealt, hostedOptions(0))
		decide := func(s tichu.Seat, verb tichu.Verb) error {
			return clients[s].Do(flow.Act{Action: tichu.Action{Verb: verb, Seat: s}})
		}
		require.NoError(t, decide(0, tichu.CallLarge))
		require.NoError(t, decide(1, tichu.CallLarge), "an opponent's call is no reason to ask")
		asked(t, decide(3, tichu.CallLarge))
		require.NoError(t, decide(3, tichu.CallLarge))
		asked(t, decide(2, tichu.CallLarge))
		require.NoError(t, decide(2, tichu.DeclineLarge))

		asked(t, clients[2].Do(flow.CallSmall{2}))
		wait(answerTime)
		asked(t, clients[2].Do(flow.CallSmall{2}))
		assert.NoError(t, clients[2].Do(flow.CallSmall{2}))
	})
}

func TestAtOneKeyboardNothingIsAskedTwice(t *testing.T) {
	clients := seated(t, led+"small Alex;", Options{})
	assert.NoError(t, clients[3].Do(flow.CallSmall{3}))
}

func TestABombThatLosesToAPartnersIsSimplyRefused(t *testing.T) {
	clients := seated(t, led, hostedOptions(0))
	require.NoError(t, bomb(t, clients[3], "8c 9c 10c Jc Qc"))
	assert.ErrorContains(t, bomb(t, clients[1], "7s 7d 7h 7c"), "A bomb at least as strong")
}
