package cli

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"github.com/spf13/cobra"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/arena"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

const defaultDeals, mostDeals = 1000, 100_000_000

// arenaMatch is what the command line asks for.
type arenaMatch struct {
	levels        [2]record.Level
	deals, effort int
	seed          uint64
	rules         tichu.Rules
}

type arenaResult struct {
	Deals           int         `json:"deals"`
	Margin          float64     `json:"margin"`
	CI95            float64     `json:"ci95"`
	RoundsPerSecond float64     `json:"rounds_per_second"`
	Rules           string      `json:"rules"`
	Seed            uint64      `json:"seed"`
	Effort          int         `json:"effort"`
	Teams           []arenaTeam `json:"teams"`
}

type arenaTeam struct {
	Level       record.Level `json:"level"`
	Hands       int          `json:"hands"`
	SmallCalled int          `json:"small_called"`
	SmallMade   int          `json:"small_made"`
	LargeCalled int          `json:"large_called"`
	LargeMade   int          `json:"large_made"`
	DoubleWins  int          `json:"double_wins"`
}

func (p *program) arenaCommand() *cobra.Command {
	var (
		match  = arenaMatch{deals: defaultDeals}
		rules  = new(tichu.House())
		seed   = new(uint64(rand.Uint32()))
		asJSON bool
	)
	command := p.command("arena LEVEL LEVEL", "cli.arena", 2, 2, func([]string) error {
		match.rules, match.seed = *rules, *seed
		result, err := p.runArena(match)
		switch {
		case err != nil:
			return err
		case asJSON:
			p.sayJSON(result)
		default:
			p.sayArena(result)
		}
		return nil
	})
	command.Args = cobra.MatchAll(command.Args, func(_ *cobra.Command, args []string) error {
		for i, arg := range args {
			level, err := oneOf(arg, levelNames())
			if err != nil {
				return err
			}
			match.levels[i] = record.Level(level)
		}
		return nil
	})
	command.ValidArgsFunction = cobra.FixedCompletions(levelNames(), cobra.ShellCompDirectiveNoFileComp)
	p.countFlag(command, "deals", "cli.flag-deals", mostDeals, &match.deals)
	p.seedFlag(command, &seed)
	p.effortFlag(command, &match.effort)
	p.rulesFlag(command, &rules)
	p.jsonFlag(command, &asJSON)
	return command
}

func (p *program) runArena(asked arenaMatch) (arenaResult, error) {
	match := arena.Match{Deals: asked.deals, Seed: asked.seed, Rules: asked.rules}
	for i, level := range asked.levels {
		match.Teams[i] = arena.Pair(arena.Enter(bot.Player{Level: level, Effort: asked.effort}))
	}
	start, progress := time.Now(), p.newProgress()
	standing, err := match.Run(context.Background(), func(s arena.Standing) {
		progress.show(func() string {
			return p.T("cli.arena-progress", s.Deals, asked.deals, margin(s.Margin(), s.Interval()))
		})
	})
	progress.clear()
	result := arenaResult{
		Deals: standing.Deals, Margin: tenths(standing.Margin()), CI95: tenths(standing.Interval()),
		RoundsPerSecond: tenths(float64(2*standing.Deals) / max(time.Since(start), time.Microsecond).Seconds()),
		Rules:           asked.rules.String(), Seed: asked.seed, Effort: asked.effort,
	}
	for i, side := range standing.Sides {
		// Two players, in two rounds a deal.
		result.Teams = append(result.Teams, arenaTeam{
			Level: asked.levels[i], Hands: 4 * standing.Deals, DoubleWins: side.DoubleWins,
			SmallCalled: side.Small.Called, SmallMade: side.Small.Made,
			LargeCalled: side.Large.Called, LargeMade: side.Large.Made,
		})
	}
	return result, err
}

func tenths(x float64) float64 { return math.Round(10*x) / 10 }

func margin(mean, interval float64) string { return fmt.Sprintf("%+.1f ± %.1f", mean, interval) }

func (p *program) sayArena(r arenaResult) {
	percent := func(part, whole int) string { return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(max(1, whole))) }
	p.say(p.T("cli.arena-margin", r.Teams[0].Level, r.Teams[1].Level, margin(r.Margin, r.CI95)))
	for _, t := range r.Teams {
		p.say(string(t.Level))
		sayCalls := func(call string, called, made int) {
			p.say("  " + p.T("cli.arena-calls", call, percent(called, t.Hands), percent(made, called)))
		}
		sayCalls(p.T("table.small"), t.SmallCalled, t.SmallMade)
		sayCalls(p.T("table.large"), t.LargeCalled, t.LargeMade)
		p.say("  " + p.T("cli.arena-double-wins", percent(t.DoubleWins, 2*r.Deals)))
	}
	p.say(p.T("cli.arena-run", r.Deals, r.Rules, r.Seed, r.RoundsPerSecond))
}
