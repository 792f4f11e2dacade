package tichucli

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"github.com/spf13/cobra"

	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/arena"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

const defaultDeals, mostDeals = 1000, 100_000_000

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
	Level record.Level `json:"level"`
	Hands int          `json:"hands"`
	callStats
}

type callStats struct {
	SmallCalled int `json:"small_called"`
	SmallMade   int `json:"small_made"`
	LargeCalled int `json:"large_called"`
	LargeMade   int `json:"large_made"`
	DoubleWins  int `json:"double_wins"`
}

func arenaCommand(p *console.Program) *console.Command {
	c := p.Command("arena LEVEL LEVEL", "cli.arena", 2, 2)
	deals, effort, levels := defaultDeals, bot.DefaultEffort, [2]record.Level{}
	rules, seed, asJSON := new(tichu.House()), new(uint64(rand.Uint32())), c.JSONFlag()
	c.CountFlag(&deals, "deals", "cli.flag-deals", mostDeals)
	c.CountFlag(&effort, "effort", "cli.flag-effort", mostEffort)
	seedFlag(c, &seed)
	rulesFlag(c, &rules)
	c.Cobra.ValidArgsFunction = cobra.FixedCompletions(levelNames(), cobra.ShellCompDirectiveNoFileComp)
	c.Cobra.PreRunE = func(_ *cobra.Command, args []string) (err error) {
		for i := 0; i < len(args) && err == nil; i++ {
			levels[i], err = console.OneOf[record.Level](args[i], levelNames())
		}
		return err
	}
	return c.Does(func([]string) error {
		result, err := runArena(p, arena.Match{Deals: deals, Seed: *seed, Rules: *rules}, levels, effort)
		switch {
		case err != nil:
			return err
		case *asJSON:
			p.PrintJSON(result)
		default:
			printArena(p, result)
		}
		return nil
	})
}

func runArena(p *console.Program, match arena.Match, levels [2]record.Level, effort int) (arenaResult, error) {
	for i, level := range levels {
		match.Teams[i] = arena.Pair(arena.Enter(bot.Player{Level: level, Effort: effort}))
	}
	start, progress := time.Now(), p.Progress()
	standing, err := match.Run(context.Background(), func(s arena.Standing) {
		progress.Update(func() string {
			return p.T("cli.arena-progress", s.Deals, match.Deals, margin(s.Margin(), s.Interval()))
		})
	})
	progress.Clear()
	result := arenaResult{
		Deals: standing.Deals, Margin: tenths(standing.Margin()), CI95: tenths(standing.Interval()),
		RoundsPerSecond: tenths(float64(2*standing.Deals) / max(time.Since(start), time.Microsecond).Seconds()),
		Rules:           match.Rules.String(), Seed: match.Seed, Effort: effort,
	}
	for i, side := range standing.Sides {
		// Two players, in two rounds a deal.
		result.Teams = append(result.Teams, arenaTeam{
			Level: levels[i], Hands: 4 * standing.Deals,
			callStats: callStats{side.Small.Called, side.Small.Made, side.Large.Called, side.Large.Made, side.DoubleWins},
		})
	}
	return result, err
}

func tenths(x float64) float64 { return math.Round(10*x) / 10 }

func margin(mean, interval float64) string { return fmt.Sprintf("%+.1f ± %.1f", mean, interval) }

func printArena(p *console.Program, r arenaResult) {
	percent := func(part, whole int) string { return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(max(1, whole))) }
	p.Print(p.T("cli.arena-margin", r.Teams[0].Level, r.Teams[1].Level, margin(r.Margin, r.CI95)))
	for _, t := range r.Teams {
		p.Print(string(t.Level))
		printCalls := func(call string, called, made int) {
			p.Print("  " + p.T("cli.arena-calls", call, percent(called, t.Hands), percent(made, called)))
		}
		printCalls(p.T("table.small"), t.SmallCalled, t.SmallMade)
		printCalls(p.T("table.large"), t.LargeCalled, t.LargeMade)
		p.Print("  " + p.T("cli.arena-double-wins", percent(t.DoubleWins, 2*r.Deals)))
	}
	p.Print(p.T("cli.arena-run", r.Deals, r.Rules, r.Seed, r.RoundsPerSecond))
}
