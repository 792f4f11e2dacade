package evenings

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/club"
	"tichu-bowl/internal/tichu/evening"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tui/internal/kit"
)

// people asks who is here.
type people struct {
	env Env
	// known are listed, and here are ticked, in the order that makes fixed teams.
	known, here []string
	fixedTeams  bool
	list        kit.List
	typed       *kit.Input
	problem     error
	use         func(here []string) error
}

func (e Env) newPeople(current *evening.Evening, use func([]string) error) *people {
	p := &people{env: e, here: slices.Clone(current.Here), fixedTeams: current.FixedTeams, typed: kit.NewInput(""), use: use}
	p.know(current.Here)
	for _, game := range current.Games {
		p.know(game.Out)
		for _, table := range game.Tables {
			p.know(table.Players[:])
		}
	}
	e.Background(func() func() {
		members := club.Load(e.Data).Members()
		return func() { p.know(members) }
	})
	return p
}

func (p *people) know(names []string) {
	for _, name := range names {
		if _, err := record.ParseAnyName(name); err == nil && evening.Index(p.known, name) < 0 {
			p.known = append(p.known, name)
		}
	}
	p.list.Resize(len(p.known))
}

func (p *people) toggle() {
	if len(p.known) == 0 {
		return
	}
	name := p.known[p.list.At]
	at := evening.Index(p.here, name)
	switch p.problem = nil; {
	case at < 0:
		p.here = append(p.here, name)
	case p.fixedTeams && at^1 < len(p.here):
		// The partner waits at the end for a new one, and the other teams stay as they are.
		partner := p.here[at^1]
		p.here = append(slices.Delete(p.here, at&^1, at|1+1), partner)
	default:
		p.here = slices.Delete(p.here, at, at+1)
	}
}

// add ticks the names that were typed, each as the club already spells it.
func (p *people) add() error {
	typed := p.typed.Value()
	names, err := record.ParseAnyNames(typed)
	one, oneErr := record.ParseAnyName(strings.Trim(typed, ", "))
	if oneErr == nil && (strings.Contains(typed, ",") || evening.Index(p.known, one) >= 0) {
		names, err = []string{one}, nil
	}
	if err != nil {
		return err
	}
	p.know(names)
	for _, name := range names {
		if p.list.At = evening.Index(p.known, name); evening.Index(p.here, name) < 0 {
			p.toggle()
		}
	}
	p.typed.Set("")
	return nil
}

func (p *people) Page() kit.Page {
	keys := []kit.Binding{kit.Enter.Does("evening.add", func() { p.problem = p.add() })}
	if strings.TrimSpace(p.typed.Value()) == "" {
		keys = []kit.Binding{
			kit.Enter.Does("key.confirm", func() { p.problem = p.use(p.here) }), kit.Space.Does("evening.tick", p.toggle),
		}
	}
	return kit.Page{
		Title: p.env.T("evening.title"), Detail: p.env.T("evening.people", len(p.here)), Help: "evening",
		Keys: append(keys, p.list.Keys()...),
		Field: func(msg tea.KeyMsg) {
			p.problem = nil
			p.typed.Key(msg)
		},
	}
}

func (p *people) Draw(c kit.Canvas) {
	const noteRows, fieldRows = 2, 2
	c = c.Middle(76, max(4, len(p.known))+fieldRows+noteRows+2)
	inside := c.Sub(0, 0, c.W, c.H-noteRows).Panel(p.env.T("evening.who-title"))
	x := inside.Text(2, 0, kit.Plain.Of(p.env.T("evening.add-label")+" "))
	p.typed.Prompt(inside.Sub(x, 0, inside.W-x, 1))
	p.list.Draw(inside.Sub(0, fieldRows, inside.W, inside.H-fieldRows), 1, p.drawPerson, p.toggle)
	p.env.Note(c.Sub(2, c.H-noteRows, c.W-4, noteRows), p.problem, kit.Muted.Of(p.env.T("evening.who-note")))
}

func (p *people) drawPerson(c kit.Canvas, index int) {
	const teamColumn = 32
	name := text.Truncate(p.known[index], teamColumn-5)
	at := evening.Index(p.here, p.known[index])
	if at < 0 {
		c.Text(0, 0, kit.Muted.Of("[ ] "), kit.Plain.Of(name))
		return
	}
	c.Text(0, 0, kit.Good.Of("[✓] "), kit.Bold.Of(name))
	if p.fixedTeams && at^1 < len(p.here) {
		c.Text(teamColumn, 0, kit.Muted.Of(p.env.T("evening.with", p.here[at^1])))
	}
}
