package history

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode/utf8"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// The history is a line for each change, so that adding a game does not rewrite
// the rest. The last line with an ID counts.
const (
	historyFile    = "bowling/history.tsv"
	historyMagic   = "tichu-bowl-history"
	historyVersion = 1
	deletedMark    = "deleted"
)

var historyHead = historyMagic + "\t" + strconv.Itoa(historyVersion) + "\n"

func appendEntry(lines []byte, id string, f fields) []byte {
	lines = append(lines, id...)
	for _, field := range f.list() {
		lines = append(append(lines, '\t'), field...)
	}
	return append(lines, '\n')
}

func checkHistoryHead(line string) error {
	magic, number, _ := strings.Cut(strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF")), "\t")
	switch stated, _ := strconv.Atoi(number); {
	case magic != historyMagic || stated < 1:
		return message.Err("file.line", 1, message.Err("file.damaged"))
	case stated > historyVersion:
		return message.Err("file.newer", stated)
	}
	return nil
}

// scanner yields the file's lines with their endings, from the top each time.
type scanner func(yield func(line string) bool) error

func scanBytes(data []byte) (scanner, error) {
	decoded, err := text.DecodeSave(data)
	return func(yield func(string) bool) error {
		strings.Lines(decoded)(yield)
		return nil
	}, err
}

// scanFile reads the history without holding it, unless another program has saved it.
func (h History) scanFile() (scanner, error) {
	fromDisk := func(yield func(string) bool) error {
		file, err := os.Open(h.Folder.Path(historyFile))
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		for lines := bufio.NewReaderSize(file, 1<<16); ; {
			line, err := lines.ReadString('\n')
			if err != nil && !errors.Is(err, io.EOF) {
				return err
			}
			if line == "" || !yield(line) {
				return nil
			}
		}
	}
	plain := true
	err := fromDisk(func(line string) bool {
		plain = utf8.ValidString(line) && !strings.ContainsAny(line, "\r\x00") && line != "\uFEFF"
		return plain
	})
	if err == nil && plain {
		return fromDisk, nil
	}
	data, err := h.Folder.Read(historyFile)
	if err != nil {
		return nil, err
	}
	return scanBytes(data)
}

// eachLine calls do with the lines under the first, less blank ones and a last
// one that was cut off.
func (s scanner) eachLine(do func(number int, line string) error) (err error) {
	number := 0
	readErr := s(func(line string) bool {
		number++
		line, ended := strings.CutSuffix(line, "\n")
		if number == 1 {
			err = checkHistoryHead(line)
		} else if strings.TrimSpace(line) != "" && (ended || wholeLine(line)) {
			err = do(number, line)
		}
		return err == nil
	})
	return cmp.Or(readErr, err)
}

// eachEntry calls do with the game of each line. That of a deletion has only its ID.
func (s scanner) eachEntry(do func(Entry)) error {
	days := knownDays{}
	return s.eachLine(func(number int, line string) error {
		e, err := parseLine(line, days)
		if err != nil {
			return message.Err("file.line", number, err)
		}
		do(e)
		return nil
	})
}

// parseHistory returns deleted games too.
func parseHistory(data []byte) ([]Entry, error) {
	lines, err := scanBytes(data)
	if err != nil {
		return nil, err
	}
	size := bytes.Count(data, []byte("\n"))
	entries, places := make([]Entry, 0, size), make(map[string]int, size)
	err = lines.eachEntry(func(e Entry) {
		if at, known := places[e.ID]; known {
			entries[at] = e
		} else if !e.Deleted() {
			places[e.ID], entries = len(entries), append(entries, e)
		}
	})
	if err != nil {
		return nil, err
	}
	return entries, nil
}

func wholeLine(line string) bool {
	_, err := parseLine(line, knownDays{})
	return err == nil
}

// knownDays saves reading again the dates that repeat.
type knownDays map[string]calendar.Day

func parseLine(line string, days knownDays) (e Entry, err error) {
	e.ID, line, _ = strings.Cut(line, "\t")
	// A spreadsheet pads a short row with empty cells.
	if strings.TrimRight(line, "\t") == deletedMark {
		return e, nil
	}
	if strings.Count(line, "\t") != len(fieldNames)-1 {
		return e, message.Err("file.damaged")
	}
	var f fields
	cutFields(line, &f.date, &f.bowler, &f.number, &f.score, &f.Frames, &f.Scoring, &f.Leaves, &f.match)
	if e.Day = days[f.date]; e.Day == 0 {
		if e.Day, err = calendar.ParseDay(f.date); err != nil {
			return e, err
		}
		days[f.date] = e.Day
	}
	e.Number, err = strconv.Atoi(f.number)
	if err != nil || f.bowler == "" {
		return e, message.Err("file.damaged")
	}
	// The file may have been edited, and names go to the terminal.
	e.Bowler, e.Match = text.Safe(f.bowler), f.match
	game, err := f.Game()
	if err == nil && f.score != "" {
		e.Score, err = ParseScore(f.score)
	}
	if err != nil {
		return e, err
	}
	hasBalls, err := e.SetGame(game, f.score != "")
	if !hasBalls && f.score == "" {
		err = message.Err("history.no-score")
	}
	return e, err
}

func cutFields(line string, into ...*string) {
	for _, field := range into {
		*field, line, _ = strings.Cut(line, "\t")
	}
}

// strayHistories names the copies of the history that have lines which it lacks.
func (h History) strayHistories() (conflicts []error) {
	own := h.Folder.Path(historyFile)
	files, _ := os.ReadDir(filepath.Dir(own)) // Reading the history reports it.
	for _, file := range files {
		name := file.Name()
		if name == filepath.Base(own) || filepath.Ext(name) != ".tsv" || strings.HasPrefix(name, ".") {
			continue
		}
		other, _ := h.Folder.Read("bowling/" + name)
		data, _ := h.Folder.Read(historyFile)
		if bytes.Contains(other, []byte(historyMagic)) && !bytes.HasPrefix(data, other) {
			conflicts = append(conflicts, message.Err("history.stray", h.Folder.Path("bowling/"+name), own))
		}
	}
	return conflicts
}
