package lanes

import (
	"tichu-bowl/internal/bowling/match"
	"tichu-bowl/tui/internal/kit"
)

// Page gives the scoreboard the keys of whatever is being entered.
func (s *scoreboard) Page() kit.Page {
	page := matchPage(s.env, s.detail())
	_, playing := s.match().Up()
	takesBall := playing || s.correction != nil
	switch {
	case s.confirming():
		page.Keys = []kit.Binding{kit.Enter.Does("key.confirm", s.commitCorrection)}
	case takesBall && s.deck != nil:
		page.Keys = s.deck.keys()
	case takesBall:
		page.Field = s.ball.edit
		page.Keys = append([]kit.Binding{kit.Enter.Does("lanes.enter-ball", s.ball.submit)}, s.cursorKeys()...)
		page.Keys = append(page.Keys, kit.Tab.Does("lanes.pins", s.openDeck))
	default:
		page.Field = s.ball.edit
		page.Keys = append(s.endKeys(), s.cursorKeys()...)
	}
	page.Keys = append(page.Keys, kit.Undo.Does("lanes.undo", s.undo), kit.Redo.Does("lanes.redo", s.redo).Quiet())
	switch {
	case s.correction != nil:
		page.Keys = append(page.Keys, kit.Esc.Does("key.cancel", s.reset))
	case s.options.single == nil && !s.ball.midWord():
		page.Keys = append(page.Keys, kit.Quiet(s.commands().Keys())...)
	}
	return page
}

func (s *scoreboard) openDeck() {
	s.deck = &pinDeck{promptContext: s.promptContext(), close: func() { s.deck = nil }}
}

func (s *scoreboard) cursorKeys() []kit.Binding {
	return []kit.Binding{
		kit.LeftRight.Steps("lanes.correct", s.moveAlong),
		kit.UpDown.Steps("lanes.other-bowler", s.moveAcross).Quiet(),
	}
}

// endKeys is Enter once nobody is up. A ball typed then is still refused by name.
func (s *scoreboard) endKeys() []kit.Binding {
	switch {
	case !s.ball.empty():
		return []kit.Binding{kit.Enter.Does("key.confirm", s.ball.submit)}
	case s.options.single != nil:
		return nil
	case s.match().Finished():
		return []kit.Binding{kit.Enter.Does("lanes.standings", s.showStandings)}
	}
	return []kit.Binding{kit.Enter.Does("lanes.next-game", func() { s.do(match.Step{NextGame: true}) })}
}

func (s *scoreboard) commands() kit.Commands {
	commands := kit.Commands{
		kit.Press("b").Command("lanes.bowlers", func() { s.env.Open(s.roster()) }),
		kit.Press("#").Command("lanes.standings", s.showStandings),
	}
	match := s.match()
	if takesTotals(match) {
		open := func() { s.env.Open(s.totalsForm()) }
		commands = append(commands, kit.Press("t").Command("lanes.totals", open))
	}
	if _, playing := match.Up(); playing {
		return append(commands, kit.Press("k").Command("lanes.skip", s.skip))
	}
	if s.offersRematch() {
		return append(commands, kit.Press("r").Command("key.rematch", s.rematch))
	}
	return commands
}
