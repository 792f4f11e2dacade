package history

import (
	"bufio"
	"errors"
	"hash/maphash"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// scanner reads a history without holding it, which Load does.
type scanner struct {
	open func() (io.ReadCloser, error)
}

var errNotPlain = errors.New("not as it was written")

func (h History) scanner() (scanner, error) {
	s := scanner{func() (io.ReadCloser, error) { return os.Open(h.Folder.Path(historyFile)) }}
	err := s.eachLine(func(_ int, line string) error {
		if !utf8.ValidString(line) || strings.ContainsAny(line, "\r\x00") {
			return errNotPlain
		}
		return nil
	})
	if err == nil {
		return s, nil
	}
	// It is missing, or another program has saved it.
	data, err := h.Folder.Read(historyFile)
	if err != nil {
		return s, err
	}
	decoded, err := text.DecodeSave(data)
	s.open = func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(decoded)), nil }
	return s, err
}

// eachLine calls do with the lines under the first, less blank ones and a last
// one that was cut off.
func (s scanner) eachLine(do func(number int, line string) error) error {
	file, err := s.open()
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	lines := bufio.NewReaderSize(file, 1<<16)
	for number, ended := 1, false; !ended; number++ {
		line, err := lines.ReadString('\n')
		line, ended = strings.TrimSuffix(line, "\n"), errors.Is(err, io.EOF)
		switch {
		case err != nil && !ended, ended && line == "":
		case number == 1 && strings.Contains(line, "\r"):
			err = errNotPlain
		case number == 1:
			err = checkHistoryHead(line)
		case strings.TrimSpace(line) != "" && (!ended || wholeLine(line)):
			err = do(number, line)
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
	}
	return nil
}

// storedGame is a game with what has become of it.
type storedGame struct {
	// first is as it was added or brought back, and now as it is or was when deleted.
	first, now Entry
	deleted    bool
}

// eachGame calls do with every game that was ever added. Those that have been
// changed come last, and only they are held.
func (s scanner) eachGame(do func(storedGame)) error {
	repeated, err := s.repeatedIDs()
	if err != nil {
		return err
	}
	var changed []*storedGame
	byID, reader := map[string]*storedGame{}, historyReader{}
	err = s.eachLine(func(number int, line string) error {
		e, deleted, err := reader.entry(line)
		switch game := byID[e.ID]; {
		case err != nil:
			return message.Err("file.line", number, err)
		case game == nil && deleted:
		case game == nil && !repeated(e.ID):
			do(storedGame{first: e, now: e})
		case game == nil:
			byID[e.ID] = &storedGame{first: e, now: e}
			changed = append(changed, byID[e.ID])
		case deleted:
			game.deleted = true
		case game.deleted:
			*game = storedGame{first: e, now: e}
		default:
			game.now = e
		}
		return nil
	})
	for _, game := range changed {
		do(*game)
	}
	return err
}

// repeatedIDs returns a test that is true of every ID on several lines, and of few others.
func (s scanner) repeatedIDs() (func(id string) bool, error) {
	seed := maphash.MakeSeed()
	hash := func(id string) uint32 { return uint32(maphash.String(seed, id)) }
	var hashes chunks[uint32]
	err := s.eachLine(func(_ int, line string) error {
		id, _, _ := strings.Cut(line, "\t")
		hashes.add(hash(id))
		return nil
	})
	sorted := slices.Concat(hashes.pieces...)[:hashes.length]
	slices.Sort(sorted)
	repeated := map[uint32]bool{}
	for i := 1; i < len(sorted); i++ {
		if sorted[i] == sorted[i-1] {
			repeated[sorted[i]] = true
		}
	}
	return func(id string) bool { return repeated[hash(id)] }, err
}
