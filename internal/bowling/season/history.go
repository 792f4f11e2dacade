package season

import (
	"fmt"
	"strconv"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/match"
	"tichu-bowl/internal/store"
)

// History returns the folder's history, with its leagues' games.
func (f Folder) History() history.History {
	h := match.History(f.Data)
	h.Leagues = f.games
	return h
}

func (f Folder) games() (all history.Leagues) {
	leagues, err := f.dir().Games(identity())
	if err != nil {
		all.Problems = append(all.Problems, err)
	}
	for _, files := range leagues {
		l, past, err := f.read(files.ID)
		if err != nil {
			all.Problems = append(all.Problems, err)
			continue
		}
		all.Games = append(all.Games, l.games(files.ID.Original(), past)...)
		all.Files = append(all.Files, files.Files()...)
		all.Problems = append(all.Problems, f.dir().Conflicts(files)...)
	}
	return all
}

// games returns the games that count in their bowlers' averages.
func (l *League) games(id store.ID, past leaguePast) []history.LeagueGame {
	weeks, rules, former := l.LastWeek(), l.Rules(), past.byNight()
	games := make([]history.LeagueGame, 0, weeks*len(l.Teams())*rules.Lineup*rules.Games)
	for week := 1; week <= weeks; week++ {
		for _, team := range l.Teams() {
			day, first := l.MatchDay(week, team), len(games)
			if !l.Entered(week, team) || day == 0 {
				continue
			}
			night := fmt.Sprint(history.LeaguePrefix, id, "/", week, "/", team)
			for _, entries := range l.Sheet(week, team).Places {
				for game, e := range entries {
					if name := l.Bowler(e.Bowler).Name; e.Own() {
						games = append(games, history.LeagueGame{Entry: history.Entry{
							ID: night + "/" + strconv.Itoa(game+1) + "/" + name, Day: day, Bowler: name,
							Match: night, Number: game + 1, Score: e.Pins, Game: e.Balls,
						}})
					}
				}
			}
			for _, was := range former[teamNight{week, team}] {
				was.addTo(games[first:])
			}
		}
	}
	return games
}
