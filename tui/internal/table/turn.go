package table

import (
	"cmp"
	"slices"
	"strings"

	"tichu-bowl/internal/bot"
	"tichu-bowl/internal/locale"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// playPicker picks a combination, and knows the legal ones.
type playPicker struct {
	picker
	plays []tichu.Combination
	// last is what Tab offers after the plays: a pass, or nothing.
	last string
}

func newPlayPicker(m *Model, seat tichu.Seat) playPicker {
	p := playPicker{picker: newPicker(m, seat)}
	p.plays = p.view.AppendPlays(nil, seat, p.view.Hand)
	slices.SortStableFunc(p.plays, func(a, b tichu.Combination) int {
		return cmp.Or(cmp.Compare(cost(a), cost(b)), cmp.Compare(a.Len(), b.Len()))
	})
	return p
}

// cost orders plays from the cheapest: by rank, then with the Phoenix or the
// Dragon, then bombs.
func cost(play tichu.Combination) int {
	switch {
	case play.IsBomb():
		return 100*play.Len() + int(play.Rank())
	case play.Cards().Has(tichu.Dragon):
		return 50
	case play.Cards().Has(tichu.Phoenix):
		return 20 + int(play.Rank())
	}
	return int(play.Rank())
}

func (p *playPicker) stepPlays(step int) {
	var lines []string
	for _, play := range p.plays {
		lines = append(lines, play.String())
	}
	if p.last != "" {
		lines = append(lines, p.last)
	}
	if len(lines) > 0 {
		// The space lets another card be typed after the play.
		p.set(lines[kit.CycleChoice(slices.Index(lines, p.typed()), step, len(lines))] + " ")
	}
}

// useless returns the cards that are in no legal play, whatever their suit.
func (p *playPicker) useless() tichu.CardSet {
	useless := p.view.Hand
	for _, play := range p.plays {
		useless &^= play.Cards()
		for card := range play.Cards().All() {
			if !card.Special() && !play.IsBomb() {
				useless &^= tichu.Deck.OfRank(card.Rank())
			}
		}
	}
	return useless
}

// judge reads the line as a play.
func (p *playPicker) judge() (tichu.Combination, error) {
	cards, phoenix, err := tichu.ParseCards(p.typed())
	if err != nil {
		return tichu.Combination{}, err
	}
	return p.view.Judge(tichu.SetOf(cards...), phoenix)
}

// verdict says what the line makes or, as advice, why it cannot be played.
func (p *playPicker) verdict(play tichu.Combination, err error) (verdict, advice kit.Span) {
	env := p.m.env
	if err != nil {
		return kit.Span{}, kit.Muted.Of(p.m.explain(err))
	}
	words := env.Combination(play)
	if wish := p.view.Wish(); wish != tichu.NoRank && play.Cards().OfRank(wish) != 0 {
		words += " · " + env.T("table.meets-wish")
	}
	return kit.Good.Of("✓ " + words), kit.Span{}
}

// turn asks for a play or a pass.
type turn struct{ playPicker }

func newTurn(m *Model, seat tichu.Seat) *turn {
	t := &turn{newPlayPicker(m, seat)}
	if t.view.MayPass(seat, t.view.Hand) {
		t.last = "p"
	}
	return t
}

func (t *turn) passing() bool {
	return slices.Contains([]string{"p", "pass", "패스"}, strings.ToLower(t.typed()))
}

func (t *turn) pass() { t.m.act(tichu.Action{Verb: tichu.Pass, Seat: t.view.Seat}) }

func (t *turn) submit() {
	play, err := t.judge()
	switch {
	case t.passing():
		t.pass()
	case t.typed() == "":
		t.m.refuse(locale.Err("table.turn-empty"))
	case !t.m.refuse(err):
		t.m.act(tichu.PlayOf(t.view.Seat, play))
	}
}

func (t *turn) commands() kit.Commands {
	return append(t.m.interruptions(t.view.Seat), t.m.hint(t.view.Seat, bot.Player.Advise, t.prepare)...)
}

func (t *turn) prepare(a tichu.Action) {
	if a.Verb == tichu.Pass {
		t.set("p")
	} else {
		t.set(tichu.FormatCards(a.Cards, a.Rank) + " ")
	}
}

func (t *turn) buttons() []kit.Button {
	env := t.m.env
	buttons := []kit.Button{{Label: env.T("table.play"), Press: t.submit}}
	if t.view.Top().Kind() != tichu.NoKind {
		buttons = append(buttons, kit.Button{Label: env.T("table.pass"), Press: t.pass})
	}
	if other, ok := t.otherReading(); ok {
		buttons = append(buttons, kit.Button{Label: env.T("table.phoenix-as", other.PhoenixRank()), Press: func() { t.set(other.String()) }})
	}
	return append(buttons, t.commands().Buttons(env)...)
}

// otherReading finds another rank that the Phoenix could stand for in the line.
func (t *turn) otherReading() (tichu.Combination, bool) {
	if play, err := t.judge(); err == nil && play.PhoenixRank() != tichu.NoRank {
		for rank := tichu.Rank(2); rank <= tichu.Ace; rank++ {
			if other, err := t.view.Judge(play.Cards(), rank); err == nil && rank != play.PhoenixRank() {
				return other, true
			}
		}
	}
	return tichu.Combination{}, false
}

func (t *turn) bind(page *kit.Page) {
	t.picker.bind(page, "table.play", t.buttons())
	page.Keys = append(page.Keys, kit.Tab.Steps("table.next-play", t.stepPlays))
	for _, c := range t.commands() {
		if c.Label != "table.bomb" || t.typed() == "" { // Further on in a line, b is a letter.
			page.Keys = append(page.Keys, c.Key.Does(c.Label, c.Do))
		}
	}
}

func (t *turn) draw(c kit.Canvas) {
	verdict, advice := t.verdict(t.judge())
	switch {
	case t.passing() && t.last != "":
		verdict, advice = kit.Good.Of("✓ "+t.m.env.T("table.pass")), kit.Span{}
	case t.passing(), t.typed() == "":
		advice = kit.Plain.Of(t.instruction())
	}
	l := t.m.drawTable(c, advice)
	t.picker.draw(l, t.useless(), t.buttons(), verdict)
}

func (t *turn) instruction() string {
	env := t.m.env
	switch {
	case len(t.plays) == 0:
		return env.T("table.cannot-beat")
	case t.last != "":
		return env.T("table.beat-or-pass")
	case t.view.Wish() != tichu.NoRank && t.view.Hand.OfRank(t.view.Wish()) != 0:
		return env.T("tichu.wish-unmet", t.view.Wish())
	}
	return env.T("table.you-lead")
}
