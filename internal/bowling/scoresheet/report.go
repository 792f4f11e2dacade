package scoresheet

import (
	"slices"
	"strconv"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

// remark is something that an import tells of some rows.
type remark int

const (
	emptyRemark remark = iota
	absentRemark
	vacantRemark
	summaryRemark
	otherTableRemark
	dateAboveRemark
	nameAboveRemark
	remarkCount
)

var remarkKeys = [remarkCount]message.Key{
	"sheet.passed-empty", "sheet.passed-absent", "sheet.passed-vacant", "sheet.passed-summary", "sheet.passed-table",
	"sheet.date-above", "sheet.name-above",
}

// mostListed is how many rows or names a report gives, before it counts the rest.
const mostListed = 20

type rowList struct {
	first       []string
	count, last int
}

func (l *rowList) add(row int) {
	if row == l.last {
		return
	}
	l.count, l.last = l.count+1, row
	if len(l.first) <= mostListed {
		l.first = append(l.first, strconv.Itoa(row))
	}
}

// Reading is the games of a sheet, and how they were read.
type Reading struct {
	Games           *history.Batch
	sheet, encoding string
	sideways        bool
	columns         []string
	remarks         [remarkCount]rowList
	// unused names the flags that the sheet had no need of.
	unused []string
}

// takeColumns notes the headings of the columns that a table's games come from.
func (r *Reading) takeColumns(c *columns) {
	var names []string
	for at, role := range c.roles(Games, 0) {
		withFrames := at == c.fields[scoringField] || at == c.fields[leavesField] || at == c.fields[matchField]
		if withFrames || role != "" && (role != framesRole || at == c.fields[framesField]) {
			names = append(names, c.title(at))
		}
	}
	if first, last := c.balls[0][0], slices.Max(c.balls[len(c.balls)-1][:]); first != nowhere && last != nowhere {
		names = append(names, text.Excerpt(c.written[first])+" … "+text.Excerpt(c.written[last]))
	}
	for _, name := range names {
		if len(r.columns) <= mostListed && !slices.Contains(r.columns, name) {
			r.columns = append(r.columns, name)
		}
	}
}

// Report says what was taken, and what was passed over and why.
func (r *Reading) Report() []message.Message {
	var report []message.Message
	say := func(key message.Key, args ...any) { report = append(report, message.New(key, args...)) }
	if r.sheet != "" {
		say("sheet.took-sheet", r.sheet)
	}
	if r.sideways {
		say("sheet.took-sideways")
	}
	if r.encoding != "" {
		say("sheet.took-encoding", r.encoding)
	}
	if r.Games.Len() > 0 {
		bowlers := r.Games.Bowlers()
		say("sheet.took-columns", spreadsheet.List(r.columns, mostListed))
		say("sheet.took-bowlers", len(bowlers), spreadsheet.List(bowlers, mostListed))
	}
	for kind, rows := range r.remarks {
		if rows.count > 0 {
			say(remarkKeys[kind], rows.count, spreadsheet.List(rows.first, mostListed))
		}
	}
	for _, flag := range r.unused {
		say("sheet.flag-unused", flag)
	}
	return report
}

// Result says what became of the games, or in a dry run would.
func Result(tally history.Tally, dryRun bool) []message.Message {
	added, replaced := message.Key("cli.imported"), message.Key("sheet.replaced")
	if dryRun {
		added, replaced = "sheet.would-add", "sheet.would-replace"
	}
	summary := []message.Message{message.New(added, tally.Added, tally.Known)}
	if tally.Replaced > 0 {
		summary = append(summary, message.New(replaced, tally.Replaced))
	}
	if tally.Deleted > 0 {
		summary = append(summary, message.New("cli.left-deleted", tally.Deleted))
	}
	return append(summary, tally.Overruled...)
}

// Undone says what taking the last import back did, or in a dry run would.
func Undone(undone history.Undone, dryRun bool) []message.Message {
	said := []message.Message{message.New("history.undone", undone.Removed, undone.Returned)}
	if undone.Removed+undone.Returned+len(undone.Changed) == 0 {
		said[0] = message.New("history.undo-nothing")
	} else if dryRun {
		said[0].Key = "history.would-undo"
	}
	for _, e := range undone.Changed {
		said = append(said, message.New("history.undo-changed", e.Bowler, e.Number, e.Day))
	}
	if undone.Kept != "" {
		said = append(said, message.New("history.undo-kept", undone.Kept))
	}
	return said
}

// ChangeLine writes a game that is added or corrected, in columns that line up.
func ChangeLine(change history.Change) string {
	const nameColumns = 24
	score := strconv.Itoa(change.Score)
	line := change.Day.String() + "  " + text.Pad(change.Bowler, nameColumns) + " " +
		text.PadLeft("#"+strconv.Itoa(change.Number), 3) + "  "
	if change.Replaces {
		return line + text.PadLeft(strconv.Itoa(change.Was), 3) + " → " + score
	}
	return line + text.PadLeft(score, 3)
}
