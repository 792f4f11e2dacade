package club

import (
	"cmp"
	"encoding/json"
	"hash/crc32"
	"maps"
	"slices"
	"time"

	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/parallel"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/importer"
)

// cacheFile spares refereeing every record again. Its number changes with Game.
const cacheFile = "cache/standings-3.json"

// Book is a club's games, the oldest first, and its merged names.
type Book struct {
	Games  []Summary
	Merges alias.Merges
	// Problems name each file that is left out, and each merge that a game contradicts.
	Problems []error
}

// cached is a game, with what tells whether its file has changed since.
type cached struct {
	Size     int
	Checksum uint32
	Game     Summary
}

// summaries are kept by their file's kind and ID.
type summaries map[string]cached

type savedGame struct {
	dir store.SaveDir
	id  store.ID
	cached
	err error
}

func (s *savedGame) key() string { return string(s.id) + "." + string(s.dir.Kind) }

// Load reads every saved game. A file that cannot be read stops no other.
func Load(folder store.Folder) Book {
	var book Book
	var saved []savedGame
	for _, kind := range []store.Kind{store.Tichu, store.Pad} {
		dir := folder.SaveDir(kind)
		games, err := dir.Games(importer.Identity(kind))
		book.leaveOut(err)
		for _, game := range games {
			saved = append(saved, savedGame{dir: dir, id: game.ID})
			book.Problems = append(book.Problems, dir.Conflicts(game)...)
		}
	}
	readAll(folder, saved)
	slices.SortFunc(saved, func(a, b savedGame) int {
		return cmp.Or(a.Game.Date.Compare(b.Game.Date), cmp.Compare(a.id, b.id))
	})
	for _, s := range saved {
		book.leaveOut(store.In(s.dir.Path(s.id), s.err))
		if s.err == nil {
			book.Games = append(book.Games, s.Game)
		}
	}
	merges, err := mergesFile(folder).Load()
	book.Merges = merges
	book.leaveOut(err)
	book.checkMerges()
	return book
}

func (b *Book) leaveOut(err error) {
	if err != nil {
		b.Problems = append(b.Problems, message.Err("club.left-out", err))
	}
}

// readAll fills in the games, on every core. The cache is only a short cut, so
// its failures are passed over.
func readAll(folder store.Folder, saved []savedGame) {
	var cache summaries
	if data, _ := folder.Read(cacheFile); json.Unmarshal(data, &cache) != nil {
		cache = nil
	}
	parallel.Each(len(saved), func(i int) { saved[i].err = saved[i].read(cache) })

	fresh := summaries{}
	for _, s := range saved {
		if s.err == nil {
			fresh[s.key()] = s.cached
		}
	}
	if !maps.EqualFunc(fresh, cache, cached.sameFile) {
		_ = folder.Change(cacheFile, func([]byte) ([]byte, error) { return json.Marshal(fresh) })
	}
}

func (s cached) sameFile(other cached) bool {
	return s.Size == other.Size && s.Checksum == other.Checksum
}

func (s *savedGame) read(cache summaries) error {
	data, err := s.dir.Read(s.id)
	if err != nil {
		return err
	}
	s.Size, s.Checksum = len(data), crc32.ChecksumIEEE(data)
	if known, found := cache[s.key()]; found && known.sameFile(s.cached) {
		s.Game = known.Game
		return nil
	}
	game := importer.ParseSave(s.dir.Kind, data)
	if game.Err != nil {
		return game.Err
	}
	s.Game = summarise(game)
	if s.Game.Date.IsZero() && len(s.id) >= len(time.DateOnly) {
		// A game without a date counts on the day that it was saved here.
		s.Game.Date, _ = time.Parse(time.DateOnly, string(s.id[:len(time.DateOnly)]))
	}
	return nil
}
