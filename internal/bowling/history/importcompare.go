package history

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
)

// fate is what an import does with a game of its batch.
type fate uint8

const (
	isNew fate = iota
	isKnown
	// wasDeleted was imported before, and has been deleted since.
	wasDeleted
	// differs has the place of an imported game, and another score.
	differs
	// isOverruled is a league's game, which has another score.
	isOverruled
)

// outing is a bowler's day.
type outing struct {
	day    calendar.Day
	bowler int32
}

func (o outing) compare(other outing) int {
	if o.day != other.day {
		return cmp.Compare(o.day, other.day)
	}
	return cmp.Compare(o.bowler, other.bowler)
}

// leftover is a game of the history, in an outing of the batch, that has no exact
// copy there. A changed game has one for each of its two versions.
type leftover struct {
	outing
	number, score int32
	*identity
}

// identity is what the versions of a game share.
type identity struct {
	id, match                  string
	score                      int32
	imported, deleted, claimed bool
}

// comparison pairs the games of a batch with those of the history, one to one.
// Equal games are counted, not merged: a sheet may rightly hold two.
type comparison struct {
	*Batch
	policy  Policy
	bowlers bowlerIndex
	// order lists the games by outing.
	order []int32
	fates []fate
	// numbers starts as the sheet's, and is filled in from the history or by counting on.
	numbers   []int32
	leftovers []leftover
	// partners has the history's game for each that was deleted or differs.
	partners map[int32]*identity
	// overruled names each game of that fate.
	overruled []message.Message
	// lastSerial is the highest in any imported game's ID.
	lastSerial int
}

func compare(batch *Batch, stored scanner, names Names, policy Policy, leagues []store.ID) (*comparison, error) {
	c := &comparison{Batch: batch, policy: policy, bowlers: newBowlerIndex(batch, names), partners: map[int32]*identity{}}
	copied := copiedFrom(leagues)
	err := stored.eachGame(func(game storedGame) {
		if !copied(game.now) {
			c.take(game)
		}
	})
	if err != nil {
		return nil, err
	}
	c.sortOnce()
	slices.SortStableFunc(c.leftovers, func(a, b leftover) int { return a.compare(b.outing) })
	// A game's versions may lie in different outings, so each step ends before the next.
	c.eachOuting(func(games []int32, stored []leftover) {
		c.pair(games, stored, isKnown)
		c.pair(games, stored, wasDeleted)
	})
	c.eachOuting(func(games []int32, stored []leftover) {
		c.pair(games, stored, differs)
		c.countOn(games, stored)
	})
	c.order, c.leftovers = nil, nil
	return c, nil
}

func (c *comparison) outingAt(i int32) outing {
	game := c.games.at(i)
	return outing{game.day, c.bowlers.ofSpelling[game.spelling]}
}

// sortOnce waits for the history's first game, by when repeatedIDs has let go of its memory.
func (c *comparison) sortOnce() {
	if c.order != nil {
		return
	}
	c.order, c.fates, c.numbers = make([]int32, c.Len()), make([]fate, c.Len()), make([]int32, c.Len())
	for i := range c.games.length {
		c.order[i], c.numbers[i] = i, c.games.at(i).number
	}
	slices.SortFunc(c.order, func(a, b int32) int {
		other := c.games.at(b)
		if order := c.compareTo(a, c.outingAt(b), other.score, other.number, c.detailsAt(b)); order != 0 {
			return order
		}
		return cmp.Compare(a, b)
	})
}

func (c *comparison) compareTo(i int32, o outing, score, number int32, details string) int {
	if order := c.outingAt(i).compare(o); order != 0 {
		return order
	}
	game := c.games.at(i)
	return cmp.Or(cmp.Compare(game.score, score), cmp.Compare(game.number, number),
		strings.Compare(c.detailsAt(i), details))
}

// importSerial reads the number that ends an imported game's ID.
func importSerial(id string) (serial int, imported bool) {
	fingerprint, digits, _ := strings.Cut(id, "-")
	_, notFingerprint := strconv.ParseUint(fingerprint, idBase, 64)
	number, notSerial := strconv.ParseUint(digits, 10, 31)
	return int(number), notFingerprint == nil && notSerial == nil
}

