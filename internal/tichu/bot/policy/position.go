// Package policy is what a computer player sees in a position, the options that
// it allows itself, and the fitted networks that rate them. It does not search.
// Only Evaluator.Value looks at more than one hand.
package policy

import "tichu-bowl/tichu"

// Pass is the option of playing nothing.
var Pass tichu.Combination

// Exchange is the card that a seat gave to, and had from, each other seat, in
// the order of tichu.Gifts. An empty set is a card that is not known.
type Exchange struct{ Gave, Received [3]tichu.CardSet }

// ExchangeOf returns the exchange as a seat saw it.
func ExchangeOf(v *tichu.View) Exchange {
	var e Exchange
	for i := 0; i < len(v.Gave) && v.Phase() >= tichu.Playing; i++ {
		e.Gave[i], e.Received[i] = tichu.SetOf(v.Gave[i]), tichu.SetOf(v.Received[i])
	}
	return e
}

// Position is all that one seat knows.
type Position struct {
	*tichu.Table
	History  *History
	Exchange Exchange
	Seat     tichu.Seat
	Hand     tichu.CardSet
}

// Unseen returns the cards that the others hold.
func (p *Position) Unseen() tichu.CardSet { return tichu.Deck &^ p.Played() &^ p.Hand }

// relative counts seats from the one who decides.
func (p *Position) relative(seat tichu.Seat) int { return int((seat - p.Seat) % tichu.Seats) }

// knownWith returns the card that another seat was given, if it has not played it.
func (p *Position) knownWith(seat tichu.Seat) tichu.CardSet {
	return p.Exchange.Gave[p.relative(seat)-1] &^ p.Played()
}

// ExchangeKnownTo returns as much of another seat's exchange as this one knows.
func (p *Position) ExchangeKnownTo(seat tichu.Seat) (e Exchange) {
	i := p.relative(seat) - 1
	e.Gave[2-i], e.Received[2-i] = p.Exchange.Received[i], p.Exchange.Gave[i]
	return e
}

// Playout is a round that is imagined or trained on, with what each seat remembers
// of it. It trusts its actions to be legal. A copy is a clone.
type Playout struct {
	tichu.Round
	History   History
	Exchanges [tichu.Seats]Exchange
}

// Position returns what seat knows.
func (r *Playout) Position(seat tichu.Seat) Position {
	return Position{&r.Table, &r.History, r.Exchanges[seat], seat, r.Hand(seat)}
}

// Do carries out an action that is known to be legal.
func (r *Playout) Do(a tichu.Action) {
	switch a.Verb {
	case tichu.Play, tichu.Pass:
		r.Choose(a.Seat, PlayOf(a))
	default:
		Must(r.Apply(a))
	}
	for seat := tichu.Seat(0); seat < tichu.Seats && a.Verb == tichu.Give && r.Phase() == tichu.Playing; seat++ {
		view := r.View(seat)
		r.Exchanges[seat] = ExchangeOf(&view)
	}
}

// Choose makes a play or a pass that is known to be legal.
func (r *Playout) Choose(seat tichu.Seat, play tichu.Combination) {
	r.History.Note(&r.Table, seat, play)
	if play == Pass {
		Must(r.Apply(tichu.Action{Verb: tichu.Pass, Seat: seat}))
		return
	}
	Must(r.Play(seat, play))
}

// Must is for actions that the rules themselves have listed as legal.
func Must(err error) {
	if err != nil {
		panic(err)
	}
}

// ActionOf returns the action of a play or a pass.
func ActionOf(seat tichu.Seat, play tichu.Combination) tichu.Action {
	if play == Pass {
		return tichu.Action{Verb: tichu.Pass, Seat: seat}
	}
	return tichu.PlayOf(seat, play)
}

// PlayOf returns the combination that a legal action plays, or else Pass.
func PlayOf(a tichu.Action) tichu.Combination {
	if a.Verb != tichu.Play {
		return Pass
	}
	play, err := tichu.Combine(a.Cards, a.Rank)
	Must(err)
	return play
}

// Lead is how many more points than its opponents a seat's team made in a round.
func Lead(t *tichu.Table, seat tichu.Seat) int {
	score := t.Result().Score
	return score[seat.Team()] - score[seat.Team().Other()]
}

// AnyoneOut reports whether a player has gone out, which settles every call.
func AnyoneOut(t *tichu.Table) bool {
	return t.Left(0) == 0 || t.Left(1) == 0 || t.Left(2) == 0 || t.Left(3) == 0
}

// CallStands reports whether seat has called Tichu and nobody is out yet.
func CallStands(t *tichu.Table, seat tichu.Seat) bool {
	return t.Call(seat) != tichu.NoCall && !AnyoneOut(t)
}

// WaitsForPartner reports whether seat should let its partner go out first, having no call of its own.
func WaitsForPartner(t *tichu.Table, seat tichu.Seat) bool {
	return CallStands(t, seat.Partner()) && t.Call(seat) == tichu.NoCall
}

// InTurn reports whether it is for seat to play or pass.
func InTurn(t *tichu.Table, seat tichu.Seat) bool {
	return t.Phase() == tichu.Playing && t.Turn() == seat
}

// MayConsiderSmall reports whether this is the moment to decide on Small Tichu:
// the last one that the rules allow, and with no call by the partner to spoil.
func MayConsiderSmall(t *tichu.Table, seat tichu.Seat) bool {
	return t.Phase() == tichu.Playing && t.Left(seat) == tichu.HandSize && t.MayCallSmall(seat) &&
		t.Call(seat.Partner()) == tichu.NoCall && !AnyoneOut(t) &&
		(t.Turn() == seat || !t.Rules().SmallBeforeOwnPlay)
}

// MayAct reports whether a computer player at seat has anything to think about.
func MayAct(t *tichu.Table, seat tichu.Seat) bool {
	mayBomb := t.Phase() == tichu.Taking && t.BombWindow() && t.Left(seat) > 0
	return t.Awaits(seat) || mayBomb || MayConsiderSmall(t, seat)
}

// Speakers is the order in which to ask the seats to act, so that nobody's
// Small Tichu or bomb is cut off by the player in turn.
func Speakers(t *tichu.Table) [tichu.Seats]tichu.Seat {
	turn := t.Turn()
	return [...]tichu.Seat{turn.Next(), turn.Partner(), turn.Previous(), turn}
}
