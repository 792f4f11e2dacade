package season

import (
	"cmp"
	"slices"

	"tichu-bowl/bowling"
	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/message"
)

// Entrant returns a bowler as a scoreboard knows them, with their average before a night.
func (l *League) Entrant(id league.BowlerID, before league.Results) bowling.Entrant {
	bowler := l.Bowler(id)
	return bowling.Entrant{Initials: bowler.Initials, Name: bowler.Name, Average: before.Records[id-1].Next}
}

// Scoreboard returns a league match as it stands, with a line for each place. A vacancy has no name.
func (l *League) Scoreboard(week int, match league.Match) (bowling.Match, error) {
	var lines [][]bowling.Result
	var vacancies []string
	for side, scored := range l.Bowling(week, match) {
		team, sheet := side+1, l.Sheet(week, scored.Team)
		if l.Rules().Singles {
			team = 0
		}
		for _, games := range scored.Places {
			vacancy := suggestInitials("V", func(initials string) bool {
				return l.FindInitials(initials) != league.Nobody || slices.Contains(vacancies, initials)
			})
			entrant := func(id league.BowlerID, average int) bowling.Entrant {
				bowler := l.Bowler(id)
				if id == league.Nobody {
					bowler.Initials, vacancies = vacancy, append(vacancies, vacancy)
				}
				return bowling.Entrant{Initials: bowler.Initials, Name: bowler.Name, Team: team, Average: average}
			}
			results := make([]bowling.Result, len(games))
			for game, score := range games {
				results[game] = resultOf(score)
				if sitsOut(sheet, game, score.Entry) {
					results[game].Kind = bowling.Absent
				}
				results[game].Starter = entrant(score.Bowler, score.Average)
				if score.Finisher != league.Nobody {
					results[game].Substitute = entrant(score.Finisher, 0)
				}
			}
			lines = append(lines, results)
		}
	}
	return bowling.NewFromResults(l.Rules().Format(), lines)
}

// Bowling returns a scoreboard's teams: the sides of a match that are not marked as forfeiting
// the night. One that is only short of bowlers stays, since they may yet come.
func (l *League) Bowling(week int, match league.Match) []league.Side {
	return slices.DeleteFunc(slices.Clone(match), func(side league.Side) bool { return l.Sheet(week, side.Team).Forfeit })
}

// sitsOut reports whether an entry waits in a game that is marked as forfeited. A scoreboard passes over it.
func sitsOut(sheet league.Sheet, game int, e league.Entry) bool {
	return sheet.Forfeits.Has(game) && e.Bowler != league.Nobody && e.State == league.Pending
}

func resultOf(score league.Score) bowling.Result {
	switch {
	case score.Bowler == league.Nobody, score.State == league.Absent:
		return bowling.Result{Kind: bowling.Absent, Pins: score.Scratch, Game: score.Balls}
	case score.State == league.Bowled && score.Balls == bowling.Game{}:
		return bowling.Result{Kind: bowling.TotalAlone, Pins: score.Pins}
	}
	return bowling.Result{Game: score.Balls}
}

// EnterScoreboard enters what a scoreboard that came from Scoreboard now shows. Those
// on it who are new join the league as substitutes. After an error the league must be thrown away.
func (l *League) EnterScoreboard(week int, match league.Match, board bowling.Match) error {
	lines := board.Bowlers()
	for _, side := range l.Bowling(week, match) {
		sheet := l.Sheet(week, side.Team)
		for place, games := range sheet.Places {
			for game, result := range lines[place].Results() {
				if result.Kind == bowling.Absent && sitsOut(sheet, game, games[game]) {
					continue
				}
				e, err := l.entryOf(result)
				if err != nil {
					return err
				}
				games[game] = e
			}
		}
		if err := l.Enter(week, side.Team, sheet); err != nil {
			return err
		}
		lines = lines[len(side.Places):]
	}
	return nil
}

func (l *League) entryOf(result bowling.Result) (league.Entry, error) {
	starter, starterErr := l.admit(result.Starter)
	finisher, finisherErr := l.admit(result.Substitute)
	e := league.Entry{Bowler: starter, Finisher: finisher, Balls: result.Game}
	switch {
	case starter == league.Nobody && starterErr == nil && result.Kind != bowling.Absent:
		return e, message.Err("season.vacant-line")
	case starter == league.Nobody:
		e = league.Entry{}
	case result.Kind == bowling.Absent:
		e.State = league.Absent
	case result.Kind == bowling.TotalAlone:
		e.State, e.Pins, e.Balls = league.Bowled, result.Pins, bowling.Game{}
	case result.Finished():
		e.State, e.Pins = league.Bowled, result.Score()
	}
	return e, cmp.Or(starterErr, finisherErr)
}

// admit returns the bowler of an entrant's name, adding one if need be.
func (l *League) admit(entrant bowling.Entrant) (league.BowlerID, error) {
	if id := l.FindBowler(alias.Tidy(entrant.Name)); id != league.Nobody || entrant.Name == "" {
		return id, nil
	}
	bowler := league.Bowler{Name: entrant.Name, Entering: entrant.Average}
	if l.FindInitials(entrant.Initials) == league.Nobody {
		bowler.Initials = entrant.Initials
	}
	return l.Put(league.Nobody, bowler)
}

// Reserves returns who might stand in for a team: its own bowlers, and then the substitutes.
func (l *League) Reserves(team league.TeamID) []league.BowlerID {
	return append(l.Roster(team), l.Roster(league.NoTeam)...)
}
