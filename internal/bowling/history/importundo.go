package history

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"hash/crc32"
	"io"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
)

const lastImportFile = "bowling/last-import.json"

// importedLines says which of the history's lines the last import wrote. An import only adds
// lines, so without them the history is as if it had never been made.
type importedLines struct {
	// Before counts the lines above them, less the heading and blank ones.
	Before int    `json:"before"`
	Count  int    `json:"count"`
	Sum    uint32 `json:"crc32"`
}

// add takes whole lines, with their endings.
func (l *importedLines) add(lines []byte) {
	l.Count += bytes.Count(lines, []byte("\n"))
	l.Sum = crc32.Update(l.Sum, crc32.IEEETable, lines)
}

func (h History) setLastImport(lines importedLines) error {
	return h.Folder.Change(lastImportFile, func([]byte) ([]byte, error) { return json.Marshal(lines) })
}

func (h History) lastImport() (lines importedLines, err error) {
	data, err := h.Folder.Read(lastImportFile)
	if err == nil && len(data) > 0 && json.Unmarshal(data, &lines) != nil {
		err = message.Err("file.damaged")
	}
	return lines, store.In(h.Folder.Path(lastImportFile), err)
}

// Undone is what taking an import back did, or in a dry run would do. It is empty if there is none to take back.
type Undone struct {
	// Removed counts the games that the import had added, and Returned those that it had replaced.
	Removed, Returned int
	// Changed has the games that were corrected or deleted since, as they were imported. They stay as they are.
	Changed []Entry
	// Kept is the file that has the games which were taken out.
	Kept string
}

// UndoImport takes back the last import that changed the history, once.
func (h History) UndoImport(dryRun bool) (Undone, error) {
	var u undoing
	err := h.Folder.Rewrite(historyFile, func() (_ store.Content, err error) {
		if u.lines, err = h.lastImport(); err != nil || u.lines.Count == 0 {
			return nil, err
		}
		if u.stored, err = h.scanFile(); err == nil {
			err = u.plan()
		}
		if err != nil || dryRun {
			return nil, store.In(h.Folder.Path(historyFile), err)
		}
		if u.Removed+u.Returned > 0 {
			u.Kept, err = h.Folder.Keep(keptGames, u.rows)
		}
		return func(out io.Writer) error {
			if err := u.write(out); err != nil {
				return err
			}
			return h.setLastImport(importedLines{})
		}, err
	})
	return u.Undone, err
}

type undoing struct {
	Undone
	lines  importedLines
	stored scanner
	// changed has the IDs of the lines after the import's.
	changed map[string]bool
	// rows is the sheet to keep.
	rows []byte
}

// eachLine gives do each line's ID and the rest of it, and its place counted from the import's first.
func (u *undoing) eachLine(do func(at int, id, rest string)) error {
	at := -u.lines.Before
	return u.stored.eachLine(func(_ int, line string) error {
		id, rest, _ := strings.Cut(line, "\t")
		do(at, id, rest)
		at++
		return nil
	})
}

func (u *undoing) imported(at int) bool { return at >= 0 && at < u.lines.Count }

func (u *undoing) plan() error {
	found := importedLines{Before: u.lines.Before}
	u.changed = map[string]bool{}
	err := u.eachLine(func(at int, id, rest string) {
		if u.imported(at) {
			found.add([]byte(id + "\t" + rest + "\n"))
		} else if at >= 0 {
			u.changed[id] = true
		}
	})
	if err != nil {
		return err
	}
	if found != u.lines {
		return message.Err("history.undo-edited")
	}
	// An import replaces a game by deleting it and adding it again on the next line.
	replaced := ""
	u.rows = []byte(keptHead)
	return u.eachLine(func(at int, id, rest string) {
		switch {
		case !u.imported(at):
		case rest == deletedMark:
			replaced = id
		case u.changed[id]:
			e, _ := parseLine(id+"\t"+rest, knownDays{}) // It is as the import wrote it.
			u.Changed = append(u.Changed, e)
		case id == replaced:
			u.Returned, u.rows = u.Returned+1, append(u.rows, rest+"\n"...)
		default:
			u.Removed, u.rows = u.Removed+1, append(u.rows, rest+"\n"...)
		}
	})
}

// write copies the history without the import's lines. The writer keeps any error for Flush.
func (u *undoing) write(to io.Writer) error {
	out := bufio.NewWriterSize(to, 1<<16)
	_, _ = out.WriteString(historyHead)
	err := u.eachLine(func(at int, id, rest string) {
		if !u.imported(at) || u.changed[id] {
			_, _ = out.WriteString(id + "\t" + rest + "\n")
		}
	})
	return cmp.Or(err, out.Flush())
}
