package coach

import (
	"math"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// closeCall is the most percentage points between a chance and its odds in a close call.
const closeCall = 2

func noCall(seat tichu.Seat) tichu.Action { return tichu.Action{Verb: tichu.DeclineLarge, Seat: seat} }

func percent(share float64) int { return int(math.Round(100 * share)) }

// AdviseSmall is Advise for Small Tichu alone.
func (c Coach) AdviseSmall(v bot.View) Advice { return c.adviseCall(v, tichu.Small) }

// adviseCall sets the chance of making a call against the odds that it needs, and nothing else.
func (c Coach) adviseCall(v bot.View, call tichu.Call) Advice {
	p, no := v.Position(), noCall(v.Seat)
	odds := policy.OddsAt(&p, v.Total, call)
	switch {
	case v.Call(v.Seat.Partner()) != tichu.NoCall:
		return advice(no, message.New("coach.partner-called"))
	case call == tichu.Small && v.Phase() < tichu.Playing:
		return advice(no, message.New("coach.after-exchange"))
	case call == tichu.Small && (!v.MayCallSmall(v.Seat) || policy.AnyoneOut(&v.Table)):
		return advice(no, message.New("coach.too-late"))
	case odds >= 1:
		return advice(no, message.New("coach.no-need"))
	}
	chance := c.Player.Chance(v)
	// Rounding must not make a call that falls short look as if it were enough.
	calls, stated, needed := chance > odds, percent(chance), percent(odds)
	given := advice(no, message.New("coach.chance", min(stated, max(0, needed-1)), needed))
	if calls {
		given = advice(tichu.Action{Verb: tichu.CallSmall, Seat: v.Seat}, message.New("coach.chance", min(99, stated), min(99, needed)))
	}
	if calls && call == tichu.Large {
		given.Action.Verb = tichu.CallLarge
	}
	switch usually := chance > policy.Odds(call); {
	case calls && !usually:
		given.Why = append(given.Why, message.New("coach.worth-the-risk"))
	case !calls && usually:
		given.Why = append(given.Why, message.New("coach.not-worth-the-risk"))
	case max(stated-needed, needed-stated) <= closeCall:
		given.Why = append(given.Why, message.New("coach.close-call"))
	case calls:
		given.Why = append(given.Why, strength(v.Hand)...)
	default:
		given.Why = append(given.Why, weakness(v.Hand)...)
	}
	return given
}

// strength names what stands out in a hand that should call, if anything does.
func strength(hand tichu.CardSet) []message.Message {
	const fewPlays = 5
	split, tops := plan.Of(hand), policy.TopCards(hand)
	switch whole := hand.Len() == tichu.HandSize; {
	case split.Bombs != 0:
		return []message.Message{message.New("coach.holds-bomb")}
	case tops >= 3, tops == 2 && !whole:
		return []message.Message{message.New("coach.top-cards", tops)}
	case whole && split.Plays() <= fewPlays:
		return []message.Message{message.New("coach.few-plays", split.Plays())}
	}
	return nil
}

// weakness names what stands out in a hand that should not call, if anything does.
func weakness(hand tichu.CardSet) []message.Message {
	const manyPlays = 7
	switch tops := policy.TopCards(hand); {
	case tops == 0:
		return []message.Message{message.New("coach.no-top-card")}
	case tops == 1:
		return []message.Message{message.New("coach.one-top-card")}
	case hand.Len() == tichu.HandSize && playsNeeded(hand) >= manyPlays:
		return []message.Message{message.New("coach.many-plays", playsNeeded(hand))}
	}
	return nil
}
