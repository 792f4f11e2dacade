package bsw

import (
	"errors"
	"slices"
	"strconv"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// reading is one way to take a round's lines as actions. There may be several, since
// a log leaves some things open: the Phoenix's rank, whether a bomb was led or thrown
// on the trick before, and sometimes who was given the Dragon.
type reading struct {
	actions []tichu.Action
	over    bool
	score   tichu.Score
	// unnamedGift is the line at which the Dragon's trick went to nobody whom the
	// rules allow, or 0.
	unnamedGift int
	// cutOff is the line of a last play that was left out, or 0.
	cutOff int
}

// referee finds the round's reading: the likeliest legal one that gives the site's card points.
func (r *round) referee() error {
	var legal []reading
	var furthest record.LineError
	for guesses, open := 0, 0; guesses < 1<<open; guesses++ {
		t := trial{guesses: guesses}
		err := t.run(r)
		open = max(open, t.guessed)
		if refused, is := errors.AsType[record.LineError](err); is {
			if refused.Line > furthest.Line {
				furthest = refused
			}
			continue
		}
		if r.result == nil || sameCardPoints(t.score, r.result.score) {
			r.reading = t.reading
			return nil
		}
		legal = append(legal, t.reading)
	}
	if len(legal) == 0 {
		return furthest
	}
	r.reading = legal[0]
	for _, other := range legal {
		if r.unnamedGift != 0 && other.score != r.score {
			return at(r.unnamedGift, message.Err("log.gift-unknown"))
		}
	}
	return nil
}

// sameCardPoints leaves out the hundreds, since it is calls that the site gets wrong.
func sameCardPoints(a, b tichu.Score) bool { return (a[0]-b[0])%100 == 0 && (a[1]-b[1])%100 == 0 }

// trial plays a round's lines under one set of guesses.
type trial struct {
	reading
	dealt, state tichu.Round
	// guesses has a bit for each open question in turn, set for the less likely answer.
	guesses, guessed int
}

func (t *trial) guessLessLikely() bool {
	t.guessed++
	return t.guesses>>(t.guessed-1)&1 == 1
}

func (t *trial) run(r *round) error {
	t.state, _ = tichu.NewRound(tichu.Official(), r.deal()) // Four whole hands share no card.
	t.dealt = t.state
	t.actions = make([]tichu.Action, 0, len(r.moves)+int(2*tichu.Seats))
	for seat, called := range r.grands {
		// Declining leaves no line, so it shows only in what follows.
		if called {
			_ = t.apply(tichu.Action{Verb: tichu.CallLarge, Seat: tichu.Seat(seat)})
		} else if r.part > handsHeading || len(r.moves) > 0 {
			_ = t.apply(tichu.Action{Verb: tichu.DeclineLarge, Seat: tichu.Seat(seat)})
		}
	}
	for _, move := range r.moves {
		if err := t.move(move); err != nil {
			return at(move.number, r.players().Refused(err))
		}
	}
	if r.result != nil && t.lastTrick() {
		_ = t.take(r.result.number)
	}
	t.over, t.score = t.state.Phase() == tichu.Over, t.state.Result().Score
	if r.result != nil && !t.over {
		return at(r.result.number, message.Err("log.early-result"))
	}
	return nil
}

// players names the seats as the log does, for a refusal.
func (r *round) players() record.Players {
	var players record.Players
	for seat := range tichu.Seats {
		players[seat] = "(" + strconv.Itoa(int(seat)) + ")" + r.names(seat)[0]
	}
	return players
}

func (t *trial) apply(a tichu.Action) error {
	err := t.state.Apply(a)
	if err == nil {
		t.actions = append(t.actions, a)
	}
	return err
}

// lastTrick says that the round waits for nothing but the gift of its last Dragon.
func (t *trial) lastTrick() bool { return t.state.Phase() == tichu.Taking && !t.state.BombWindow() }

func (t *trial) dragonOnTop() bool { return t.state.Top().Cards().Has(tichu.Dragon) }

func (t *trial) move(l line) error {
	s := &t.state
	if s.Phase() == tichu.Over || t.lastTrick() && l.kind != dragonGift {
		return nil // The site may write on past the deciding play.
	}
	if s.Phase() == tichu.Wishing && (l.kind == play || l.kind == pass) {
		_ = t.apply(tichu.Action{Verb: tichu.Wish, Seat: s.Turn()})
	}
	switch l.kind {
	case small:
		return t.call(l.seat)
	case give:
		return t.apply(tichu.Action{Verb: tichu.Give, Seat: l.seat, Gifts: tichu.Gifts(l.cards)})
	case wish:
		return t.apply(tichu.Action{Verb: tichu.Wish, Seat: s.Turn(), Rank: l.rank})
	case dragonGift:
		if s.Phase() == tichu.Taking && t.dragonOnTop() && l.seat.Team() == s.TopSeat().Team() {
			return t.take(l.number)
		}
		return t.apply(tichu.Action{Verb: tichu.GiveDragon, Seat: s.TopSeat(), To: l.seat})
	case pass:
		return t.pass(l)
	}
	return t.play(l)
}

// call makes a Small Tichu. The site may write one twice, or some moves after the
// caller's first play, when it was made before that play.
func (t *trial) call(seat tichu.Seat) error {
	if t.state.Call(seat) != tichu.NoCall {
		return nil
	}
	call := tichu.Action{Verb: tichu.CallSmall, Seat: seat}
	first := slices.IndexFunc(t.actions, func(a tichu.Action) bool { return a.Verb == tichu.Play && a.Seat == seat })
	if first < 0 {
		return t.apply(call)
	}
	t.state, t.actions = t.dealt, slices.Insert(t.actions, first, call)
	for _, a := range t.actions {
		if err := t.state.Apply(a); err != nil {
			return err
		}
	}
	return nil
}

// pass reads the winner's own pass as taking the trick, unless a gift is to follow.
func (t *trial) pass(l line) error {
	switch {
	case t.state.Phase() != tichu.Taking || l.seat != t.state.TopSeat():
		return t.apply(tichu.Action{Verb: tichu.Pass, Seat: l.seat})
	case t.dragonOnTop():
		return nil
	}
	return t.take(l.number)
}

// take ends a trick. If it is the Dragon's, the log has named no opponent for it.
func (t *trial) take(line int) error {
	winner := t.state.TopSeat()
	if !t.dragonOnTop() {
		return t.apply(tichu.Action{Verb: tichu.Take, Seat: winner})
	}
	to := winner.Next()
	if t.guessLessLikely() {
		to = winner.Previous()
	}
	t.unnamedGift = line
	return t.apply(tichu.Action{Verb: tichu.GiveDragon, Seat: winner, To: to})
}

func (t *trial) play(l line) error {
	a := tichu.Action{Verb: tichu.Play, Seat: l.seat, Cards: tichu.SetOf(l.cards...)}
	if l.unended && t.mayBeStartOfPlay(a) {
		t.cutOff = l.number
		return nil
	}
	if t.state.Phase() == tichu.Taking && t.leadsNextTrick(a) {
		if err := t.take(l.number); err != nil {
			return err
		}
		return t.play(l)
	}
	if lower := lowerPhoenix(a.Cards); lower != tichu.NoRank && t.guessLessLikely() {
		a.Rank = lower
	}
	return t.apply(a)
}

// mayBeStartOfPlay says that more of the player's cards would make a legal play with these.
func (t *trial) mayBeStartOfPlay(a tichu.Action) bool {
	rest := t.state.Hand(a.Seat) &^ a.Cards
	// This visits every subset of the rest.
	for more := rest; more != 0; more = (more - 1) & rest {
		longer, state := a, t.state
		longer.Cards |= more
		if state.Apply(longer) == nil {
			return true
		}
	}
	return false
}

// leadsNextTrick says whether a play, after everyone has passed, is a lead and not a
// bomb on the trick. No line takes the trick of a winner who is out.
func (t *trial) leadsNextTrick(a tichu.Action) bool {
	bombed := t.state
	switch {
	case bombed.Apply(a) != nil:
		return true
	case a.Seat != t.nextLeader():
		return false
	case t.dragonOnTop() || t.state.Left(t.state.TopSeat()) > 0:
		return t.guessLessLikely() // A gift or the winner's pass should have come first.
	}
	return !t.guessLessLikely()
}

func (t *trial) nextLeader() tichu.Seat {
	seat := t.state.TopSeat()
	for t.state.Left(seat) == 0 {
		seat = seat.Next()
	}
	return seat
}

// lowerPhoenix returns the lower rank that the Phoenix may have among cards, if it
// may have two.
func lowerPhoenix(cards tichu.CardSet) tichu.Rank {
	if !cards.Has(tichu.Phoenix) {
		return tichu.NoRank
	}
	higher, _ := tichu.Combine(cards, tichu.NoRank)
	for rank := tichu.Rank(2); rank < higher.PhoenixRank(); rank++ {
		if _, err := tichu.Combine(cards, rank); err == nil {
			return rank
		}
	}
	return tichu.NoRank
}
