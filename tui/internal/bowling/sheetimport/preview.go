package sheetimport

import (
	"os"
	"path/filepath"
	"slices"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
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

// preview shows what an import would do, and then what it did.
type preview struct {
	env     Env
	name    string
	games   *history.Batch
	policy  history.Policy
	tally   history.Tally
	report  []message.Message
	changes []string
	stage   stage
	problem error
	scroll  kit.Scroll
}

func (e Env) history() history.History { return season.Folder{Data: e.Data}.History() }

func readFile(path string) ([]byte, error) {
	// Reading a pipe or a device might never end.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, message.Err("sheetimport.not-a-file")
	}
	return store.ReadFile(path, spreadsheet.Limit)
}

// newPreview runs in the background.
func newPreview(env Env, path string, data []byte, options scoresheet.Options, policy history.Policy) (*preview, error) {
	reading, err := scoresheet.Read(data, options)
	if err != nil {
		return nil, err
	}
	p := &preview{env: env, name: filepath.Base(path), games: reading.Games, policy: policy, report: reading.Report()}
	policy.DryRun = true
	outcome, err := env.history().Import(p.games, policy)
	if err != nil {
		return nil, err
	}
	p.tally = outcome.Tally
	for change := range outcome.Changes {
		if len(p.changes) == mostShown {
			break
		}
		p.changes = append(p.changes, scoresheet.ChangeLine(change))
	}
	return p, nil
}

func (p *preview) commit() {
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
	case p.stage == imported || len(p.changes) == 0:
		keys = append(keys, kit.Enter.Does("sheetimport.done", p.finish))
	default:
		keys = append(keys, kit.Enter.Does("sheetimport.commit", p.commit))
	}
	return p.env.page(text.TruncateMiddle(text.Safe(p.name), 40), append(keys, p.scroll.Keys()...)...)
}

func (p *preview) Draw(c kit.Canvas) {
	title, style := message.Key("sheetimport.previewing"), kit.Bold
	switch p.stage {
	case importing:
		title = "sheetimport.importing"
	case imported:
		title, style = "sheetimport.imported", kit.Good
	}
	c = c.Middle(78, c.H).Panel(p.env.T(title))
	var lines []kit.Line
	say := func(style kit.Style, s string) { lines = append(lines, kit.Lines(style, s, c.W-2)...) }
	if p.problem != nil {
		say(kit.Bad, p.env.T("cli.nothing-imported", p.problem))
	}
	for _, line := range scoresheet.Result(p.tally, p.stage != imported) {
		say(style, p.env.Say(line))
	}
	for _, line := range p.report {
		say(kit.Muted, p.env.Say(line))
	}
	lines = append(lines, nil)
	for _, change := range p.changes {
		lines = append(lines, kit.Line{kit.Plain.Of(change)})
	}
	if more := p.tally.Added + p.tally.Replaced - mostShown; more > 0 {
		say(kit.Muted, p.env.T("sheetimport.more", more))
	}
	p.scroll.Draw(c, lines)
}
