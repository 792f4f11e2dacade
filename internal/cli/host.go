package cli

import (
	"math/rand/v2"
	"os"
	"time"

	"github.com/spf13/cobra"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/notice"
	"tichu-bowl/internal/serve"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/tui"
)

const longestTurn, longestBombWait = 3600, 60

func (p *program) hostCommand() *cobra.Command {
	var (
		order    serve.Order
		headless bool
		players  *string
		seed     *uint64
		bombWait int
		choice   logChoice
	)
	command := p.command("host [FILE]", "cli.host", 0, 1, func(args []string) (err error) {
		order.Players, err = parsePlayers(players)
		if err != nil {
			return err
		}
		if len(args) > 0 {
			game, err := p.readRecord(args[0], choice)
			if err != nil {
				return err
			}
			order.Game, order.Path = game.Record, args[0]
		}
		order.BombWait = time.Duration(bombWait) * time.Second
		if headless {
			return p.hostHeadless(order, seed)
		}
		return p.onTerminal(func(in, out *os.File) error { return tui.Host(p.options(nil, seed), order, in, out) })
	})
	command.Args = cobra.MatchAll(command.Args, func(_ *cobra.Command, args []string) error {
		if len(args) > 0 && (players != nil || order.Rules != nil) {
			return message.Err("cli.file-has-players")
		}
		return nil
	})
	flags := command.Flags()
	aboutListen := p.T("cli.flag-listen", serve.DefaultAddress)
	valueFlag(command, flags, "listen", aboutListen, nil, func(value string) (err error) {
		order.Listen, err = serve.ParseAddress(value)
		return err
	})
	valueFlag(command, flags, "code", p.T("cli.flag-code"), nil, func(value string) (err error) {
		order.Code, err = host.ParseCode(value)
		return err
	})
	p.encodingFlag(command, func(named text.Encoding) { choice.encoding = named })
	p.playersFlag(command, &players)
	p.rulesFlag(command, &order.Rules)
	p.seedFlag(command, &seed)
	p.levelFlag(command, "bots", "cli.flag-bots", &order.Level)
	p.countFlag(command, "timer", "cli.flag-timer", longestTurn, &order.TurnSeconds)
	p.countFlag(command, "bomb-wait", "cli.flag-bomb-wait", longestBombWait, &bombWait)
	flags.BoolVar(&order.Hints, "hints", false, p.T("cli.flag-hints"))
	flags.BoolVar(&headless, "headless", false, p.T("cli.flag-headless"))
	return completeFiles(command, "tichu")
}

func (p *program) hostHeadless(order serve.Order, seed *uint64) error {
	ctx, stop := tui.UntilSignal()
	defer stop()
	machine := serve.Host{
		Folder: p.data, Lang: p.Lang, Notices: notice.NewLog(p.data.Keep), Now: time.Now, Seed: rand.Uint64,
		Headless: true, Terminal: tui.Guests(p.Lang, p.ascii),
	}
	machine.Settings, _ = p.data.Settings() // Damaged ones give the defaults.
	if seed != nil {
		machine.Seed = rand.NewPCG(*seed, 0).Uint64
	}
	table, err := machine.Ordered(order)
	if err != nil {
		return err
	}
	return table.RunHeadless(ctx, p.out, p.warn)
}
