package sheetimport

import (
	"os"
	"slices"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/bowling/sheetgrid"
	"tichu-bowl/tui/internal/kit"
)

// mostShown is how many games a preview lists.
const mostShown = 500

type stage uint8

const (
	previewing stage = iota
	importing
	imported
)

// trial is what importing a sheet would do, or why it cannot be imported.
type trial struct {
	games   *history.Batch
	tally   history.Tally
	report  []message.Message
	changes []string
	refusal error
}

// preview shows how a sheet is read and what an import would do, and then what it did.
type preview struct {
	trial
	env    Env
	form   *form
	name   string
	grid   *sheetgrid.Grid
	policy history.Policy
	// recalled says that the layout is one that was remembered.
	recalled []message.Message
	stage    stage
	problem  error
	scroll   kit.Scroll
}

func (e Env) history() history.History { return season.Folder{Data: e.Data}.History() }

func readFile(path string) ([]byte, error) {
	// Reading a pipe or a device might never end.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, message.Err("sheetimport.not-a-file")
	}
	return store.ReadFile(path, spreadsheet.Limit)
}

// try runs in the background.
func try(stored history.History, data []byte, options scoresheet.Options, policy history.Policy) trial {
	reading, err := scoresheet.Read(data, options)
	if err != nil {
		return trial{refusal: err}
	}
	policy.DryRun = true
	outcome, err := stored.Import(reading.Games, policy)
	if err != nil {
		return trial{refusal: err}
	}
	t := trial{games: reading.Games, tally: outcome.Tally, report: reading.Report()}
	for change := range outcome.Changes {
		if len(t.changes) == mostShown {
			break
		}
		t.changes = append(t.changes, scoresheet.ChangeLine(change))
	}
	return t
}

// load reads a file and tries it, in the background. It leaves grid nil if there are no rows to show.
func (p *preview) load(data []byte, options scoresheet.Options) {
	stored, policy := p.env.history(), p.policy
	if p.recalled, p.refusal = scoresheet.Games.Recall(p.env.Data, data, &options.Source); p.refusal != nil {
		return
	}
	p.trial = try(stored, data, options, policy)
	survey := scoresheet.Games.Survey(data, options.Source)
	if survey == nil {
		return
	}
	p.grid = sheetgrid.New(p.env.Env, scoresheet.Games, survey, options.Source, func(source scoresheet.Source) func() {
		options.Source = source
		t := try(stored, data, options, policy)
		return func() { p.trial, p.recalled, p.form.layout = t, nil, source.Layout }
	})
}

// remember keeps a layout that the form brought back too.
func (p *preview) remember() bool {
	p.problem = scoresheet.Games.Remember(p.env.Data, p.form.layout)
	return p.problem == nil
}

// settle goes back to the form, where a field settles the refusal.
func (p *preview) settle() {
	p.env.Back()
	p.form.refuse(p.refusal)
}

func (p *preview) commit() {
	if !p.remember() {
		return
	}
	stored, games, policy := p.env.history(), p.games, p.policy
	p.stage = importing
	p.env.Background(func() func() {
		outcome, err := stored.Import(games, policy)
		return func() {
			p.stage, p.problem = previewing, err
			if err == nil {
				p.stage, p.tally, p.games = imported, outcome.Tally, nil
				if outcome.Kept != "" {
					p.report = slices.Insert(p.report, 0, message.New("history.kept", outcome.Kept))
				}
			}
			p.scroll.Show(0)
		}
	})
}

// finish also closes the form, whose answers were for this file alone.
func (p *preview) finish() {
	p.env.Back()
	p.env.Back()
}

func (p *preview) Page() kit.Page {
	var keys []kit.Binding
	switch {
	case p.stage == importing:
		// Leaving now would hide a failure.
		keys = append(keys, kit.Esc.Does("key.back", func() {}).Quiet())
	case p.stage == imported:
		keys = append(keys, kit.Enter.Does("sheetimport.done", p.finish), kit.Undo.Does("sheetimport.undo", p.undo))
	case p.grid.Reading():
	case p.refusal != nil && p.form.fieldFor(p.refusal) > 0:
		keys = append(keys, kit.Enter.Does("sheetimport.settle", p.settle))
	case p.refusal != nil:
	case len(p.changes) == 0:
		keys = append(keys, kit.Enter.Does("sheetimport.done", func() {
			if p.remember() {
				p.finish()
			}
		}))
	default:
		keys = append(keys, kit.Enter.Does("sheetimport.commit", p.commit))
	}
	scrollKeys := p.scroll.Keys()
	if p.stage == previewing {
		keys, scrollKeys = append(keys, p.grid.Keys()...), sheetgrid.ScrollKeys(&p.scroll)
	}
	return p.env.page(text.TruncateMiddle(text.Safe(p.name), 40), append(keys, scrollKeys...)...)
}

// undo leaves the form as it was, to try the sheet again.
func (p *preview) undo() {
	p.env.Back()
	p.form.undo()
}

func (p *preview) Draw(c kit.Canvas) {
	title, style := message.Key("sheetimport.previewing"), kit.Bold
	switch p.stage {
	case importing:
		title = "sheetimport.importing"
	case imported:
		title, style = "sheetimport.imported", kit.Good
	}
	c = c.Middle(max(78, min(c.W-2, 110)), c.H)
	if p.stage == previewing {
		c = p.grid.Draw(c)
	}
	c = c.Panel(p.env.T(title))
	var lines []kit.Line
	say := func(style kit.Style, s string) { lines = append(lines, kit.Lines(style, s, c.W-2)...) }
	if p.problem != nil {
		say(kit.Bad, p.env.T("cli.nothing-imported", p.problem))
	}
	if p.refusal != nil {
		say(kit.Bad, p.env.Error(sheetgrid.Refusal(p.refusal)))
		p.scroll.Draw(c, lines)
		return
	}
	for _, line := range scoresheet.Result(p.tally, p.stage != imported) {
		say(style, p.env.Say(line))
	}
	for _, line := range slices.Concat(p.recalled, p.report) {
		say(kit.Muted, p.env.Say(line))
	}
	for _, change := range p.changes {
		lines = append(lines, kit.Line{kit.Plain.Of(change)})
	}
	if more := p.tally.Added + p.tally.Replaced - mostShown; more > 0 {
		say(kit.Muted, p.env.T("sheetimport.more", more))
	}
	p.scroll.Draw(c, lines)
}
