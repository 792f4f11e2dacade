package table

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// picker chooses cards from a hand. Typing and picking are one thing: the line
// is the only state, and the raised cards are read from it.
type picker struct {
	promptContext
	line *kit.Input
	// suits, if set, helps to choose the suits of cards that are typed as ranks.
	suits seat.Judge
	// cursor is a place in the hand; button, unless it is -1, has the focus instead.
	cursor, button int
	// offered is how many buttons there were when the focus was last checked.
	offered int
}

func newPicker(context promptContext) picker {
	return picker{promptContext: context, line: kit.NewInput(""), button: -1}
}

// typed is the line, with Hangul read as the keys that typed it.
func (p *picker) typed() string { return seat.AsKeys(p.line.Value()) }

func (p *picker) read() (seat.Pick, error) { return seat.ReadPick(p.typed(), p.game.Hand, p.suits) }

// picked returns the held cards that the line names so far, in its order.
func (p *picker) picked() []tichu.Card {
	named, _ := p.read()
	return slices.DeleteFunc(named.Cards, func(card tichu.Card) bool { return !p.game.Hand.Has(card) })
}

// hasTypo says that the arrows are needed in the line rather than in the hand.
func (p *picker) hasTypo() bool {
	named, err := p.read()
	unheld := tichu.SetOf(named.Cards...)&^p.game.Hand != 0
	return (err != nil || unheld) && len(p.picked()) > 0
}

func (p *picker) set(line string) {
	p.line.Set(line)
	p.button = -1
	p.edited()
}

// toggle writes the line's suits out, so that no other card moves.
func (p *picker) toggle(card tichu.Card) {
	named, _ := p.read()
	cards := slices.DeleteFunc(p.picked(), func(other tichu.Card) bool { return other == card })
	if !slices.Contains(named.Cards, card) {
		cards = append(cards, card)
	}
	var kept []string
	for _, card := range cards {
		kept = append(kept, tichu.FormatCards(tichu.SetOf(card), named.Phoenix)+" ")
	}
	p.cursor = (p.game.Hand & (tichu.SetOf(card) - 1)).Len()
	p.set(strings.Join(kept, ""))
}

func (p *picker) atCursor() tichu.Card {
	p.cursor = min(p.cursor, p.game.Hand.Len()-1) // The hand may have shrunk.
	return slices.Collect(p.game.Hand.All())[p.cursor]
}

// bindPicker gives a page the picker's keys. Enter presses the first button, unless
// another has the focus.
func (p *picker) bindPicker(page *kit.Page, enter message.Key, buttons []kit.Button) {
	page.Field = p.edit
	if p.offered != len(buttons) {
		p.offered, p.button = len(buttons), -1 // The focus would slide to another button.
	}
	if p.button >= 0 {
		// Tab keeps stepping through the plays.
		keys := slices.DeleteFunc(kit.ButtonKeys(&p.button, buttons), func(b kit.Binding) bool { return b.On(kit.Tab) })
		page.Keys = append(keys, kit.Up.Does("table.to-cards", func() { p.button = -1 }))
		return
	}
	page.Keys = []kit.Binding{kit.Enter.Does(enter, buttons[0].Press)}
	if !p.hasTypo() {
		page.Keys = append(page.Keys, kit.LeftRight.Steps("table.move", func(step int) { p.cursor = kit.Cycle(p.cursor, step, p.game.Hand.Len()) }))
	}
	page.Keys = append(page.Keys,
		kit.Up.Does("table.pick", func() { p.toggle(p.atCursor()) }),
		kit.Down.Does("table.unpick", p.down).Quiet())
}

func (p *picker) down() {
	if slices.Contains(p.picked(), p.atCursor()) {
		p.toggle(p.atCursor())
	} else {
		p.button = 0
	}
}

func (p *picker) edit(msg tea.KeyMsg) {
	if msg.Type == tea.KeySpace && p.line.Value() == "" {
		return // The Space that lifted the curtain, pressed twice.
	}
	p.button = -1
	p.edited()
	p.line.Key(msg)
}

// drawPicker draws the hand, the buttons, and the line with a verdict beside it.
func (p *picker) drawPicker(l layout, dimmed tichu.CardSet, buttons []kit.Button, verdict kit.Span) {
	look := handLook{raised: tichu.SetOf(p.picked()...), dimmed: dimmed, click: p.toggle}
	if p.button < 0 {
		look.marks = map[tichu.Card]kit.Span{p.atCursor(): kit.Accent.Of("▲")}
	}
	drawHand(l, p.game.Hand, look)
	kit.Buttons(l.buttons, p.button, buttons)
	end := p.line.Prompt(l.line)
	l.line.Text(max(end+2, l.line.W-text.Width(verdict.Text)), 0, verdict)
}
