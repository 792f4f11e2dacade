package arena

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

func findings(t *testing.T, team, baseline, opponents Contestant, deals int) Findings {
	match := Match{Teams: [2]Team{Pair(team), Pair(opponents)}, Deals: deals, Rules: tichu.House()}
	found, err := Study{match, Pair(baseline)}.Run(t.Context(), func(Findings) {})
	require.NoError(t, err)
	return found
}

func TestAStudyAgainstTheBaselineItselfScoresAsAMatchDoes(t *testing.T) {
	t.Parallel()
	teams := between(record.Normal, record.Easy)
	found := findings(t, teams[0][0], teams[1][0], teams[1][0], 20)
	assert.Equal(t, play(t, Match{Teams: teams, Deals: 20, Rules: tichu.House()}).Mean, found.Scored)
}

func TestAStudyLaysALossAtThePartWhereItIsMade(t *testing.T) {
	t.Parallel()
	networks := Enter(bot.Player{Level: record.Normal, Effort: 1})
	for part, mistake := range map[Part]func(r *bot.Round, seat tichu.Seat) (tichu.Action, bool){
		LargeCall: func(r *bot.Round, seat tichu.Seat) (tichu.Action, bool) {
			return tichu.Action{Verb: tichu.CallLarge, Seat: seat}, r.Phase() == tichu.Deciding
		},
		Exchange: func(r *bot.Round, seat tichu.Seat) (tichu.Action, bool) {
			hand := r.Hand(seat)
			second := (hand &^ tichu.SetOf(hand.Highest())).Highest()
			return tichu.Action{Verb: tichu.Give, Seat: seat, Gifts: tichu.Gifts{hand.Highest(), hand.Lowest(), second}}, r.Phase() == tichu.Exchanging
		},
		SmallCall: func(r *bot.Round, seat tichu.Seat) (tichu.Action, bool) {
			return tichu.Action{Verb: tichu.CallSmall, Seat: seat}, r.MayCallSmall(seat)
		},
	} {
		erring := func(ctx context.Context, r *bot.Round, seat tichu.Seat, seed uint64) (tichu.Action, bool) {
			if a, errs := mistake(r, seat); errs {
				return a, true
			}
			return networks(ctx, r, seat, seed)
		}
		found := findings(t, erring, networks, networks, 60)
		assert.Less(t, found.Parts[part].Margin(), -found.Parts[part].Interval(), part)
		assert.Equal(t, found.Judged, found.Parts[part], part)
		assert.Less(t, found.Scored.Margin(), -found.Scored.Interval(), part)
	}
}
