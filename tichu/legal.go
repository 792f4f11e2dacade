package tichu

// BombWindow reports whether a bomb may be thrown out of turn now.
func (t *Table) BombWindow() bool {
	return t.rules.BombsAnyTime && t.top.kind != NoKind && (t.phase == Playing || t.phase == Taking && !t.settled())
}

func (t *Table) onTurn(seat Seat) bool { return t.phase == Playing && t.turn == seat }

// AppendPlays appends the plays that seat may make now from hand, bombs out of
// turn included. Plays that differ only in suits are listed once.
func (t *Table) AppendPlays(plays []Combination, seat Seat, hand CardSet) []Combination {
	if !t.onTurn(seat) {
		if t.BombWindow() {
			return AppendBombs(plays, hand, t.top)
		}
		return plays
	}
	start := len(plays)
	if t.top.kind == NoKind {
		plays = AppendLeads(plays, hand)
	} else {
		plays = appendAnswers(plays, hand, t.top)
	}
	if t.wished(hand) == 0 || !t.anyMeetsWish(plays[start:]) {
		return plays
	}
	kept := plays[:start]
	for _, play := range plays[start:] {
		if t.respectsWish(play) {
			kept = append(kept, play)
		}
	}
	return kept
}

// MayPass reports whether seat may pass now, holding hand.
func (t *Table) MayPass(seat Seat, hand CardSet) bool {
	return t.onTurn(seat) && t.top.kind != NoKind && !t.boundByWish(hand)
}

// MayCallSmall reports whether seat may call Small Tichu now.
func (t *Table) MayCallSmall(seat Seat) bool { return t.smallObstacle(seat) == "" }

func (t *Table) smallObstacle(seat Seat) Reason {
	switch {
	case t.phase < Deciding:
		return NoRound
	case t.settled():
		return SmallTooLate
	case t.calls[seat] != NoCall:
		return AlreadyCalled
	case t.phase == Deciding, t.phase == Exchanging && !t.rules.SmallBeforeOwnPlay:
		return SmallTooEarly
	case !t.rules.SmallBeforeOwnPlay && t.Played() != 0:
		return SmallTooLate
	case t.played[seat] != 0:
		return AlreadyPlayed
	}
	return ""
}

func (t *Table) wished(cards CardSet) CardSet {
	if t.wish == NoRank {
		return 0
	}
	return cards.OfRank(t.wish)
}

func (t *Table) anyMeetsWish(plays []Combination) bool {
	for _, play := range plays {
		if t.wished(play.cards) != 0 {
			return true
		}
	}
	return false
}

// respectsWish reports whether a player who can meet the wish may make play.
func (t *Table) respectsWish(play Combination) bool {
	return t.wished(play.cards) != 0 || play.IsBomb() && t.BombWindow()
}

// boundByWish reports whether hand has a play on this table that meets the wish.
func (t *Table) boundByWish(hand CardSet) bool {
	if t.wished(hand) == 0 {
		return false
	}
	var room [64]Combination
	return t.top.kind == NoKind || t.anyMeetsWish(appendAnswers(room[:0], hand, t.top))
}

// judge returns c as it counts on the table, or why seat may not play it.
func (t *Table) judge(seat Seat, hand CardSet, c Combination) (Combination, error) {
	if err := t.judgeMoment(seat, c); err != nil {
		return c, err
	}
	if missing := c.cards &^ hand; missing != 0 {
		return c, Refusal{Reason: NotHeld, Cards: missing}
	}
	c, reason := c.onto(t.top)
	if reason != "" {
		return c, Refusal{Reason: reason, Top: t.top}
	}
	if t.wish != NoRank && !t.respectsWish(c) && t.boundByWish(hand) {
		return c, Refusal{Reason: WishUnmet, Rank: t.wish}
	}
	return c, nil
}

func (t *Table) judgeMoment(seat Seat, c Combination) error {
	switch {
	case c.kind == NoKind:
		return Refusal{Reason: NoCards}
	case t.onTurn(seat), c.IsBomb() && t.BombWindow():
		return nil
	case t.phase != Playing:
		return t.wrongPhase()
	case !c.IsBomb():
		return Refusal{Reason: OutOfTurn, Seat: t.turn}
	case t.rules.BombsAnyTime:
		return Refusal{Reason: BombEmptyTable}
	}
	return Refusal{Reason: BombOwnTurn}
}

func (t *Table) wrongPhase() error {
	if t.phase < Deciding {
		return Refusal{Reason: NoRound}
	}
	return Refusal{Reason: WrongPhase, Phase: t.phase}
}

// combineHeld names a card that is not held before it judges the shape, since
// that is the likelier slip.
func combineHeld(hand, cards CardSet, phoenix Rank) (Combination, error) {
	if missing := cards &^ hand; missing != 0 {
		return Combination{}, Refusal{Reason: NotHeld, Cards: missing}
	}
	return Combine(cards, phoenix)
}
