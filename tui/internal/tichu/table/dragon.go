package table

import (
	"tichu-bowl/tichu"
)

// dragonPrompt asks which opponent gets a trick won by the Dragon.
type dragonPrompt struct{ *wordPrompt }

func newDragonPrompt(context promptContext) dragonPrompt {
	seat, players := context.game.Turn(), context.game.Players
	ask, opponents := context.game.DragonQuestion()
	p := newWordPrompt(context, ask, []string{players[opponents[0]], players[opponents[1]]}, func(name string) error {
		to, err := players.Find(name)
		if err == nil {
			context.act(tichu.Action{Verb: tichu.GiveDragon, Seat: seat, To: to})
		}
		return err
	})
	p.firstNumber = new(1)
	return dragonPrompt{p}
}

func (p dragonPrompt) prepare(a tichu.Action) { p.line.Set(p.game.Players[a.To]) }
