package bowling

import (
	"cmp"
	"slices"
)

// Entrant is someone who enters a match.
type Entrant struct {
	Initials string
	// Team counts from 1; 0 is no team.
	Team int
	// Average matters only where there are handicaps.
	Average int
	// Name is the full name, if it is known.
	Name string
}

// FullName returns the name or, without one, the initials.
func (e Entrant) FullName() string { return cmp.Or(e.Name, e.Initials) }

// checked returns the entrant with the initials as ParseInitials reads them.
func (e Entrant) checked() (Entrant, error) {
	var err error
	e.Initials, err = ParseInitials(e.Initials)
	if err == nil && (!within(e.Team, 0, MaxTeams) || !within(e.Average, 0, PerfectGame)) {
		err = Refusal{Reason: BadFormat}
	}
	return e, err
}

// Bowler is one line of the scoreboard.
type Bowler struct {
	// Entrant is who has the line in the game in play.
	Entrant
	// Handicap is added to the game in play.
	Handicap int
	// Game is the one in play.
	Game Game
	// Away bowlers are passed over until nobody else can bowl; Withdrawn ones always.
	Away, Withdrawn bool
	// Returning bowlers are Withdrawn until the next game starts.
	Returning bool

	results []Result // one for each game of the series; shared between copies
	inPlay  int
}

// Games returns the series so far. Games that the bowler missed have no balls.
func (b Bowler) Games() []Game {
	games := make([]Game, b.inPlay, b.inPlay+1)
	for i := range games {
		games[i] = b.results[i].Game
	}
	return append(games, b.Game)
}

// Results returns every game of the series, with those still to come.
func (b Bowler) Results() []Result { return slices.Clone(b.results) }

// Result returns the game in play.
func (b Bowler) Result() Result {
	if b.results == nil {
		return Result{}
	}
	return b.results[b.inPlay]
}

// Left says whether the bowler has withdrawn and is not coming back.
func (b Bowler) Left() bool { return b.Withdrawn && !b.Returning }

// showGame makes a game the one in play, and sets the fields that follow from it.
func (b *Bowler) showGame(game int) {
	r := b.results[game]
	b.inPlay, b.Entrant, b.Handicap, b.Game = game, r.Bowler(), r.Handicap, r.Game
}
