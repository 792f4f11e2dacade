package bot

import (
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// View is what a seat knows: its view of the round, what it remembers of the
// turns so far, and the score of the game.
type View struct {
	tichu.View
	// Total is the score of the game before this round.
	Total   tichu.Score
	history policy.History
	moves   []policy.Move
}

// Position returns the view as the networks take it.
func (v *View) Position() policy.Position {
	return policy.Position{Table: &v.Table, History: &v.history, Exchange: policy.ExchangeOf(&v.View), Seat: v.Seat, Hand: v.Hand}
}

// Round is a real round, with all that led to it.
type Round struct {
	tichu.Round
	Deal    tichu.Deal
	Actions []tichu.Action
	// Total is the score of the game before this round.
	Total   tichu.Score
	history policy.History
	moves   []policy.Move
}

// Follow replays a round's actions.
func Follow(rules tichu.Rules, deal tichu.Deal, actions []tichu.Action) (*Round, error) {
	dealt, err := tichu.NewRound(rules, deal)
	r := &Round{Round: dealt, Deal: deal, Actions: make([]tichu.Action, 0, len(actions)), moves: make([]policy.Move, 0, len(actions))}
	for i := 0; err == nil && i < len(actions); i++ {
		err = r.Apply(actions[i])
	}
	return r, err
}

// Apply carries out an action, or refuses it and changes nothing.
func (r *Round) Apply(a tichu.Action) error {
	before := r.Table
	if err := r.Round.Apply(a); err != nil {
		return err
	}
	if a.Verb == tichu.Play || a.Verb == tichu.Pass {
		play := policy.PlayOf(a)
		r.moves = append(r.moves, policy.Move{Table: before, History: r.history, Seat: a.Seat, Play: play})
		r.history.Note(&before, a.Seat, play)
	}
	r.Actions = append(r.Actions, a)
	return nil
}

// View returns what seat knows.
func (r *Round) View(seat tichu.Seat) View {
	return View{r.Round.View(seat), r.Total, r.history, r.moves}
}

// Before returns the round as it stood before one of its actions.
func (r *Round) Before(step int) *Round {
	past, _ := Follow(r.Rules(), r.Deal, r.Actions[:step]) // These were accepted once.
	past.Total = r.Total
	return past
}

// Worth is the lead that a seat's team can expect from a round that is past the
// exchange. It looks at every hand, so it is for measuring players and not for playing.
func (r *Round) Worth(seat tichu.Seat) float64 {
	e := policy.Borrow(shippedWeights())
	defer e.Return()
	return e.Value(&r.Round, seat, policy.Moment{})
}
