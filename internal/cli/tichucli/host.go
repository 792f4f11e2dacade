package tichucli

import (
	"math/rand/v2"
	"os"
	"time"

	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/notice"
	"tichu-bowl/internal/serve"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tui"
)

const longestTurn, longestBombWait = 3600, 60

func hostCommand(p *console.Program) *console.Command {
	c := p.Command("host [FILE]", "cli.host", 0, 1)
	var (
		order    serve.Order
		table    tableFlags
		bombWait int
		choice   logChoice
	)
	table.add(c)
	console.Flag(c, &order.Listen, "listen", p.T("cli.flag-listen", serve.DefaultAddress), serve.ParseAddress)
	console.Flag(c, &order.Web, "web", p.T("cli.flag-web"), serve.ParseWebAddress)
	console.Flag(c, &order.Code, "code", p.T("cli.flag-code"), host.ParseCode)
	c.EncodingFlag(&choice.encoding)
	c.CountFlag(&order.TurnSeconds, "timer", "cli.flag-timer", longestTurn)
	c.CountFlag(&bombWait, "bomb-wait", "cli.flag-bomb-wait", longestBombWait)
	hints, headless := c.BoolFlag("hints", "cli.flag-hints"), c.BoolFlag("headless", "cli.flag-headless")
	c.CompleteFiles("tichu")
	c.Refuses("cli.file-has-players", func(args []string) bool { return len(args) > 0 && (c.Given("players") || c.Given("rules")) })
	return c.Does(func(args []string) (err error) {
		order.Players, err = table.names(record.ParseAnyNames)
		if err != nil {
			return err
		}
		if len(args) > 0 {
			game, err := readRecord(p, args[0], choice)
			if err != nil {
				return err
			}
			order.Game, order.Path = game.Record, args[0]
		}
		order.BombWait = time.Duration(bombWait) * time.Second
		order.Rules, order.Level, order.Hints = table.rules, table.level, *hints
		if *headless {
			return hostHeadless(p, order, table.seed)
		}
		return p.OnTerminal(table.seed, func(options tui.Options, in, out *os.File) error { return tui.Host(options, order, in, out) })
	})
}

func hostHeadless(p *console.Program, order serve.Order, seed *uint64) error {
	ctx, stop := tui.UntilSignal()
	defer stop()
	machine := serve.Host{
		Folder: p.Data, Lang: p.Lang, Notices: notice.NewLog(p.Data.Keep), Now: time.Now, Seed: rand.Uint64,
		Headless: true, Terminal: tui.Guests(p.Lang, p.ASCII),
	}
	machine.Settings, _ = p.Data.Settings() // Damaged ones give the defaults.
	if seed != nil {
		machine.Seed = rand.NewPCG(*seed, 0).Uint64
	}
	table, err := machine.Ordered(order)
	if err != nil {
		return err
	}
	return table.RunHeadless(ctx, p.Out, p.Warn)
}
