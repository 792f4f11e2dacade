package bowling

import "slices"

// MaxBowlers is the most bowlers that a match may have.
const MaxBowlers = 24

// Bowler is one line of the scoreboard.
type Bowler struct {
	Initials string
	Game     Game
}

// Match is bowlers who take turns, frame by frame. It never changes, so an
// earlier Match can be kept to go back to. Make one with NewMatch.
type Match struct {
	scoring Scoring
	bowlers []Bowler // shared between copies: clone before writing
}

// NewMatch returns a match of the bowlers in the order given. It reads their
// initials as ParseInitials does, and refuses two alike.
func NewMatch(scoring Scoring, initials ...string) (Match, error) {
	switch {
	case len(initials) == 0:
		return Match{}, Refusal{Reason: NoBowlers}
	case len(initials) > MaxBowlers:
		return Match{}, Refusal{Reason: TooManyBowlers, Limit: MaxBowlers}
	}
	m := Match{scoring: scoring}
	for _, text := range initials {
		name, err := ParseInitials(text)
		if err != nil {
			return Match{}, err
		}
		if slices.ContainsFunc(m.bowlers, func(b Bowler) bool { return b.Initials == name }) {
			return Match{}, Refusal{Reason: InitialsTaken, Text: name}
		}
		m.bowlers = append(m.bowlers, Bowler{Initials: name, Game: NewGame(scoring)})
	}
	return m, nil
}

// Scoring returns how the games are scored.
func (m Match) Scoring() Scoring { return m.scoring }

// Bowlers returns the bowlers in their order. Up and Winners index this list.
func (m Match) Bowlers() []Bowler { return slices.Clone(m.bowlers) }

// Up returns who rolls next: a bowler in mid-frame, or else the first with the
// fewest frames done. It returns false once everyone has finished.
func (m Match) Up() (bowler int, ok bool) {
	fewest := GameFrames
	for i, b := range m.bowlers {
		if b.Game.BallsInFrame() > 0 {
			return i, true
		}
		if done := b.Game.FramesDone(); done < fewest {
			bowler, fewest = i, done
		}
	}
	return bowler, fewest < GameFrames
}

// Finished says whether every bowler has finished.
func (m Match) Finished() bool {
	_, ok := m.Up()
	return !ok
}

// Roll returns the match after a ball by the bowler who is up, or the same
// match and a Refusal.
func (m Match) Roll(ball Ball) (Match, error) {
	up, ok := m.Up()
	if !ok {
		return m, Refusal{Reason: GameOver}
	}
	game, err := m.bowlers[up].Game.Roll(ball)
	if err != nil {
		return m, err
	}
	m.bowlers = slices.Clone(m.bowlers)
	m.bowlers[up].Game = game
	return m, nil
}

// Winners returns the bowlers with the highest score, several if they tie, and
// none until the match is finished.
func (m Match) Winners() []int {
	if !m.Finished() {
		return nil
	}
	var winners []int
	best := 0
	for i, b := range m.bowlers {
		switch total := b.Game.Total(); {
		case total > best:
			best, winners = total, []int{i}
		case total == best:
			winners = append(winners, i)
		}
	}
	return winners
}
