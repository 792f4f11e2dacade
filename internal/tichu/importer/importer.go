// Package importer adds games from elsewhere to the past games, each game once, and
// tells which saves are copies of one game. It knows no screens and no language.
package importer

import (
	"slices"
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// Outcome is what became of a game.
type Outcome uint8

// The outcomes.
const (
	Added Outcome = iota
	// Known is a game that was there already.
	Known
	// Extended is a game that replaced an earlier, unfinished copy of itself.
	Extended
	// Corrected is a pad that replaced another version of itself.
	Corrected
)

// Result is what became of a game, and what the user must be told of that, if anything.
type Result struct {
	Outcome Outcome
	Note    *message.Message
}

// Importer is an import into a data folder. Any other waits until it is closed.
type Importer struct {
	folder store.Folder
	batch  *store.Batch
	// saved has the games by their keys. pads has the pads again, and dealt the records, by their first deals.
	dealt map[[tichu.Seats]tichu.CardSet][]*savedGame
	saved map[key][]*savedGame
	pads  []*savedGame
}

type savedGame struct {
	dir store.SaveDir
	id  store.ID
	// game is kept once a pad has been read. Records are large, and seldom read twice.
	game *Parsed
}

func (s *savedGame) read() Parsed {
	if s.game != nil {
		return *s.game
	}
	data, _ := s.dir.Read(s.id)
	game := ParseSave(s.dir.Kind, data)
	if s.dir.Kind == store.Pad {
		s.game = &game
	}
	return game
}

// Open starts an import. It calls waiting if it has to wait for another.
func Open(folder store.Folder, waiting func()) (*Importer, error) {
	batch, err := folder.Begin(waiting)
	if err != nil {
		return nil, store.In(string(folder), err)
	}
	im := &Importer{folder: folder, batch: batch, saved: map[key][]*savedGame{}, dealt: map[[tichu.Seats]tichu.CardSet][]*savedGame{}}
	for _, kind := range []store.Kind{store.Tichu, store.Pad} {
		if err := im.index(folder.SaveDir(kind)); err != nil {
			im.Close()
			return nil, store.In(folder.Path(string(kind)), err)
		}
	}
	return im, nil
}

// Close ends the import.
func (im *Importer) Close() { im.batch.End() }

// index reads each saved game only as far as its key. A damaged one matches nothing.
func (im *Importer) index(dir store.SaveDir) error {
	games, err := dir.Games(Identity(dir.Kind))
	for _, game := range games {
		for _, id := range append([]store.ID{game.ID}, game.Differing...) {
			if start := parseStart(dir.Kind, dir.Start(id)); start.Err == nil {
				im.note(identify(start).key, &savedGame{dir: dir, id: id})
			}
		}
	}
	return err
}

func (im *Importer) note(k key, saved *savedGame) {
	im.saved[k] = append(im.saved[k], saved)
	if k.isPad {
		im.pads = append(im.pads, saved)
	} else {
		im.dealt[k.firstDeal] = append(im.dealt[k.firstDeal], saved)
	}
}

// ParseSave reads a saved record or pad.
func ParseSave(kind store.Kind, data []byte) (game Parsed) {
	if kind == store.Pad {
		game.Pad, game.Err = pad.Parse(data)
	} else {
		game.Record, _, game.Err = record.ParseSave(data)
	}
	return game
}

// KindOf returns the kind of save that holds a game.
func KindOf(game Parsed) store.Kind {
	if game.Pad != nil {
		return store.Pad
	}
	return store.Tichu
}

// Add saves a game unless it is there already. One without a date is given the one here.
func (im *Importer) Add(game Parsed, date time.Time) (Result, error) {
	id := identify(game)
	if id.steps == "" {
		return Result{}, message.Err("log.no-round")
	}
	if saved := im.find(id); saved != nil {
		return im.update(saved, game)
	}
	dir, header, note := im.folder.SaveDir(KindOf(game)), game.Header(), im.lookAlike(id)
	if header.Date.IsZero() {
		header.Date = im.dateFor(id, date)
	}
	name, err := im.batch.Add(dir, header.Date, id.suffix(), game.Sheet().Bytes())
	if err == nil {
		im.note(id.key, &savedGame{dir: dir, id: name})
	}
	return Result{Added, note}, store.In(dir.Path(name), err)
}

// lookAlike names a saved game that a new one might be a correction of: a pad with most of
// its rounds, where no start time tells, or a record of the same play under other names.
func (im *Importer) lookAlike(id identity) *message.Message {
	others, alike := im.saved[id.key], func(other Parsed) bool {
		return !timed(id.pad) && min(id.length, len(other.Pad.Rounds())) >= tellingRounds && resemble(id.pad, other.Pad)
	}
	if id.pad == nil {
		others, alike = im.dealt[id.key.firstDeal], func(other Parsed) bool {
			return id.firstRound != "" && sameGame(identify(other), id)
		}
	}
	for _, saved := range others {
		if other := saved.read(); other.Err == nil && alike(other) {
			return new(message.New("log.alike", saved.dir.Path(saved.id)))
		}
	}
	return nil
}

// dateFor dates a game that states no date. Two pads must not seem to have begun at one
// moment, and a record that parts from a saved one after a whole round is a version of that.
func (im *Importer) dateFor(id identity, date time.Time) time.Time {
	for _, saved := range im.saved[id.key] {
		if other := saved.read(); other.Record != nil && other.Err == nil && id.firstRound != "" && identify(other).firstRound == id.firstRound {
			return other.Header().Date
		}
	}
	taken := func(saved *savedGame) bool {
		return saved.read().Err == nil && saved.read().Pad.Begun().Unix() == date.Unix()
	}
	for id.key.isPad && slices.ContainsFunc(im.pads, taken) {
		date = date.Add(time.Second)
	}
	return date
}

// find returns the save that holds a game, at any stage or in another version, or nil.
func (im *Importer) find(id identity) *savedGame {
	var furthest *savedGame
	length := -1
	for _, saved := range im.saved[id.key] {
		if game := saved.read(); game.Err == nil {
			if other := identify(game); sameGame(other, id) && other.length > length {
				furthest, length = saved, other.length
			}
		}
	}
	if furthest != nil || !id.key.isPad {
		return furthest
	}
	if first := im.addedFrom(id); first != nil {
		return first
	}
	for _, saved := range im.pads {
		if game := saved.read(); game.Err == nil && corrects(game.Pad, id.pad) {
			return saved
		}
	}
	return nil
}

// addedFrom returns the latest pad that started as this one, whatever has become of it.
func (im *Importer) addedFrom(id identity) *savedGame {
	suffix := id.suffix()
	for _, saved := range slices.Backward(im.pads) {
		if saved.id.Original().Suffix() == suffix && saved.read().Err == nil {
			return saved
		}
	}
	return nil
}
