package bowling

import (
	"cmp"
	"slices"
)

// ResultKind says where a game's score comes from.
type ResultKind uint8

// The kinds of result.
const (
	// ByBall is scored from its balls.
	ByBall ResultKind = iota
	// TotalAlone was bowled, but only its score is known.
	TotalAlone
	// Absent was not bowled, and has a blind or vacancy score.
	Absent
)

// Result is one game on one line of the scoreboard.
type Result struct {
	Starter Entrant
	Kind    ResultKind
	// Game is the balls. An Absent result keeps those rolled before the bowler
	// left, to go on from if they come back.
	Game Game
	// Pins is the score of any kind but ByBall.
	Pins int
	// Substitute took over in the middle of the game. It is zero if nobody did.
	Substitute Entrant
	// Handicap is the starter's.
	Handicap int
}

// Score returns the pins known so far, without the handicap.
func (r Result) Score() int {
	if r.Kind == ByBall {
		return r.Game.Total()
	}
	return r.Pins
}

// Max returns the best score still possible, without the handicap.
func (r Result) Max() int {
	if r.Kind == ByBall {
		return r.Game.Max()
	}
	return r.Pins
}

// Begun says whether the game has a ball or a score.
func (r Result) Begun() bool { return r.Kind != ByBall || r.Game.count > 0 }

// Finished says whether the score is final.
func (r Result) Finished() bool { return r.Kind != ByBall || r.Game.Finished() }

// Shared says whether a substitute took over in the middle of the game.
func (r Result) Shared() bool { return r.Substitute != Entrant{} }

// Counts says whether the starter bowled the whole game, so that it belongs in
// their average.
func (r Result) Counts() bool { return r.Finished() && r.Kind != Absent && !r.Shared() }

// Bowler returns who had the line last in this game.
func (r Result) Bowler() Entrant { return cmp.Or(r.Substitute, r.Starter) }

// bowled says whether the game was finished by bowling it.
func (r Result) bowled() bool { return r.Finished() && r.Kind != Absent }

func (r Result) hasInitials(initials string) bool {
	return r.Starter.Initials == initials || r.Substitute.Initials == initials
}

// emptyResult returns a game that the entrant is still to start.
func (f Format) emptyResult(starter Entrant) Result {
	return Result{Starter: starter, Game: NewGame(f.Scoring), Handicap: f.Handicap(starter.Average)}
}

// NewFromResults returns the match in which lines[i][g] is game g of line i.
// A line that is shorter than the series goes on with empty games, by whoever
// had it last. The game in play is the first that not all have finished, or else
// the last.
func NewFromResults(format Format, lines [][]Result) (Match, error) {
	if err := format.check(len(lines)); err != nil {
		return Match{}, err
	}
	m := Match{format: format, played: format.Games - 1}
	for _, line := range lines {
		results, err := format.wholeLine(line)
		if err != nil {
			return Match{}, err
		}
		m.bowlers = append(m.bowlers, Bowler{results: results})
		for game, r := range results {
			if !r.Finished() {
				m.played = min(m.played, game)
			}
		}
	}
	for i := range m.bowlers {
		m.bowlers[i].showGame(m.played)
		if err := m.checkInitials(i); err != nil {
			return Match{}, err
		}
	}
	return m, nil
}

// wholeLine checks a line's results, and fills it to the length of the series.
func (f Format) wholeLine(line []Result) ([]Result, error) {
	if !within(len(line), 1, f.Games) {
		return nil, Refusal{Reason: BadFormat}
	}
	results := make([]Result, 0, f.Games)
	for _, r := range line {
		r, err := f.checkedResult(r)
		if err != nil {
			return nil, err
		}
		results = append(results, r)
	}
	empty := f.emptyResult(results[len(results)-1].Bowler())
	return append(results, slices.Repeat([]Result{empty}, f.Games-len(results))...), nil
}

func (f Format) checkedResult(r Result) (Result, error) {
	if r.Game.count == 0 {
		r.Game = NewGame(f.Scoring)
	}
	if r.Kind > Absent || r.Game.scoring != f.Scoring {
		return r, Refusal{Reason: BadFormat}
	}
	if err := checkScore(r.Pins); err != nil {
		return r, err
	}
	var err error
	r.Starter, err = r.Starter.checked()
	if err == nil && r.Shared() {
		r.Substitute, err = r.Substitute.checked()
	}
	return r, err
}

func checkScore(pins int) error {
	if !within(pins, 0, PerfectGame) {
		return Refusal{Reason: BadScore, Limit: PerfectGame}
	}
	return nil
}

// SetTotal scores a line's game by its total alone, in place of any balls. The
// game, counted from 0, is the one in play or an earlier one.
func (m Match) SetTotal(game, bowler, pins int) (Match, error) {
	if !within(game, 0, m.played) {
		return m, Refusal{Reason: NoSuchGame}
	}
	return m.with(bowler, func(b *Bowler) error {
		r := &b.results[game]
		r.Kind, r.Pins, r.Game = TotalAlone, pins, NewGame(m.format.Scoring)
		if game == m.played {
			b.Away = false
		}
		return checkScore(pins)
	})
}

// WithHandicaps returns the match with handicaps that were worked out elsewhere,
// as a league's are, for each line and game.
func (m Match) WithHandicaps(handicap func(bowler, game int) int) Match {
	m.bowlers = slices.Clone(m.bowlers)
	for i := range m.bowlers {
		b := &m.bowlers[i]
		b.results = b.Results()
		for game := range b.results {
			b.results[game].Handicap = handicap(i, game)
		}
		b.showGame(m.played)
	}
	return m
}
