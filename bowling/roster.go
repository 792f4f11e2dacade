package bowling

import "slices"

// Join adds a bowler to the game in play. It reads the initials as
// ParseInitials does, and refuses two alike.
func (m Match) Join(entrant Entrant) (Match, error) {
	entrant, err := entrant.checked()
	switch {
	case err != nil:
		return m, err
	case len(m.bowlers) == MaxBowlers:
		return m, Refusal{Reason: TooManyBowlers, Limit: MaxBowlers}
	case m.format.Games == 0:
		return m, Refusal{Reason: BadFormat}
	}
	bowler := Bowler{results: slices.Repeat([]Result{m.format.emptyResult(entrant)}, m.format.Games)}
	bowler.showGame(m.played)
	joined := m
	joined.bowlers = append(slices.Clone(m.bowlers), bowler)
	if err := joined.checkInitials(len(m.bowlers)); err != nil {
		return m, err
	}
	return joined, nil
}

// checkInitials refuses initials of one line that another has in the same game.
func (m Match) checkInitials(bowler int) error {
	for game, r := range m.bowlers[bowler].results {
		for i, other := range m.bowlers {
			for _, initials := range []string{r.Starter.Initials, r.Bowler().Initials} {
				if i != bowler && other.results[game].hasInitials(initials) {
					return Refusal{Reason: InitialsTaken, Text: initials}
				}
			}
		}
	}
	return nil
}

// SetAway skips a bowler who has stepped away, or lets them back in to catch up.
func (m Match) SetAway(bowler int, away bool) (Match, error) {
	return m.with(bowler, func(b *Bowler) error {
		b.Away = away
		return nil
	})
}

// SetWithdrawn takes a bowler out of the match. Their pins stay on the board and
// count for their team. With false it cancels that, even if the game in play is
// over by now; BringBack leaves such a game as it is.
func (m Match) SetWithdrawn(bowler int, withdrawn bool) (Match, error) {
	return m.with(bowler, func(b *Bowler) error {
		b.Withdrawn, b.Away, b.Returning = withdrawn, false, false
		for _, game := range m.openGames(bowler) {
			if r := &b.results[game]; r.Kind == Absent && withdrawn {
				r.Kind, r.Pins = ByBall, 0
			}
		}
		return nil
	})
}

// SetAbsent gives a line an absent score in each game that it has still to bowl,
// until BringBack or Substitute.
func (m Match) SetAbsent(bowler, pins int) (Match, error) {
	if err := checkScore(pins); err != nil {
		return m, err
	}
	return m.withOpenGames(bowler, func(r *Result) { r.Kind, r.Pins = Absent, pins })
}

// BringBack lets in a bowler who is away, absent or withdrawn. They catch up in
// the game in play or, if the others have finished it, start with the next.
func (m Match) BringBack(bowler int) (Match, error) {
	if !within(bowler, 0, len(m.bowlers)-1) {
		return m, Refusal{Reason: NoSuchBowler}
	}
	b := m.bowlers[bowler]
	absent := slices.ContainsFunc(m.openGames(bowler), func(game int) bool { return b.results[game].Kind == Absent })
	switch {
	case absent:
		return m.withOpenGames(bowler, func(r *Result) { r.Kind, r.Pins = ByBall, 0 })
	case b.Away, b.Left():
		return m.with(bowler, func(b *Bowler) error {
			b.comeBack(m.closedTo(bowler))
			return nil
		})
	}
	return m, Refusal{Reason: NotAway}
}

// Substitute hands a line to someone else. A game that has no ball yet becomes
// theirs, on their own average. One that has goes on with its starter's handicap.
func (m Match) Substitute(bowler int, entrant Entrant) (Match, error) {
	entrant, err := entrant.checked()
	if err != nil {
		return m, err
	}
	changed := false
	next, err := m.withOpenGames(bowler, func(r *Result) {
		entrant.Team = r.Starter.Team
		if had := r.Bowler(); had.Initials == entrant.Initials && had.Name == entrant.Name {
			r.Kind, r.Pins = ByBall, 0
			return
		}
		changed = true
		if r.Game.count == 0 {
			*r = m.format.emptyResult(entrant)
		} else {
			r.Kind, r.Pins, r.Substitute = ByBall, 0, entrant
		}
	})
	switch {
	case err != nil:
		return m, err
	case !changed:
		return m, Refusal{Reason: InitialsTaken, Text: entrant.Initials}
	}
	if err := next.checkInitials(bowler); err != nil {
		return m, err
	}
	return next, nil
}

// closedTo says whether the others have bowled the game in play to its end without a line.
func (m Match) closedTo(bowler int) bool {
	if _, playing := m.Up(); playing {
		return false
	}
	for i, b := range m.bowlers {
		if i != bowler && b.Result().bowled() {
			return true
		}
	}
	return false
}

// openGames lists the games that a line could still bowl.
func (m Match) openGames(bowler int) []int {
	first := m.played
	if m.closedTo(bowler) {
		first++
	}
	var open []int
	for game := first; game < m.format.Games; game++ {
		if !m.bowlers[bowler].results[game].bowled() {
			open = append(open, game)
		}
	}
	return open
}

// withOpenGames puts a line back in the match, with each of its open games changed.
func (m Match) withOpenGames(bowler int, change func(*Result)) (Match, error) {
	return m.with(bowler, func(b *Bowler) error {
		open := m.openGames(bowler)
		if len(open) == 0 {
			return Refusal{Reason: NoGameLeft}
		}
		for _, game := range open {
			change(&b.results[game])
		}
		b.comeBack(m.closedTo(bowler))
		return nil
	})
}

// comeBack ends a skip or a withdrawal. A withdrawn bowler stays out of a game
// that is closed to them, unless they had finished it.
func (b *Bowler) comeBack(closed bool) {
	waits := b.Withdrawn && closed && !b.Result().Finished()
	b.Away, b.Withdrawn, b.Returning = false, waits, waits
}
