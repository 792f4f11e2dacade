package history

import (
	"tichu-bowl/internal/message"
)

func (c *comparison) entry(i int32) Entry {
	game, f := c.games.at(i), c.fields(i)
	return Entry{Day: game.day, Bowler: f.bowler, Number: int(c.numbers[i]), Score: int(game.score), Match: f.match}
}

// leaveToLeagues marks as known the games that a league has, and refuses to correct one.
func (c *comparison) leaveToLeagues(games []LeagueGame, stored scanner) error {
	if len(games) == 0 {
		return nil
	}
	finder := newDuplicateFinder(games, c.bowlers.names)
	for i := range c.games.length {
		e := c.entry(i)
		finder.offer(int(i), &e, c.games.at(i).number == 0 && c.fates[i] == isNew)
	}
	pairs := finder.pair()
	for i := range c.games.length {
		e, duplicate := c.entry(i), pairs[int(i)]
		var corrected *LeagueGame
		if c.fates[i] == isNew {
			corrected = duplicate.game
		}
		if stored := e; c.fates[i] == differs {
			stored.Score = int(c.partners[i].score)
			corrected = finder.has(&stored)
		}
		switch {
		case corrected == nil:
		case duplicate.agrees && !c.replaces(i):
			c.fates[i] = isKnown
		case !duplicate.agrees && c.policy.Differing != KeepBoth:
			err := message.Err("history.league-differs", e.Bowler, e.Number, e.Day, corrected.Score, e.Score)
			return message.Err("sheet.row", c.games.at(i).row, err)
		}
	}
	found, err := findDisplaced(stored, games, c.bowlers.names)
	c.overrule(finder, pairs, found)
	return err
}

// overrule marks the known games that count with a league's other score. KeepBoth adds the displaced ones again.
func (c *comparison) overrule(finder *duplicateFinder, pairs map[int]duplicate, found []displaced) {
	displacedBy := map[scoreKey]*LeagueGame{}
	for _, d := range found {
		displacedBy[finder.keyOf(d.Entry)] = d.by
	}
	for i := range c.games.length {
		if c.fates[i] != isKnown {
			continue
		}
		e := c.entry(i)
		game := displacedBy[finder.keyOf(e)]
		if game != nil && c.policy.Differing == KeepBoth {
			c.fates[i] = isNew
			continue
		}
		if duplicate := pairs[int(i)]; duplicate.agrees {
			game = duplicate.game
		}
		if game != nil && game.Score != e.Score {
			c.fates[i], c.overruled = isOverruled, append(c.overruled, leagueCounts(e, game))
		}
	}
}

// checkMerged refuses a new game that a sheet gives to one bowler under two of their names.
func (c *comparison) checkMerged() error {
	merged := map[int32]bool{}
	for spelling, first := range c.bowlers.ofSpelling {
		merged[first] = merged[first] || !(Names{}).Same(c.spellings[spelling], c.spellings[first])
	}
	type place struct {
		outing
		number int
		match  string
	}
	names := map[place]string{}
	for i := range c.games.length {
		if !merged[c.outingAt(i).bowler] || !c.adds(i) || c.policy.Differing == KeepBoth {
			continue
		}
		e := c.entry(i)
		at := place{c.outingAt(i), e.Number, e.Match}
		if other, taken := names[at]; taken && !(Names{}).Same(other, e.Bowler) {
			return message.Err("sheet.row", c.games.at(i).row, message.Err("history.merged-in-sheet", other, e.Bowler, e.Number, e.Day))
		}
		names[at] = e.Bowler
	}
	return nil
}
