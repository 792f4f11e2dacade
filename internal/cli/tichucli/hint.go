package tichucli

import (
	"context"
	"math/rand/v2"

	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/internal/tichu/room"
	"tichu-bowl/tichu"
)

func hintCommand(p *console.Program) *console.Command {
	c := p.Command("hint FILE", "cli.hint", 1, 1)
	player, seed := bot.Player{Level: record.Strong, Effort: bot.DefaultEffort}, new(rand.Uint64())
	name, choice := c.TextFlag("seat", "cli.flag-seat"), logFlags(c)
	console.ChoiceFlag(c, &player.Level, "bot", "cli.flag-bot", levelNames()...)
	c.CountFlag(&player.Effort, "effort", "cli.flag-effort", mostEffort)
	seedFlag(c, &seed)
	c.CompleteFiles("tichu", "tch")
	return c.Does(func(args []string) error {
		read, err := readRecord(p, args[0], *choice)
		if err != nil {
			return err
		}
		game := read.Record
		round := room.Followed(game)
		seat := firstAwaited(&round.Table)
		if c.Given("seat") {
			seat, err = game.FindSeat(*name)
			if err != nil {
				return err
			}
		}
		player.Seed = *seed
		return printHint(p, game.Words(), round, player, seat)
	})
}

// firstAwaited returns the first seat that the round waits for. With none, any
// seat will do, as none has anything to say.
func firstAwaited(t *tichu.Table) tichu.Seat {
	for seat := range tichu.Seats {
		if t.Awaits(seat) {
			return seat
		}
	}
	return 0
}

func printHint(p *console.Program, players record.Players, round *bot.Round, player bot.Player, seat tichu.Seat) error {
	for {
		action, acts := player.Act(context.Background(), round.View(seat))
		if !acts {
			return nil
		}
		p.Print(players.Line(action))
		if err := round.Apply(action); err != nil || action.Verb != tichu.CallSmall {
			return err
		}
	}
}
