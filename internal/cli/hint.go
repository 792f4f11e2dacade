package cli

import (
	"context"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/internal/tichu/room"
	"tichu-bowl/tichu"
)

func (p *program) hintCommand() *cobra.Command {
	var (
		player = bot.Player{Level: record.Strong}
		name   *string
		choice logChoice
		seed   = new(rand.Uint64())
	)
	command := p.command("hint FILE", "cli.hint", 1, 1, func(args []string) error {
		read, err := p.readRecord(args[0], choice)
		if err != nil {
			return err
		}
		game := read.Record
		round := room.Followed(game)
		seat := firstAwaited(&round.Table)
		if name != nil {
			seat, err = game.FindSeat(*name)
			if err != nil {
				return err
			}
		}
		player.Seed = *seed
		return p.sayHint(game.Players, round, player, seat)
	})
	p.seatFlag(command, "cli.flag-seat", &name)
	p.levelFlag(command, "bot", "cli.flag-bot", &player.Level)
	p.seedFlag(command, &seed)
	p.effortFlag(command, &player.Effort)
	p.logFlags(command, &choice)
	return completeFiles(command, "tichu", "tch")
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

func (p *program) sayHint(players record.Players, round *bot.Round, player bot.Player, seat tichu.Seat) error {
	for {
		action, acts := player.Act(context.Background(), round.View(seat))
		if !acts {
			return nil
		}
		p.say(players.Line(action))
		if err := round.Apply(action); err != nil || action.Verb != tichu.CallSmall {
			return err
		}
	}
}
