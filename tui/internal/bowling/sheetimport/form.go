// Package sheetimport is the screens that bring a spreadsheet's games into the
// history: a form, a list of files and a preview with the sheet's grid. It leaves the reading to scoresheet.
package sheetimport

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
)

// Env is what the screens need.
type Env saves.Shared

func (e Env) page(detail string, keys ...kit.Binding) kit.Page {
	return kit.Page{Title: e.T("sheetimport.title"), Detail: detail, Keys: keys, Help: "import"}
}

// form asks for the file, and for whatever it leaves open.
type form struct {
	env                                 Env
	form                                kit.Form
	file, sheet, bowler, date, encoding *kit.Input
	order, differing                    int
	restore                             bool
	chosenEncoding                      string
	problem                             error
	// layout is what was said on the grid of the file at layoutOf.
	layout   scoresheet.Layout
	layoutOf string
	// undone says what taking an import back did.
	undone []message.Message
	// attempt counts the readings, so that one which was given up is dropped.
	attempt int
	reading bool
}

// New returns the import's first screen.
func New(env Env) kit.Screen {
	empty := func() *kit.Input { return kit.NewInput("") }
	return &form{env: env, file: empty(), sheet: empty(), bowler: empty(), date: empty(), encoding: empty()}
}

var (
	orders          = []calendar.DateOrder{"", calendar.MonthFirst, calendar.DayFirst, calendar.YearFirst}
	orderLabels     = []message.Key{"sheetimport.order-auto", "sheetimport.order-mdy", "sheetimport.order-dmy", "sheetimport.order-ymd"}
	differingLabels = []message.Key{
		history.Stop: "sheetimport.stop", history.Replace: "sheetimport.replace", history.KeepBoth: "sheetimport.keep-both",
	}
	// rowFlags is the flag that each row stands for. Refusals name them.
	rowFlags = []string{"", "--sheet", "--bowler", "--date", "--dates", "--encoding", "--replace", "--restore"}
)

func (f *form) rows() []kit.Row {
	t := f.env.T
	choice := func(label, note message.Key, at *int, labels []message.Key) kit.Row {
		return kit.Choice(t(label), t(note), t(labels[*at]), at, len(labels))
	}
	return []kit.Row{
		{Label: t("sheetimport.file"), Note: t("sheetimport.file-note"), Input: f.file},
		{Label: t("sheetimport.sheet"), Note: t("sheetimport.sheet-note"), Input: f.sheet},
		{Label: t("sheetimport.bowler"), Note: t("sheetimport.bowler-note"), Input: f.bowler},
		{Label: t("sheetimport.date"), Note: t("sheetimport.date-note"), Input: f.date},
		choice("sheetimport.order", "sheetimport.order-note", &f.order, orderLabels),
		{Label: t("sheetimport.encoding"), Note: t("sheetimport.encoding-note"), Input: f.encoding},
		choice("sheetimport.differing", "sheetimport.differing-note", &f.differing, differingLabels),
		kit.Toggle(t("sheetimport.deleted"), t("sheetimport.deleted-note"), &f.restore, t("sheetimport.leave-out"), t("sheetimport.restore")),
	}
}

func (f *form) Page() kit.Page {
	if f.reading {
		return f.env.page("", kit.Esc.Does("key.cancel", f.giveUp))
	}
	page := f.env.page("", kit.Enter.Does("sheetimport.preview", f.submit))
	f.form.Bind(&page, f.rows())
	page.Keys = append(page.Keys, kit.Undo.Does("sheetimport.undo", f.undo))
	return page
}

func (f *form) giveUp() { f.attempt, f.reading = f.attempt+1, false }

// Hide keeps a preview from opening over another screen.
func (f *form) Hide() { f.giveUp() }

func (f *form) submit() {
	path := cmp.Or(f.file.Path(), ".")
	f.problem, f.undone = nil, nil
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		f.env.browse(path, func(chosen string) {
			f.file.Set(chosen)
			f.read(chosen)
		})
		return
	}
	f.read(path)
}

func (f *form) read(path string) {
	typed := func(field *kit.Input) string { return strings.TrimSpace(field.Value()) }
	options := scoresheet.Options{Order: orders[f.order], Bowler: typed(f.bowler), Date: typed(f.date)}
	options.Sheet, options.Encoding = typed(f.sheet), cmp.Or(typed(f.encoding), f.chosenEncoding)
	if f.layoutOf != path {
		f.layout, f.layoutOf = scoresheet.Layout{}, path
	}
	options.Layout = f.layout
	p := &preview{env: f.env, form: f, name: filepath.Base(path)}
	p.policy = history.Policy{Differing: history.Differing(f.differing), Restore: f.restore}
	attempt := f.attempt
	f.reading = true
	f.env.Background(func() func() {
		var offer kit.EncodingOffer
		data, err := readFile(path)
		if p.refusal = err; err == nil {
			p.load(data, options)
		}
		if p.refusal != nil && options.Encoding == "" {
			offer = kit.OfferFor(data)
		}
		return func() {
			if attempt != f.attempt {
				return
			}
			f.reading, f.problem = false, nil
			if p.grid != nil && len(offer) == 0 && (p.refusal == nil || f.fieldFor(p.refusal) == 0) {
				f.env.Open(p)
				return
			}
			f.refuse(p.refusal)
			f.env.ChooseEncoding(offer, &f.chosenEncoding)
		}
	})
}

// fieldFor returns the row that settles a refusal, or 0 if none does.
func (f *form) fieldFor(refusal error) int {
	return max(0, slices.Index(rowFlags, regexp.MustCompile(`--[a-z]+`).FindString(f.env.Error(refusal))))
}

func (f *form) refuse(refusal error) { f.problem, f.form.At = refusal, f.fieldFor(refusal) }

func (f *form) Draw(c kit.Canvas) {
	const formRows, problemRows = 15, 6
	c = c.Middle(76, formRows+problemRows)
	f.form.Draw(c.Sub(0, 0, c.W, formRows), f.env.T("sheetimport.form"), f.rows())
	under := c.Sub(2, formRows, c.W-4, problemRows)
	if f.reading {
		under.Paragraph(0, kit.Accent, f.env.T("sheetimport.reading"))
	} else if f.problem != nil {
		under.Paragraph(0, kit.Bad, f.env.Error(f.problem))
	} else if f.undone != nil {
		under.Paragraph(0, kit.Good, f.env.T("sheetimport.undone", f.undone))
	}
}
