package table

import (
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// wordPrompt asks for a word or two, which may be typed, stepped to or clicked.
type wordPrompt struct {
	promptContext
	ask     message.Message
	options []string
	line    *kit.Input
	read    func(typed string) error
	// cancel is set if the question can be walked away from.
	cancel func()
	// firstNumber, if set, numbers the options, and a digit then answers at once.
	firstNumber *int
	// suggested says that the line is the program's, and goes when typing starts.
	suggested bool
}

func newWordPrompt(context promptContext, ask message.Message, options []string, read func(string) error) *wordPrompt {
	return &wordPrompt{promptContext: context, ask: ask, options: options, line: kit.NewInput(""), read: read}
}

func (p *wordPrompt) suggest(option string) {
	p.line.Set(option)
	p.suggested = true
}

func (p *wordPrompt) choose(option string) {
	p.line.Set(option)
	p.submit()
}

func (p *wordPrompt) chosen() int {
	typed := strings.TrimSpace(p.line.Value())
	return slices.IndexFunc(p.options, func(option string) bool { return strings.EqualFold(option, typed) })
}

func (p *wordPrompt) submit() {
	if err := p.read(p.line.Value()); err != nil {
		p.refuse(err)
	}
}

// bind gives the offers keys, but no buttons beside the options.
func (p *wordPrompt) bind(page *kit.Page, offers kit.Commands) {
	step := func(step int) {
		p.line.Set(p.options[kit.CycleChoice(p.chosen(), step, len(p.options))])
		p.edited()
	}
	page.Field = func(msg tea.KeyMsg) {
		if p.suggested && (msg.Type == tea.KeyRunes || msg.Type == tea.KeyBackspace) {
			p.line.Set("")
		}
		p.suggested = false
		p.edited()
		p.line.Key(msg)
	}
	page.Keys = []kit.Binding{kit.Enter.Does("key.confirm", p.submit), kit.Tab.Steps("key.choose", step).Quiet()}
	if p.chosen() >= 0 || strings.TrimSpace(p.line.Value()) == "" {
		page.Keys = append(page.Keys, kit.LeftRight.Steps("key.choose", step))
	}
	for i := 0; p.firstNumber != nil && i < len(p.options); i++ {
		digit := kit.Press(strconv.Itoa(*p.firstNumber + i))
		page.Keys = append(page.Keys, digit.Does("table.by-digit", func() { p.choose(p.options[i]) }).Quiet())
	}
	page.Keys = append(page.Keys, offers.Keys()...)
	if p.cancel != nil {
		page.Keys = append(page.Keys, kit.Esc.Does("key.cancel", p.cancel))
	}
}

func (p *wordPrompt) draw(c kit.Canvas, _ kit.Commands) { p.drawAsking(c) }

func (p *wordPrompt) drawAsking(c kit.Canvas) layout {
	l := p.drawTable(c, kit.Plain.Of(p.env.Say(p.ask)))
	drawHand(l, p.game.Hand, handLook{})
	buttons := make([]kit.Button, len(p.options))
	for i, option := range p.options {
		buttons[i] = kit.Button{Label: option, Press: func() { p.choose(option) }}
		if p.firstNumber != nil {
			buttons[i].Label = strconv.Itoa(*p.firstNumber+i) + " " + option
		}
	}
	kit.Buttons(l.buttons, p.chosen(), buttons)
	p.line.Prompt(l.line)
	return l
}

// person finds a seat by its name: nobody may answer for a computer player.
func (p promptContext) person(name string) (tichu.Seat, error) {
	seat, err := p.game.Players.Find(name)
	if err == nil && !p.game.People.Has(seat) {
		return seat, message.Err("table.is-computer", p.game.Players[seat])
	}
	return seat, err
}
