package history

import (
	"bufio"
	"cmp"
	"hash/fnv"
	"io"
	"iter"
	"strconv"
	"strings"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
)

// Differing is what to do with a game that was imported before with another score.
type Differing uint8

// The choices.
const (
	Stop Differing = iota
	Replace
	KeepBoth
)

// Policy says how to import.
type Policy struct {
	Differing Differing
	// Restore brings back the games deleted since an earlier import.
	Restore bool
	// DryRun leaves the history as it is.
	DryRun bool
}

// Tally is what became of the games of a sheet.
type Tally struct {
	Added, Known, Replaced int
	// Deleted were imported before and deleted since, and have been left out.
	Deleted int
	// Overruled names the games for which a league has another score.
	Overruled []message.Message
}

// Change is a game that an import adds or corrects.
type Change struct {
	Day           calendar.Day
	Bowler        string
	Number, Score int
	// Was is the score that it replaces.
	Was      int
	Replaces bool
}

// Outcome is what an import did, or in a dry run would do.
type Outcome struct {
	Tally
	// Changes come in the sheet's order.
	Changes iter.Seq[Change]
	// Kept is the file that has the replaced games as they were.
	Kept string
}

// Import adds the games that the history has never had, all of them or none. It
// changes only games that an import added.
func (h History) Import(batch *Batch, policy Policy) (outcome Outcome, err error) {
	names, err := h.Names()
	if err != nil {
		return outcome, err
	}
	leagues := h.leagues()
	plan := func() (store.Content, error) {
		stored, err := h.scanFile()
		var c *comparison
		if err == nil {
			c, err = compare(batch, stored, names, policy, leagues.Files)
		}
		if err != nil {
			return nil, store.In(h.Folder.Path(historyFile), err)
		}
		if err := cmp.Or(c.leaveToLeagues(leagues.Games, stored), c.checkMerged()); err != nil {
			return nil, err
		}
		outcome.Changes = c.changes
		outcome.Tally, err = c.tally()
		if err != nil || outcome.Added+outcome.Replaced == 0 {
			return nil, err
		}
		if outcome.Replaced > 0 && !policy.DryRun {
			outcome.Kept, err = h.keepReplaced(c, stored)
		}
		return func(out io.Writer) error {
			written, err := c.write(out, stored)
			if err != nil {
				return err
			}
			return h.setLastImport(written)
		}, err
	}
	if policy.DryRun {
		_, err = plan()
	} else {
		err = h.Folder.Rewrite(historyFile, plan)
	}
	return outcome, err
}

func (c *comparison) adds(i int32) bool {
	return c.fates[i] == isNew || c.fates[i] == wasDeleted && c.policy.Restore ||
		c.fates[i] == differs && c.policy.Differing == KeepBoth
}

func (c *comparison) replaces(i int32) bool {
	return c.fates[i] == differs && c.policy.Differing == Replace
}

func (c *comparison) tally() (Tally, error) {
	tally := Tally{Overruled: c.overruled}
	var differing []int32
	for i := range c.games.length {
		switch {
		case c.adds(i):
			tally.Added++
		case c.replaces(i):
			tally.Replaced++
		case c.fates[i] == isKnown:
			tally.Known++
		case c.fates[i] == wasDeleted:
			tally.Deleted++
		case c.fates[i] == differs:
			differing = append(differing, i)
		}
	}
	if len(differing) == 0 {
		return tally, nil
	}
	first := c.change(differing[0])
	err := message.Err("sheet.differs", first.Bowler, first.Number, first.Day, first.Was, first.Score, len(differing))
	return Tally{}, message.Err("sheet.row", c.games.at(differing[0]).row, err)
}

func (c *comparison) change(i int32) Change {
	game := c.games.at(i)
	change := Change{Day: game.day, Bowler: c.spellings[game.spelling], Number: int(c.numbers[i]), Score: int(game.score)}
	if c.fates[i] == differs && !c.adds(i) {
		change.Was, change.Replaces = int(c.partners[i].score), true
	}
	return change
}

func (c *comparison) changes(yield func(Change) bool) {
	for i := range c.games.length {
		if (c.adds(i) || c.replaces(i)) && !yield(c.change(i)) {
			return
		}
	}
}

// write copies the history and adds to it. The writer keeps any error for Flush.
func (c *comparison) write(to io.Writer, stored scanner) (written importedLines, err error) {
	out := bufio.NewWriterSize(to, 1<<16)
	_, _ = out.WriteString(historyHead)
	err = stored.eachLine(func(_ int, line string) error {
		written.Before++
		_, _ = out.WriteString(line)
		return out.WriteByte('\n')
	})
	if err != nil {
		return written, err
	}
	var lines []byte
	var day calendar.Day
	var date string
	for i := range c.games.length {
		if !c.adds(i) && !c.replaces(i) {
			continue
		}
		if day != c.games.at(i).day {
			day = c.games.at(i).day
			date = day.String()
		}
		f := c.fields(i)
		f.date, f.number = date, strconv.Itoa(int(c.numbers[i]))
		lines = c.appendLines(lines[:0], i, f)
		written.add(lines)
		_, _ = out.Write(lines)
	}
	return written, out.Flush()
}

func (c *comparison) appendLines(lines []byte, i int32, f fields) []byte {
	if c.fates[i] != wasDeleted && !c.replaces(i) {
		c.lastSerial++
		return appendEntry(lines, strconv.FormatUint(f.fingerprint(), idBase)+"-"+strconv.Itoa(c.lastSerial), f)
	}
	// After a deletion the next line counts as the game's first, which is what the
	// next import compares with. The ID stays, and with it the game's place.
	partner := c.partners[i]
	if !partner.deleted {
		lines = append(lines, partner.id+"\t"+deletedMark+"\n"...)
	}
	return appendEntry(lines, partner.id, f)
}

const idBase = 36

// fingerprint starts an imported game's ID, and a serial number ends it.
func (f fields) fingerprint() uint64 {
	hash := fnv.New64a()
	identity := []string{f.date, strings.ToUpper(f.bowler), f.number, f.score, f.Frames, f.Scoring}
	_, _ = hash.Write([]byte(strings.Join(identity, "\t")))
	return hash.Sum64()
}

// keepReplaced is Keep for the stored games that an import is about to correct.
func (h History) keepReplaced(c *comparison, stored scanner) (string, error) {
	ids := map[string]bool{}
	for i, partner := range c.partners {
		ids[partner.id] = c.replaces(i)
	}
	var entries []Entry
	err := stored.eachGame(func(game storedGame) {
		if ids[game.now.ID] {
			entries = append(entries, game.now)
		}
	})
	if err != nil {
		return "", err
	}
	return h.Keep(entries...)
}
