package season

import (
	"fmt"
	"strconv"
	"strings"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/history"
	"tichu-bowl/internal/store"
)

// Saved is a league whose file is claimed, and whose games are kept in the history.
type Saved struct {
	League
	File    *store.Save
	history history.History
	// known is nil until the history has been read.
	known *knownGames
}

// Write saves the league, and then brings the history into step with it. The league
// is the truth, so whatever a crash leaves undone in between is done by the next Write.
func (s *Saved) Write(today calendar.Day) error {
	s.dateEntered(today)
	if err := s.File.Write(s.Bytes(), true); err != nil {
		return err
	}
	return s.UpdateHistory()
}

// UpdateHistory adds, corrects and removes the league's games in the history.
func (s *Saved) UpdateHistory() (err error) {
	if s.known == nil || !s.history.Exists() {
		s.known, err = readHistory(s.history, s.File.ID())
	}
	if err != nil {
		return err
	}
	return s.known.update(s.history, s.games(s.File.ID()))
}

// ReadHistory reads the whole history, which is slow, so any goroutine may call it.
// The function that it returns spares the league's own goroutine that work.
func (s *Saved) ReadHistory() (apply func()) {
	known, _ := readHistory(s.history, s.File.ID()) // UpdateHistory reports it.
	return func() {
		if s.known == nil {
			s.known = known
		}
	}
}

// games returns the games that count in their bowlers' averages.
func (l *League) games(id store.ID) []history.Entry {
	weeks, rules := l.LastWeek(), l.Rules()
	games := make([]history.Entry, 0, weeks*len(l.Teams())*rules.Lineup*rules.Games)
	for week := 1; week <= weeks; week++ {
		for _, team := range l.Teams() {
			if !l.Entered(week, team) {
				continue
			}
			night, day := fmt.Sprint(history.LeaguePrefix, id, "/", week, "/", team), l.Day(week)
			for _, entries := range l.Sheet(week, team).Places {
				for game, e := range entries {
					if !e.Own() || day == 0 {
						continue
					}
					// An import takes an ID to be one bowler's game of one day, for good.
					name := l.Bowler(e.Bowler).Name
					games = append(games, history.Entry{
						ID: night + "/" + strconv.Itoa(int(day)) + "/" + strconv.Itoa(game+1) + "/" + name, Day: day, Bowler: name,
						Match: night, Number: game + 1, Score: e.Pins, Game: e.Balls,
					})
				}
			}
		}
	}
	return games
}

// knownGames is what the history has: one league's games by their IDs, and all others.
type knownGames struct {
	own    map[string]history.Entry
	others map[gameKey]bool
	names  history.Names
}

// gameKey is what tells that two sources have the same game.
type gameKey struct {
	day           calendar.Day
	bowler        string
	number, score int
}

func (k *knownGames) keyOf(e history.Entry) gameKey {
	return gameKey{e.Day, strings.ToLower(k.names.Of(e.Bowler)), e.Number, e.Score}
}

func readHistory(stored history.History, id store.ID) (*knownGames, error) {
	entries, err := stored.LoadWithDeleted()
	if err != nil {
		return nil, err
	}
	names, err := stored.Names()
	if err != nil {
		return nil, err
	}
	known, prefix := &knownGames{map[string]history.Entry{}, map[gameKey]bool{}, names}, history.LeaguePrefix+string(id)+"/"
	for _, e := range entries {
		switch {
		case e.Deleted():
		case strings.HasPrefix(e.ID, prefix):
			known.own[e.ID] = e
		case !e.InLeague():
			known.others[known.keyOf(e)] = true
		}
	}
	return known, nil
}

// update makes the league's games in the history the given ones, but for those that
// it has from a sheet or a scoreboard.
func (k *knownGames) update(stored history.History, games []history.Entry) error {
	kept := make(map[string]bool, len(games))
	var changed, gone []history.Entry
	for _, game := range games {
		if len(k.others) > 0 && k.others[k.keyOf(game)] {
			continue
		}
		kept[game.ID] = true
		if k.own[game.ID] != game {
			changed = append(changed, game)
		}
	}
	if err := stored.Put(changed...); err != nil {
		return err
	}
	for _, game := range changed {
		k.own[game.ID] = game
	}
	for id := range k.own {
		if !kept[id] {
			gone = append(gone, k.own[id])
		}
	}
	if err := stored.Delete(gone...); err != nil {
		return err
	}
	for _, game := range gone {
		delete(k.own, game.ID)
	}
	return nil
}
