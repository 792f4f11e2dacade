package history

import (
	"strings"

	"tichu-bowl/internal/message"
)

func (c *comparison) entry(i int32) Entry {
	game := c.games.at(i)
	return Entry{
		Day: game.day, Bowler: c.spellings[game.spelling], Number: int(c.numbers[i]), Score: int(game.score),
		Match: c.detailsAt(i)[strings.LastIndexByte(c.detailsAt(i), '\t')+1:],
	}
}

// leaveToLeagues marks as known the games that a league has, and refuses to correct one.
func (c *comparison) leaveToLeagues(games []LeagueGame) error {
	if len(games) == 0 {
		return nil
	}
	twins := newTwins(games, c.bowlers.names)
	for i := range c.games.length {
		e := c.entry(i)
		twins.offer(int(i), &e, c.games.at(i).number == 0 && c.fates[i] == isNew)
	}
	pairs := twins.pair()
	for i := range c.games.length {
		e, twin := c.entry(i), pairs[int(i)]
		var corrected *LeagueGame
		if c.fates[i] == isNew {
			corrected = twin.game
		}
		if stored := e; c.fates[i] == differs {
			stored.Score = int(c.partners[i].score)
			corrected = twins.has(&stored)
		}
		switch {
		case corrected == nil:
		case twin.agrees && !c.replaces(i):
			c.fates[i] = isKnown
		case !twin.agrees && c.policy.Differing != KeepBoth:
			err := message.Err("history.league-differs", e.Bowler, e.Number, e.Day, corrected.Score, e.Score)
			return message.Err("sheet.row", c.games.at(i).row, err)
		}
	}
	return nil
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
