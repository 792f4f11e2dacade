package store

import (
	"cmp"
	"io"
	"os"
	"regexp"
	"slices"

	"tichu-bowl/internal/message"
)

// Identity tells the copies of a game from other games, for one kind of game.
type Identity struct {
	// Key returns what every copy of a game shares and no other game has, or "" if it
	// cannot tell. It is given the file's first keyBytes, which may end within a line.
	Key func(start []byte) string
	// Alike, if set, confirms that two files with one key are one game.
	Alike func(a, b []byte) bool
	// Continues reports whether a file has all that was entered in another, and perhaps
	// more. A damaged file continues none, and none continues it.
	Continues func(later, earlier []byte) bool
}

const keyBytes = 4096

// Copies is the files that hold one game.
type Copies struct {
	// ID is the file that counts.
	ID ID
	// Earlier files hold nothing that it lacks, and Differing ones do.
	Earlier, Differing []ID
}

// Files returns all the game's files.
func (g Copies) Files() []ID { return slices.Concat([]ID{g.ID}, g.Earlier, g.Differing) }

var ownName = regexp.MustCompile(`\d{4}-\d\d-\d\d-\d{6}-([0-9a-f]{16}|[0-9a-z]{8})`)

// Original returns the ID that a file manager or a sync tool made a copy's name from.
func (id ID) Original() ID { return cmp.Or(ID(ownName.FindString(string(id))), id) }

// originalsFirst puts the names that the program gave before any others.
func originalsFirst(a, b ID) int {
	changed := func(id ID) int { return len(id) - len(ownName.FindString(string(id))) }
	return cmp.Or(cmp.Compare(changed(a), changed(b)), cmp.Compare(a, b))
}

// Games returns each saved game once, however many copies of its file there are. Files
// are one game if one was named after the other, or if they have the same key.
func (s SaveDir) Games(identity Identity) ([]Copies, error) {
	ids, err := s.List()
	slices.SortFunc(ids, originalsFirst)
	var groups [][]ID
	byName, byKey := map[ID]int{}, map[string][]ID{}
	for _, id := range ids {
		key := identity.Key(s.Start(id))
		group, known := byName[id.Original()]
		for i := 0; !known && key != "" && i < len(byKey[key]); i++ {
			group, known = byName[byKey[key][i].Original()], s.alike(identity, id, byKey[key][i])
		}
		if !known {
			group, groups = len(groups), append(groups, nil)
		}
		groups[group] = append(groups[group], id)
		byName[id.Original()], byKey[key] = group, append(byKey[key], id)
	}
	games := make([]Copies, len(groups))
	for i, group := range groups {
		games[i] = s.choose(identity, group)
	}
	return games, err
}

func (s SaveDir) alike(identity Identity, a, b ID) bool {
	if identity.Alike == nil {
		return true
	}
	first, _ := s.Read(a)
	second, _ := s.Read(b)
	return identity.Alike(first, second)
}

// Start returns the first keyBytes of a saved game.
func (s SaveDir) Start(id ID) []byte {
	file, err := os.Open(s.Path(id))
	if err != nil {
		return nil // Whoever reads the game reports it.
	}
	defer func() { _ = file.Close() }()
	start := make([]byte, keyBytes)
	size, _ := io.ReadFull(file, start)
	return start[:size]
}

// choose counts the first file that can be read, or the furthest that continues it.
func (s SaveDir) choose(identity Identity, files []ID) Copies {
	game := Copies{ID: files[0]}
	if len(files) == 1 {
		return game
	}
	content := map[ID][]byte{}
	for _, id := range files {
		content[id], _ = s.Read(id)
	}
	continues := func(later, earlier ID) bool { return identity.Continues(content[later], content[earlier]) }
	for _, id := range files[1:] {
		damaged := !continues(game.ID, game.ID)
		if damaged && continues(id, id) || continues(id, game.ID) && !continues(game.ID, id) {
			game.ID = id
		}
	}
	for _, id := range files {
		switch {
		case id == game.ID:
		case continues(game.ID, id):
			game.Earlier = append(game.Earlier, id)
		default:
			game.Differing = append(game.Differing, id)
		}
	}
	return game
}

// Conflicts names each file of a game that differs from the one that counts.
func (s SaveDir) Conflicts(game Copies) (conflicts []error) {
	for _, other := range game.Differing {
		conflicts = append(conflicts, message.Err("file.differing", s.Path(game.ID), s.Path(other)))
	}
	return conflicts
}

// Gather is called before a game is changed or deleted, and returns the file to open. The
// game's first file takes over what counts, and the earlier copies are kept aside: left
// in place, they would look newer after the next correction. A differing file is left
// alone, and opens as itself.
func (s SaveDir) Gather(identity Identity, id ID) (ID, error) {
	games, _ := s.Games(identity)
	at := slices.IndexFunc(games, func(g Copies) bool { return g.ID == id || slices.Contains(g.Earlier, id) })
	if at < 0 || len(games[at].Earlier) == 0 {
		return id, nil
	}
	files := append(games[at].Earlier, games[at].ID)
	slices.SortFunc(files, originalsFirst)
	first, data, err := s.Open(files[0])
	if err != nil {
		return id, err
	}
	defer first.Abandon()
	for _, other := range files[1:] {
		if data, err = s.absorb(identity, first, data, other); err != nil {
			return id, err
		}
	}
	return files[0], nil
}

// absorb moves a copy aside, after taking from it what the first file lacks.
func (s SaveDir) absorb(identity Identity, first *Save, data []byte, id ID) ([]byte, error) {
	other, copied, err := s.Open(id)
	if err != nil {
		return nil, err
	}
	defer other.Abandon()
	if !identity.Continues(data, copied) {
		if !identity.Continues(copied, data) {
			return data, nil // It has changed since it was compared.
		}
		if err := replace(first.Path(), copied); err != nil {
			return nil, In(first.Path(), err)
		}
		data = copied
	}
	return data, In(other.Path(), s.Folder.moveAside(s.name(id)))
}
