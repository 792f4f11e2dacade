package importer

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/pad"
)

// update brings a save up to date from a file of the same game, if that has anything new.
func (im *Importer) update(saved *savedGame, game Parsed) (Result, error) {
	result, err := compare(saved, game)
	if err != nil || result.Outcome == Known {
		return result, err
	}
	old := saved.read()
	saved.game = nil
	saved.id, err = saved.dir.Gather(Identity(saved.dir.Kind), saved.id)
	if err != nil {
		return result, err
	}
	err = im.batch.Replace(saved.dir, saved.id, func(data []byte) ([]byte, error) {
		// It may have been played on since it was read.
		if now := ParseSave(saved.dir.Kind, data); !continues(now, old) || !continues(old, now) {
			return nil, message.Err("file.changed")
		}
		if result.Outcome == Corrected {
			kept, err := saved.dir.Keep(saved.id, data)
			if err != nil {
				return nil, err
			}
			result.Note = new(message.New("log.pad-corrected", changes(old.Pad, game.Pad), kept))
		}
		keepDate(old, game)
		return game.Sheet().Bytes(), nil
	})
	if k := identify(game).key; err == nil && !slices.Contains(im.saved[k], saved) {
		im.saved[k] = append(im.saved[k], saved)
	}
	return result, err
}

// compare says what a file would do to the save of its game.
func compare(saved *savedGame, game Parsed) (Result, error) {
	old := saved.read()
	was, id := identify(old), identify(game)
	same := was.key == id.key && sameGame(was, id)
	if game.Pad != nil && timed(game.Pad) && game.Pad.Begun().Equal(old.Pad.Begun()) {
		same = continues(old, game) || game.Pad.Continues(old.Pad) && !was.finished
	}
	// A swap, an end or a new date is news, though it adds no round.
	further := game.Pad != nil && continues(game, old) && !continues(old, game)
	switch path := saved.dir.Path(saved.id); {
	case game.Pad != nil && was.length > id.length && continues(old, game):
		return Result{Known, new(message.New("log.pad-longer", path))}, nil
	case same && (was.finished || was.length >= id.length && !further):
		return Result{Outcome: Known}, nil
	case game.Pad != nil && superseded(saved, game):
		return Result{Known, new(message.New("log.pad-superseded", path))}, nil
	case same:
		return Result{Outcome: Extended}, nil
	case len(game.Pad.Written()) < len(old.Pad.Written())-1:
		return Result{}, message.Err("log.pad-shorter", path)
	}
	return Result{Outcome: Corrected}, nil
}

// superseded says that a pad has been in this save, and has been corrected since.
func superseded(saved *savedGame, game Parsed) bool {
	id := identify(game)
	return saved.id.Original().Suffix() == id.suffix() && identify(saved.read()).steps != id.steps ||
		slices.ContainsFunc(saved.dir.Kept(saved.id.Original()), func(data []byte) bool {
			return continues(ParseSave(store.Pad, data), game)
		})
}

// changes names the rounds that a correction has changed.
func changes(old, corrected *pad.Pad) message.Message {
	var rounds []string
	for i, round := range old.Written() {
		if i >= len(corrected.Written()) || corrected.Written()[i] != round || old.Players == corrected.Players && old.Seated(i) != corrected.Seated(i) {
			rounds = append(rounds, strconv.Itoa(i+1))
		}
	}
	if rounds == nil {
		return message.New("log.pad-header-changed")
	}
	return message.New("log.pad-rounds-changed", strings.Join(rounds, ", "), len(rounds))
}

// keepDate gives a game the date of the save that it replaces, unless it has been given a new one.
func keepDate(old, game Parsed) {
	date := old.Header().Date
	if date.IsZero() || game.Pad != nil && redated(game.Pad) {
		return
	}
	game.Header().Date = old.begun()
	if game.Pad != nil {
		game.Pad.SetDate(date)
	}
}
