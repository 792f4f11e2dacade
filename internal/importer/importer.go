// Package importer adds games from elsewhere to the past games, each game once.
// It knows no screens and no language.
package importer

import (
	"bytes"
	"time"

	"tichu-bowl/internal/gamefile"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/pad"
	"tichu-bowl/internal/record"
	"tichu-bowl/internal/store"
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
)

// Importer is an import into a data folder. Any other waits until it is closed.
type Importer struct {
	folder store.Folder
	batch  *store.Batch
	saved  map[key][]*savedGame
	// padSuffixes are the ends of the saved pads' IDs.
	padSuffixes map[string]bool
}

type savedGame struct {
	dir store.SaveDir
	id  store.ID
	// identity is nil until a game with the same key comes.
	identity *identity
}

// Open starts an import. It calls waiting if it has to wait for another.
func Open(folder store.Folder, waiting func()) (*Importer, error) {
	batch, err := folder.Begin(waiting)
	if err != nil {
		return nil, store.In(string(folder), err)
	}
	im := &Importer{folder, batch, map[key][]*savedGame{}, map[string]bool{}}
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
	ids, err := dir.List()
	for _, id := range ids {
		data, _ := dir.Read(id)
		if end := bytes.Index(data, []byte("\nlarge ")); end >= 0 {
			data = data[:end+1]
		}
		start := identifySave(dir.Kind, data)
		if start == nil {
			continue
		}
		im.saved[start.key] = append(im.saved[start.key], &savedGame{dir: dir, id: id})
		if dir.Kind == store.Pad {
			im.padSuffixes[id.Suffix()] = true
		}
	}
	return err
}

func parseSave(kind store.Kind, data []byte) (game gamefile.Game) {
	if kind == store.Pad {
		game.Pad, game.Err = pad.Parse(data)
	} else {
		game.Record, _, game.Err = record.ParseSave(data)
	}
	return game
}

// identifySave returns nil for a damaged save.
func identifySave(kind store.Kind, data []byte) *identity {
	game := parseSave(kind, data)
	if game.Err != nil {
		return nil
	}
	return new(identify(game))
}

// Add saves a game unless it is there already. One without a date is given the one here.
func (im *Importer) Add(game gamefile.Game, date time.Time) (Outcome, error) {
	id := identify(game)
	if id.steps == "" {
		return Known, message.Err("log.no-round")
	}
	earlier, known := im.find(id)
	switch {
	case known || im.padSuffixes[id.suffix()]:
		return Known, nil
	case earlier != nil:
		return Extended, im.extend(earlier, game, id)
	}
	dir, header := im.folder.SaveDir(store.Tichu), game.Header()
	if game.Pad != nil {
		dir.Kind = store.Pad
	}
	if header.Date.IsZero() {
		header.Date = date
	}
	name, err := im.batch.Add(dir, header.Date, id.suffix(), game.Sheet().Bytes())
	if err == nil {
		im.saved[id.key] = append(im.saved[id.key], &savedGame{dir: dir, id: name})
	}
	return Added, store.In(dir.Path(name), err)
}

// find looks for a saved copy of a game that is at least as long or, failing that, a shorter one.
func (im *Importer) find(id identity) (earlier *savedGame, known bool) {
	for _, saved := range im.saved[id.key] {
		if saved.identity == nil {
			data, _ := saved.dir.Read(saved.id)
			saved.identity = identifySave(saved.dir.Kind, data)
		}
		switch {
		case saved.identity == nil || !sameGame(*saved.identity, id):
		case saved.identity.finished || saved.identity.length >= id.length:
			return nil, true
		case earlier == nil || saved.identity.length > earlier.identity.length:
			earlier = saved
		}
	}
	return earlier, false
}

func (im *Importer) extend(saved *savedGame, game gamefile.Game, id identity) error {
	saved.identity = nil
	return im.batch.Replace(saved.dir, saved.id, func(data []byte) ([]byte, error) {
		// It may have been played on since it was read.
		old := parseSave(saved.dir.Kind, data)
		if old.Err != nil || !sameGame(identify(old), id) || identify(old).length >= id.length {
			return nil, message.Err("file.changed")
		}
		if date := old.Header().Date; !date.IsZero() {
			game.Header().Date = date
		}
		return game.Sheet().Bytes(), nil
	})
}
