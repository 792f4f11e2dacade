package kit

import (
	"slices"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/text"
)

// Row is a line of a Form: a text field if Input is set, otherwise a choice
// that shows Value and is changed by Step.
type Row struct {
	Label, Note string
	Input       *Input
	Value       string
	Step        func(step int)
	// Press makes the row something to do, in place of a field or a choice.
	Press func()
	// Known are offered on a line under a field of names.
	Known *KnownNames
}

func (r Row) offersNames() bool { return r.Known != nil && len(r.Known.Names) > 0 }

// Toggle returns a choice between two values.
func Toggle(label, note string, on *bool, offText, onText string) Row {
	row := Row{Label: label, Note: note, Value: offText, Step: func(int) { *on = !*on }}
	if *on {
		row.Value = onText
	}
	return row
}

// Choice is a row whose arrows move at through count choices. value names the present one.
func Choice[T ~int | ~uint8](label, note, value string, at *T, count int) Row {
	return Row{Label: label, Note: note, Value: value, Step: func(step int) { *at = T(Cycle(int(*at), step, count)) }}
}

// Count is a row whose arrows move n from 1 to most.
func Count(label, note string, n *int, most int) Row {
	return Row{Label: label, Note: note, Value: strconv.Itoa(*n), Step: func(step int) { *n = 1 + Cycle(*n-1, step, most) }}
}

// Form is a cursor over rows. Its owner makes the rows afresh for each call, so
// they can come and go with the answers.
type Form struct {
	At int
	// picking says that the cursor is on the names under its row.
	picking bool
	// problem is shown under the rows until the next change.
	problem string
}

// Refuse shows a problem and moves to the field that has it.
func (f *Form) Refuse(rows []Row, field *Input, problem string) {
	f.At, f.problem = max(0, slices.IndexFunc(rows, func(row Row) bool { return row.Input == field })), problem
	f.picking = false
}

// Say shows a problem where the cursor is.
func (f *Form) Say(problem string) { f.problem = problem }

// move steps through the rows, and the names under them.
func (f *Form) move(rows []Row, step int) {
	if rows[f.At].offersNames() && f.picking == (step < 0) {
		f.picking = !f.picking
		return
	}
	f.At = Cycle(f.At, step, len(rows))
	f.picking = step < 0 && rows[f.At].offersNames()
}

// Bind adds the form's keys and text field to a page.
func (f *Form) Bind(page *Page, rows []Row) {
	f.At = min(f.At, len(rows)-1)
	move := func(step int) { f.move(rows, step) }
	if len(rows) > 1 || rows[0].offersNames() {
		page.Keys = append(page.Keys, UpDown.Steps("key.choose", move), Tab.Steps("key.choose", move).Quiet())
	}
	row := rows[f.At]
	if row.Press != nil {
		page.Keys = append(page.Keys, Enter.Does("key.confirm", row.Press))
		return
	}
	if f.picking = f.picking && row.offersNames(); f.picking {
		page.Keys = append(page.Keys, row.Known.keys(row.Input, func() { f.problem = "" })...)
	}
	if row.Input != nil {
		page.Field = func(msg tea.KeyMsg) {
			f.problem, f.picking = "", false
			row.Input.Key(msg)
		}
		return
	}
	change := func(step int) {
		f.problem = ""
		row.Step(step)
	}
	page.Keys = append(page.Keys, LeftRight.Steps("key.change", change), Space.Steps("key.change", change).Quiet())
}

// Draw draws the rows in a panel, with the problem or the row's note under it.
func (f *Form) Draw(c Canvas, title string, rows []Row) {
	const noteRows = 3
	f.At = min(f.At, len(rows)-1)
	labels, lines, cursorEnd := 0, 0, 0
	for i, row := range rows {
		if lines++; row.offersNames() {
			lines++
		}
		if i == f.At {
			cursorEnd = lines
		}
		if row.Press == nil {
			labels = max(labels, text.Width(row.Label))
		}
	}
	c = c.Middle(76, lines+4+noteRows)
	panel := c.Sub(0, 0, c.W, c.H-noteRows).Panel(title)
	panel = panel.Inset(0, min(1, max(0, (panel.H-lines)/2)))
	y, column := min(0, panel.H-cursorEnd), labels+5
	for i, row := range rows {
		f.drawRow(panel.Sub(0, y, panel.W, 1), row, i, column)
		if y++; row.offersNames() {
			clicked := func() { f.At, f.picking, f.problem = i, true, "" }
			row.Known.draw(panel.Sub(2, y, panel.W-2, 1), row.Input, f.picking && i == f.At, clicked)
			y++
		}
	}
	under := c.Sub(2, c.H-noteRows, c.W-4, noteRows)
	if f.problem != "" {
		under.Paragraph(0, Bad, f.problem)
	} else {
		under.Paragraph(0, Muted, rows[f.At].Note)
	}
}

func (f *Form) drawRow(c Canvas, row Row, index, column int) {
	focused, arrows := index == f.At, Muted
	c.Text(2, 0, Plain.Of(row.Label))
	if focused {
		arrows = Accent
		c.Text(0, 0, Accent.Of("▸ "+row.Label))
	}
	c.OnClick(func() {
		f.At, f.picking = index, false
		if row.Step != nil {
			row.Step(1)
		} else if row.Press != nil {
			row.Press()
		}
	})
	if row.Press != nil {
		return
	}
	if row.Input == nil {
		c.Text(column, 0, arrows.Of("◂ "), Bold.Of(row.Value), arrows.Of(" ▸"))
		return
	}
	c.Text(column, 0, arrows.Of(">"))
	row.Input.Draw(c.Sub(column+2, 0, c.W-column-2, 1), focused && !f.picking)
}