// take claims a stored game's exact copy, or else keeps it as a leftover.
func (c *comparison) take(game storedGame) {
	c.sortOnce()
	serial, imported := importSerial(game.now.ID)
	if imported {
		c.lastSerial = max(c.lastSerial, serial)
	} else if game.deleted {
		return
	}
	versions := []Entry{game.first, game.now}
	if game.first == game.now {
		versions = versions[:1]
	}
	var left []leftover
	for _, e := range versions {
		bowler, inBatch := c.bowler(e.Bowler)
		version := leftover{outing: outing{e.Day, bowler}, number: int32(e.Number), score: int32(e.Score)}
		if !inBatch || !c.hasOuting(version.outing) {
			continue
		}
		details := e.details()
		if !game.deleted && (c.claim(version, version.number, details) || c.claim(version, 0, details)) {
			return
		}
		left = append(left, version)
	}
	if len(left) == 0 {
		return
	}
	now := game.now
	shared := &identity{
		id: now.ID, match: now.Match, score: int32(now.Score), imported: imported, deleted: game.deleted,
	}
	for _, version := range left {
		version.identity = shared
		c.leftovers = append(c.leftovers, version)
	}
}

func (c *comparison) bowler(name string) (int32, bool) {
	if spelling, known := c.bySpelling[name]; known {
		return c.bowlers.ofSpelling[spelling], true
	}
	bowler, known := c.bowlers.ofKey[c.bowlers.key(name)]
	return bowler, known
}

func (c *comparison) hasOuting(o outing) bool {
	_, found := slices.BinarySearchFunc(c.order, o, func(i int32, o outing) int { return c.outingAt(i).compare(o) })
	return found
}

// claim marks as known the first new game that is equal in everything.
func (c *comparison) claim(stored leftover, number int32, details string) bool {
	order := func(i int32) int { return c.compareTo(i, stored.outing, stored.score, number, details) }
	at := sort.Search(len(c.order), func(at int) bool {
		side := order(c.order[at])
		return side > 0 || side == 0 && c.fates[c.order[at]] == isNew
	})
	if at == len(c.order) || order(c.order[at]) != 0 {
		return false
	}
	c.fates[c.order[at]], c.numbers[c.order[at]] = isKnown, stored.number
	return true
}

// eachOuting gives do the batch's games of each outing, in the sheet's order.
func (c *comparison) eachOuting(do func(games []int32, stored []leftover)) {
	for games, stored := c.order, c.leftovers; len(games) > 0; {
		o, inBatch, inHistory := c.outingAt(games[0]), 1, 0
		for inBatch < len(games) && c.outingAt(games[inBatch]) == o {
			inBatch++
		}
		for inHistory < len(stored) && stored[inHistory].outing == o {
			inHistory++
		}
		slices.Sort(games[:inBatch])
		do(games[:inBatch], stored[:inHistory])
		games, stored = games[inBatch:], stored[inHistory:]
	}
}

// likeness is what two games must share to be paired. Number 0 is any number.
type likeness struct {
	number, score int32
	match         string
}

// pair gives a fate to the new games that have a leftover of that kind.
func (c *comparison) pair(games []int32, stored []leftover, kind fate) {
	if len(stored) == 0 {
		return
	}
	const anyMatch = "\t"
	queues := map[likeness][]leftover{}
	for _, s := range stored {
		if s.deleted != (kind == wasDeleted) || kind == differs && !s.imported {
			continue
		}
		keys := []likeness{{number: s.number, score: s.score}, {score: s.score}}
		if kind == differs {
			keys = []likeness{{s.number, 0, s.match}, {0, 0, s.match}, {s.number, 0, anyMatch}, {0, 0, anyMatch}}
		}
		for _, key := range keys {
			queues[key] = append(queues[key], s)
		}
	}
	for _, i := range games {
		if c.fates[i] != isNew {
			continue
		}
		game := c.games.at(i)
		keys := []likeness{{number: game.number, score: game.score}}
		if kind == differs {
			// Two matches on one day each have a game 1.
			keys = []likeness{{game.number, 0, anyMatch}}
			if match := c.fields(i).match; match != "" {
				keys = []likeness{{game.number, 0, match}, {game.number, 0, ""}}
			}
		}
		if partner, found := firstUnclaimed(queues, keys); found {
			partner.claimed, c.fates[i], c.numbers[i] = true, kind, partner.number
			if kind != isKnown {
				c.partners[i] = partner.identity
			}
		}
	}
}

func firstUnclaimed(queues map[likeness][]leftover, keys []likeness) (leftover, bool) {
	for _, key := range keys {
		for len(queues[key]) > 0 {
			first := queues[key][0]
			queues[key] = queues[key][1:]
			if !first.claimed {
				return first, true
			}
		}
	}
	return leftover{}, false
}

// countOn numbers the games that have no number, after all the others of their outing.
func (c *comparison) countOn(games []int32, stored []leftover) {
	var last int32
	for _, s := range stored {
		if !s.deleted {
			last = max(last, s.number)
		}
	}
	for _, i := range games {
		last = max(last, c.numbers[i])
	}
	for _, i := range games {
		if c.numbers[i] == 0 || c.fates[i] == differs && c.policy.Differing == KeepBoth && c.games.at(i).number == 0 {
			last = min(last, math.MaxInt32-1) + 1
			c.numbers[i] = last
		}
	}
}
