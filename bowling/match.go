package bowling

import "slices"

// The limits of a match.
const (
	MaxBowlers = 24
	MaxGames   = 12
	MaxTeams   = 12
	// PerfectGame is the highest score.
	PerfectGame = 300
)

// Format is how a match is played.
type Format struct {
	Scoring Scoring
	// Games is the length of the series.
	Games int
	// Basis and Percent set the handicaps. With a Percent of 0 there are none.
	Basis, Percent int
}

// Match is bowlers who take turns, frame by frame, for one game or a series. It
// never changes, so an earlier Match can be kept to go back to. A method that
// returns a Refusal returns the same Match.
type Match struct {
	format  Format
	played  int      // games before the one in play
	bowlers []Bowler // shared between copies: clone before writing
}

// NewMatch returns a match of one game, without teams or handicaps.
func NewMatch(scoring Scoring, initials ...string) (Match, error) {
	entrants := make([]Entrant, len(initials))
	for i, text := range initials {
		entrants[i].Initials = text
	}
	return NewSeries(Format{Scoring: scoring, Games: 1}, entrants...)
}

// NewSeries returns a match of the entrants, in the order given.
func NewSeries(format Format, entrants ...Entrant) (Match, error) {
	if err := format.check(len(entrants)); err != nil {
		return Match{}, err
	}
	m := Match{format: format}
	for _, entrant := range entrants {
		var err error
		m, err = m.Join(entrant)
		if err != nil {
			return Match{}, err
		}
	}
	return m, nil
}

func (f Format) check(bowlers int) error {
	switch {
	case bowlers == 0:
		return Refusal{Reason: NoBowlers}
	case bowlers > MaxBowlers:
		return Refusal{Reason: TooManyBowlers, Limit: MaxBowlers}
	case f.Scoring > CurrentFrame,
		!within(f.Games, 1, MaxGames),
		!within(f.Basis, 0, PerfectGame),
		!within(f.Percent, 0, 100):
		return Refusal{Reason: BadFormat}
	}
	return nil
}

func within(n, least, most int) bool { return n >= least && n <= most }

// Format returns how the match is played.
func (m Match) Format() Format { return m.format }

// Bowlers returns the bowlers in their order. Other methods index this list.
func (m Match) Bowlers() []Bowler { return slices.Clone(m.bowlers) }

// GamesDone returns how many games of the series lie before the one in play.
func (m Match) GamesDone() int { return m.played }

// Up returns who rolls next: a bowler in mid-frame, or else the first with the
// fewest frames done, which lets a late or returning bowler catch up. It returns
// false once everyone has finished the game in play.
func (m Match) Up() (bowler int, ok bool) {
	soonest := 0
	for i, b := range m.bowlers {
		if b.Withdrawn || b.Result().Finished() {
			continue
		}
		wait := b.Game.FramesDone()
		if b.Game.BallsInFrame() > 0 {
			wait = -1
		}
		if b.Away {
			wait += 2 * GameFrames
		}
		if !ok || wait < soonest {
			bowler, soonest, ok = i, wait, true
		}
	}
	return bowler, ok
}

// Finished says whether the series is over, or everyone has withdrawn.
func (m Match) Finished() bool {
	if _, playing := m.Up(); playing {
		return false
	}
	anyoneLeft := slices.ContainsFunc(m.bowlers, func(b Bowler) bool { return !b.Left() })
	return m.played+1 == m.format.Games || !anyoneLeft
}

// Roll returns the match after a ball by the bowler who is up.
func (m Match) Roll(ball Ball) (Match, error) {
	up, ok := m.Up()
	if !ok {
		return m, Refusal{Reason: GameOver}
	}
	return m.with(up, func(b *Bowler) (err error) {
		b.Away = false
		b.results[m.played].Game, err = b.Game.Roll(ball)
		return err
	})
}

// NextGame starts the next game of the series.
func (m Match) NextGame() (Match, error) {
	if _, playing := m.Up(); playing {
		return m, Refusal{Reason: GameNotOver}
	}
	if m.Finished() {
		return m, Refusal{Reason: GameOver}
	}
	m.played, m.bowlers = m.played+1, slices.Clone(m.bowlers)
	for i := range m.bowlers {
		b := &m.bowlers[i]
		b.Withdrawn, b.Returning = b.Left(), false
		b.showGame(m.played)
	}
	return m, nil
}

// with returns the match with one bowler changed.
func (m Match) with(bowler int, change func(*Bowler) error) (Match, error) {
	if !within(bowler, 0, len(m.bowlers)-1) {
		return m, Refusal{Reason: NoSuchBowler}
	}
	bowlers := slices.Clone(m.bowlers)
	b := &bowlers[bowler]
	b.results = b.Results()
	if err := change(b); err != nil {
		return m, err
	}
	b.showGame(m.played)
	m.bowlers = bowlers
	return m, nil
}
