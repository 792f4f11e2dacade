// Package sheetgrid shows the first rows of a sheet with the role of each column, and
// lets a person change them. It leaves the reading to scoresheet.
package sheetgrid

import (
	"slices"

	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/message"
	"tichu-bowl/tui/internal/kit"
)

// Try reads a sheet in the background. What it returns shows the result.
type Try func(scoresheet.Source) (show func())

// Grid is the upper part of a screen, which shows under it the games that result.
type Grid struct {
	// Source is how the sheet is to be read.
	Source scoresheet.Source

	env    *kit.Env
	kind   scoresheet.Kind
	survey *scoresheet.Survey
	try    Try
	// row and column are the cursor, and top and left the first in view.
	row, column, top, left int
	// stale is set while the reading is of an earlier layout.
	reading, stale bool
	problem        error
}

// New returns the grid of a survey, and calls try after each change.
func New(env *kit.Env, kind scoresheet.Kind, survey *scoresheet.Survey, source scoresheet.Source, try Try) *Grid {
	headings := max(0, survey.Headings)
	return &Grid{Source: source, env: env, kind: kind, survey: survey, try: try, row: headings, top: max(0, headings-1)}
}

// Reading is true until the result on screen is that of the grid.
func (g *Grid) Reading() bool { return g.reading }

// Keys returns the keys that move and change.
func (g *Grid) Keys() []kit.Binding {
	s, roles := g.survey, g.kind.Roles
	give := func(role scoresheet.Role) {
		s.Roles[g.column] = role
		g.change()
	}
	keys := []kit.Binding{
		kit.Digits(len(roles)).Steps("sheetimport.key-role", func(n int) { give(roles[n-1]) }),
		kit.Space.Does("sheetimport.key-next-role", func() {
			give(append(slices.Clone(roles), "")[slices.Index(roles, s.Roles[g.column])+1])
		}).Quiet(),
		kit.Delete.Does("sheet.role-none", func() { give("") }).Quiet(),
		kit.Press("t").Does("sheetimport.key-turn", g.turn),
		kit.Press("h").Does("sheetimport.key-headings", g.moveHeadings),
		kit.LeftRight.Steps("sheetimport.key-column", func(step int) { g.column = kit.Cycle(g.column, step, len(s.Roles)) }).Quiet(),
		kit.UpDown.Steps("sheetimport.key-row", func(step int) { g.row = kit.Cycle(g.row, step, len(s.Rows)) }).Quiet(),
	}
	if name, isBowler := s.Name(g.row); name != "" {
		about := message.Key("sheetimport.key-bowler")
		if isBowler {
			about = "sheetimport.key-not-bowler"
		}
		keys = slices.Insert(keys, 1, kit.Press("b").Does(about, func() {
			s.SayBowler(name, !isBowler)
			g.change()
		}))
	}
	return keys
}

func (g *Grid) turn() {
	if g.problem = g.survey.Turn(); g.problem == nil {
		g.row, g.column, g.top, g.left = max(0, g.survey.Headings), 0, 0, 0
		g.change()
	}
}

// moveHeadings makes the cursor's row the headings or, if it is, says that there are none.
func (g *Grid) moveHeadings() {
	if g.survey.Headings == g.row {
		g.survey.Headings = -1
	} else {
		g.survey.Headings = g.row
	}
	g.change()
}

func (g *Grid) change() {
	g.Source.Layout, g.problem = g.survey.Layout(), nil
	g.Read()
}

// Read tries the layout. One reading runs at a time, since a sheet may be large.
func (g *Grid) Read() {
	if g.stale = g.reading; g.reading {
		return
	}
	g.reading = true
	source, try := g.Source, g.try
	g.env.Background(func() func() {
		show := try(source)
		return func() {
			if g.reading = false; g.stale {
				g.Read()
			} else {
				show()
			}
		}
	})
}

// Refusal words an error for under the grid, where keys do what --columns does.
func Refusal(err error) error {
	if cause := scoresheet.Unclear(err); cause != nil {
		return message.Err("sheetimport.say-columns", cause)
	}
	return err
}
