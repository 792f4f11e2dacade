package bot

import "tichu-bowl/tichu"

// move is a turn as everyone saw it.
type move struct {
	before tichu.Table
	seat   tichu.Seat
	play   tichu.Combination
}

// View is what a seat knows: its view of the round, the turns it has watched
// and the score of the game.
type View struct {
	tichu.View
	moves []move
	total tichu.Score
}

// Round is a round that remembers its turns.
type Round struct {
	tichu.Round
	// Total is the score of the game before this round.
	Total tichu.Score
	moves []move
}

// Follow replays a round's actions.
func Follow(rules tichu.Rules, deal tichu.Deal, actions []tichu.Action) (*Round, error) {
	dealt, err := tichu.NewRound(rules, deal)
	r := &Round{Round: dealt}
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
	if (a.Verb == tichu.Play || a.Verb == tichu.Pass) && before.Phase() == tichu.Playing && before.Turn() == a.Seat {
		m := move{before: before, seat: a.Seat}
		if a.Verb == tichu.Play {
			m.play, _ = tichu.Combine(a.Cards, a.Rank) // It has just been played.
		}
		r.moves = append(r.moves, m)
	}
	return nil
}

// View returns what seat knows.
func (r *Round) View(seat tichu.Seat) View { return View{r.Round.View(seat), r.moves, r.Total} }
