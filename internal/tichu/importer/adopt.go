package importer

import (
	"os"
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/tichu"
)

// Adopted is a game from a file, in the save where it goes on.
type Adopted struct {
	Parsed
	// Save is claimed. A new one is not written until the game changes.
	Save *store.Save
	// Note, if set, says how the game differs from the file.
	Note *message.Message
}

// Adopt finds the save in which a game from a file goes on: the file itself if it is one
// of the data folder's, or the save that has the game already, or else a new one.
func Adopt(folder store.Folder, game Parsed, path string, now time.Time) (Adopted, error) {
	dir, id := folder.SaveDir(KindOf(game)), identify(game)
	if own, isOwn := dir.Find(path); isOwn {
		return Reopen(dir, own)
	}
	date := now
	// Where the folder cannot be read, a new save is still right.
	if im, err := Open(folder, func() {}); err == nil {
		defer im.Close()
		if saved := im.findToOpen(id, path); saved != nil {
			result, err := im.update(saved, game)
			if err != nil {
				return Adopted{}, err
			}
			if result.Outcome == Known && identify(saved.read()).length > id.length {
				result.Note = new(message.New("log.played-on"))
			}
			adopted, err := Reopen(dir, saved.id)
			adopted.Note = result.Note
			return adopted, err
		}
		date = im.dateFor(id, now)
	}
	if game.Header().Date.IsZero() {
		game.Header().Date = date
	}
	if id.steps == "" {
		return Adopted{Parsed: game, Save: dir.New(now)}, nil
	}
	save, err := dir.Adopt(now, id.suffix())
	return Adopted{Parsed: game, Save: save}, err
}

// findToOpen is find, but takes a pad of a few rounds and no time for the start of a new
// game, unless this very file has started one that is not over.
func (im *Importer) findToOpen(id identity, path string) *savedGame {
	switch {
	case id.key.isPad && timed(id.pad), id.key.isPad && (id.finished || id.length >= tellingRounds):
		return im.find(id)
	case id.steps == "":
		return nil
	case !id.key.isPad:
		return im.find(id)
	}
	saved := im.addedFrom(id)
	if saved == nil || saved.read().Pad.Outcome() != tichu.Unfinished {
		return nil
	}
	if info, err := os.Stat(path); err == nil && id.date.IsZero() && info.ModTime().Unix() > saved.read().Pad.Begun().Unix() {
		return nil
	}
	return saved
}

// Reopen claims a saved game, with all that its copies hold.
func Reopen(dir store.SaveDir, id store.ID) (Adopted, error) {
	id, err := dir.Gather(Identity(dir.Kind), id)
	if err != nil {
		return Adopted{}, err
	}
	save, data, err := dir.Open(id)
	if err != nil {
		return Adopted{}, err
	}
	game := ParseSave(dir.Kind, data)
	if game.Err != nil {
		save.Close()
	}
	return Adopted{Parsed: game, Save: save}, store.In(save.Path(), game.Err)
}
