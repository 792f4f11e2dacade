package scoresheet

import (
	"cmp"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
)

// place is whose games a row has, and when. Written in a row, any part may be empty.
type place struct {
	date, bowler, team string
	number             int
	// A workbook says which empty cells are merged, and those are no slips.
	dateMerged, nameMerged bool
}

// filler fills the empty date and name cells of a sheet that writes each only where
// it changes, as merged cells do. In a sheet that repeats them, an empty one is a slip.
type filler struct {
	last place
	// lastRow is where last was, and lastNamed whether that row had its name written.
	lastRow   int
	lastNamed bool
	// inSummary is set from a label of totals to the next game.
	inSummary bool
	// datesWritten is set once any row has had a date of its own.
	datesWritten bool
	// These are the first rows to have something filled in.
	dateFilled, nameFilled, nameOverDays int
	// These are set once the sheet has written what it could have left out.
	repeatsDates, repeatsNames, namesReturn bool
}

// continuesName reports whether a row without a name goes on with the bowler above.
func (c *filler) continuesName(written place, row int, oneGameARow bool) bool {
	switch {
	case c.last.bowler == "":
		return false
	case written.nameMerged, written.date != "" && written.date != c.last.date:
		return true
	case written.number > 0:
		return written.number > c.last.number
	}
	return row == c.lastRow+1 && oneGameARow && written.date == ""
}

// fill returns the place with its date and name, and remembers it for the next row.
func (c *filler) fill(written place, row int) place {
	filled := written
	filled.date, filled.bowler = cmp.Or(written.date, c.last.date), cmp.Or(written.bowler, c.last.bowler)
	sameDay := filled.date == c.last.date
	if row == c.lastRow+1 && sameDay {
		newTeam := written.team != "" && written.team != c.last.team
		c.repeatsDates = c.repeatsDates || written.date != "" && c.lastNamed && written.bowler != "" && !newTeam
		c.repeatsNames = c.repeatsNames || written.bowler == c.last.bowler
	}
	if written.date == "" && filled.date != "" && !written.dateMerged {
		c.dateFilled = cmp.Or(c.dateFilled, row)
	}
	if written.bowler == "" && !written.nameMerged {
		c.nameFilled = cmp.Or(c.nameFilled, row)
	}
	if written.bowler == "" && !written.nameMerged && !sameDay {
		c.nameOverDays = cmp.Or(c.nameOverDays, row)
	}
	c.inSummary = false
	c.datesWritten = c.datesWritten || written.date != ""
	c.last, c.lastRow, c.lastNamed = filled, row, written.bowler != ""
	return filled
}

// passOver notes a row of totals, whose label may be merged over the next rows.
func (c *filler) passOver(written place, row int) {
	if written.bowler != "" || written.number > 0 {
		c.inSummary, c.last.number = true, written.number
		c.lastRow, c.lastNamed = row, false
	}
	if isDate(written.date) {
		c.last.date = written.date
	}
}

// check refuses a cell that was filled in where the sheet's other rows speak against it.
func (c *filler) check() error {
	switch {
	case c.dateFilled > 0 && c.repeatsDates:
		return spreadsheet.InRow(c.dateFilled, message.Err("sheet.no-date"))
	case c.nameFilled > 0 && c.repeatsNames:
		return spreadsheet.InRow(c.nameFilled, message.Err("sheet.no-bowler"))
	case c.nameOverDays > 0 && c.namesReturn:
		return spreadsheet.InRow(c.nameOverDays, message.Err("sheet.no-bowler"))
	}
	return nil
}
